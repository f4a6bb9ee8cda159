//! What a tap does in Set up.

use crate::analysis::{BadgeRequest, Chance, is_possible};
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
        Tool::WinFrom => (
            "Which hole is empty?",
            "Fill your board, leaving any one hole, and tap that one here.",
        ),
    };
    let counted = badges.answer().filter(|_| draft.shows_counts).map(|chances| {
        let goal = match badges.request() {
            Some(&BadgeRequest::Starts(_, goal)) => words::goal(goal, state.record.notation()),
            _ => "in each hole".to_owned(),
        };
        match chances.contains(&Chance::Uncounted) {
            true => format!("A tick means that one peg can be left {goal}."),
            false => format!("The numbers are the ways to leave one peg {goal}."),
        }
    });
    Status::titled(title, counted.unwrap_or(text.to_owned()))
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
