//! One way to understand a pasted text, and whether it can be trusted.

use std::rc::Rc;

use super::convention::Convention;
use super::game::{PlayedOut, jump_count};
use super::pasted::{Difference, ReadError, Reading};
use super::pictures::Start;
use super::replay::Fault;
use super::tokens::{LINE_ENDS, has_number, has_words, tokens};
use super::written::{Written, between, oddity};

pub struct Attempt {
    pub game: PlayedOut,
    pub convention: Convention,
    /// All that the text has written this way, however far the game got.
    pub written: Rc<[Written]>,
    pub start: Start,
}

impl Attempt {
    pub fn new(start: Start, written: Rc<[Written]>, convention: Convention) -> Self {
        Self { game: PlayedOut::play(start.position, &written), convention, written, start }
    }

    pub fn reading(&self) -> Reading {
        let PlayedOut { start, jumps, .. } = &self.game;
        Reading { start: *start, jumps: jumps.clone(), convention: self.convention }
    }

    /// Pictures that are printed last first make another game with their marks swapped.
    pub fn backwards(&self) -> Option<(Difference, Reading)> {
        let mut reading = Reading { start: self.game.end().complement(), ..self.reading() };
        reading.jumps.reverse();
        let swapped =
            self.start.difference.filter(|&difference| difference == Difference::SwappedMarks);
        self.written.first()?.opens.and(swapped).zip(Some(reading))
    }

    /// How it differs from the `best` attempt, if it makes as much sense.
    pub fn differs_from(&self, best: &Self) -> Option<Difference> {
        let PlayedOut { start, jumps, fault, .. } = &self.game;
        let is_sensible =
            fault.is_none() && jumps.len() == best.game.jumps.len() && start.jumps().count() > 0;
        let difference = if self.convention != best.convention && *jumps != best.game.jumps {
            Difference::Convention
        } else if start.triangle() != best.game.start.triangle() {
            Difference::Board
        } else {
            self.start.difference.filter(|_| *start != best.game.start)?
        };
        is_sensible.then_some(difference)
    }

    pub fn verify(&self, text: &str) -> Result<(), ReadError> {
        let Some(bad) = self.game.bad_jump(text) else { return Ok(()) };
        let straight = self.written.iter().filter(|written| written.jump.is_ok()).count();
        let is_sure = bad.fault == Fault::NotNext || 2 * straight + 1 >= self.written.len();
        Err(match bad.fault {
            _ if 2 * straight > 3 * jump_count(self.game.start) => ReadError::SeveralGames,
            Fault::NotNext if straight == 0 => ReadError::SeveralPositions,
            _ if is_sure => ReadError::BadJump(bad, self.convention),
            _ => ReadError::NotUnderstood(bad),
        })
    }

    /// The passages with numbers, other than usual labels, and last words that may spell out jumps.
    pub fn skipped<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut written = self.game.written.clone();
        written.sort_by_key(|written| written.span.start);
        let passages = between(text, &written);
        let lines = passages.iter().flat_map(|passage| passage.split(LINE_ENDS));
        let is_odd = oddity(&passages);
        let has_enough = |line: &&str| tokens(line).len() >= if is_odd(line) { 1 } else { 2 };
        let mut skipped = Vec::from_iter(lines.filter(has_enough));
        let may_go_on = |tail: &&str| {
            let words = tail.split_whitespace().filter(|word| has_words(word)).count();
            words >= 3 && !has_number(tail) && !written.is_empty() && !self.game.is_whole()
        };
        skipped.extend(passages.last().copied().filter(may_go_on));
        skipped
    }
}
