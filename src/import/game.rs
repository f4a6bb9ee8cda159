//! Plays written jumps from each position that they may start from.

use super::replay::{Fault, replay};
use super::{Difference, Written};
use crate::solver::{Jump, Position, Triangle};

/// The more may be passed over, the likelier a whole game is to turn up by chance.
const MOST_ASIDES: usize = 5;

#[derive(Clone, Copy)]
pub struct Start {
    pub position: Position,
    /// Whether it is so far-fetched that only a whole game can vouch for it.
    pub needs_whole_game: bool,
    pub difference: Option<Difference>,
}

pub struct Game {
    pub start: Position,
    /// What was written, without the asides that were passed over.
    pub written: Vec<Written>,
    pub jumps: Vec<Jump>,
    pub fault: Option<Fault>,
}

impl Game {
    /// Plays `written`, passing over asides only as far as it holds more than a whole game.
    pub fn play(start: Position, written: &[Written]) -> Self {
        let whole = jump_count(start);
        let spare = written.len().saturating_sub(whole).min(whole / 2).min(MOST_ASIDES);
        Self::best(start, written.iter().take(whole + spare + 1).cloned().collect(), 0, spare)
    }

    /// The best game that leaves out up to `spare` asides, none before `first`.
    fn best(start: Position, written: Vec<Written>, first: usize, spare: usize) -> Self {
        let (jumps, fault) = replay(start, written.iter().map(|written| written.jump));
        let asides = (first..=jumps.len()).filter(|&at| spare > 0 && written[at].is_aside);
        let without = |at| [&written[..at], &written[at + 1..]].concat();
        let other =
            asides.map(|at| Self::best(start, without(at), at, spare - 1)).max_by_key(Self::rank);
        let game = Self { start, written, jumps, fault };
        other.filter(|other| other.rank() >= game.rank()).unwrap_or(game)
    }

    pub fn is_whole(&self) -> bool {
        self.fault.is_none() && !self.jumps.is_empty() && self.jumps.len() == jump_count(self.start)
    }

    /// Greater for the game that is likelier to be the one meant.
    pub fn rank(&self) -> (bool, usize, bool) {
        (self.fault.is_none(), self.jumps.len(), self.is_whole())
    }
}

/// The jumps in a whole game.
pub fn jump_count(start: Position) -> usize {
    start.peg_count().saturating_sub(1)
}

/// The starts that are `drawn`, or else `board`, and then those that the first jump implies.
pub fn starts(written: &[Written], board: Position, drawn: &[Start]) -> Vec<Start> {
    let start = |position, needs_whole_game| Start { position, needs_whole_game, difference: None };
    let mut starts = if drawn.is_empty() { vec![start(board, false)] } else { drawn.to_vec() };
    let likeliest = side_needed(written).max(board.triangle().side());
    let asides = written.iter().take(MOST_ASIDES).take_while(|written| written.is_aside).count();
    for triangle in (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new) {
        let is_unlikely = !drawn.is_empty() || triangle.side() != likeliest;
        let firsts = written.iter().take(asides + 1).filter_map(|written| written.jump.ok());
        starts
            .extend(firsts.map(|it| start(Position::full(triangle).without(it.to()), is_unlikely)));
    }
    starts
}

/// The smallest side that holds every jump but one, which may be mistyped.
pub fn side_needed(written: &[Written]) -> u8 {
    let jumps = written.iter().filter_map(|written| written.jump.ok());
    let mut sides: Vec<_> = jumps.map(|jump| jump.from().max(jump.to()).row() + 1).collect();
    sides.sort_unstable();
    sides.into_iter().nth_back(1).unwrap_or_default().max(Triangle::MIN_SIDE)
}
