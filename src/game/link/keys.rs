//! Every key of a link and the names of their values, so that reading and writing can't disagree.

use crate::game::navigation::{Drawer, View};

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
pub const SLIPS: &str = "slips";
pub const PEEKS: &str = "peeks";
pub const VIEW: &str = "view";
pub const DRAWER: &str = "drawer";
pub const LESSON: &str = "lesson";
pub const PAGE: &str = "page";

pub const PROBLEM_KEYS: &[&str] = &[SIDE, START, PEGS, GOAL];
pub const GAME_KEYS: &[&str] = &[PUZZLE, JUMPS, SOLUTION];
/// These only make sense in a game, but another site may well use them too.
pub const DETAIL_KEYS: &[&str] = &[STEP, OPENING, MOVES, FAMILY];
pub const PLACE_KEYS: &[&str] = &[VIEW, DRAWER, LESSON];
pub const WATCH_KEYS: &[&str] = &[OWN, SLIPS, PEEKS];

pub const ANYWHERE: &str = "any";

pub const VIEWS: [(&str, View); 5] = [
    ("play", View::Play),
    ("puzzles", View::Puzzles),
    ("solutions", View::Solutions),
    ("learn", View::Learn),
    ("setup", View::Setup),
];

/// Of several names for one drawer, the first is written.
pub const DRAWERS: [(&str, Drawer); 6] = [
    ("jumps", Drawer::Jumps),
    ("earlier", Drawer::Earlier),
    ("filter", Drawer::Explore),
    ("families", Drawer::Explore),
    ("about", Drawer::Explore),
    ("check", Drawer::Check),
];

pub fn named<T: Copy>(names: &[(&str, T)], wanted: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], wanted: &T) -> &'static str {
    names.iter().find(|(_, value)| value == wanted).map_or("", |&(name, _)| name)
}
