//! The address's fragment, read and written. `docs/formats.md` gives the format.

mod read;
mod write;

use std::ops::RangeInclusive;

use crate::analysis::Filter;
use crate::game::{Awaited, Drawer, Game, Place, Step, View};
use crate::import::BadJump;

pub use read::{Fields, find_in, read};
pub use write::{write, write_game, write_puzzle};

/// All that a link can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// A link to a lesson or to Puzzles need not name a game.
    pub game: Option<Game>,
    /// The line that is on the board in the game's place: its jumps, or its number.
    pub watched: Option<Awaited>,
    pub filter: Filter,
    pub shows_list: bool,
    pub place: Place,
    pub step: Option<Step>,
}

impl Link {
    pub fn is_puzzle(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.puzzle.is_some())
    }

    /// A puzzle is played in Puzzles, though its link may say Play.
    pub fn view(&self) -> View {
        match self.place.view() {
            View::Play if self.is_puzzle() => View::Puzzles,
            view => view,
        }
    }

    /// The view that it opens if it doesn't name one.
    fn implied_view(&self) -> View {
        match self.watched {
            _ if self.step.is_some() => View::Learn,
            Some(Awaited::Solution(..)) => View::Solutions,
            _ => View::Play,
        }
    }
}

/// What is wrong with a link. One with a bad jump opens even so, with the jumps before that.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong(u64),
    Repeated { key: &'static str },
    OutOfRange { key: &'static str, range: RangeInclusive<u64>, value: String },
    Unknown { key: &'static str, known: Vec<String>, value: String },
    UnknownPuzzle(String),
    StartAndPegs,
    BadPegs(usize),
    BadJump { key: &'static str, jump: BadJump },
}

const VIEWS: [(&str, View); 5] = [
    ("play", View::Play),
    ("puzzles", View::Puzzles),
    ("solutions", View::Solutions),
    ("learn", View::Learn),
    ("setup", View::Setup),
];

/// Of several names for one drawer, the first is written.
const DRAWERS: [(&str, Drawer); 8] = [
    ("jumps", Drawer::Jumps),
    ("earlier", Drawer::Earlier),
    ("card", Drawer::Card),
    ("filter", Drawer::Explore),
    ("families", Drawer::Explore),
    ("about", Drawer::Explore),
    ("check", Drawer::Check),
    ("settings", Drawer::Settings),
];

pub fn named<T: Copy>(names: &[(&str, T)], wanted: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], wanted: &T) -> &'static str {
    names.iter().find(|(_, value)| value == wanted).map_or("", |&(name, _)| name)
}
