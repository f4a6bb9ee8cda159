//! Requests that read the list of solutions.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Filter, LIST_LIMIT, Map, Matches, OnProgress, Request};
use super::{Tables, WorkerId, is_small_board};
use crate::solver::study::{is_slow_to_count, shortest};
use crate::solver::{Jump, Problem};

/// A stretch of the filtered list, and the place in it of one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListRequest {
    pub problem: Problem,
    pub filter: Filter,
    /// The indexes of the rows that are needed.
    pub rows: Range<u64>,
    pub pick: Option<Pick>,
}

/// A way to name one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// Whether or not it passes the filter.
    Number(u64),
    Jumps(Vec<Jump>),
    /// In the filtered list.
    Index(u64),
    /// The solution with these jumps if it is in the filtered list, or else the first that is.
    Matching(Vec<Jump>),
    /// Of the listed solutions through this spot of the map, the closest to these jumps.
    Through(usize, Vec<Jump>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The length of the whole filtered list.
    pub matching: u64,
    pub first_row: u64,
    pub rows: Vec<Row>,
    pub picked: Option<Picked>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub number: u64,
    pub jumps: Vec<Jump>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picked {
    pub row: Row,
    /// `None` if the filter hides it.
    pub index: Option<u64>,
}

impl ListRequest {
    /// `found` is the number for a pick that only a worker looks for.
    fn read(&self, matches: &Matches, found: Option<u64>) -> Listing {
        let row = |number| Some(Row { number, jumps: matches.solutions.get(number)? });
        let picked = self.pick.as_ref().and_then(|pick| match *pick {
            Pick::Number(number) => row(number),
            Pick::Jumps(ref jumps) => row(matches.solutions.number_of(jumps)?),
            Pick::Index(index) => row(matches.number_at(index)?),
            Pick::Matching(ref jumps) => {
                let index = matches.solutions.number_of(jumps).and_then(|it| matches.index_of(it));
                row(matches.number_at(index.unwrap_or(0))?)
            }
            Pick::Through(..) => row(found?),
        });
        Listing {
            matching: matches.len(),
            first_row: self.rows.start,
            rows: self.rows.clone().map_while(|index| row(matches.number_at(index)?)).collect(),
            picked: picked.map(|row| Picked { index: matches.index_of(row.number), row }),
        }
    }
}

fn closest_through(map: &Map, spot: usize, near: &[Jump], matches: &Matches) -> Option<u64> {
    let listed = (1..).zip(matches.solutions.iter()).filter(|it| matches.index_of(it.0).is_some());
    let threads = listed.map(|(number, jumps)| (number, map.spots_along(&jumps)));
    let old = map.spots_along(near);
    let detour = |spots: &[usize]| spots.iter().map(|&spot| map.detour(&old, spot)).sum::<u32>();
    Some(threads.filter(|(_, spots)| spots.contains(&spot)).min_by_key(|it| detour(&it.1))?.0)
}

impl Request for ListRequest {
    type Answer = Listing;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Listing {
        let Some(solutions) = tables.solutions(self.problem, progress) else {
            return Listing::default();
        };
        let matches = Matches::new(solutions, &self.filter, tables);
        let found = match &self.pick {
            Some(Pick::Through(spot, near)) => tables
                .map(&matches.solutions)
                .and_then(|map| closest_through(&map, *spot, near, &matches)),
            _ => None,
        };
        self.read(&matches, found)
    }

    fn answer_now(&self, tables: &mut Tables) -> Option<Listing> {
        if self.filter.needs_catalogue() || !is_small_board(self.problem.start) {
            return None;
        }
        let solutions = tables.solutions(self.problem, &mut |_| {})?;
        Some(self.read(&Matches::opening(solutions, &self.filter.opening), None))
    }
}

/// The first listed solution with the fewest moves. The answer is empty if none is listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShortestRequest(pub Problem, pub Filter);

impl Request for ShortestRequest {
    type Answer = Vec<Jump>;

    /// Giving this up ends its worker, which must not be the one that holds the count.
    const WORKER: WorkerId = WorkerId::Other;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Vec<Jump> {
        let Self(problem, filter) = self;
        let solutions = filter.needs_catalogue().then(|| tables.solutions(*problem, progress));
        let Some(solutions) = solutions.flatten().filter(|all| all.count() <= LIST_LIMIT) else {
            return shortest(*problem, &filter.opening, progress).unwrap_or_default();
        };
        let (catalogue, matches) =
            (tables.catalogue(&solutions), Matches::new(solutions, filter, tables));
        let best = matches.numbers().min_by_key(|&it| catalogue.entries[it as usize - 1].moves);
        best.and_then(|number| matches.solutions.get(number)).unwrap_or_default()
    }

    fn is_heavy(&self) -> bool {
        is_slow_to_count(self.0.start)
    }
}
