//! Requests that read the list of solutions.

use serde::{Deserialize, Serialize};

use super::filter::{Filter, LIST_LIMIT, Matches};
use super::request::Request;
use super::tables::{OnProgress, Tables};
use crate::notation::Notation;
use crate::solver::{Jump, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub number: u64,
    pub jumps: Vec<Jump>,
}

impl Row {
    fn numbered(number: u64, matches: &Matches) -> Option<Self> {
        Some(Self { number, jumps: matches.solutions.get(number)? })
    }
}

/// A stretch of the filtered list, from index `first`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub problem: Problem,
    pub filter: Filter,
    pub first: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// The length of the whole filtered list.
    pub matching: u64,
    pub first: u64,
    pub rows: Vec<Row>,
}

impl Rows {
    /// A few screens' worth.
    pub const LENGTH: u64 = 100;

    fn read(&self, matches: &Matches) -> Page {
        let numbers = (self.first..).map_while(|index| matches.number_at(index));
        let rows = numbers.filter_map(|number| Row::numbered(number, matches));
        let rows = rows.take(Self::LENGTH as usize).collect();
        Page { matching: matches.len(), first: self.first, rows }
    }
}

impl Request for Rows {
    type Answer = Page;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Page {
        let matches = Matches::find(self.problem, &self.filter, tables, progress);
        matches.map(|matches| self.read(&matches)).unwrap_or_default()
    }

    fn answer_now(&self) -> Option<Page> {
        Some(self.read(&Matches::find_now(self.problem, &self.filter)?))
    }
}

/// One solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub problem: Problem,
    pub filter: Filter,
    pub which: Which,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Which {
    /// The solution with this number, whether or not it passes the filter.
    Number(u64),
    /// The one at this index in the filtered list, wrapping round past its end.
    Index(u64),
    /// The next in the filtered list after this number.
    After(u64),
    Before(u64),
}

impl Pick {
    fn read(&self, matches: &Matches) -> Option<Row> {
        let at = |index: u64| matches.number_at(index.checked_rem(matches.len())?);
        let last = matches.len().saturating_sub(1);
        let number = match self.which {
            Which::Number(number) => number,
            Which::Index(index) => at(index)?,
            Which::After(number) => at(matches.count_below(number.saturating_add(1)))?,
            Which::Before(number) => {
                at(matches.count_below(number).checked_sub(1).unwrap_or(last))?
            }
        };
        Row::numbered(number, matches)
    }
}

impl Request for Pick {
    type Answer = Option<Row>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Option<Row> {
        self.read(&Matches::find(self.problem, &self.filter, tables, progress)?)
    }

    fn answer_now(&self) -> Option<Option<Row>> {
        Some(self.read(&Matches::find_now(self.problem, &self.filter)?))
    }
}

/// Where a line stands in the list, if it is a solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locate {
    pub problem: Problem,
    pub filter: Filter,
    pub jumps: Vec<Jump>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    pub number: u64,
    /// `None` if the filter hides it.
    pub index: Option<u64>,
}

impl Locate {
    fn read(&self, matches: &Matches) -> Option<Location> {
        let number = matches.solutions.number_of(&self.jumps)?;
        Some(Location { number, index: matches.index_of(number) })
    }
}

impl Request for Locate {
    type Answer = Option<Location>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Option<Location> {
        self.read(&Matches::find(self.problem, &self.filter, tables, progress)?)
    }

    fn answer_now(&self) -> Option<Option<Location>> {
        Some(self.read(&Matches::find_now(self.problem, &self.filter)?))
    }
}

/// The text of a file with a solution on each line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    pub problem: Problem,
    pub filter: Filter,
    /// If given, only the solutions with these numbers, in rising order.
    pub only: Option<Vec<u64>>,
    pub notation: Notation,
}

impl Request for Export {
    type Answer = String;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> String {
        let Some(matches) = Matches::find(self.problem, &self.filter, tables, progress) else {
            return String::new();
        };
        let listed = || (0..LIST_LIMIT).map_while(|index| matches.number_at(index)).collect();
        let numbers: Vec<u64> = self.only.clone().unwrap_or_else(listed);
        let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) else {
            return String::new();
        };
        // Walking the list is far quicker than looking up each number.
        (first..=last)
            .zip(matches.solutions.iter_at(first))
            .filter(|(number, _)| numbers.binary_search(number).is_ok())
            .map(|(_, jumps)| self.notation.game(self.problem.start, &jumps) + "\n")
            .collect()
    }
}
