//! A game in hand, and the games that Undo and Redo lead to once it has no more jumps for them.

use std::mem;
use std::rc::Rc;

use fastrand::Rng;

use super::own_game::{Game, Maker};
use super::puzzle::Date;
use super::record::{Change, Record};
use crate::solver::Jump;

/// Trying another jump after Undo drops this many on purpose. A longer line stays stored.
const DISPOSABLE_JUMPS: usize = 2;
/// How many jumps the player adds to a game from elsewhere before it counts as their choice.
const SETTLING_JUMPS: usize = 3;

#[derive(Clone, Debug)]
pub struct Hand {
    game: Game,
    source: Source,
    /// The name under which this page has stored the game, until that ends or is left.
    entry: Option<Rc<str>>,
    /// The game that this one displaced, or else the newest other one in the record.
    before: Option<Game>,
    /// The games that Undo has led away from. The nearest comes last.
    undone: Vec<Game>,
}

/// How a game came to be in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Chosen,
    /// From a link, Paste or Solve, with this many jumps.
    Arrived(usize),
    /// From a wooden board, to be shown its way.
    Copied,
}

impl Source {
    /// The player's own jumps are no arrival, even when a link leads to them.
    pub(super) fn of(game: &Game) -> Self {
        match game.line.jumps().len() {
            1.. if game.maker == Maker::Player => Self::Chosen,
            jumps => Self::Arrived(jumps),
        }
    }
}

impl Hand {
    pub(super) fn new(game: Game, record: &Record) -> Self {
        let source = if game.is_worth_keeping() { Source::of(&game) } else { Source::Chosen };
        let mut hand = Self { game, source, entry: None, before: None, undone: Vec::new() };
        hand.look_back(record);
        hand
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn earlier_game(&self) -> Option<&Game> {
        self.before.as_ref()
    }

    pub fn has_later_game(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The player's game that a link, Paste, Solve or a wooden board has just displaced.
    pub fn set_aside(&self) -> Option<&Game> {
        let is_copy = self.source == Source::Copied && self.game.line.jumps().is_empty();
        let is_new = self.is_new_arrival() && self.game.puzzle.is_none();
        self.before.as_ref().filter(|before| is_copy || (is_new && before.is_under_way()))
    }

    /// Takes up `game`. Nothing is written: the record has every jump of the one that is left.
    pub(super) fn take_up(&mut self, game: Game, source: Source, record: &Record) {
        if game.is_same_as(&self.game) && game.maker != Maker::Player {
            // Jumps that the player has made stay theirs, though they come again from elsewhere.
            return self.seek(game.line.cursor());
        }
        // However many games arrive in a row, the player's own stays one step away.
        let is_passing = source != Source::Chosen && self.set_aside().is_some();
        let left = self.exchange(game);
        if left.is_same_as(&self.game) {
            return;
        }
        if !is_passing {
            self.before = Some(left).filter(|left| left.puzzle == self.game.puzzle);
        }
        self.source = source;
        self.undone.clear();
        self.look_back(record);
    }

    /// Goes to the game before, if there is one.
    pub(super) fn undo(&mut self, record: &Record) {
        if let Some(before) = self.before.take() {
            let left = self.exchange(before);
            self.undone.push(left);
            self.source = Source::Chosen;
            self.look_back(record);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.before = Some(self.exchange(later));
        }
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.game.line.seek(step);
    }

    /// Plays a legal `jump`. This is the only way by which play stores a game.
    pub(super) fn jump(&mut self, jump: Jump, today: Date, record: &mut Record, rng: &mut Rng) {
        let line = &mut self.game.line;
        let (is_redo, is_first) = (line.upcoming() == Some(jump), line.cursor() == 0);
        let given_up = line.jumps().len() - line.cursor();
        line.play(jump);
        if is_redo {
            return;
        }
        let is_own = is_first || self.game.maker == Maker::Player;
        self.game.maker = if is_own { Maker::Player } else { Maker::Helped };
        self.game.date = Some(today);
        self.undone.clear();

        let entry = record.add_game(&self.game, rng.u32(..));
        if let Some(outgrown) = self.entry.take().filter(|_| given_up <= DISPOSABLE_JUMPS) {
            record.change(Change::Retract(outgrown));
        }
        self.entry = (!self.game.line.is_over()).then_some(entry);
    }

    fn exchange(&mut self, game: Game) -> Game {
        self.entry = None;
        mem::replace(&mut self.game, game)
    }

    fn is_new_arrival(&self) -> bool {
        let came_with = match self.source {
            Source::Chosen => return false,
            Source::Arrived(jumps) => jumps,
            Source::Copied => 0,
        };
        self.game.line.jumps().len() <= came_with + SETTLING_JUMPS
    }

    /// Finds a game for Undo in the record, unless there is one already. A puzzle keeps to its own.
    pub(super) fn look_back(&mut self, record: &Record) {
        let (game, undone) = (&self.game, &self.undone);
        let is_other = |stored: &Game| {
            stored.puzzle == game.puzzle
                && !game.continues(stored)
                && !undone.iter().any(|undone| undone.continues(stored))
        };
        self.before = self.before.take().or_else(|| match game.puzzle {
            Some(_) => record.games_from(&game.restarted()).find(is_other),
            None => record.games().find(is_other),
        });
    }
}
