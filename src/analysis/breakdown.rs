//! The solutions as a whole: their map, and the ways to divide them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Filter, LIST_LIMIT, Map, Matches, OnProgress, Request, Tables};
use crate::solver::{Jump, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BreakdownRequest {
    pub problem: Problem,
    pub filter: Filter,
}

/// Each count is the length that the list would have, with that choice added to the filter.
///
/// A list past [`LIST_LIMIT`] has no moves or families.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Breakdown {
    /// `None` if it would be too large.
    pub map: Option<Rc<Map>>,
    /// The jumps that can follow the filter's opening.
    pub next_jumps: Vec<(Jump, u64)>,
    /// Each number of moves that some solution takes.
    pub by_moves: Vec<(usize, u64)>,
    pub families: Vec<FamilyShare>,
    /// The strands of the map that the filtered solutions use.
    pub strands: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FamilyShare {
    pub count: u64,
    /// The strands of the map that the whole family uses.
    pub strands: Vec<usize>,
}

impl Request for BreakdownRequest {
    type Answer = Breakdown;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Breakdown {
        let Some(solutions) = tables.solutions(self.problem, progress) else {
            return Breakdown::default();
        };
        let map = tables.map(&solutions);
        let matches = Matches::new(solutions, &self.filter, tables);
        let next_jumps = self.next_jumps(&matches);
        let mut breakdown = Breakdown { map: map.clone(), next_jumps, ..Default::default() };
        if matches.solutions.count() <= LIST_LIMIT {
            self.walk(&matches, map.as_deref(), tables, &mut breakdown);
        } else if let Some(map) = map {
            breakdown.strands = strands_after(&map, &self.filter.opening);
        }
        breakdown
    }
}

impl BreakdownRequest {
    fn next_jumps(&self, matches: &Matches) -> Vec<(Jump, u64)> {
        let opening = &self.filter.opening;
        let count = |jump| {
            let (before, count) = matches.solutions.span(&[&opening[..], &[jump]].concat());
            (jump, matches.count_below(before + count + 1) - matches.count_below(before + 1))
        };
        self.problem.start.after(opening).jumps().map(count).collect()
    }

    fn walk(&self, matches: &Matches, map: Option<&Map>, tables: &mut Tables, out: &mut Breakdown) {
        let catalogue = tables.catalogue(&matches.solutions);
        let unused = vec![false; map.map_or(0, |map| map.strands.len())];
        let mut by_family = vec![(0, unused.clone()); catalogue.family_count];
        let mut by_moves = vec![None; self.problem.start.peg_count()];
        let (mut used, mut thread) = (unused, Vec::new());
        for (jumps, entry) in matches.solutions.iter().zip(&catalogue.entries) {
            let opens = jumps.starts_with(&self.filter.opening);
            let has_moves = self.filter.moves.is_none_or(|moves| moves == entry.moves);
            let in_family = self.filter.family.is_none_or(|family| family == entry.family);
            let (family_count, family_strands) = &mut by_family[entry.family - 1];
            *family_count += u64::from(opens && has_moves);
            *by_moves[entry.moves].get_or_insert(0) += u64::from(opens && in_family);
            thread = map.map(|map| map.thread_from(thread, &jumps)).unwrap_or_default();
            for &strand in &thread {
                family_strands[strand] = true;
                used[strand] |= opens && has_moves && in_family;
            }
        }
        out.strands = indexes(&used);
        out.by_moves =
            (0..).zip(by_moves).filter_map(|(moves, count)| Some((moves, count?))).collect();
        out.families = by_family
            .into_iter()
            .map(|(count, used)| FamilyShare { count, strands: indexes(&used) })
            .collect();
    }
}

/// The strands of the solutions that begin with `opening`.
fn strands_after(map: &Map, opening: &[Jump]) -> Vec<usize> {
    let mut strands = map.thread(opening);
    if strands.len() < opening.len() {
        return Vec::new();
    }
    let mut is_reached = vec![false; map.spots.len()];
    is_reached[strands.last().map_or(0, |&last| map.strands[last].to)] = true;
    for (index, strand) in map.strands.iter().enumerate() {
        if is_reached[strand.from] {
            is_reached[strand.to] = true;
            strands.push(index);
        }
    }
    strands
}

fn indexes(flags: &[bool]) -> Vec<usize> {
    (0..flags.len()).filter(|&index| flags[index]).collect()
}
