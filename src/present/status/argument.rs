//! The experiment on where the last peg can end, and the two arguments that explain it.

use super::text::Status;
use crate::analysis::proofs::{last_colour, score_gap};
use crate::game::{Exercise, State};
use crate::notation::in_words;
use crate::present::scene::{COLOUR_NAMES, finishes};
use crate::present::words::signed;
use crate::solver::Goal;

pub fn guess(state: &State, exercise: &Exercise) -> Status {
    let Goal::Hole(guess) = exercise.goal else {
        return match exercise.line.start().sole_vacancy() {
            None => {
                Status::titled("An experiment", "Choose the hole that starts empty. Tap any one.")
            }
            Some(_) => {
                Status::titled("Now guess", "Tap a hole in which you think the last peg can end.")
            }
        };
    };
    let possible = finishes(state).unwrap_or_default();
    let holes = in_words(possible.len() as u64, "ringed hole");
    Status::titled(
        if possible.contains(&guess) {
            "Yes, it can end there."
        } else {
            "No, it can never end there."
        },
        format!("However you play, it can only end in the {holes}. Press Next to see why."),
    )
}

pub fn colours(exercise: &Exercise) -> String {
    let colour = last_colour(exercise.line.start());
    if !exercise.has_begun() {
        let claim = colour.map_or("One peg can’t be left here.".to_owned(), |colour| {
            format!("The last peg can only end on {}.", COLOUR_NAMES[colour])
        });
        return format!(
            "{claim} Any three holes in a line are an A, a B and a C, so each jump turns every \
             count from odd to even, or back. Try a few."
        );
    }
    let Some(colour) = colour else {
        return "The three counts stay all odd or all even. One last peg would make them 1, 0 \
                and 0, so no game from this start leaves one."
            .to_owned();
    };
    let name = COLOUR_NAMES[colour];
    let verdict = match exercise.goal {
        Goal::Hole(flag) if flag.colour() != colour => {
            format!("The flag is on {}, so it can’t be reached.", COLOUR_NAMES[flag.colour()])
        }
        _ => format!("That is no promise for every {name}, as the next step shows."),
    };
    format!(
        "{name} is always the odd one out. So is the colour under a last peg, so that must be {name}. {verdict}"
    )
}

pub fn score(exercise: &Exercise) -> String {
    match score_gap(exercise.problem()) {
        Some((best, needed)) if exercise.has_begun() => format!(
            "No jump can raise the score. After one jump it is {} or less, and just before a \
             finish at the flag it would be {}. So the flag can’t be reached.",
            signed(best),
            signed(needed)
        ),
        _ => "Here is a flag that the colours allow, but a score forbids. Add up the numbers under the \
              pegs, and 1 for each lit edge with two pegs or more. Now jump."
            .to_owned(),
    }
}
