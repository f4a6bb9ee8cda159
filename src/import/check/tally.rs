//! Sorts a file's games into their kinds.

use std::collections::{BTreeSet, HashMap};

use super::{Bookmark, Case, Listed, Place};
use crate::import::{Fault, PlayedOut};
use crate::solver::{Goal, Jump, Position, Problem};

/// A start, and jumps that leave one peg.
pub type Win = (Position, Vec<Jump>);

#[derive(Default)]
pub struct Tally {
    /// Of the last game.
    pub place: Place,
    pub has_games_sharing_a_line: bool,
    /// Each different win, with where it first stands and the times that it does.
    pub wins: HashMap<Win, (Place, usize)>,
    pub repeated: Listed<Case>,
    pub wrong: Listed<Case>,
    pub lost: Listed<Case>,
    /// For each start, the narrowest problem that all its wins solve.
    pub problems: Vec<Problem>,
    /// Every jump in any game, legal or not.
    pub used: BTreeSet<Jump>,
    /// The games that are legal to their end or for most of a win, and those with several faults.
    vouching: u64,
    doubtful: u64,
    /// The games that are the one before with one more jump.
    grown: u64,
    /// How many games have gone on past the end of the one before them, and the last one's jumps.
    pub extensions: u64,
    last: Vec<Jump>,
}

impl Tally {
    pub fn add(&mut self, game: &PlayedOut, text: &str, bookmark: &mut Bookmark) {
        let PlayedOut { start, jumps, written, fault, .. } = game;
        let culprit = game.culprit(text);
        self.doubtful += u64::from(fault.is_some() && culprit.is_none());
        self.vouching +=
            u64::from(game.is_over() || fault.is_none() && 2 * jumps.len() > start.peg_count());
        self.grown += u64::from(jumps.split_last().is_some_and(|(_, rest)| rest == self.last));
        let bad = culprit.or_else(|| game.bad_jump(text));
        let blamed = bad.as_ref().map(|bad| bad.number - 1);
        let (played, line) =
            (&jumps[..blamed.unwrap_or(jumps.len())], bookmark.pass(game, blamed.unwrap_or(0)));
        let place = Place { game: self.place.game + 1, line };
        let case = |repeats| Case { place, start: *start, jumps: played.to_vec(), bad, repeats };
        self.has_games_sharing_a_line |= line == self.place.line;
        self.used.extend(written.iter().filter_map(|written| written.jump.ok()));
        self.extensions += u64::from(*fault == Some(Fault::AfterWin) && *jumps == self.last);
        (self.place, self.last) = (place, jumps.clone());

        if !game.is_over() {
            return self.wrong.add(|| case(None));
        }
        let Some(last) = jumps.last().filter(|_| game.is_won()) else {
            return self.lost.add(|| case(None));
        };
        let goal = Goal::Hole(last.to());
        match self.problems.iter_mut().rfind(|problem| problem.start == *start) {
            Some(problem) if problem.goal != goal => problem.goal = Goal::Anywhere,
            Some(_) => {}
            None => self.problems.push(Problem { start: *start, goal }),
        }
        let (first, times) = self.wins.entry((*start, jumps.clone())).or_insert((place, 0));
        *times += 1;
        if *times > 1 {
            self.repeated.add(|| case(Some(*first)));
        }
    }

    pub fn count(&self, problem: Problem) -> u64 {
        self.wins.keys().filter(|win| solves(problem, win)).count() as u64
    }

    /// Leaves only the wins that solve `problem`, and lists the others.
    pub fn narrow_to(&mut self, problem: Problem) -> Listed<Case> {
        let mut others = Vec::from_iter(self.wins.extract_if(|win, _| !solves(problem, win)));
        others.sort_by_key(|(_, (place, _))| place.game);
        let mut listed = Listed::default();
        for ((start, jumps), (place, _)) in others {
            listed.add(|| Case { place, start, jumps, bad: None, repeats: None });
        }
        listed
    }

    /// Whether enough games vouch for the reading, so that others can be blamed.
    pub fn is_certain(&self) -> bool {
        self.vouching > self.doubtful && !self.is_growing()
    }

    pub fn is_growing(&self) -> bool {
        3 * self.grown > self.place.game.max(3)
    }
}

fn solves(problem: Problem, (start, jumps): &Win) -> bool {
    *start == problem.start && problem.goal.is_met(start.after(jumps))
}
