//! What a tap does in Set up.

use crate::analysis::{Chance, is_possible};
use crate::game::{Draft, State, Tool};
use crate::notation::in_words;
use crate::present::scene::finishes;
use crate::present::words::{self, Status};
use crate::solver::{Goal, Hole};

pub fn status(state: &State, draft: &Draft) -> Status {
    let badges = &state.work.slots.badges;
    if state.work.slots.paste.percent().is_some() {
        return Status::plain("Reading…");
    }
    if draft.shows_counts && badges.percent().is_some() {
        return Status::thinking();
    }
    let (title, text) = match draft.tool {
        Tool::EmptyHole if !is_possible(draft.problem()) => {
            ("Which hole is empty?", "From this start, the goal can’t be reached.")
        }
        Tool::EmptyHole => ("Which hole is empty?", "Tap it."),
        Tool::Goal => (
            "Where should the last peg end?",
            &*finishes(state).map(|holes| goals(draft, &holes)).unwrap_or_default(),
        ),
        Tool::Pegs => {
            ("Where are the pegs?", "Tap a hole to add or remove one, or swipe across several.")
        }
        Tool::Copy => ("Where are your pegs?", "Tap each hole that has one, or swipe across them."),
        Tool::WinFrom => ("Fill every hole but one.", "Which hole did you leave empty? Tap it."),
    };
    let counted = badges.answer().filter(|_| draft.shows_counts).map(|chances| {
        match chances.contains(&Chance::Uncounted) {
            true => "A tick means that it can be won.".to_owned(),
            false => "The numbers are the ways to win.".to_owned(),
        }
    });
    Status::titled(title, words::sentences([Some(text.to_owned()), counted]))
}

fn goals(draft: &Draft, possible: &[Hole]) -> String {
    let holes = in_words(possible.len() as u64, "ringed hole");
    match draft.problem().goal {
        _ if possible.is_empty() => "From here no game ends with one peg.".to_owned(),
        Goal::Hole(flag) if !possible.contains(&flag) => {
            format!("It can’t end at the flag, only in the {holes}.")
        }
        _ => format!("From here it can end in the {holes}."),
    }
}
