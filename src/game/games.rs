use super::Line;
use super::problems::classic_problem;
use crate::solver::{Jump, Problem};

/// A problem and the player's own line in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub problem: Problem,
    pub line: Line,
    /// Whether some of the jumps came from the solver or from pasted text.
    pub assisted: bool,
}

impl Game {
    pub fn new(problem: Problem) -> Self {
        Self { problem, line: Line::default(), assisted: false }
    }

    fn is_fresh_paste(&self) -> bool {
        self.assisted && self.line.cursor() == 0
    }

    pub(super) fn is_blank(&self) -> bool {
        self.line.jumps().is_empty()
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(classic_problem())
    }
}

/// The game in play and its neighbours in time, so that Restart and the like can be undone.
#[derive(Clone, Debug, Default)]
pub(super) struct Games {
    pub current: Game,
    replaced: Option<Game>,
    undone: Option<Game>,
}

impl Games {
    pub fn only(current: Game) -> Self {
        Self { current, replaced: None, undone: None }
    }

    pub fn replaced(&self) -> Option<&Game> {
        self.replaced.as_ref()
    }

    pub fn replace(&mut self, game: Game) {
        if (game.problem, &game.line) == (self.current.problem, &self.current.line) {
            return;
        }
        let old = std::mem::replace(&mut self.current, game);
        // Taps in Set up, or one paste after another, must not push out the game played before.
        let passing = old.is_blank() || old.is_fresh_paste() && self.current.is_fresh_paste();
        if !passing || self.replaced.as_ref().is_none_or(Game::is_blank) {
            self.replaced = Some(old);
        }
        self.undone = None;
    }

    /// Swaps the current game with the one that it replaced.
    pub fn recover(&mut self) {
        if let Some(replaced) = &mut self.replaced {
            std::mem::swap(replaced, &mut self.current);
            self.undone = None;
        }
    }

    pub fn play(&mut self, jump: Jump) {
        self.current.assisted &= self.current.line.cursor() > 0;
        self.current.line.play(jump);
        self.undone = None;
    }

    pub fn can_undo(&self) -> bool {
        self.current.line.cursor() > 0 || self.replaced.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.current.line.upcoming().is_some() || self.undone.is_some()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.current.line.cursor().checked_sub(1) {
            self.current.line.seek(step);
        } else if let Some(replaced) = self.replaced.take() {
            self.undone = Some(std::mem::replace(&mut self.current, replaced));
        }
    }

    pub fn redo(&mut self) {
        if let Some(jump) = self.current.line.upcoming() {
            self.current.line.play(jump);
        } else if let Some(undone) = self.undone.take() {
            self.replaced = Some(std::mem::replace(&mut self.current, undone));
        }
    }
}
