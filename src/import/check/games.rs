//! Parts a file into games, a window at a time, so that memory doesn't grow with the file.

use std::ops::Range;

use super::layout::{Layout, begins_with_game, boundary};
use super::lines::Lines;
use crate::import::{Written, jump_count};

const WINDOW_BYTES: usize = 64_000;
/// Read on both sides of a window, so that no jump or picture at its edge is cut.
const MARGIN_BYTES: usize = 2_000;

pub struct Games<'a> {
    text: &'a str,
    layout: &'a Layout,
    counter: Lines<'a>,
    /// The bytes read so far.
    read: usize,
    written: Vec<Written>,
    /// The line of each of `written`.
    lines: Vec<usize>,
    /// How many of `written` have been given out.
    taken: usize,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, layout: &'a Layout) -> Self {
        let counter = Lines::new(text);
        Self { text, layout, counter, read: 0, written: Vec::new(), lines: Vec::new(), taken: 0 }
    }

    /// The next game's jumps, and their lines.
    pub fn next(&mut self, progress: &mut dyn FnMut(u8)) -> Option<(&[Written], &[usize])> {
        let whole = jump_count(self.layout.start).max(1);
        loop {
            while self.written.len() - self.taken < 3 * whole && self.read < self.text.len() {
                self.read_window();
                progress((self.read as u64 * 100 / self.text.len() as u64) as u8);
            }
            let game = self.cut(whole)?;
            self.taken = game.end;
            let is_title = |it: &Written| it.is_aside || it.jump.is_err() && 2 * game.len() < whole;
            if !self.written[game.clone()].iter().all(is_title) {
                return Some((&self.written[game.clone()], &self.lines[game]));
            }
        }
    }

    /// A game ends where the spacing widens. Where it never does, the rules tell.
    fn cut(&self, whole: usize) -> Option<Range<usize>> {
        let (written, lines) = (&self.written[self.taken..], &self.lines[self.taken..]);
        let is_gap = |&at: &usize| {
            at == lines.len()
                || lines.get(at).is_some_and(|line| line - lines[at - 1] > self.layout.spacing)
        };
        let is_game = |&at: &usize| {
            written.get(at..).is_some_and(|it| begins_with_game(self.layout.start, it))
        };
        let longest = whole + whole / 2;
        let length = (Some(whole).filter(|at| is_game(&0) && is_gap(at)))
            .or_else(|| (1..=longest).find(is_gap))
            .or_else(|| [whole].into_iter().chain(whole.div_ceil(2)..=longest).find(is_game));
        (!written.is_empty()).then(|| self.taken..self.taken + length.unwrap_or(whole))
    }

    fn read_window(&mut self) {
        let window = self.read..boundary(self.text, self.read + WINDOW_BYTES);
        // In a long line of bare numbers, only a jump already found shows where jumps begin.
        let margin = boundary(self.text, window.start.saturating_sub(MARGIN_BYTES));
        let line_end = self.text[margin..window.start].find(['\n', '\r']).map(|at| margin + at);
        let last_jump = self.written.last().map(|last| last.span.start.max(margin));
        let first = if margin == 0 { 0 } else { line_end.or(last_jump).unwrap_or(margin) };

        self.written.drain(..self.taken);
        self.lines.drain(..self.taken);
        let text = &self.text[first..boundary(self.text, window.end + MARGIN_BYTES)];
        for written in self.layout.find(text) {
            let span = first + written.span.start..first + written.span.end;
            if window.contains(&span.start) {
                self.lines.push(self.counter.at(span.start));
                self.written.push(Written { span, ..written });
            }
        }
        (self.read, self.taken) = (window.end, 0);
    }
}
