//! Reads what people paste, and checks a program's list. What is legal, it asks the solver.
//!
//! `docs/reading.md` gives the rules.

mod attempt;
mod check;
mod form;
mod game;
mod link;
mod pasted;
mod pictures;
mod read;
mod replay;
mod style;
mod tokens;

pub use check::{
    Cause, Findings, MAX_FILE_BYTES, MAX_GAMES, MAX_LISTED, Mistake, Refusal, Repeat, Report,
    Wrong, check,
};
pub use link::{link_in, read_jumps};
pub use pasted::{Difference, MAX_PASTE_BYTES, Pasted, ReadError, Reading};
pub use read::read;
pub use replay::{BadJump, Fault};

use crate::notation::{Notation, excerpt};
use game::{Game, jump_count, starts};
use pictures::{Legend, Pictures};
use style::{Style, Wording, Written};
use tokens::{tokens, uncoloured};
