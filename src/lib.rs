//! Triangular peg solitaire: an exact [`solver`], and the browser app built on it.
//!
//! Depend on this crate with `default-features = false` to get the solver alone.

pub mod solver;
