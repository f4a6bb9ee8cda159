//! Follows the games through a file, to number their lines and note the text between them.

use std::collections::HashSet;

use super::report::{Listed, MAX_LISTED};
use crate::import::tokens::{LINE_ENDS, has_number, line_ends, outline, quote, span_in};
use crate::import::written::Written;

#[derive(Default)]
pub struct Bookmark<'a> {
    text: &'a str,
    /// Where the last jump ended.
    read: usize,
    /// A place in the text, and the line ends before it.
    counted: (usize, usize),
    outlines: HashSet<u64>,
    passed_over: Listed<(u64, String)>,
}

impl<'a> Bookmark<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// Moves past a game, and gives the line of its jump at `index`.
    pub fn pass(&mut self, game: &[Written], index: usize) -> u64 {
        let mut line = 0;
        for (at, written) in game.iter().enumerate() {
            let is_odd = at > 0 && (written.is_aside || written.strays[0].is_some());
            self.note_up_to(written.span.start, is_odd);
            self.read = self.read.max(written.span.end);
            if at == index {
                line = self.line_at(written.span.start);
            }
        }
        line
    }

    pub fn finish(mut self) -> Listed<(u64, String)> {
        self.note_up_to(self.text.len(), false);
        self.passed_over
    }

    /// Notes whole lines. In an odd passage inside a game, any number is worth a note.
    fn note_up_to(&mut self, end: usize, is_odd: bool) {
        for line in self.text[self.read.min(end)..end].split(LINE_ENDS) {
            let span = span_in(self.text, line);
            let is_whole = (span.start > self.read || span.start == 0)
                && (span.end < end || end == self.text.len());
            if (is_whole || is_odd && has_number(line))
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
        if place > known {
            self.counted = (place, ends + line_ends(&self.text[known..place]));
        }
        self.counted.1 as u64 + 1
    }
}
