//! The problems that the app sets for the player. The solver finds them all.

mod challenge;
mod date;
mod odds;
mod pools;

pub use challenge::Challenge;
pub use date::Date;
pub use pools::Grade;

use serde::{Deserialize, Serialize};

use crate::analysis::Aim;
use crate::solver::{Goal, Position, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Puzzle {
    Daily(Date),
    Graded(Grade, Position),
    Challenge(Challenge),
}

impl Puzzle {
    /// The puzzle with this name. A grade names one only together with its `start`.
    pub fn named(name: &str, start: Position) -> Option<Self> {
        if let Some(date) = Date::parse(name) {
            return Some(Self::Daily(date));
        }
        match Grade::ALL.into_iter().find(|grade| grade.name() == name) {
            Some(grade) => grade.positions().contains(&start).then_some(Self::Graded(grade, start)),
            None => Challenge::all().map(Self::Challenge).find(|puzzle| puzzle.name() == name),
        }
    }

    /// What links and storage call it.
    pub fn name(self) -> String {
        match self {
            Self::Daily(date) => date.to_string(),
            Self::Graded(grade, _) => grade.name().to_owned(),
            Self::Challenge(challenge) => challenge.name(),
        }
    }

    pub fn problem(self) -> Problem {
        match self {
            Self::Daily(day) => Problem { start: pools::daily_position(day), goal: Goal::Anywhere },
            Self::Graded(_, start) => Problem { start, goal: Goal::Anywhere },
            Self::Challenge(challenge) => challenge.problem(),
        }
    }

    pub fn aim(self) -> Aim {
        if let Self::Challenge(challenge) = self { challenge.aim() } else { Aim::Goal }
    }
}
