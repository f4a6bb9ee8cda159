//! What one view has on its board besides a game, and has open beside it.

use serde::{Deserialize, Serialize};

use super::{Drawer, Line, Manner, Practice};
use crate::analysis::Pick;
use crate::solver::{Hole, Jump};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The line that stands in the game's place.
    pub watched: Option<(Line, Manner)>,
    pub drawer: Option<Drawer>,
    // The rest end when the position changes.
    pub awaited: Option<Awaited>,
    #[serde(skip)]
    pub is_playing: bool,
    pub hint: Option<Hint>,
    /// The lifted peg is state, so that taps which come faster than frames are still read rightly.
    pub lifted: Option<Hole>,
}

/// How much has been given away. In the player's game, each press of Hint gives more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Hint {
    /// Whether the game can still be won.
    Prospects,
    Peg,
    Jump,
}

/// A line that goes on the board as soon as it has been worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Awaited {
    /// The best line from the player's position.
    Solve(Manner),
    /// A win from the player's last chance.
    Rescue,
    /// A new line for a practice, after this jump that wasn't the old one's.
    Attempt(Jump),
    /// A win, which goes on paper and not on the board.
    Print,
    /// A line from a link. Like a solution, it waits for as long as it would give a puzzle away.
    Linked(Line, Manner),
    /// A solution that passes the filter: the chosen one if it does, or else the first.
    Match,
    Shortest,
    /// A solution, with so many of its jumps played.
    Solution(Pick, usize, Manner),
}

impl Board {
    /// The jumps of the watched line, unless that is there unasked.
    pub fn chosen(&self) -> Option<&[Jump]> {
        let (line, manner) = self.watched.as_ref()?;
        (*manner != Manner::Preview).then(|| line.jumps())
    }

    pub fn manner(&self) -> Option<Manner> {
        self.watched.as_ref().map(|&(_, manner)| manner)
    }

    pub fn practice(&self) -> Option<Practice> {
        if let Some(Manner::Practise(practice)) = self.manner() { Some(practice) } else { None }
    }

    /// Shows a line, or else the game, and comes to rest.
    pub(super) fn show(&mut self, watched: Option<(Line, Manner)>) {
        *self = Self { watched, drawer: self.drawer, ..Self::default() };
    }

    /// Shows a line that plays itself from where it stands, unless it is to be followed.
    pub(super) fn play(&mut self, line: Line, manner: Manner) {
        let is_playing = line.upcoming().is_some() && manner != Manner::Follow;
        self.show(Some((line, manner)));
        self.is_playing = is_playing;
    }

    pub(super) fn wait_for(&mut self, awaited: Awaited) {
        (self.awaited, self.is_playing) = (Some(awaited), false);
    }

    pub(super) fn give_hint(&mut self) {
        let hint = match (&mut self.watched, self.hint) {
            (None, None) => Hint::Prospects,
            (None, Some(Hint::Prospects)) => Hint::Peg,
            (Some((line, Manner::Practise(practice))), None) if line.upcoming().is_some() => {
                practice.peeks = practice.peeks.saturating_add(1);
                Hint::Jump
            }
            _ => Hint::Jump,
        };
        (self.hint, self.awaited) = (Some(hint), None);
    }
}
