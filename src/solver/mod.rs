//! Counts, lists and numbers the solutions of triangular peg solitaire.
//!
//! Describe a [`Problem`], then [`solve`](Problem::solve) it:
//!
//! ```
//! use peg_triangle::solver::{Goal, Position, Problem, Triangle};
//!
//! let corner = Triangle::CLASSIC.hole(1).unwrap();
//! let problem = Problem {
//!     start: Position::full(Triangle::CLASSIC).without(corner),
//!     goal: Goal::Hole(corner),
//! };
//! let solutions = problem.solve()?;
//! assert_eq!(solutions.count(), 6_816);
//!
//! let last = solutions.get(6_816).unwrap();
//! assert_eq!((last[0].from().number(), last[0].to().number()), (6, 1));
//! assert_eq!(solutions.number_of(&last), Some(6_816));
//! # Ok::<(), peg_triangle::solver::Overflow>(())
//! ```
//!
//! Solutions have a stable order: by first jump, then second, and so on, with jumps
//! ordered by `from`, then `to`. Their numbers start at 1.

mod bits;
mod hole;
mod iter;
mod jump;
mod packing;
mod position;
mod problem;
mod reach;
mod solutions;
mod table;
mod triangle;

pub use hole::Hole;
pub use iter::Iter;
pub use jump::Jump;
pub use position::{IllegalJump, Position};
pub use problem::{Goal, Problem};
pub use solutions::Solutions;
pub use table::Overflow;
pub use triangle::Triangle;

// What only the app needs stays out of the public API.
#[cfg(feature = "app")]
pub(crate) mod study;
