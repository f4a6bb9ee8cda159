//! How hard each position of the classic board is, measured by random play.

use std::sync::OnceLock;

use crate::solver::study::Symmetry;
use crate::solver::{Position, Triangle};

/// The chance of ending with one peg, for a player who picks among the legal jumps at random.
pub fn odds(position: Position) -> f64 {
    table().odds[index(position)].unwrap_or(0.0)
}

/// Every position that can be won. Of those that differ by a turn or a mirror, only the lowest.
pub fn winnable_shapes() -> impl Iterator<Item = Position> {
    table().shapes.iter().copied()
}

struct Table {
    odds: Vec<Option<f64>>,
    shapes: Vec<Position>,
}

fn table() -> &'static Table {
    static TABLE: OnceLock<Table> = OnceLock::new();
    TABLE.get_or_init(|| {
        let last = Position::full(Triangle::CLASSIC).bits();
        let mut table = Table { odds: vec![None; last as usize + 1], shapes: Vec::new() };
        let mut seen = vec![false; table.odds.len()];
        for position in (0..=last).map(|bits| Position::from_bits(Triangle::CLASSIC, bits)) {
            if table.work_out(position) > 0.0 && !seen[index(position)] {
                table.shapes.push(position);
                Symmetry::all().for_each(|by| seen[index(by.position(position))] = true);
            }
        }
        table
    })
}

impl Table {
    fn work_out(&mut self, position: Position) -> f64 {
        if let Some(known) = self.odds[index(position)] {
            return known;
        }
        let (sum, jumps) = position.jumps().fold((0.0, 0), |(sum, jumps), jump| {
            (sum + self.work_out(position.toggled(jump)), jumps + 1)
        });
        let odds = if position.peg_count() == 1 { 1.0 } else { sum / f64::from(jumps.max(1)) };
        *self.odds[index(position)].insert(odds)
    }
}

fn index(position: Position) -> usize {
    position.bits() as usize
}
