//! Jumps, positions and counts to and from text. What is legal, it asks the solver.
//!
//! Pasted text goes through `pictures`, `tokens`, `style` and `game` in turn, and `read` chooses
//! among the results. `docs/reading.md` gives the rules.

mod attempt;
mod count;
mod form;
mod game;
mod link;
mod pasted;
mod pictures;
mod read;
mod replay;
mod style;
mod tokens;
mod write;

pub use count::{grouped, in_figures, in_words, read_count, shortened};
pub use link::{link_in, read_jumps};
pub use pasted::{Difference, MAX_BYTES, Pasted, ReadError, Reading};
pub use read::read;
pub use replay::{BadJump, Fault};
pub use write::Notation;

// The steps that the file checker takes too.
pub(crate) use game::{Game, jump_count, starts};
pub(crate) use pictures::{Legend, Pictures};
pub(crate) use style::{Style, Wording, Written};
pub(crate) use tokens::{tokens, uncoloured};

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut excerpt: String = chars.by_ref().take(20).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
