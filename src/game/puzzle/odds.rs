//! How hard each position of the classic board is, measured by random play.

use std::mem;

use crate::solver::study::Symmetry;
use crate::solver::{Hole, Jump, Position, Triangle};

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

    /// Every position that can be won. Of those that differ by a turn or a mirror, only the lowest.
    pub fn shapes(&self) -> impl Iterator<Item = Position> {
        let triangle = Triangle::CLASSIC;
        let images: Vec<Vec<Hole>> = Symmetry::all()
            .map(|by| triangle.holes().map(|hole| by.hole(triangle, hole)).collect())
            .collect();
        let mut is_seen = vec![false; self.by_bits.len()];
        let winnable = (0..self.by_bits.len()).filter(|&bits| self.by_bits[bits] > 0.0);
        winnable.map(move |bits| Position::from_bits(triangle, bits as u32)).filter(move |&shape| {
            let is_new = !is_seen[index(shape)];
            for image in images.iter().filter(|_| is_new) {
                let pegs = shape.pegs().map(|peg| image[peg.index()]);
                is_seen[index(pegs.fold(Position::empty(triangle), Position::with))] = true;
            }
            is_new
        })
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

/// The same chance for one position, which has few pegs.
pub fn random_odds(position: Position) -> f64 {
    let onward = position.jumps().map(|jump| random_odds(position.toggled(jump)));
    if position.peg_count() == 1 {
        1.0
    } else {
        onward.sum::<f64>() / position.jumps().count().max(1) as f64
    }
}

fn index(position: Position) -> usize {
    position.bits() as usize
}
