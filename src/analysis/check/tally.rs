//! Sorts a file's games into found, repeated and wrong.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::report::{Findings, Mistake, Repeat, Wrong};
use crate::notation::{BadJump, Written, play};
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
        let game = play(self.problem.start, written);
        let own = (self.own_start != game.start).then(|| play(self.own_start, written));
        let own = own.as_ref().unwrap_or(&game);
        if let Some(last) = own.jumps.last().filter(|_| own.is_whole()) {
            *self.finishes.entry(last.to()).or_default() += 1;
        }

        let bad = game.fault.map(|fault| (fault, &game.written[game.jumps.len()]));
        let shown = bad.map_or(&game.written[0], |(_, bad)| bad);
        let line = lines[written.partition_point(|it| it.span.start < shown.span.start)];
        let (jumps, end) = (game.jumps.clone(), game.start.after(&game.jumps));
        if bad.is_some() || !self.problem.goal.is_met(end) {
            let number = jumps.len() + 1;
            let mistake = || match (bad, end.pegs().next()) {
                (Some((fault, bad)), _) => {
                    Mistake::Jump(BadJump { number, written: bad.quote(text, number), fault })
                }
                (None, Some(hole)) if end.peg_count() == 1 => Mistake::EndsIn(hole),
                (None, _) => Mistake::Unfinished { pegs: end.peg_count() },
            };
            return self.wrong.add(|| Wrong { line, jumps, mistake: mistake() });
        }
        match self.found.entry(jumps) {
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
