//! How hard each position of the classic board is, measured by random play.

use crate::solver::study::Symmetry;
use crate::solver::{Hole, Position, Triangle};

/// The chance of ending with one peg, for a player who picks among the legal jumps at random.
pub struct RandomPlay {
    by_bits: Vec<f64>,
}

impl RandomPlay {
    /// For the positions with at most so many pegs. Working back from the wins skips all the rest.
    pub fn up_to(pegs: usize) -> Self {
        let empty = Position::empty(Triangle::CLASSIC);
        let mut by_bits = vec![0.0; index(empty.complement()) + 1];
        let mut layer: Vec<Position> =
            empty.triangle().holes().map(|hole| empty.with(hole)).collect();
        layer.iter().for_each(|&win| by_bits[index(win)] = 1.0);
        for _ in 1..pegs {
            let mut earlier = Vec::new();
            for position in layer {
                for before in position.complement().jumps().map(|jump| position.toggled(jump)) {
                    if by_bits[index(before)] == 0.0 {
                        let onward =
                            before.jumps().map(|jump| by_bits[index(before.toggled(jump))]);
                        let (sum, count) =
                            onward.fold((0.0, 0.0), |(sum, count), odds| (sum + odds, count + 1.0));
                        by_bits[index(before)] = sum / count;
                        earlier.push(before);
                    }
                }
            }
            layer = earlier;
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
