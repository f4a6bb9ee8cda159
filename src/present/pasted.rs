//! What was made of a pasted text, or why nothing could be.

use crate::import::{
    BadJump, Convention, Difference, Fault, MAX_PASTE_BYTES, Naming, Pasted, ReadError, Reading,
    read_jumps,
};
use crate::notation::{Notation, in_words};
use crate::solver::Problem;

pub fn bad_jump(BadJump { number, written, fault, .. }: &BadJump) -> String {
    let fault = match fault {
        Fault::Unreadable => "can’t be read",
        Fault::NoSuchHole => "names a hole that this board lacks",
        Fault::NotAJump => "is not a straight jump over one hole",
        Fault::NotNext => "leads to a picture that is not one jump on from the one before",
        Fault::AfterWin => "comes after the game is won",
        Fault::Illegal(rule) => &rule.to_string(),
    };
    match written.is_empty() {
        true => format!("Jump {number} {fault}."),
        false => format!("Jump {number}, written “{written}”, {fault}."),
    }
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::TooLong => {
            format!("That text is over the limit of {} kB.", MAX_PASTE_BYTES / 1_000)
        }
        ReadError::SeveralGames => "That text holds more than one game.".to_owned(),
        ReadError::NothingFound { chosen } => {
            let start = Problem::CLASSIC.start;
            let jumps = chosen.jumps(&read_jumps(start, "4-1,6-4,1-6").0, ' ');
            format!(
                "No jumps or position found. Try jumps like {jumps}, \
                 or a position like {start}."
            )
        }
        ReadError::SeveralPositions => {
            "That text has several positions, but they aren’t one jump apart.".to_owned()
        }
        ReadError::MisshapenPicture => "A position in that text has too many marks or too few. \
             A board has 10, 15, 21 or 28 holes, in rows of 1, 2, 3 and so on."
            .to_owned(),
        ReadError::BadJump(bad, convention) => {
            format!("{} It was read {}.", bad_jump(bad), how(*convention))
        }
        ReadError::NotUnderstood(BadJump { number, written, .. }) => format!(
            "Can’t tell whether “{written}” is a mistake in jump {number} or just other text. \
             A plain list always works, like 4-1 6-4 1-6."
        ),
    }
}

pub fn what_was_read(Pasted { reading, skipped, .. }: &Pasted) -> String {
    let read = match reading.jumps.len() {
        0 => format!("Read a position with {}.", in_words(reading.start.peg_count() as u64, "peg")),
        jumps => format!("Read {} {}.", in_words(jumps as u64, "jump"), how(reading.convention)),
    };
    match &skipped[..] {
        [] => read,
        [only] => format!("{read} Ignored the words “{only}”."),
        [first, ..] => format!("{read} Ignored words such as “{first}”."),
    }
}

/// The label of the button that takes the other reading.
pub fn other_reading(difference: &Difference, reading: &Reading) -> String {
    match difference {
        Difference::Convention => format!("Read it {}", how(reading.convention)),
        Difference::Board => format!("Read it on {} holes", reading.start.triangle().holes().len()),
        Difference::SwappedMarks => "Swap pegs and holes".to_owned(),
        Difference::ReversedBits => "Read it in reverse".to_owned(),
    }
}

/// Completes "Read it…".
pub(super) fn how(convention: Convention) -> String {
    let first = u8::from(convention.notation != Notation::FromZero);
    let naming = match convention.naming {
        Naming::Pictures => "from pictures",
        Naming::PicturesPointDown => "from pictures with the point down",
        Naming::Single if convention.notation == Notation::Bell => "with holes named like a1",
        Naming::Single => &format!("with holes numbered from {first}"),
        Naming::RowThenPlace => &format!("with holes as row and place, from {first}"),
        Naming::PlaceThenRow => &format!("with holes as place and row, from {first}"),
    };
    let rows = if convention.long_row_first.is_some() { ", the long row first" } else { "" };
    let order = if convention.is_landing_first { ", the landing hole first" } else { "" };
    [naming, rows, order].concat()
}
