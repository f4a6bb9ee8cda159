//! What was made of a pasted text, or why nothing could be.

use super::words;
use crate::import::{BadJump, Difference, Fault, Pasted, ReadError, Reading, read_jumps};
use crate::notation::{Convention, Naming, Notation, in_words};
use crate::solver::Problem;

pub(super) const NUMBERING: &str = "Hole 1 is at the top, and a game may begin 4-1 6-4 1-6.";
pub(super) const SWAP_MARKS: &str = "Swap pegs and holes";

pub fn bad_jump(BadJump { number, written, fault, .. }: &BadJump) -> String {
    let fault = match fault {
        Fault::Unreadable => "can’t be read",
        Fault::NoSuchHole => "names a hole that this board lacks",
        Fault::NotAJump => "is not a straight jump over one hole",
        Fault::NotNext => "leads to a picture that is not one jump on from the one before",
        Fault::AfterWin => "comes after the game is won",
        Fault::OtherGame => "doesn’t fit the jumps after it, which do fit each other",
        Fault::Illegal(rule) => &rule.to_string(),
    };
    match written.is_empty() {
        true => format!("Jump {number} {fault}."),
        false => format!("Jump {number}, written “{written}”, {fault}."),
    }
}

pub fn read_error(error: &ReadError) -> String {
    let text = match error {
        ReadError::SeveralGames => "That text holds more than one game.",
        ReadError::NothingFound(chosen) => {
            let start = Problem::CLASSIC.start;
            let jumps = chosen.jumps(&read_jumps(start, "4-1,6-4,1-6").0, ' ');
            &format!(
                "No jumps or position found. Try jumps like {jumps}, or a position like {start}."
            )
        }
        ReadError::SeveralPositions => {
            "That text has several positions, but they aren’t one jump apart."
        }
        ReadError::MisshapenPicture => {
            "A picture doesn’t fit the board. Draw rows of 1, 2, 3… marks, \
             with the point up or down. Or put all the marks on one line."
        }
        ReadError::BlankHoles => "An empty hole needs a mark of its own. Draw a row like “x . x”.",
        ReadError::BadJump(bad, way) => &format!("{} It was read {}.", bad_jump(bad), how(*way)),
        // One legal jump may be chance, and isn't worth quoting.
        ReadError::NotUnderstood(Reading { jumps, .. }) if jumps.len() < 2 => {
            &format!("That has several mistakes, or numbers the holes in another way. {NUMBERING}")
        }
        ReadError::NotUnderstood(Reading { start, jumps, convention }) => {
            let legal = convention.game(*start, jumps);
            &format!("That goes wrong after {legal}, and again later. Check the hole numbers.")
        }
    };
    text.to_owned()
}

pub fn what_was_read(Pasted { reading, skipped, other }: &Pasted) -> String {
    let pegs = words::pegs(reading.start.peg_count());
    let read = match (reading.jumps.len(), other, reading.convention.naming) {
        (
            0,
            Some((Difference::SwappedMarks, _)),
            Naming::Pictures { empty_mark: Some(mark), .. },
        ) => {
            format!("Read a position with {pegs}, taking “{mark}” for an empty hole.")
        }
        (0, ..) => format!("Read a position with {pegs}."),
        (jumps, ..) => {
            format!("Read {} {}.", in_words(jumps as u64, "jump"), how(reading.convention))
        }
    };
    match &skipped[..] {
        [] => read,
        [only] => format!("{read} Ignored “{only}”."),
        [first, ..] => format!("{read} Ignored text such as “{first}”."),
    }
}

/// The label of the button that takes the other reading.
pub fn other_reading(difference: &Difference, reading: &Reading) -> String {
    match difference {
        Difference::Convention => format!("Read it {}", how(reading.convention)),
        Difference::Board => format!("Read it on {} holes", reading.start.triangle().holes().len()),
        Difference::SwappedMarks => SWAP_MARKS.to_owned(),
        Difference::ReversedBits => "Read it in reverse".to_owned(),
    }
}

/// Completes "Read it…".
pub(super) fn how(convention: Convention) -> String {
    let first = u8::from(convention.notation != Notation::FromZero);
    let naming = match convention.naming {
        Naming::Pictures { empty_mark, is_point_down, is_last_first } => {
            let clauses = vec![
                Some("from pictures".to_owned()),
                is_point_down.then(|| "with the point down".to_owned()),
                is_last_first.then(|| "from the last to the first".to_owned()),
                empty_mark.map(|mark| format!("taking “{mark}” for an empty hole")),
            ];
            &words::join_some(clauses, ", ")
        }
        Naming::Single if convention.notation == Notation::Bell => "with holes named like a1",
        Naming::Single => &format!("with holes numbered from {first}"),
        Naming::RowThenPlace => &format!("with holes as row and column, counted from {first}"),
        Naming::PlaceThenRow => &format!("with holes as column and row, counted from {first}"),
    };
    let rows = convention.long_row_first.map(|_| ", starting at the triangle’s base");
    let order = convention.is_landing_first.then_some(", and each jump written backwards");
    [Some(naming), rows, order].into_iter().flatten().collect()
}
