//! The positions that puzzles are drawn from. Links depend on every detail here, so none may change.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::odds::RandomPlay;
use crate::solver::Position;
use crate::solver::study::Symmetry;

/// A prime that doesn't divide the pool's length, so that the days go through all of the pool
/// before any repeats, and neighbouring days don't look alike.
const STRIDE: usize = 149;
const DAILY_PEGS: RangeInclusive<usize> = 6..=8;

static DAILY_ODDS: LazyLock<RandomPlay> = LazyLock::new(|| RandomPlay::up_to(*DAILY_PEGS.end()));
static DAILY_POOL: LazyLock<Vec<Position>> = LazyLock::new(|| DAILY_ODDS.shapes(is_tempting));

pub fn daily_position(date: Date) -> Position {
    let (pool, day) = (&*DAILY_POOL, date.number() as usize);
    let shape = pool[day * STRIDE % pool.len()];
    // Each time round, a shape comes back turned another way.
    let turn = Symmetry::all().nth((day + day / pool.len()) % Symmetry::all().count());
    turn.map_or(shape, |turn| turn.position(shape))
}

/// Few pegs, several jumps, and few of them right.
fn is_tempting(position: Position) -> bool {
    let winning = position.jumps().filter(|&jump| DAILY_ODDS.of(position.toggled(jump)) > 0.0);
    DAILY_PEGS.contains(&position.peg_count())
        && DAILY_ODDS.of(position) <= 1.0 / 8.0
        && position.jumps().count() >= (2 * winning.count()).max(4)
}

/// How hard a puzzle is, by its pegs and the odds of winning it by random play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// A daily puzzle's grade goes by its odds alone.
    pub fn of_day(date: Date) -> Self {
        match (1.0 / DAILY_ODDS.of(daily_position(date))).round() as u64 {
            ..15 => Self::Easy,
            15..40 => Self::Medium,
            40.. => Self::Hard,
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
            odds.shapes(|it| pegs.contains(&it.peg_count()) && chances.contains(&odds.of(it)))
        })
    }
}
