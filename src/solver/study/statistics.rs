//! Figures about every game that can be played in a problem, won or lost.

use serde::{Deserialize, Serialize};

use super::lines::line_to;
use crate::solver::reach::Reach;
use crate::solver::sweep::{Count, Direction, Measure, sweep};
use crate::solver::{Jump, Position, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// The positions that the start leads to, itself among them.
    pub reachable: u64,
    /// Those of them that lie on a solution.
    pub winning: u64,
    /// From the fewest pegs to the most.
    pub endings: Vec<Ending>,
    /// The chance of a win for a player who picks each jump uniformly at random, to six digits.
    pub random_win: Option<f64>,
}

/// The games that end with the same number of pegs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub pegs: usize,
    pub games: Option<Games>,
    /// One of them: a solution, if any is.
    pub example: Vec<Jump>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Games {
    Exact(u64),
    /// Too many for 64 bits, and good to six digits.
    Rounded(f64),
}

impl Statistics {
    /// Takes up to three sweeps, and tells `onprogress` the percentage done.
    pub fn of(problem: Problem, onprogress: &mut dyn FnMut(u8)) -> Self {
        let reach = Reach::of(problem.start);
        let wins = reach.finishes(problem);

        let (mut winning, mut random_win) = (0, 0.0);
        let first_third = &mut |percent| onprogress(percent / 3);
        sweep::<Odds>(&reach, Direction::Backward, &wins, first_third, &mut |band, _, row| {
            winning += row.len() as u64;
            if band.pegs() == problem.start.peg_count() {
                row.for_each(|_, odds| random_win = decode(odds));
            }
        });

        let second_third = &mut |percent| onprogress(33 + percent / 3);
        let mut counted = vec![(0_u64, None); reach.layer_sizes.len()];
        dead_ends::<Count>(&reach, problem.start, second_third, |end, games| {
            let (total, example) = &mut counted[end.peg_count()];
            *total = total.saturating_add(games);
            if example.is_none() || problem.goal.is_met(end) {
                *example = Some(end);
            }
        });

        let mut rounded = vec![0.0; counted.len()];
        if counted.iter().any(|&(games, _)| Count::exact(games).is_none()) {
            let last_third = &mut |percent| onprogress(66 + percent / 3);
            dead_ends::<RoughCount>(&reach, problem.start, last_third, |end, games| {
                rounded[end.peg_count()] += decode(games);
            });
        }
        onprogress(100);

        let endings = counted.into_iter().enumerate().filter_map(|(pegs, (games, example))| {
            let games = Count::exact(games).map_or(Games::Rounded(rounded[pegs]), Games::Exact);
            Some(Ending { pegs, games: Some(games), example: line_to(&reach, example?) })
        });
        Self {
            reachable: reach.layer_sizes.iter().sum::<usize>() as u64,
            winning,
            endings: endings.collect(),
            random_win: Some(random_win),
        }
    }
}

/// Calls `visit` with each position that has no jump, and the measure of the lines to it.
fn dead_ends<M: Measure>(
    reach: &Reach,
    start: Position,
    onprogress: &mut dyn FnMut(u8),
    mut visit: impl FnMut(Position, u64),
) {
    sweep::<M>(reach, Direction::Forward, &[start], onprogress, &mut |_, key, row| {
        row.for_each(|cell, value| {
            if reach.packing.jump_count(key, cell) == 0 {
                visit(reach.packing.unpack(start.triangle(), key, cell), value);
            }
        });
    });
}

/// A [`Count`] that can't overflow.
struct RoughCount;

impl Measure for RoughCount {
    type Sum = f64;
    const SEED: f64 = 1.0;

    fn add(sum: f64, count: u64, _: Jump) -> f64 {
        sum + decode(count)
    }

    fn value(sum: f64, _: impl FnOnce() -> u32) -> u64 {
        encode(sum)
    }
}

/// The chance that random jumps win.
struct Odds;

impl Measure for Odds {
    type Sum = f64;
    const SEED: f64 = 1.0;

    fn add(sum: f64, odds: u64, _: Jump) -> f64 {
        sum + decode(odds)
    }

    fn value(sum: f64, jump_count: impl FnOnce() -> u32) -> u64 {
        encode(sum / f64::from(jump_count().max(1)))
    }
}

/// Fractions are stored as the bits of an `f32`, which keeps their rows narrow.
fn encode(number: f64) -> u64 {
    (number as f32).to_bits().into()
}

fn decode(value: u64) -> f64 {
    f32::from_bits(value as u32).into()
}
