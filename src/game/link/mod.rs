//! The address's fragment, read and written. `docs/formats.md` gives the format.

mod error;
mod fields;
mod keys;
mod read;
mod shape;
mod write;

pub use error::LinkError;
pub use fields::Fields;
pub use keys::{name_of, named};
pub use read::{find_in, read};
pub use shape::{Link, LinkedLine};
pub use write::{write, write_game, write_puzzle};
