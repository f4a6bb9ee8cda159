//! Sorts a file's games into their kinds.

use std::collections::HashMap;

use super::report::{Case, Listed};
use crate::import::game::PlayedOut;
use crate::import::replay::Fault;
use crate::solver::{Goal, Jump, Problem};

#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub first: Option<Case>,
    /// Each solution, with the line where it first stands and the times that it does.
    pub found: HashMap<Vec<Jump>, (u64, usize)>,
    pub repeated: Listed<Case>,
    pub wrong: Listed<Case>,
    pub elsewhere: Listed<Case>,
    pub lost: Listed<Case>,
    /// For each start, the narrowest problem that all its winning games solve, and their number.
    pub solved: Vec<(Problem, u64)>,
    /// The legal jumps, less the others.
    balance: isize,
    /// The games that stop while a jump is left.
    pub unfinished: usize,
    /// The last game as written, and how many games have begun with the one before them.
    last: Vec<Result<Jump, Fault>>,
    extensions: usize,
}

impl Tally {
    pub fn add(&mut self, problem: Problem, game: &PlayedOut, line: u64, text: &str) {
        let PlayedOut { start, jumps, written, .. } = game;
        let case = |repeats| Case {
            line,
            start: *start,
            jumps: jumps.clone(),
            bad: game.bad_jump(text),
            repeats,
        };
        self.first.get_or_insert_with(|| case(None));
        self.balance += (2 * game.legal).cast_signed() - game.length.cast_signed();
        let last =
            std::mem::replace(&mut self.last, written.iter().map(|written| written.jump).collect());
        self.extensions +=
            usize::from(game.fault.is_some() && self.last.starts_with(&last) && !last.is_empty());
        self.games += 1;

        if !game.is_over() {
            self.unfinished += usize::from(game.fault.is_none());
            return self.wrong.add(|| case(None));
        }
        let Some(last) = jumps.last().filter(|_| game.is_whole()) else {
            return self.lost.add(|| case(None));
        };
        self.add_solved(Problem { start: game.start, goal: Goal::Hole(last.to()) });
        if game.start != problem.start || !problem.goal.is_met(game.end()) {
            return self.elsewhere.add(|| case(None));
        }
        let (first_line, times) = self.found.entry(jumps.clone()).or_insert((line, 0));
        *times += 1;
        if *times > 1 {
            self.repeated.add(|| case(Some(*first_line)));
        }
    }

    fn add_solved(&mut self, problem: Problem) {
        match self.solved.iter_mut().rfind(|(solved, _)| solved.start == problem.start) {
            Some((solved, count)) => {
                solved.goal = if *solved == problem { problem.goal } else { Goal::Anywhere };
                *count += 1;
            }
            None => self.solved.push((problem, 1)),
        }
    }

    /// Whether enough of the file was read for a verdict on it to be trusted.
    pub fn is_legal_play(&self) -> bool {
        let has_end = self.games as u64 > self.wrong.count;
        has_end && (self.balance > 0 || self.is_never_popped()) && 2 * self.unfinished <= self.games
    }

    pub fn is_never_popped(&self) -> bool {
        self.extensions > 0 && self.extensions + 1 == self.games
    }
}
