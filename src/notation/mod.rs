//! Jumps, positions and counts to and from text. What is legal, it asks the solver.

mod captions;
mod count;
mod pegs;
mod read;
mod reading;
mod tokens;
mod write;

pub use count::{grouped, in_figures, in_words, read_count, shortened};
pub use pegs::{read_bits, sole_vacancy, write_bits};
pub use read::{MAX_BYTES, Pasted, ReadError, TOO_LONG, read};
pub use write::Notation;

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut excerpt: String = chars.by_ref().take(20).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
