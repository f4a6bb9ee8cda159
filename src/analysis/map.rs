//! The map: the positions that solutions pass through, joined by their jumps.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::solver::Jump;

/// The most positions that a map has.
pub const MAP_LIMIT: usize = 2_500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    /// Level by level, from the start.
    pub spots: Vec<Spot>,
    /// In the order of the spots that they leave, and then of their jumps.
    pub strands: Vec<Strand>,
}

/// A position on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    /// The jumps that come before it.
    pub level: usize,
    /// Within [`Map::HALF_WIDTH`] of the middle, which is 0.
    pub x: i32,
    /// The ways to reach it from the start, and the ways to finish from it.
    pub ways_here: u64,
    pub ways_on: u64,
}

/// A jump from one spot to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strand {
    pub from: usize,
    pub to: usize,
    pub jump: Jump,
}

impl Map {
    pub const HALF_WIDTH: i32 = 1_000;

    /// The number of jumps in a solution, or 1 if there are none to make.
    pub fn depth(&self) -> usize {
        self.spots.last().map_or(0, |spot| spot.level).max(1)
    }

    pub fn solutions_through(&self, strand: &Strand) -> u64 {
        self.spots[strand.from].ways_here * self.spots[strand.to].ways_on
    }

    /// The strands of `jumps`, for as long as those keep to the map.
    pub fn thread(&self, jumps: &[Jump]) -> Vec<usize> {
        self.thread_from(Vec::new(), jumps)
    }

    /// The same, keeping what fits of another `thread`. Neighbours in the list share most of theirs.
    pub(super) fn thread_from(&self, mut thread: Vec<usize>, jumps: &[Jump]) -> Vec<usize> {
        let fits = |&(&index, &jump): &(&usize, &Jump)| self.strands[index].jump == jump;
        thread.truncate(thread.iter().zip(jumps).take_while(fits).count());
        for &jump in &jumps[thread.len()..] {
            let mut onward = self.leaving(thread.last().map_or(0, |&last| self.strands[last].to));
            let Some(next) = onward.find(|&index| self.strands[index].jump == jump) else { break };
            thread.push(next);
        }
        thread
    }

    /// The spots of `jumps`, from the start, for as long as those keep to the map.
    pub fn spots_along(&self, jumps: &[Jump]) -> Vec<usize> {
        let ends = self.thread(jumps).into_iter().map(|index| self.strands[index].to);
        [0].into_iter().chain(ends).collect()
    }

    pub fn jumps_of(&self, strands: &[usize]) -> Vec<Jump> {
        strands.iter().map(|&index| self.strands[index].jump).collect()
    }

    /// The spot of `level` that is nearest to `x`, on one of the `lit` strands if some are.
    pub fn nearest(&self, level: usize, x: i32, lit: Option<&[usize]>) -> Option<usize> {
        self.level(level, lit).into_iter().min_by_key(|&spot| self.spots[spot].x.abs_diff(x))
    }

    /// The next such spot, to the right for a `direction` of 1 and to the left for -1.
    pub fn beside(&self, spot: usize, direction: i32, lit: Option<&[usize]>) -> Option<usize> {
        let Spot { level, x, .. } = *self.spots.get(spot)?;
        let distance = |&other: &usize| (self.spots[other].x - x) * direction;
        self.level(level, lit).into_iter().filter(|other| distance(other) > 0).min_by_key(distance)
    }

    /// How far `spot` is from the thread through the `old` spots. Leaving it at all costs most.
    pub(super) fn detour(&self, old: &[usize], spot: usize) -> u32 {
        let Spot { level, x, .. } = self.spots[spot];
        let own = old.get(level).filter(|&&own| own != spot);
        own.map_or(0, |&own| 1 << 20 | x.abs_diff(self.spots[own].x))
    }

    /// The solution through `target` that is closest to the `old` spots, along the `lit` strands.
    pub fn bend(&self, old: &[usize], target: usize, lit: Option<&[usize]>) -> Option<Vec<Jump>> {
        let level = self.spots.get(target)?.level;
        // For each spot, the cheapest way there: its cost, and its last strand.
        let mut best: Vec<Option<(u32, usize)>> = vec![None; self.spots.len()];
        best[0] = Some((0, 0));
        for index in self.lit_or_all(lit) {
            let Strand { from, to, .. } = self.strands[index];
            let way = best[from].filter(|_| self.spots[to].level != level || to == target);
            let way = way.map(|(cost, _)| (cost + self.detour(old, to), index));
            best[to] = way.into_iter().chain(best[to]).min();
        }
        let (_, last) = self.level(self.depth(), lit).iter().filter_map(|&end| best[end]).min()?;
        let mut strands = vec![last];
        while strands.len() < self.depth() {
            strands.insert(0, best[self.strands[strands[0]].from]?.1);
        }
        Some(self.jumps_of(&strands))
    }

    fn lit_or_all(&self, lit: Option<&[usize]>) -> Vec<usize> {
        lit.map_or_else(|| (0..self.strands.len()).collect(), Vec::from)
    }

    fn level(&self, level: usize, lit: Option<&[usize]>) -> Vec<usize> {
        let ends = self.lit_or_all(lit).into_iter().map(|index| self.strands[index].to);
        ends.chain([0]).filter(|&spot| self.spots[spot].level == level).collect()
    }

    /// The strands from `spot`.
    pub fn leaving(&self, spot: usize) -> Range<usize> {
        let first_from = |spot| self.strands.partition_point(|strand| strand.from < spot);
        first_from(spot)..first_from(spot + 1)
    }
}
