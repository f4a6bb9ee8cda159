use crate::solver::{Hole, Position};

/// The peg that the player has picked up.
///
/// It is state, and not the board's own, so that taps which come faster than the page can draw
/// are still read against the true position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand(Option<(Position, Hole)>);

impl Hand {
    pub fn peg(self) -> Option<Hole> {
        self.0.map(|(_, hole)| hole)
    }

    /// Picks up the peg in `hole` if it can jump, and says whether it can.
    pub(super) fn lift(&mut self, position: Position, hole: Hole) -> bool {
        let can_jump = position.jumps().any(|jump| jump.from() == hole);
        if can_jump {
            self.0 = Some((position, hole));
        }
        can_jump
    }

    pub(super) fn put_back(&mut self) {
        self.0 = None;
    }

    /// A peg can't be held from one position into another.
    pub(super) fn follow(&mut self, position: Option<Position>) {
        self.0.take_if(|(held_in, _)| Some(*held_in) != position);
    }
}
