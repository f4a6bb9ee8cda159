//! A game in hand, between the games that Undo and Redo lead to once it has no more jumps for them.

use serde::{Deserialize, Serialize};

use super::{Date, Game, Name, Record};
use crate::solver::Jump;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hand {
    /// Each game displaced the one before it.
    games: Vec<Game>,
    index: usize,
}

impl Hand {
    pub(super) fn new(game: Game) -> Self {
        Self { games: vec![game], index: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.games[self.index]
    }

    pub fn has_earlier_game(&self, record: &Record) -> bool {
        self.index > 0 || self.next_in(record).is_some()
    }

    pub fn has_later_game(&self) -> bool {
        self.index + 1 < self.games.len()
    }

    /// What My game leads to, from a game from elsewhere. Games that only passed by don't count.
    pub fn set_aside(&self) -> Option<&Game> {
        let mut earlier = self.games[..self.index].iter().filter(|_| self.game().is_from_elsewhere);
        let oldest = earlier.next();
        earlier.rfind(|game| game.has_own_jumps() || !game.is_from_elsewhere).or(oldest)
    }

    /// Takes up a new game, or a stored one. Undo leads to the one that it displaces.
    pub(super) fn take_up(&mut self, game: Game, record: &mut Record) {
        let held = &mut self.games[self.index];
        if game.name == held.name && game.continues(held) {
            held.is_advised |= game.is_advised;
            (held.line, held.date) = (game.line, game.date);
            return;
        }
        record.leave_game(held);
        let oldest = if held.is_from_elsewhere { 0 } else { self.index };
        self.games = self.games.drain(oldest..=self.index).collect();
        self.games.retain(|earlier| earlier.puzzle == game.puzzle);
        self.index = self.games.len();
        self.games.push(game);
    }

    /// The index of the nearest game with this `id`.
    pub(super) fn find(&self, id: u32) -> Option<usize> {
        let indexes = (0..self.games.len()).filter(|&index| self.games[index].name.id == id);
        indexes.min_by_key(|index| index.abs_diff(self.index))
    }

    pub(super) fn return_to(&mut self, id: u32, record: &mut Record) {
        self.go_to(self.find(id).unwrap_or(self.index), record);
    }

    pub(super) fn undo(&mut self, record: &mut Record) {
        if self.index == 0
            && let Some(earlier) = self.next_in(record)
        {
            self.games.insert(0, earlier);
            self.index = 1;
        }
        self.go_to(self.index.saturating_sub(1), record);
    }

    pub(super) fn redo(&mut self, record: &mut Record) {
        self.go_to((self.index + 1).min(self.games.len() - 1), record);
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.games[self.index].line.seek(step);
    }

    /// Plays a legal `jump` of the player's, and stores the game.
    pub(super) fn jump(&mut self, jump: Jump, is_advised: bool, today: Date, record: &mut Record) {
        let (before, game) = (self.game().clone(), &mut self.games[self.index]);
        game.is_advised |= is_advised;
        if game.is_redone_by(jump) {
            game.line.play(jump);
            return record.store_game(game);
        }
        game.add(jump, today);
        if !before.is_stored() {
            record.note_try(game);
        }
        // An entry only ever grows, so a game that has lost jumps moves to a new one.
        if before.is_stored() && before.line.upcoming().is_none() {
            record.store_game(game);
        } else {
            record.add_game(game, true);
            record.retract_game(&before);
        }
        self.games.truncate(self.index + 1);
    }

    pub(super) fn mark_advised(&mut self) -> &Game {
        self.games[self.index].is_advised = true;
        self.game()
    }

    fn go_to(&mut self, index: usize, record: &mut Record) {
        if index != self.index {
            record.leave_game(&mut self.games[self.index]);
            self.index = index;
        }
    }

    /// The stored game that comes under the oldest one at hand, in Earlier games.
    fn next_in(&self, record: &Record) -> Option<Game> {
        let held: Vec<Name> = self.games.iter().map(|game| game.name).collect();
        record.game_before(&self.games[0], &held)
    }
}
