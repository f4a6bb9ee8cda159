//! Sorts a file's games into found, repeated and wrong.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::report::{Findings, Mistake, Repeat, Wrong};
use crate::import::{Game, Written};
use crate::solver::{Hole, Jump, Position, Problem};

pub struct Tally {
    pub problem: Problem,
    /// Where the file's own games start, which may not be where the problem does.
    pub own_start: Position,
    pub games: usize,
    /// Each solution, and the line where it first stands.
    pub found: HashMap<Vec<Jump>, usize>,
    pub repeated: Findings<Repeat>,
    pub wrong: Findings<Wrong>,
    /// How many games from `own_start` leave one peg in each hole.
    pub finishes: BTreeMap<Hole, usize>,
}

impl Tally {
    pub fn new(problem: Problem, own_start: Position) -> Self {
        Self {
            problem,
            own_start,
            games: 0,
            found: HashMap::new(),
            repeated: Findings::default(),
            wrong: Findings::default(),
            finishes: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, text: &str, written: &[Written], lines: &[usize]) {
        self.games += 1;
        let game = Game::play(self.problem.start, written);
        let own = (self.own_start != game.start).then(|| Game::play(self.own_start, written));
        let own = own.as_ref().unwrap_or(&game);
        if let Some(last) = own.jumps.last().filter(|_| own.is_whole()) {
            *self.finishes.entry(last.to()).or_default() += 1;
        }

        let shown = game.fault.map_or(0, |_| game.jumps.len());
        let line =
            lines[written.partition_point(|it| it.span.start < game.written[shown].span.start)];
        let end = game.start.after(&game.jumps);
        if game.fault.is_some() || !self.problem.goal.is_met(end) {
            let mistake = || match (game.bad_jump(text), end.pegs().next()) {
                (Some(bad), _) => Mistake::Jump(bad),
                (None, Some(hole)) if end.peg_count() == 1 => Mistake::EndsIn(hole),
                (None, _) => Mistake::Unfinished { pegs: end.peg_count() },
            };
            return self.wrong.add(|| Wrong {
                line,
                jumps: game.jumps.clone(),
                mistake: mistake(),
            });
        }
        match self.found.entry(game.jumps) {
            Entry::Occupied(first) => {
                self.repeated.add(|| Repeat {
                    line,
                    first_line: *first.get(),
                    jumps: first.key().clone(),
                });
            }
            Entry::Vacant(entry) => _ = entry.insert(line),
        }
    }
}
