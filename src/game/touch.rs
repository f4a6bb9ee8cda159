//! Reading taps and drags on a board as jumps.

use crate::solver::{Hole, Jump, Position};

/// On the board, by pointer or by key.
#[derive(Clone, Debug, PartialEq)]
pub enum Touch {
    /// Picks up a peg or lands it. Where a hole is being chosen, it chooses that one.
    Tap(Hole),
    /// A drag begins.
    Lift(Hole),
    /// A dragged peg is let go over another hole.
    Drop { from: Hole, to: Hole },
    /// A drag is given up, or Escape is pressed.
    PutBack,
    /// A swipe that marks pegs, or clears them, has passed these holes.
    Mark { holes: Vec<Hole>, has_peg: bool },
}

/// A tap or a drag that makes no jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    StuckPeg,
    NoPegChosen,
    OutOfReach(Hole),
}

impl Touch {
    /// Lifts a peg or puts it down, and gives the jump that this makes, if any.
    pub(super) fn read(
        &self,
        position: Position,
        lifted: &mut Option<Hole>,
    ) -> Result<Option<Jump>, Misstep> {
        let (from, to) = match (self, *lifted) {
            (&Self::Tap(hole), Some(peg)) if !position.has_peg(hole) => (peg, Some(hole)),
            (&Self::Tap(hole), peg) if peg != Some(hole) => (hole, None),
            (&Self::Lift(hole), _) => (hole, None),
            (&Self::Drop { from, to }, _) => (from, Some(to)),
            _ => {
                *lifted = None;
                return Ok(None);
            }
        };
        let jumps = || position.jumps().filter(|jump| jump.from() == from);
        let jump = jumps().find(|jump| Some(jump.to()) == to);
        *lifted = jumps().next().filter(|_| jump.is_none()).map(|_| from);
        match (jump, *lifted, to) {
            (Some(_), ..) | (_, Some(_), None) => Ok(jump),
            (_, Some(_), Some(to)) => Err(Misstep::OutOfReach(to)),
            _ if position.has_peg(from) => Err(Misstep::StuckPeg),
            _ => Err(Misstep::NoPegChosen),
        }
    }
}
