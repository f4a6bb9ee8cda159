use std::sync::OnceLock;

use super::odds::RandomPlay;
use crate::solver::Position;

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
