//! The one replay behind links, pasted text and checked files.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::solver::{IllegalJump, Jump, Position};

/// The first jump of a text that can't be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadJump {
    /// Its place in the game, from 1.
    pub number: usize,
    pub written: String,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    NoSuchHole,
    NotAJump,
    /// A picture that no one jump leads to.
    NotNext,
    AfterWin,
    Illegal(#[serde(with = "Rule")] IllegalJump),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "IllegalJump")]
enum Rule {
    OffBoard,
    NoPeg,
    NothingToTake,
    Occupied,
}

/// The jumps up to the first that can't be played, and what is wrong with that one.
pub(super) fn replay(
    mut position: Position,
    written: impl IntoIterator<Item = Result<Jump, Fault>>,
) -> (Vec<Jump>, Option<Fault>) {
    let mut jumps = Vec::new();
    let outcome = written.into_iter().try_for_each(|jump| {
        if position.peg_count() == 1 && !jumps.is_empty() {
            return Err(Fault::AfterWin);
        }
        position = position.play(jump?).map_err(Fault::Illegal)?;
        jumps.push(jump?);
        Ok(())
    });
    (jumps, outcome.err())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchHole => f.write_str("names a hole that this board lacks"),
            Self::NotAJump => f.write_str("is not a straight jump over one hole"),
            Self::NotNext => f.write_str("is not one jump on from the picture before"),
            Self::AfterWin => f.write_str("comes after the game is won"),
            Self::Illegal(rule) => rule.fmt(f),
        }
    }
}

impl fmt::Display for BadJump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Jump {}, {}, {}.", self.number, self.written, self.fault)
    }
}
