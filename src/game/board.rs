//! What is on the board: the player's own game, or a line to watch or practise.

use super::line::Line;
use crate::analysis::Which;
use crate::solver::Jump;

#[derive(Clone, Debug)]
pub struct Board {
    showing: Showing,
    awaited: Option<Awaited>,
}

#[derive(Clone, Debug)]
enum Showing {
    OwnGame(Option<Hint>),
    Line(Watch),
}

/// How much Hint has given away. Each press gives more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Hint {
    /// Whether the game can still be won.
    Prospects,
    Peg,
    Jump,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub line: Line,
    /// Its number in the list, if it was taken from there.
    pub number: Option<u64>,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// Put there by Solutions, and not yet touched.
    Preview,
    Paused,
    Playing,
    Practising(Practice),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Practice {
    pub slips: u32,
    pub peeks: u32,
    pub peeking: bool,
}

/// A line that goes on the board as soon as it has been worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaited {
    /// The best line from the player's position.
    Solve,
    /// A win from the player's last chance.
    Rescue,
    Shortest,
    Solution {
        which: Which,
        step: usize,
        manner: Manner,
    },
}

impl Default for Board {
    fn default() -> Self {
        Self { showing: Showing::OwnGame(None), awaited: None }
    }
}

impl Board {
    pub fn watch(&self) -> Option<&Watch> {
        match &self.showing {
            Showing::OwnGame(_) => None,
            Showing::Line(watch) => Some(watch),
        }
    }

    pub fn manner(&self) -> Option<Manner> {
        self.watch().map(|watch| watch.manner)
    }

    pub fn practice(&self) -> Option<Practice> {
        match self.manner()? {
            Manner::Practising(practice) => Some(practice),
            _ => None,
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        match self.showing {
            Showing::OwnGame(hint) => hint,
            Showing::Line(_) => None,
        }
    }

    pub fn awaited(&self) -> Option<Awaited> {
        self.awaited
    }

    pub(super) fn show_own_game(&mut self) {
        *self = Self::default();
    }

    pub(super) fn show(&mut self, mut watch: Watch) {
        if watch.manner == Manner::Playing && watch.line.upcoming().is_none() {
            watch.manner = Manner::Paused;
        }
        *self = Self { showing: Showing::Line(watch), awaited: None };
    }

    pub(super) fn wait_for(&mut self, awaited: Awaited) {
        self.pause();
        self.awaited = Some(awaited);
    }

    pub(super) fn stop_waiting(&mut self) {
        self.awaited = None;
    }

    pub(super) fn give_more_away(&mut self) {
        let hint = match self.hint() {
            None => Hint::Prospects,
            Some(Hint::Prospects) => Hint::Peg,
            Some(Hint::Peg | Hint::Jump) => Hint::Jump,
        };
        *self = Self { showing: Showing::OwnGame(Some(hint)), awaited: None };
    }

    /// Plays on, or from the start if the line is at its end or was being practised.
    pub(super) fn play(&mut self) {
        self.change(|watch| {
            if watch.line.upcoming().is_none() || matches!(watch.manner, Manner::Practising(_)) {
                watch.line.seek(0);
            }
            watch.manner = Manner::Playing;
        });
    }

    pub(super) fn pause(&mut self) {
        if self.manner() == Some(Manner::Playing) {
            self.change(|watch| watch.manner = Manner::Paused);
        }
    }

    pub(super) fn tick(&mut self) {
        if self.manner() == Some(Manner::Playing) {
            self.change(|watch| watch.line.seek(watch.line.cursor() + 1));
        }
    }

    /// Moves along the line and pauses. Practice goes on, but only backwards.
    pub(super) fn seek(&mut self, step: usize) {
        self.change(|watch| match &mut watch.manner {
            Manner::Practising(practice) => {
                practice.peeking = false;
                watch.line.seek(step.min(watch.line.cursor()));
            }
            manner => {
                *manner = Manner::Paused;
                watch.line.seek(step);
            }
        });
    }

    pub(super) fn start_practice(&mut self) {
        self.change(|watch| {
            watch.line.seek(0);
            watch.manner = Manner::Practising(Practice::default());
        });
    }

    pub(super) fn end_practice(&mut self) {
        if self.practice().is_some() {
            self.change(|watch| watch.manner = Manner::Paused);
        }
    }

    pub(super) fn peek(&mut self) {
        self.change(|watch| {
            if let Manner::Practising(practice) = &mut watch.manner
                && watch.line.upcoming().is_some()
            {
                practice.peeks = practice.peeks.saturating_add((!practice.peeking).into());
                practice.peeking = true;
            }
        });
    }

    /// Plays `jump` if it is the next of the line being practised, and otherwise counts a slip.
    pub(super) fn recall(&mut self, jump: Jump) -> bool {
        let right = self.watch().is_some_and(|watch| watch.line.upcoming() == Some(jump));
        self.change(|watch| match &mut watch.manner {
            Manner::Practising(practice) if right => {
                practice.peeking = false;
                watch.line.play(jump);
            }
            Manner::Practising(practice) => practice.slips = practice.slips.saturating_add(1),
            _ => {}
        });
        right
    }

    fn change(&mut self, change: impl FnOnce(&mut Watch)) {
        if let Some(mut watch) = self.watch().cloned() {
            change(&mut watch);
            self.show(watch);
        }
    }
}
