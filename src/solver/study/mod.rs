//! What the app works out beyond counts: best lines, statistics, symmetries and families.

mod catalogue;
mod lines;
mod statistics;
mod symmetry;

pub use catalogue::Catalogue;
pub use lines::{best_line, finishes, last_winnable};
pub use statistics::{Ending, Statistics};
pub use symmetry::{Symmetry, mirror_of};

pub use super::moves::shortest;

/// Hears how far a long piece of work has got, in percent.
pub type OnProgress<'a> = &'a mut dyn FnMut(u8);

/// How many [bytes](super::Solutions::bytes) of finished counts leave room for any other sweep
/// within 100 MiB of WebAssembly memory.
pub const SPARE_BYTES: usize = 16 << 20;

/// Whether counting from here takes seconds, so that the player is asked first.
pub fn is_slow_to_count(position: super::Position) -> bool {
    position.triangle() == super::Triangle::LARGEST && position.peg_count() > 16
}
