//! What reading a text comes to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BadJump, Notation};
use crate::solver::{Jump, Position, Problem};

pub const MAX_PASTE_BYTES: usize = 64_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub reading: Reading,
    /// A second reading that makes sense too.
    pub other: Option<(Difference, Reading)>,
    /// The start of each passage that was taken for no part of the game.
    pub skipped: Vec<String>,
}

/// A game, or with no jumps a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub start: Position,
    pub jumps: Vec<Jump>,
    /// `None` for pictures and coordinates.
    pub notation: Option<Notation>,
}

/// How the other reading differs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difference {
    Notation,
    SwappedMarks,
    ReversedBits,
    /// It is on the board with this side.
    Side(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadError {
    TooLong,
    SeveralGames,
    NothingFound {
        chosen: Notation,
    },
    SeveralPositions,
    MisshapenPicture,
    /// A mistake, and the notation in which the text was read.
    BadJump(BadJump, Option<Notation>),
    /// What stands where jump `number` should may be a mistake, or no jump at all.
    NotUnderstood {
        number: usize,
        written: String,
        chosen: Notation,
    },
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => {
                write!(f, "That text is over the limit of {} kB.", MAX_PASTE_BYTES / 1_000)
            }
            Self::SeveralGames => f.write_str("That text holds more than one game."),
            Self::NothingFound { chosen } => write!(
                f,
                "No jumps or position found. Try jumps like {}, or a position like {}.",
                example(*chosen),
                Problem::CLASSIC.start
            ),
            Self::SeveralPositions => {
                f.write_str("That text has several positions, but they aren’t one jump apart.")
            }
            Self::MisshapenPicture => f.write_str(
                "A position in that text has too many marks or too few. \
                 A board has 10, 15, 21 or 28 holes, in rows of 1, 2, 3 and so on.",
            ),
            Self::BadJump(bad, None) => bad.fmt(f),
            Self::BadJump(bad, Some(notation)) => {
                write!(f, "{bad} Holes are named {}.", notation.description())
            }
            Self::NotUnderstood { number, written, chosen } => write!(
                f,
                "Can’t tell whether “{written}” is a mistake in jump {number} or just other text. \
                 A plain list always works, like {}.",
                example(*chosen)
            ),
        }
    }
}

fn example(notation: Notation) -> String {
    notation.jumps(&super::read_jumps(Problem::CLASSIC.start, "4-1,6-4,1-6").0, ' ')
}
