//! The games that Undo and Redo lead to, once the game in hand has no more jumps for them.

use super::own_game::Game;

/// Each tap in Set up is a game to go back to, so there has to be an end.
const DEPTH: usize = 200;

#[derive(Clone, Debug)]
pub struct History {
    /// In both, the nearest comes last.
    behind: Vec<Game>,
    ahead: Vec<Game>,
}

impl History {
    pub(super) fn new(oldest_first: Vec<Game>) -> Self {
        Self { behind: oldest_first, ahead: Vec::new() }
    }

    /// The nearest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Game> + Clone {
        self.behind.iter().rev()
    }

    pub fn later(&self) -> Option<&Game> {
        self.ahead.last()
    }

    /// Notes that `old` has given way to `new`.
    pub(super) fn replace(&mut self, old: Option<Game>, new: &Game) {
        self.end_redo();
        self.behind.retain(|game| !(game.is_worth_keeping() && game.is_same_as(new)));
        self.behind.extend(old);
        // A step back to the same board would seem to do nothing.
        self.behind.pop_if(|game| game.is_same_as(new));
        self.behind.drain(..self.behind.len().saturating_sub(DEPTH));
    }

    pub(super) fn end_redo(&mut self) {
        self.ahead.clear();
    }

    /// Trades `current` for the game before it.
    pub(super) fn undo(&mut self, current: &Game) -> Option<Game> {
        self.behind.pop().inspect(|_| self.ahead.push(current.clone()))
    }

    pub(super) fn redo(&mut self, current: &Game) -> Option<Game> {
        self.ahead.pop().inspect(|_| self.behind.push(current.clone()))
    }
}
