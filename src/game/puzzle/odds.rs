//! How hard each position of the classic board is, measured by random play.

use std::mem;

use crate::solver::study::Symmetry;
use crate::solver::{Jump, Position, Triangle};

/// The chance of ending with one peg, for a player who picks among the legal jumps at random.
pub struct RandomPlay {
    by_bits: Vec<f64>,
}

impl RandomPlay {
    /// For the positions with at most so many pegs. Working back from the wins skips all the rest.
    pub fn up_to(pegs: usize) -> Self {
        let empty = Position::empty(Triangle::CLASSIC);
        let mut by_bits = vec![0.0; index(empty.complement()) + 1];
        // Each jump's three holes, and the one that it lands in. A tap waits for this loop, and
        // plain bits are several times as quick as positions in a build for size.
        let masks = |&jump: &Jump| (index(empty.toggled(jump)), index(empty.with(jump.to())));
        let jumps: Vec<(usize, usize)> = empty.triangle().jumps().iter().map(masks).collect();
        let mut layer: Vec<usize> =
            empty.triangle().holes().map(|hole| index(empty.with(hole))).collect();
        layer.iter().for_each(|&win| by_bits[win] = 1.0);
        for _ in 1..pegs {
            for after in mem::take(&mut layer) {
                for &(holes, landing) in &jumps {
                    let before = after ^ holes;
                    if after & holes == landing && by_bits[before] == 0.0 {
                        by_bits[before] = mean_onward(before, &jumps, &by_bits);
                        layer.push(before);
                    }
                }
            }
        }
        Self { by_bits }
    }

    pub fn of(&self, position: Position) -> f64 {
        self.by_bits[index(position)]
    }

    /// The positions that can be won and are `wanted`. Of several turns or mirror images, the lowest.
    pub fn shapes(&self, wanted: impl Fn(Position) -> bool) -> Vec<Position> {
        let winnable = (0..self.by_bits.len()).filter(|&bits| self.by_bits[bits] > 0.0);
        let all = winnable.map(|bits| Position::from_bits(Triangle::CLASSIC, bits as u32));
        let is_lowest =
            |it: Position| Symmetry::all().all(|by| index(by.position(it)) >= index(it));
        all.filter(|&position| wanted(position) && is_lowest(position)).collect()
    }
}

fn mean_onward(position: usize, jumps: &[(usize, usize)], by_bits: &[f64]) -> f64 {
    let (mut sum, mut count) = (0.0, 0.0);
    for &(holes, landing) in jumps {
        if !position & holes == landing {
            sum += by_bits[position ^ holes];
            count += 1.0;
        }
    }
    sum / count
}

fn index(position: Position) -> usize {
    position.bits() as usize
}
