//! What the app works out beyond counts: searches, statistics, moves and families.

mod catalogue;
mod census;
mod mirror;
mod moves;
mod search;

pub use catalogue::{Catalogue, Family};
pub use census::Census;
pub use moves::{moves_in, shortest};
pub use search::{Effort, search};
