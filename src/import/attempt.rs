//! One way to understand a pasted text, and whether it can be trusted.

use std::rc::Rc;

use super::convention::Convention;
use super::game::{Game, jump_count};
use super::pasted::{Difference, ReadError, Reading};
use super::replay::Fault;
use super::tokens::{LINE_ENDS, has_number, has_words};
use super::written::{Written, between, oddity};
use crate::solver::Position;

pub struct Attempt {
    pub game: Game,
    pub convention: Convention,
    /// All that the text has written this way, however far the game got.
    pub written: Rc<[Written]>,
    /// How it departs from the plain reading of a picture.
    pub difference: Option<Difference>,
}

impl Attempt {
    pub fn reading(&self) -> Reading {
        Reading {
            start: self.game.start,
            jumps: self.game.jumps.clone(),
            convention: self.convention,
        }
    }

    /// Pictures that are printed last first make another game with their marks swapped.
    pub fn backwards(&self) -> Option<(Difference, Reading)> {
        let start = self
            .game
            .end()
            .pegs()
            .fold(Position::full(self.game.start.triangle()), Position::without);
        let jumps = self.game.jumps.iter().rev().copied().collect();
        let is_swapped = self.difference == Some(Difference::SwappedMarks)
            && self.written.first()?.opens.is_some();
        is_swapped.then_some((
            Difference::SwappedMarks,
            Reading { start, jumps, convention: self.convention },
        ))
    }

    /// How it differs from the `best` attempt, if it makes as much sense.
    pub fn differs_from(&self, best: &Self) -> Option<Difference> {
        let Game { start, jumps, fault, .. } = &self.game;
        let is_sensible =
            fault.is_none() && jumps.len() == best.game.jumps.len() && start.jumps().count() > 0;
        let difference = if self.convention != best.convention && *jumps != best.game.jumps {
            Difference::Convention
        } else if start.triangle() != best.game.start.triangle() {
            Difference::Board
        } else {
            self.difference.filter(|_| *start != best.game.start)?
        };
        is_sensible.then_some(difference)
    }

    pub fn verify(&self, text: &str) -> Result<(), ReadError> {
        let Some(bad) = self.game.bad_jump(text) else { return Ok(()) };
        let straight = self.written.iter().filter(|written| written.jump.is_ok()).count();
        let whole = jump_count(self.game.start);
        let blamed = &self.game.written[self.game.jumps.len()];
        let is_jump = !blamed.is_aside || blamed.is_tied || self.game.written.len() == whole;
        Err(match bad.fault {
            _ if 2 * straight > 3 * whole => ReadError::SeveralGames,
            Fault::NotNext if straight == 0 => ReadError::SeveralPositions,
            Fault::NotNext => ReadError::BadJump(bad, self.convention),
            _ if is_jump && 2 * straight + 1 >= self.written.len() => {
                ReadError::BadJump(bad, self.convention)
            }
            _ => ReadError::NotUnderstood(bad),
        })
    }

    /// The odd passages that hold a number, and last words that may spell out more jumps.
    pub fn skipped<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut written = self.game.written.clone();
        written.sort_by_key(|it| it.span.start);
        let passages = between(text, &written);
        let lines = passages.iter().flat_map(|passage| passage.split(LINE_ENDS));
        let mut skipped =
            Vec::from_iter(lines.filter(oddity(&passages)).filter(|it| has_number(it)));
        let may_go_on = |tail: &&str| {
            let words = tail.split_whitespace().filter(|word| has_words(word)).count();
            words >= 3 && !has_number(tail) && !written.is_empty() && !self.game.is_whole()
        };
        skipped.extend(passages.last().copied().filter(may_go_on));
        skipped
    }
}
