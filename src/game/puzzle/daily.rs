//! The puzzle of each date. Links depend on every detail here, so none may change.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::date::Date;
use super::odds::RandomPlay;
use crate::solver::Position;
use crate::solver::study::Symmetry;

/// A prime that doesn't divide the pool's length, so that the days go through all of the pool
/// before any repeats, and neighbouring days don't look alike.
const STRIDE: usize = 149;
const PEGS: RangeInclusive<usize> = 6..=8;

pub fn pool() -> &'static [Position] {
    static POOL: OnceLock<Vec<Position>> = OnceLock::new();
    POOL.get_or_init(|| {
        let odds = RandomPlay::up_to(*PEGS.end());
        odds.shapes().filter(|&shape| is_tempting(shape, &odds)).collect()
    })
}

pub fn position(date: Date) -> Position {
    let pool = pool();
    let day = date.number() as usize;
    let shape = pool[day * STRIDE % pool.len()];
    // Each time round, a shape comes back turned another way.
    let turn = Symmetry::all().nth((day + day / pool.len()) % Symmetry::all().count());
    turn.map_or(shape, |turn| turn.position(shape))
}

/// Few pegs, several jumps, and few of them right.
fn is_tempting(position: Position, odds: &RandomPlay) -> bool {
    let jumps = position.jumps().count();
    let winning = position.jumps().filter(|&jump| odds.of(position.toggled(jump)) > 0.0).count();
    PEGS.contains(&position.peg_count())
        && jumps >= 4
        && winning <= jumps / 2
        && odds.of(position) <= 1.0 / 8.0
}
