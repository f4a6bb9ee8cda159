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
    let mut starts = drawn.to_vec();
    if drawn.is_empty() {
        starts.push(Start { position: board, needs_whole_game: false, difference: None });
    }
    let likeliest = side_needed(written).max(board.triangle().side());
    let asides = written.iter().take(MOST_ASIDES).take_while(|written| written.is_aside).count();
    for triangle in (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new) {
        let firsts = written.iter().take(asides + 1).filter_map(|written| written.jump.ok());
        starts.extend(firsts.map(|first| Start {
            position: Position::full(triangle).without(first.to()),
            needs_whole_game: !drawn.is_empty() || triangle.side() != likeliest,
            difference: None,
        }));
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

/// Plays `written`, passing over asides only as far as it holds more jumps than a whole game.
pub fn play(start: Position, written: &[Written]) -> Game {
    let whole = jump_count(start);
    let spare = written.len().saturating_sub(whole).min(whole / 2).min(MOST_ASIDES);
    play_without(start, written.iter().take(whole + spare + 1).cloned().collect(), 0, spare)
}

/// The best game that leaves out up to `spare` asides, none before `first`.
fn play_without(start: Position, written: Vec<Written>, first: usize, spare: usize) -> Game {
    let (jumps, fault) = replay(start, written.iter().map(|written| written.jump));
    let asides =
        (first..=jumps.len()).filter(|&at| spare > 0 && fault.is_some() && written[at].is_aside);
    let without =
        |at| play_without(start, [&written[..at], &written[at + 1..]].concat(), at, spare - 1);
    let other = asides.map(without).max_by_key(Game::rank);
    let game = Game { start, written, jumps, fault };
    other.filter(|other| other.rank() > game.rank()).unwrap_or(game)
}
