//! The address's fragment, read and written. `docs/formats.md` gives the format.

mod format;
mod read;
mod write;

pub use format::{Link, LinkError, LinkedLine, VIEWS, name_of, named};
pub use read::{Fields, find_in, read};
pub use write::{pair, write, write_game, write_puzzle};
