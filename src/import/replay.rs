//! The one replay behind links, pasted text and checked files.

use serde::{Deserialize, Serialize};

use crate::notation::excerpt;
use crate::solver::{Hole, IllegalJump, Jump, ParseJumpError, Position};

/// The first jump of a text that can't be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadJump {
    /// The jump's place in the game, from 1.
    pub number: usize,
    pub written: String,
    pub fault: Fault,
    /// The holes that it leaves and lands in, where they are known.
    pub ends: Option<(Hole, Hole)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    Unreadable,
    NoSuchHole,
    NotAJump,
    /// A picture that no one jump leads to.
    NotNext,
    AfterWin,
    /// A first jump that only a game other than the rest could begin with.
    OtherGame,
    Illegal(IllegalJump),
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

/// Reads a link's `4-1,6-4`, up to the first jump that can't be played.
pub fn read_jumps(start: Position, text: &str) -> (Vec<Jump>, Option<BadJump>) {
    let mut written = text.split([',', ' ', ';']).filter(|jump| !jump.is_empty());
    let parse = |jump| {
        start.triangle().parse_jump(jump).map_err(|error| match error {
            ParseJumpError::NoSuchHole(_) => Fault::NoSuchHole,
            _ => Fault::NotAJump,
        })
    };
    let (jumps, fault) = replay(start, written.clone().map(parse));
    let (number, written) = (jumps.len() + 1, written.nth(jumps.len()).map(excerpt));
    let bad = |(fault, written)| BadJump { number, written, fault, ends: None };
    (jumps, fault.zip(written).map(bad))
}
