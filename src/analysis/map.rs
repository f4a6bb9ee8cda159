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
        let mut spot = 0;
        let follow = |&jump: &Jump| {
            let index = self.leaving(spot).find(|&index| self.strands[index].jump == jump)?;
            spot = self.strands[index].to;
            Some(index)
        };
        jumps.iter().map_while(follow).collect()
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

    /// The number of the solution with this `opening` and through `target` that is closest to `jumps`.
    pub fn bend(&self, jumps: &[Jump], target: usize, opening: &[Jump]) -> Option<u64> {
        let (old, target_level) = (self.spots_along(jumps), self.spots.get(target)?.level);
        let fixed = self.spots_along(opening);
        let cost_of = |spot: usize| {
            let level = self.spots[spot].level;
            let is_allowed = (level != target_level || spot == target)
                && fixed.get(level).is_none_or(|&fixed| fixed == spot);
            is_allowed.then(|| self.detour(&old, spot))
        };
        // For each spot, the cheapest way there: its cost, and the solutions that come before it.
        let mut best: Vec<Option<(u32, u64)>> = vec![None; self.spots.len()];
        best[0] = Some((0, 0));
        for from in 0..self.spots.len() {
            let Some((cost, mut before)) = best[from] else { continue };
            for to in self.leaving(from).map(|index| self.strands[index].to) {
                let way = cost_of(to).map(|more| (cost + more, before));
                best[to] = way.into_iter().chain(best[to]).min();
                before += self.spots[to].ways_on;
            }
        }
        let (_, before) =
            self.level(self.depth(), None).into_iter().filter_map(|end| best[end]).min()?;
        Some(before + 1)
    }

    fn level(&self, level: usize, lit: Option<&[usize]>) -> Vec<usize> {
        let mut spots: Vec<usize> = match lit {
            Some(lit) => lit
                .iter()
                .flat_map(|&index| [self.strands[index].from, self.strands[index].to])
                .collect(),
            None => (0..self.spots.len()).collect(),
        };
        spots.retain(|&spot| self.spots[spot].level == level);
        spots
    }

    /// The strands from `spot`.
    pub fn leaving(&self, spot: usize) -> Range<usize> {
        let first_from = |spot| self.strands.partition_point(|strand| strand.from < spot);
        first_from(spot)..first_from(spot + 1)
    }
}
