//! Reads what people paste, and checks a program's list. What is legal, it asks the solver.
//!
//! A text is taken apart into `pictures` and `tokens`. Under each convention, `style` or `prose`
//! finds the jumps that are `written`, and the one that plays the best `game` is taken.
//! `docs/reading.md` gives the rules.

mod check;
mod form;
mod game;
mod pasted;
mod pictures;
mod prose;
mod read;
mod replay;
mod shapes;
mod style;
mod tokens;
mod written;

use self::{form::Form, game::PlayedOut, style::Style, written::Written};
use pictures::{Legend, Pictures, Start};
use tokens::{Tie, Token};

pub use check::*;
pub use pasted::{Difference, MAX_PASTE_BYTES, Pasted, ReadError, Reading};
pub use read::read;
pub use replay::{BadJump, Fault, read_jumps};
