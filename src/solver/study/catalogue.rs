use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::mirror_of;
use crate::solver::moves_in;
use crate::solver::{Jump, Solutions};

/// The solutions that use the same jumps in different orders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    /// The family's lowest solution.
    pub jumps: Vec<Jump>,
    pub size: u64,
    /// The number of its mirror image, in a symmetric problem. That may be its own.
    pub mirror: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct SolutionFacts {
    pub moves: usize,
    /// The family's number, from 1.
    pub family: usize,
}

/// The moves and the family of each solution, from a walk through the whole list.
pub struct Catalogue {
    pub entries: Vec<SolutionFacts>,
    pub families: Vec<Family>,
}

impl Catalogue {
    pub fn of(solutions: &Solutions) -> Self {
        let mut entries = Vec::new();
        let mut families: Vec<Family> = Vec::new();
        let mut numbers = HashMap::new();
        let mut all = solutions.iter();
        while let Some(jumps) = all.advance() {
            let family = *numbers.entry(tally(jumps)).or_insert(families.len() + 1);
            if family > families.len() {
                families.push(Family { jumps: jumps.to_vec(), size: 0, mirror: None });
            }
            families[family - 1].size += 1;
            entries.push(SolutionFacts { moves: moves_in(jumps), family });
        }
        if let Some(mirror) = mirror_of(solutions.problem()) {
            let triangle = solutions.problem().start.triangle();
            for family in &mut families {
                let image: Vec<Jump> =
                    family.jumps.iter().map(|&jump| mirror.jump(triangle, jump)).collect();
                family.mirror = numbers.get(&tally(&image)).copied();
            }
        }
        Self { entries, families }
    }
}

/// How often each jump is used, whatever the order.
///
/// Each hole has four bits for each of the six jumps over it. Taking a peg from one hole
/// sixteen times would need more jumps than any game has.
fn tally(jumps: &[Jump]) -> [u32; 28] {
    let mut tally = [0; 28];
    for jump in jumps {
        // Holes along a row are 2 apart, and the two diagonals differ by 2 more.
        let span = jump.from.index().abs_diff(jump.to.index());
        let axis = if span == 2 { 2 } else { span / 2 % 2 };
        let direction = 2 * axis + usize::from(jump.from < jump.to);
        tally[jump.over.index()] += 1 << (4 * direction);
    }
    tally
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::solver::Triangle;

    #[test]
    fn every_jump_has_its_own_place_in_a_tally() {
        let jumps = Triangle::new(Triangle::MAX_SIDE).unwrap().jumps();
        let tallies: HashSet<_> = jumps.iter().map(|&jump| tally(&[jump])).collect();
        assert_eq!(tallies.len(), jumps.len());
    }
}
