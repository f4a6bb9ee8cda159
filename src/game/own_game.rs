//! A game: a problem and its jumps, and the facts that are written down as it is played.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Date, Line, Puzzle};
use crate::analysis::Aim;
use crate::solver::{Goal, Jump, Problem};

/// Trying another jump after Undo drops this many on purpose. A longer line is a game of its own.
const DISPOSABLE_JUMPS: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub line: Line,
    pub goal: Goal,
    pub puzzle: Option<Puzzle>,
    pub name: Name,
    /// The day on which the player last added to it.
    pub date: Option<Date>,
    /// A bit for each jump that came from Solve, a link or Paste. The lowest is the first jump's.
    pub(super) given: u32,
    /// Hint has named a peg in the game, or a jump was made with the ways to win showing.
    pub is_advised: bool,
    /// The game has never been left, so its stored entry may still lose a jump or two to Undo.
    pub(super) is_open: bool,
    /// A link, Load, a watched line or a wooden board began the game.
    pub(super) is_from_elsewhere: bool,
}

/// What tells a game from every other, whatever their jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Name {
    /// The game's place among those that are stored, once it is one of them.
    pub serial: Option<u64>,
    /// Drawn at random when the game begins.
    pub id: u32,
}

impl Name {
    pub(super) fn new(rng: &mut Rng) -> Self {
        Self { serial: None, id: rng.u32(..) }
    }

    pub(super) fn moved_on(self, count: u32) -> Self {
        Self { id: self.id.wrapping_add(count), ..self }
    }
}

/// Who made a game's jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maker {
    Player,
    Both,
    Other,
}

impl Game {
    pub fn new(Problem { start, goal }: Problem) -> Self {
        Self {
            line: Line::new(start, &[]),
            goal,
            puzzle: None,
            name: Name::default(),
            date: None,
            given: 0,
            is_advised: false,
            is_open: false,
            is_from_elsewhere: false,
        }
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..Self::new(puzzle.problem()) }
    }

    pub(super) fn restarted(&self) -> Self {
        Self { puzzle: self.puzzle, ..Self::new(self.problem()) }
    }

    /// A game with this `line`, whose first `kept` jumps are this game's, and the rest given.
    pub(super) fn branch(&self, line: Line, kept: usize) -> Self {
        let given = self.given & bits_below(kept) | bits_below(line.jumps().len()) >> kept << kept;
        Self { line, given, is_advised: self.is_advised && kept > 0, ..self.restarted() }
    }

    /// A game with these jumps, and another goal.
    pub(super) fn with_goal(&self, goal: Goal) -> Self {
        Self { goal, ..self.branch(self.line.clone(), self.line.jumps().len()) }
    }

    /// With none of its jumps undone.
    pub fn at_end(&self) -> Self {
        Self { line: self.line.clone().at_end(), ..*self }
    }

    pub fn problem(&self) -> Problem {
        Problem { start: self.line.start(), goal: self.goal }
    }

    pub fn aim(&self) -> Aim {
        self.puzzle.map_or(Aim::Goal, Puzzle::aim)
    }

    /// Whether `jumps` do what this game asks.
    pub fn is_won_by(&self, jumps: &[Jump]) -> bool {
        self.aim().is_met(self.problem(), jumps)
    }

    pub fn is_won(&self) -> bool {
        self.is_won_by(self.line.played())
    }

    pub fn maker(&self) -> Maker {
        match self.given.count_ones() as usize {
            0 => Maker::Player,
            given if given < self.line.jumps().len() => Maker::Both,
            _ => Maker::Other,
        }
    }

    pub fn is_helped(&self) -> bool {
        self.is_advised || self.given != 0
    }

    pub fn has_own_jumps(&self) -> bool {
        (self.given.count_ones() as usize) < self.line.jumps().len()
    }

    pub fn is_stored(&self) -> bool {
        self.name.serial.is_some()
    }

    /// Whether it has the problem of `other`, and begins with its jumps.
    pub fn continues(&self, other: &Self) -> bool {
        (self.problem(), self.puzzle) == (other.problem(), other.puzzle)
            && self.line.jumps().starts_with(other.line.jumps())
    }

    /// Whether it has jumps, or a start that was made by hand.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let start = self.line.start();
        let gaps = start.triangle().holes().len() - start.peg_count();
        !self.line.jumps().is_empty() || (gaps > 1 && start.peg_count() > 0)
    }

    /// Whether `jump` is one that the player made here, and undid.
    pub(super) fn is_redone_by(&self, jump: Jump) -> bool {
        self.line.upcoming() == Some(jump) && self.given >> self.line.cursor() & 1 == 0
    }

    /// Whether a new jump would begin a game, and leave this one as it stands.
    pub(super) fn is_settled(&self) -> bool {
        let undone = self.line.jumps().len() - self.line.cursor();
        undone > DISPOSABLE_JUMPS || self.line.end().is_stuck()
    }

    /// Makes a new jump, in place of any that were undone.
    pub(super) fn add(&mut self, jump: Jump, today: Date) {
        self.given &= bits_below(self.line.cursor());
        self.line = self.line.so_far();
        self.line.play(jump);
        self.date = Some(today);
    }
}

fn bits_below(count: usize) -> u32 {
    (1 << count) - 1
}
