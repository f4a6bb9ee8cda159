//! What a link can say, and its keys, so that reading and writing can't disagree.

use std::ops::RangeInclusive;

use crate::analysis::Filter;
use crate::game::{Drawer, Game, Line, Manner, Place, Step, View};
use crate::import::BadJump;
use crate::solver::Triangle;

/// All that a link can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// A link to a lesson or to Puzzles need not name a game.
    pub game: Option<Game>,
    /// The line that is on the board in the game's place.
    pub watched: Option<(LinkedLine, Manner)>,
    pub filter: Filter,
    pub shows_list: bool,
    pub place: Place,
    pub step: Option<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkedLine {
    Jumps(Line),
    Solution { number: u64, step: usize },
}

impl Link {
    pub fn to(game: Option<Game>) -> Self {
        let (filter, place) = (Filter::default(), Place::View(View::Play));
        Self { game, watched: None, filter, shows_list: false, place, step: None }
    }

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
    pub(super) fn implied_view(&self) -> View {
        match self.watched {
            _ if self.step.is_some() => View::Learn,
            Some((LinkedLine::Solution { .. }, _)) => View::Solutions,
            _ => View::Play,
        }
    }
}

/// What is wrong with a link. One with a bad jump opens even so, with the jumps before that.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong { limit: usize },
    Repeated { key: &'static str },
    OutOfRange { key: &'static str, range: RangeInclusive<u64>, value: String },
    Unknown { key: &'static str, known: Vec<&'static str>, value: String },
    UnknownPuzzle(String),
    StartAndPegs,
    BadPegs(Triangle),
    BadJump { key: &'static str, jump: BadJump },
}

pub const SIDE: &str = "side";
pub const START: &str = "start";
pub const PEGS: &str = "pegs";
pub const GOAL: &str = "goal";
pub const PUZZLE: &str = "puzzle";
pub const JUMPS: &str = "jumps";
pub const SOLUTION: &str = "solution";
pub const STEP: &str = "step";
pub const OPENING: &str = "opening";
pub const MOVES: &str = "moves";
pub const FAMILY: &str = "family";
pub const OWN: &str = "own";
pub const FOLLOW: &str = "follow";
pub const SLIPS: &str = "slips";
pub const PEEKS: &str = "peeks";
pub const LIST: &str = "list";
pub const VIEW: &str = "view";
pub const DRAWER: &str = "drawer";
pub const LESSON: &str = "lesson";
pub const PAGE: &str = "page";

pub const PROBLEM_KEYS: &[&str] = &[SIDE, START, PEGS, GOAL];
pub const GAME_KEYS: &[&str] = &[PUZZLE, JUMPS, SOLUTION];
/// These only make sense in a game, but another site may well use them too.
pub const DETAIL_KEYS: &[&str] = &[STEP, OPENING, MOVES, FAMILY];
pub const PLACE_KEYS: &[&str] = &[VIEW, DRAWER, LESSON];
pub const WATCH_KEYS: &[&str] = &[LIST, OWN, FOLLOW, SLIPS, PEEKS];

pub const ANYWHERE: &str = "any";

pub const VIEWS: [(&str, View); 5] = [
    ("play", View::Play),
    ("puzzles", View::Puzzles),
    ("solutions", View::Solutions),
    ("learn", View::Learn),
    ("setup", View::Setup),
];

/// Of several names for one drawer, the first is written.
pub const DRAWERS: [(&str, Drawer); 8] = [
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
