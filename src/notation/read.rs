//! Reads pasted text: pull out the holes, replay them under each reading, and let the rules choose.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reading::{Fault, Reading, Shape};
use super::tokens::tokens;
use super::{Notation, captions, pegs};
use crate::solver::{Jump, Position, Triangle};

pub const MAX_BYTES: usize = 64_000;
pub const TOO_LONG: &str = "That text is over the limit of 64 kB.";

/// A game or a position, and how the text was understood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub start: Position,
    pub jumps: Vec<Jump>,
    pub notation: Notation,
    pub shape: Shape,
    /// Another notation in which the text is a legal game too.
    pub other: Option<Notation>,
    /// The lines with numbers in them that were taken for captions, quoted.
    pub skipped: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    TooLong,
    NothingFound,
    SeveralPositions,
    WrongSize { marks: usize, holes: usize },
    Jump(Fault),
}

/// Reads `text` for `triangle`. Where two notations fit, `preferred` wins.
pub fn read(text: &str, triangle: Triangle, preferred: Notation) -> Result<Pasted, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let extracted = pegs::extract(text);
    let (start, text) = match &extracted {
        Some((marks, rest)) => {
            let wrong_size =
                ReadError::WrongSize { marks: marks.len(), holes: triangle.holes().len() };
            (Some(pegs::from_marks(triangle, marks).ok_or(wrong_size)?), rest.as_str())
        }
        None => (None, text),
    };

    let mut best = read_jumps(text, triangle, start, preferred);
    for stripped in captions::strippings(text) {
        let other = read_jumps(&stripped.body, triangle, start, preferred);
        if improves(&other, &best) {
            best = other.map(|pasted| Pasted { skipped: Some(stripped.skipped()), ..pasted });
        }
    }
    let closing = captions::closing_words(text);
    best.map(|pasted| Pasted { skipped: pasted.skipped.or(closing), ..pasted })
}

/// Whether a text reads better `without` its captions than `with` them.
fn improves(without: &Result<Pasted, ReadError>, with: &Result<Pasted, ReadError>) -> bool {
    match (without, with) {
        // The caption's numbers made a legal jump by chance.
        (Ok(without), Ok(with)) => {
            with.skipped.is_none() && (1..with.jumps.len()).contains(&without.jumps.len())
        }
        // Fewer jumps than came before the fault would mean that some were taken for captions.
        (Ok(without), Err(with)) => without.jumps.len() + 1 >= with.progress().0,
        (Err(without), Err(with)) => {
            without.progress() >= with.progress() || with.progress().0 == 1
        }
        (Err(_), Ok(_)) => false,
    }
}

fn read_jumps(
    text: &str,
    triangle: Triangle,
    start: Option<Position>,
    preferred: Notation,
) -> Result<Pasted, ReadError> {
    let tokens = tokens(text);
    let pasted = |start, jumps, notation, shape| Pasted {
        start,
        jumps,
        notation,
        shape,
        other: None,
        skipped: None,
    };
    if tokens.is_empty() {
        if pegs::extract(text).is_some() {
            return Err(ReadError::SeveralPositions);
        }
        let position = start.ok_or(ReadError::NothingFound)?;
        return Ok(pasted(position, Vec::new(), preferred, Shape::Pairs));
    }

    let mut best = Err(ReadError::NothingFound);
    for reading in Reading::all(preferred).into_iter().filter(|reading| reading.suits(&tokens)) {
        match (reading.replay(&tokens, triangle, start), &mut best) {
            (Ok((start, jumps)), Err(_)) => {
                best = Ok(pasted(start, jumps, reading.notation, reading.shape))
            }
            (Ok(_), Ok(first)) if first.notation != reading.notation => {
                first.other = Some(reading.notation)
            }
            (Err(fault), Err(furthest)) if (fault.step, fault.regular) > furthest.progress() => {
                *furthest = ReadError::Jump(fault)
            }
            _ => {}
        }
    }
    best
}

impl ReadError {
    /// How far the reading got and, to break a tie, whether the text is laid out to suit it.
    fn progress(&self) -> (usize, bool) {
        match self {
            Self::Jump(fault) => (fault.step, fault.regular),
            _ => (0, false),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str(TOO_LONG),
            Self::NothingFound => f.write_str(
                "No jumps or position found. Try jumps like 4-1 6-4, \
                 or a position like 101011111111111.",
            ),
            Self::SeveralPositions => f.write_str("That text has several positions."),
            Self::WrongSize { marks, holes } => {
                write!(f, "That position has {marks} holes, but this board has {holes}.")
            }
            Self::Jump(Fault { step, written, reason, notation, .. }) => {
                let holes = notation.description();
                write!(f, "Jump {step}, {written}, {reason} (reading holes {holes}).")
            }
        }
    }
}
