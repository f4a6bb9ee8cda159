//! A problem that is being edited in Set up. It is no game until it is taken, and is never stored.

use serde::{Deserialize, Serialize};

use super::{Board, Game, Line, View};
use crate::analysis::proofs::is_corner;
use crate::analysis::{is_possible, usual_goal};
use crate::solver::{Goal, Hole, Position, Problem, Triangle};

/// What a tap on a hole does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    pub fn is_for_wooden_board(self) -> bool {
        matches!(self, Self::Copy | Self::WinFrom)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub tool: Tool,
    pub opened_from: View,
    pub shows_counts: bool,
    /// The goal that the player asked for, which comes back whenever it is possible.
    pub chosen_goal: Option<Goal>,
    pub(super) board: Board,
    /// The game as it began, and after each edit. It keeps its jumps until its pegs are changed.
    pub(super) versions: Vec<Game>,
    pub(super) cursor: usize,
}

impl Draft {
    pub(super) fn new(game: &Game, tool: Tool, opened_from: View) -> Self {
        let start = Position::empty(game.line.start().triangle());
        let empty = Game::new(Problem { start, goal: Goal::Anywhere });
        let game = if tool == Tool::Copy { empty } else { game.clone() };
        let usual = [usual_goal, offered_goal].map(|goal_of| goal_of(game.line.start()));
        let chosen_goal = Some(game.goal).filter(|goal| !usual.contains(goal));
        let (board, versions) = (Board::default(), vec![game]);
        Self { tool, opened_from, shows_counts: false, chosen_goal, board, versions, cursor: 0 }
    }

    pub fn line(&self) -> &Line {
        &self.versions[self.cursor].line
    }

    pub fn problem(&self) -> Problem {
        self.versions[self.cursor].problem()
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.versions.len()
    }

    /// The game that the draft makes, if it has another problem than it began with.
    pub(super) fn game(&self) -> Option<Game> {
        (self.problem() != self.versions[0].problem()).then(|| self.versions[self.cursor].clone())
    }

    pub(super) fn undo(&mut self) {
        self.cursor -= usize::from(self.can_undo());
    }

    pub(super) fn redo(&mut self) {
        self.cursor += usize::from(self.can_redo());
    }

    pub(super) fn set_problem(&mut self, problem: Problem) {
        self.chosen_goal = None;
        self.edit(Game::new(problem));
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        self.chosen_goal = Some(goal);
        self.edit(self.versions[self.cursor].with_goal(goal));
    }

    pub(super) fn set_pegs(&mut self, start: Position) {
        let chosen = self.chosen_goal.filter(|&goal| is_possible(Problem { start, goal }));
        let is_marked = matches!(self.tool, Tool::Pegs | Tool::Copy);
        let otherwise = if is_marked { Goal::Anywhere } else { offered_goal(start) };
        self.edit(Game::new(Problem { start, goal: chosen.unwrap_or(otherwise) }));
    }

    pub(super) fn mark(&mut self, holes: &[Hole], has_peg: bool) {
        let mark = if has_peg { Position::with } else { Position::without };
        let marked = holes.iter().copied().fold(self.line().position(), mark);
        if marked != self.line().position() {
            self.set_pegs(marked);
        }
    }

    pub(super) fn tap(&mut self, hole: Hole) {
        let position = self.line().position();
        let start = Position::full(position.triangle()).without(hole);
        match self.tool {
            // The tap was meant for a larger board, a moment ago.
            _ if position.triangle().hole(hole.number()).is_none() => {}
            Tool::EmptyHole if start != self.line().start() => self.set_pegs(start),
            Tool::EmptyHole | Tool::WinFrom => {}
            Tool::Goal => self.set_goal(Goal::Hole(hole)),
            Tool::Pegs | Tool::Copy => self.mark(&[hole], !position.has_peg(hole)),
        }
    }

    fn edit(&mut self, game: Game) {
        if (&game.line, game.goal) != (self.line(), self.problem().goal) {
            self.cursor += 1;
            self.versions.truncate(self.cursor);
            self.versions.push(game);
        }
    }
}

/// On 15 holes only a corner gets a flag, as the taught win ends elsewhere from most other holes.
fn offered_goal(start: Position) -> Goal {
    let has_flag =
        start.triangle() != Triangle::CLASSIC || start.sole_vacancy().is_some_and(is_corner);
    if has_flag { usual_goal(start) } else { Goal::Anywhere }
}
