//! The solutions that pass a filter, as a list with rows and places.

use std::ops::Range;

use super::{Answer, Pick, Query, Row, Rows};
use crate::notation::{grouped, in_words};
use crate::solver::{Jump, Solutions};

pub struct Listing<'a> {
    solutions: &'a Solutions,
    /// Solutions are sorted by their jumps, so those with one opening have consecutive numbers.
    pub run: Range<u64>,
    /// Those of the run that are listed, if not all are.
    only: Option<Vec<u64>>,
}

impl<'a> Listing<'a> {
    pub fn opening(solutions: &'a Solutions, opening: &[Jump]) -> Self {
        let (before, count) = solutions.span(opening);
        Self { solutions, run: before + 1..before + 1 + count, only: None }
    }

    pub fn keeping(self, passes: impl Fn(u64) -> bool) -> Self {
        let only = Some(self.run.clone().filter(|&number| passes(number)).collect());
        Self { only, ..self }
    }

    pub fn len(&self) -> u64 {
        self.count_below(u64::MAX)
    }

    pub fn place_of(&self, number: u64) -> Option<u64> {
        Some(self.count_below(number)).filter(|&place| self.number_at(place) == Some(number))
    }

    pub fn answer(&self, query: Query) -> Result<Answer, String> {
        match query {
            Query::Pick(pick) => self.pick(pick).map(Answer::Picked),
            Query::Rows { first, count, marked } => {
                let places = first..first.saturating_add(count);
                Ok(Answer::Rows(Rows {
                    matching: self.len(),
                    first,
                    rows: places.map_while(|place| self.row(self.number_at(place)?)).collect(),
                    marked: marked.and_then(|number| self.place_of(number)),
                }))
            }
        }
    }

    fn pick(&self, pick: Pick) -> Result<Row, String> {
        let wrapping = |place: u64| self.number_at(place.checked_rem(self.len())?);
        let number = match pick {
            Pick::Number(number) => Some(number),
            Pick::After(number) => wrapping(self.count_below(number.saturating_add(1))),
            Pick::Before(number) => wrapping(
                self.count_below(number).checked_sub(1).unwrap_or(self.len().wrapping_sub(1)),
            ),
            Pick::Random(bits) => wrapping(bits),
        };
        let number = number.ok_or("There is no solution to show.")?;
        self.row(number).ok_or_else(|| {
            let total = in_words(self.solutions.count(), "solution");
            format!("There is no solution {}: this problem has {total}.", grouped(number))
        })
    }

    fn row(&self, number: u64) -> Option<Row> {
        self.solutions.get(number).map(|jumps| Row { number, jumps })
    }

    fn count_below(&self, number: u64) -> u64 {
        match &self.only {
            None => number.min(self.run.end).saturating_sub(self.run.start),
            Some(numbers) => numbers.partition_point(|&other| other < number) as u64,
        }
    }

    fn number_at(&self, place: u64) -> Option<u64> {
        (place < self.len()).then(|| match &self.only {
            None => self.run.start + place,
            Some(numbers) => numbers[place as usize],
        })
    }
}
