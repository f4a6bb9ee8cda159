//! Figures about every game that can be played in a problem, won or lost.

use serde::{Deserialize, Serialize};

use super::lines::line_to;
use crate::solver::reach::Reach;
use crate::solver::sweep::{Direction, LineCount, Measure, sweep};
use crate::solver::{Jump, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// The positions that the start leads to, itself among them.
    pub reachable: u64,
    /// The reachable positions that lie on a solution.
    pub winning: u64,
    /// From the fewest pegs to the most.
    pub endings: Vec<Ending>,
    /// The chance of a win for a player who picks each jump uniformly at random, to six digits.
    pub random_win: f64,
}

/// The games that end with the same number of pegs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub pegs: usize,
    /// `None` if the games that end in a single position outnumber 64 bits.
    pub games: Option<u128>,
    /// One of them: a solution, if any is.
    pub example: Vec<Jump>,
}

impl Statistics {
    /// Takes two sweeps, and tells `onprogress` the percentage done.
    pub fn of(problem: Problem, onprogress: &mut dyn FnMut(u8)) -> Self {
        let reach = Reach::of(problem.start);
        let wins = reach.wins(problem);

        let (mut winning, mut random_win) = (0, 0.0);
        let first_half = &mut |percent| onprogress(percent / 2);
        sweep::<Odds>(&reach, Direction::Backward, &wins, first_half, &mut |band, _, row| {
            row.for_each(|_, _| winning += 1);
            if band.pegs() == problem.start.peg_count() {
                row.for_each(|_, odds| random_win = Odds::chance(odds));
            }
        });

        Self {
            reachable: reach.layer_sizes.iter().sum::<usize>() as u64,
            winning,
            endings: endings(problem, &reach, &mut |percent| onprogress(50 + percent / 2)),
            random_win,
        }
    }
}

/// Counts the lines from the start to each position that has no jump.
fn endings(problem: Problem, reach: &Reach, onprogress: &mut dyn FnMut(u8)) -> Vec<Ending> {
    let Problem { start, goal } = problem;
    let mut by_pegs = vec![(Some(0), None); reach.layer_sizes.len()];
    sweep::<LineCount>(reach, Direction::Forward, &[start], onprogress, &mut |band, key, row| {
        let (games, example) = &mut by_pegs[band.pegs()];
        let jump_count = reach.packing.jump_counts(key);
        row.for_each(|cell, lines| {
            if jump_count(cell) == 0 {
                *games =
                    games.zip(LineCount::exact(lines)).map(|(sum, lines)| sum + u128::from(lines));
                let end = reach.packing.unpack(start.triangle(), key, cell);
                if example.is_none() || goal.is_met(end) {
                    *example = Some(end);
                }
            }
        });
    });
    let endings = by_pegs.into_iter().enumerate().filter_map(|(pegs, (games, example))| {
        Some(Ending { pegs, games, example: line_to(reach, example?) })
    });
    endings.collect()
}

/// The chance that random jumps win. It is stored as the bits of an `f32`, to keep rows narrow.
struct Odds;

impl Odds {
    fn chance(value: u64) -> f64 {
        f32::from_bits(value as u32).into()
    }
}

impl Measure for Odds {
    type Sum = f64;
    const SEED: f64 = 1.0;

    fn add(sum: f64, value: u64, _: Jump) -> f64 {
        sum + Self::chance(value)
    }

    fn value(sum: f64, jump_count: u32) -> u64 {
        let chance = sum / f64::from(jump_count.max(1));
        (chance as f32).to_bits().into()
    }
}
