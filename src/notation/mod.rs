//! Writes holes, jumps and counts as people read them.

mod convention;
mod count;
mod write;

pub use convention::{Convention, Naming};
pub use count::{grouped, in_figures, in_words, read_count, shortened, spelled};
pub use write::Notation;

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut excerpt: String = chars.by_ref().take(20).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
