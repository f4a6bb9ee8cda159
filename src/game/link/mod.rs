//! The address's fragment, read and written. `docs/formats.md` gives the format.

mod error;
mod fields;
mod names;
mod read;
mod shape;
mod write;

pub use error::LinkError;
pub use fields::Fields;
pub use names::{name_of, named};
pub use read::{ReadLink, read};
pub use shape::{Link, Shown};
pub use write::{write, write_game, write_lesson, write_problem, write_puzzle};
