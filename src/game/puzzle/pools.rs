//! The positions that puzzles are drawn from. Links depend on every detail here, so none may change.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::date::Date;
use super::odds::RandomPlay;
use crate::solver::Position;
use crate::solver::study::Symmetry;

/// A prime that doesn't divide the pool's length, so that the days go through all of the pool
/// before any repeats, and neighbouring days don't look alike.
const STRIDE: usize = 149;
const DAILY_PEGS: RangeInclusive<usize> = 6..=8;

fn daily_pool() -> &'static [Position] {
    static POOL: OnceLock<Vec<Position>> = OnceLock::new();
    POOL.get_or_init(|| {
        let odds = RandomPlay::up_to(*DAILY_PEGS.end());
        odds.shapes().filter(|&shape| is_tempting(shape, &odds)).collect()
    })
}

pub fn daily_position(date: Date) -> Position {
    let pool = daily_pool();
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
    DAILY_PEGS.contains(&position.peg_count())
        && jumps >= 4
        && winning <= jumps / 2
        && odds.of(position) <= 1.0 / 8.0
}

/// How hard a puzzle is, by its pegs and the odds of winning it by random play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The starts of all its puzzles.
    pub fn positions(self) -> &'static [Position] {
        static BY_GRADE: [OnceLock<Vec<Position>>; 3] = [const { OnceLock::new() }; 3];
        let (pegs, chances) = match self {
            Self::Easy => (4..=6, 0.25..1.0),
            Self::Medium => (6..=8, 0.05..0.2),
            Self::Hard => (8..=11, f64::MIN_POSITIVE..0.02),
        };
        BY_GRADE[self as usize].get_or_init(|| {
            let odds = RandomPlay::up_to(*pegs.end());
            let shapes = odds.shapes().filter(|shape| pegs.contains(&shape.peg_count()));
            shapes.filter(|&shape| chances.contains(&odds.of(shape))).collect()
        })
    }
}
