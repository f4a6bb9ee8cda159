//! A problem that is being edited in Set up. It is no game until it is taken, and is never stored.

use super::line::Line;
use super::navigation::View;
use super::own_game::Game;
use crate::analysis::proofs::is_corner;
use crate::analysis::{is_possible, usual_goal};
use crate::solver::{Goal, Hole, Position, Problem, Triangle};

/// What a tap on a hole does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    EmptyHole,
    Goal,
    Pegs,
    /// Marks the pegs of a wooden board, on a screen with nothing else.
    Copy,
    /// Chooses the empty hole of a wooden board, and leads straight to the taught win.
    WinFrom,
}

impl Tool {
    /// Set up first asks which hole is empty, unless that would hide a position with several.
    pub(super) fn for_start(start: Position) -> Self {
        if start.sole_vacancy().is_some() { Self::EmptyHole } else { Self::Pegs }
    }

    pub fn marks_pegs(self) -> bool {
        matches!(self, Self::Pegs | Self::Copy)
    }

    pub fn is_for_wooden_board(self) -> bool {
        matches!(self, Self::Copy | Self::WinFrom)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub tool: Tool,
    pub opened_from: View,
    pub shows_counts: bool,
    /// The goal that the player asked for, which comes back whenever it is possible.
    pub chosen_goal: Option<Goal>,
    /// As it began, and after each edit. A line has the game's jumps until its pegs are changed.
    versions: Vec<(Line, Goal)>,
    cursor: usize,
}

impl Draft {
    pub(super) fn new(game: &Game, tool: Tool, opened_from: View) -> Self {
        let start = game.line.start();
        let (line, goal) = match tool {
            Tool::Copy => (Line::new(Position::empty(start.triangle()), &[]), Goal::Anywhere),
            _ => (game.line.clone(), game.goal),
        };
        let chosen_goal = Some(goal)
            .filter(|goal| ![usual_goal, offered_goal].map(|of| of(line.start())).contains(goal));
        Self {
            tool,
            opened_from,
            shows_counts: false,
            chosen_goal,
            versions: vec![(line, goal)],
            cursor: 0,
        }
    }

    pub fn line(&self) -> &Line {
        &self.versions[self.cursor].0
    }

    pub fn problem(&self) -> Problem {
        Problem { start: self.line().start(), goal: self.versions[self.cursor].1 }
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.versions.len()
    }

    /// The game that it makes out of `game`, from which it began.
    pub(super) fn applied_to(&self, game: &Game) -> Game {
        match self.problem() {
            _ if self.versions[self.cursor] == self.versions[0] => game.clone(),
            Problem { goal, .. } if *self.line() == game.line => game.with_goal(goal),
            problem => Game::new(problem),
        }
    }

    pub(super) fn undo(&mut self) {
        self.cursor -= usize::from(self.can_undo());
    }

    pub(super) fn redo(&mut self) {
        self.cursor += usize::from(self.can_redo());
    }

    pub(super) fn set_problem(&mut self, Problem { start, goal }: Problem) {
        self.chosen_goal = None;
        self.edit(Line::new(start, &[]), goal);
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        self.chosen_goal = Some(goal);
        self.edit(self.line().clone(), goal);
    }

    /// Puts the flag in the empty hole, or else in the first that can be reached.
    pub(super) fn raise_flag(&mut self) {
        let start = self.line().start();
        let mut goals =
            start.sole_vacancy().into_iter().chain(start.triangle().holes()).map(Goal::Hole);
        if let Some(goal) = goals.find(|&goal| is_possible(Problem { start, goal })) {
            self.set_goal(goal);
        }
    }

    pub(super) fn set_pegs(&mut self, start: Position) {
        let chosen = self.chosen_goal.filter(|&goal| is_possible(Problem { start, goal }));
        let otherwise = if self.tool.marks_pegs() { Goal::Anywhere } else { offered_goal(start) };
        self.edit(Line::new(start, &[]), chosen.unwrap_or(otherwise));
    }

    pub(super) fn mark(&mut self, holes: &[Hole], has_peg: bool) {
        let (position, mark) =
            (self.line().position(), if has_peg { Position::with } else { Position::without });
        let marked = holes.iter().copied().fold(position, mark);
        if marked != position {
            self.set_pegs(marked);
        }
    }

    pub(super) fn tap(&mut self, hole: Hole) {
        let position = self.line().position();
        let start = Position::full(position.triangle()).without(hole);
        match self.tool {
            // The tap was meant for a larger board, a moment ago.
            _ if position.triangle().hole(hole.number()).is_none() => {}
            Tool::EmptyHole => self.set_pegs(start),
            Tool::WinFrom => self.set_problem(Problem { start, goal: Goal::Anywhere }),
            Tool::Goal => self.set_goal(Goal::Hole(hole)),
            Tool::Pegs | Tool::Copy => self.mark(&[hole], !position.has_peg(hole)),
        }
    }

    fn edit(&mut self, line: Line, goal: Goal) {
        if (&line, goal) != (self.line(), self.problem().goal) {
            self.cursor += 1;
            self.versions.truncate(self.cursor);
            self.versions.push((line, goal));
        }
    }
}

/// On 15 holes only a corner gets a flag, as the taught win ends elsewhere from most other holes.
fn offered_goal(start: Position) -> Goal {
    let is_taught = start.triangle() == Triangle::CLASSIC;
    if is_taught && !start.sole_vacancy().is_some_and(is_corner) {
        Goal::Anywhere
    } else {
        usual_goal(start)
    }
}
