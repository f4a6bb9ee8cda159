//! Follows the games through a file, to number their lines and note the text between them.

use std::collections::HashSet;

use super::report::{Listed, MAX_LISTED};
use crate::import::game::PlayedOut;
use crate::import::tokens::{LINE_ENDS, has_number, line_ends, outline, quote, span_in};

#[derive(Default)]
pub struct Bookmark<'a> {
    text: &'a str,
    /// Where the last jump ended.
    read: usize,
    /// Whether what follows it is unusual for the inside of a game, or may hold an aside.
    is_odd: bool,
    /// A place in the text, and the line ends before it.
    counted: (usize, usize),
    outlines: HashSet<u64>,
    passed_over: Listed<(u64, String)>,
}

impl<'a> Bookmark<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// Moves past a game, and gives the line of the jump whose index is `shown`.
    pub fn pass(&mut self, game: &PlayedOut, shown: usize) -> u64 {
        let mut line = 0;
        let has_aside = game.fault.is_none() && game.length > game.written.len();
        for (at, written) in game.written.iter().enumerate() {
            self.is_odd |= has_aside || at > 0 && written.odd_passages[0].is_some();
            self.note_up_to(written.span.start);
            (self.read, self.is_odd) = (self.read.max(written.span.end), has_aside);
            if at == shown {
                line = self.line_at(written.span.start);
            }
        }
        line
    }

    pub fn finish(mut self) -> Listed<(u64, String)> {
        self.note_up_to(self.text.len());
        self.passed_over
    }

    /// Notes whole lines, and in an odd passage any part of a line that holds a number.
    fn note_up_to(&mut self, end: usize) {
        for line in self.text[self.read.min(end)..end].split(LINE_ENDS) {
            let span = span_in(self.text, line);
            let is_whole = (span.start > self.read || span.start == 0)
                && (span.end < end || end == self.text.len());
            if (is_whole || self.is_odd && has_number(line))
                && let Some(outline) = outline(line)
            {
                if self.passed_over.first.len() < MAX_LISTED && self.outlines.insert(outline) {
                    let number = self.line_at(span.start);
                    self.passed_over.first.push((number, quote(line)));
                }
                self.passed_over.count += 1;
            }
        }
    }

    fn line_at(&mut self, place: usize) -> u64 {
        let (known, ends) = self.counted;
        let place = place.max(known);
        self.counted = (place, ends + line_ends(&self.text[known..place]));
        self.counted.1 as u64 + 1
    }
}
