//! What reading a text comes to.

use serde::{Deserialize, Serialize};

use super::replay::BadJump;
use crate::notation::{Convention, Notation};
use crate::solver::{Jump, Position};

/// A longer text is checked as a file.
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
    pub convention: Convention,
}

/// How the other reading differs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difference {
    Convention,
    Board,
    SwappedMarks,
    ReversedBits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadError {
    /// The text is one to check as a file.
    SeveralGames,
    /// The notation is the player's, for an example.
    NothingFound(Notation),
    SeveralPositions,
    MisshapenPicture,
    BlankHoles,
    BadJump(BadJump, Convention),
    /// The game is too far from legal play for one jump to be blamed. These first jumps are legal.
    NotUnderstood(Reading),
}
