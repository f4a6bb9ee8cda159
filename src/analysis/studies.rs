//! Requests that look at a problem as a whole.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::filter::LIST_LIMIT;
use super::request::Request;
use super::tables::{OnProgress, Tables};
use crate::solver::study::{Family, Statistics, shortest};
use crate::solver::{Jump, Problem};

/// A solution with the fewest moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortest(pub Problem);

impl Request for Shortest {
    type Answer = Option<Vec<Jump>>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Self::Answer {
        tables.make_room();
        shortest(self.0, progress)
    }
}

/// The ways in which a list can be divided. A list past [`LIST_LIMIT`] has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group(pub Problem);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Groups {
    pub families: Vec<Family>,
    /// Each number of moves, with the solutions that take so many.
    pub by_moves: Vec<(usize, u64)>,
}

impl Request for Group {
    type Answer = Groups;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Groups {
        let solutions = tables.solutions(self.0, progress);
        let Some(solutions) = solutions.filter(|solutions| solutions.count() <= LIST_LIMIT) else {
            return Groups::default();
        };
        let catalogue = tables.catalogue(&solutions);
        let mut by_moves = BTreeMap::new();
        for entry in &catalogue.entries {
            *by_moves.entry(entry.moves).or_default() += 1;
        }
        Groups { families: catalogue.families.clone(), by_moves: by_moves.into_iter().collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About(pub Problem);

impl Request for About {
    type Answer = Statistics;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Statistics {
        tables.make_room();
        Statistics::of(self.0, progress)
    }
}
