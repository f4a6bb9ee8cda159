//! How hard each position of the classic board is, measured by random play.

use std::sync::OnceLock;

use crate::solver::study::Symmetry;
use crate::solver::{Position, Triangle};

/// The chance of ending with one peg, for a player who picks among the legal jumps at random.
pub fn odds(position: Position) -> f64 {
    let on_classic_board = position.triangle() == Triangle::CLASSIC;
    if on_classic_board { table()[position.bits() as usize] } else { 0.0 }
}

/// Every position that can be won, counting those that differ by a turn or a mirror only once.
pub fn winnable_shapes() -> impl Iterator<Item = Position> {
    every_position().filter(|&position| odds(position) > 0.0 && position == shape_of(position))
}

/// The one position that stands for all of this one's turns and mirror images.
pub fn shape_of(position: Position) -> Position {
    let images = Symmetry::all().map(|symmetry| symmetry.position(position));
    images.min_by_key(|image| image.bits()).unwrap_or(position)
}

fn every_position() -> impl Iterator<Item = Position> {
    let full = Position::full(Triangle::CLASSIC);
    (0..=full.bits()).map(|bits| Position::from_bits(Triangle::CLASSIC, bits))
}

fn table() -> &'static [f64] {
    static TABLE: OnceLock<Vec<f64>> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut table = vec![0.0; every_position().count()];
        // A jump takes a peg, so each round reads only what the round before it wrote.
        for pegs in 1..Triangle::CLASSIC.holes().len() {
            for position in every_position().filter(|position| position.peg_count() == pegs) {
                let (sum, jumps) = position.jumps().fold((0.0, 0), |(sum, jumps), jump| {
                    (sum + table[position.toggled(jump).bits() as usize], jumps + 1)
                });
                let odds = if pegs == 1 { 1.0 } else { sum / f64::from(jumps.max(1)) };
                table[position.bits() as usize] = odds;
            }
        }
        table
    })
}
