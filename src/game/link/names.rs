//! Tables of names, so that reading and writing a value can't disagree.

use crate::game::navigation::{Drawer, View};

pub const VIEWS: [(&str, View); 5] = [
    ("play", View::Play),
    ("puzzles", View::Puzzles),
    ("solutions", View::Solutions),
    ("learn", View::Learn),
    ("setup", View::Setup),
];

pub const DRAWERS: [(&str, Drawer); 6] = [
    ("jumps", Drawer::Jumps),
    ("earlier", Drawer::Earlier),
    ("filter", Drawer::Filter),
    ("families", Drawer::Families),
    ("about", Drawer::About),
    ("check", Drawer::Check),
];

pub fn named<T: Copy>(names: &[(&str, T)], wanted: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], wanted: &T) -> &'static str {
    names.iter().find(|(_, value)| value == wanted).map_or("", |&(name, _)| name)
}
