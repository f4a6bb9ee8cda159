//! Filters, and the solutions that pass one.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::solver::{Jump, Solutions};

/// The most solutions that are walked one by one: for families, moves and Download.
pub const LIST_LIMIT: u64 = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub opening: Vec<Jump>,
    pub moves: Option<usize>,
    pub family: Option<usize>,
}

impl Filter {
    /// Whether it can only be applied by walking the whole list.
    pub fn needs_catalogue(&self) -> bool {
        self.moves.is_some() || self.family.is_some()
    }
}

/// The solutions that pass a filter. Each has its number, and an index among these.
pub(super) struct Matches {
    pub solutions: Rc<Solutions>,
    /// Solutions are sorted by their jumps, so those with one opening have consecutive numbers.
    run: Range<u64>,
    /// The numbers in the run that pass, if not all do.
    only: Option<Vec<u64>>,
}

impl Matches {
    /// On a list past [`LIST_LIMIT`], only the filter's opening counts.
    pub fn new(solutions: Rc<Solutions>, filter: &Filter, tables: &mut Tables) -> Self {
        let matches = Self::opening(solutions, &filter.opening);
        if !filter.needs_catalogue() || matches.solutions.count() > LIST_LIMIT {
            return matches;
        }
        let catalogue = tables.catalogue(&matches.solutions);
        let passing = matches.run.clone().filter(|&number| {
            let entry = catalogue.entries[number as usize - 1];
            filter.moves.is_none_or(|moves| moves == entry.moves)
                && filter.family.is_none_or(|family| family == entry.family)
        });
        Self { only: Some(passing.collect()), ..matches }
    }

    pub fn opening(solutions: Rc<Solutions>, opening: &[Jump]) -> Self {
        let (before, count) = solutions.span(opening);
        Self { solutions, run: before + 1..before + 1 + count, only: None }
    }

    pub fn len(&self) -> u64 {
        self.count_below(u64::MAX)
    }

    /// How many have a lower number than this.
    pub fn count_below(&self, number: u64) -> u64 {
        match &self.only {
            None => number.min(self.run.end).saturating_sub(self.run.start),
            Some(numbers) => numbers.partition_point(|&other| other < number) as u64,
        }
    }

    pub fn number_at(&self, index: u64) -> Option<u64> {
        (index < self.len()).then(|| match &self.only {
            None => self.run.start + index,
            Some(numbers) => numbers[index as usize],
        })
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        (0..).map_while(|index| self.number_at(index))
    }

    pub fn index_of(&self, number: u64) -> Option<u64> {
        Some(self.count_below(number)).filter(|&index| self.number_at(index) == Some(number))
    }
}
