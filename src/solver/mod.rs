//! Counts, lists and numbers the solutions of triangular peg solitaire.
//!
//! Describe a [`Problem`], then [`solve`](Problem::solve) it:
//!
//! ```
//! use peg_triangle::solver::Problem;
//!
//! let solutions = Problem::CLASSIC.solve()?;
//! assert_eq!(solutions.count(), 6_816);
//!
//! let last = solutions.get(6_816).unwrap();
//! assert_eq!(last[0].to_string(), "6-1");
//! assert_eq!(solutions.number_of(&last), Some(6_816));
//! # Ok::<(), peg_triangle::solver::Overflow>(())
//! ```
//!
//! Solutions have a stable order: by first jump, then second, and so on, with jumps
//! ordered by `from`, then `to`. Their numbers start at 1.
//!
//! With the `serde` feature, a [`Triangle`] is written as its side, a [`Hole`] as its number, and
//! a [`Jump`] or a [`Position`] as it is displayed. Reading refuses what no board has.

mod bits;
mod hole;
mod illegal;
mod iter;
mod jump;
mod moves;
mod packing;
mod position;
mod problem;
mod reach;
mod row;
#[cfg(feature = "serde")]
mod serial;
mod solutions;
mod sweep;
mod table;
mod triangle;
mod turns;

pub use hole::{Hole, ParseHoleError};
pub use illegal::{IllegalJump, ReplayError};
pub use iter::Iter;
pub use jump::{Jump, ParseJumpError};
pub use moves::moves_in;
pub use position::{ParsePositionError, Position};
pub use problem::{Goal, Problem};
pub use solutions::{Overflow, Solutions};
pub use triangle::Triangle;

// What only the app needs is no part of the public API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod study;
