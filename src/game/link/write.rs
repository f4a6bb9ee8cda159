use std::fmt::{Display, Write};

use super::VIEWS;
use crate::game::analysis::Pick;
use crate::game::watch::Wish;
use crate::game::{Game, Line, Mode, State, View};
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Problem, Triangle};

/// A fragment being written. No value that the app writes needs escaping.
struct Fragment(String);

impl Fragment {
    fn new(Problem { start, goal }: Problem) -> Self {
        let mut fragment = Self(String::new());
        if start.triangle() != Triangle::CLASSIC {
            fragment.add("side", &start.triangle().side());
        }
        match start.sole_vacancy() {
            Some(hole) => fragment.add("start", &hole.number()),
            None => fragment.add("pegs", &start.to_string()),
        }
        match goal {
            Goal::Hole(hole) => fragment.add("goal", &hole.number()),
            Goal::Anywhere => fragment.add("goal", &"any"),
        }
        fragment
    }

    fn add(&mut self, key: &str, value: &dyn Display) {
        let joint = if self.0.is_empty() { "" } else { "&" };
        // Writing to a string can't fail.
        let _ = write!(self.0, "{joint}{key}={value}");
    }

    fn add_jumps(&mut self, key: &str, jumps: &[Jump]) {
        if !jumps.is_empty() {
            self.add(key, &Notation::FromOne.jumps(jumps, ','));
        }
    }

    fn add_line(&mut self, line: &Line) {
        self.add_jumps("jumps", line.jumps());
        if line.upcoming().is_some() {
            self.add("step", &line.cursor());
        }
    }
}

pub fn write_game(game: &Game) -> String {
    let mut fragment = Fragment::new(game.problem);
    fragment.add_line(&game.line);
    fragment.0
}

impl State {
    /// The fragment, without its `#`, that opens this state.
    pub fn link(&self) -> String {
        let mut fragment = Fragment::new(self.problem());
        let own = self.game().line.played();
        let solution = self.linked_solution();
        if let Some((number, step, _)) = solution {
            fragment.add_jumps("jumps", own);
            fragment.add("solution", &number);
            if step > 0 {
                fragment.add("step", &step);
            }
        } else {
            fragment.add_line(self.line());
            if self.watch.is_some() {
                fragment.add("own", &Notation::FromOne.jumps(own, ','));
            }
        }
        let mode = solution.map(|(.., mode)| mode).or(self.watch.as_ref().map(|watch| watch.mode));
        if let Some(slips) = mode.and_then(Mode::slips) {
            fragment.add("slips", &slips);
        }

        fragment.add_jumps("opening", &self.filter.opening);
        for (key, value) in [("moves", self.filter.moves), ("family", self.filter.family)] {
            if let Some(value) = value {
                fragment.add(key, &value);
            }
        }
        let implied = if solution.is_some() { View::Solutions } else { View::Play };
        if let Some((name, _)) =
            VIEWS.iter().find(|&&(_, view)| view == self.view && view != implied)
        {
            fragment.add("view", name);
        }
        fragment.0
    }

    /// The fragment that opens solution `number` beside the player's game.
    pub(in crate::game) fn link_to(&self, number: u64) -> String {
        let mut fragment = Fragment::new(self.problem());
        fragment.add_jumps("jumps", self.game().line.played());
        fragment.add("solution", &number);
        fragment.0
    }

    /// The number, step and mode of the solution that is on the board or on its way there.
    fn linked_solution(&self) -> Option<(u64, usize, Mode)> {
        match (&self.watch, &self.wish) {
            // Opening a number on side 7 takes a count, so Solve's line is written out instead.
            (Some(_), _) if self.view == View::Play && !self.is_quick() => None,
            (Some(watch), _) => Some((watch.number?, watch.line.cursor(), watch.mode)),
            (None, &Some(Wish::Show { pick: Pick::Number(number), step, mode })) => {
                Some((number, step, mode))
            }
            (None, _) => None,
        }
    }
}
