use std::collections::HashMap;

use crate::solver::{Jump, Solutions, moves_in};

#[derive(Clone, Copy)]
pub struct SolutionFacts {
    pub moves: usize,
    /// The family's number, from 1. A family is the solutions that use the same jumps in any order.
    pub family: usize,
}

/// The moves and the family of each solution, from a walk through the whole list.
pub struct Catalogue {
    pub entries: Vec<SolutionFacts>,
    pub family_count: usize,
}

impl Catalogue {
    pub fn of(solutions: &Solutions) -> Self {
        let (mut entries, mut numbers, mut all) = (Vec::new(), HashMap::new(), solutions.iter());
        while let Some(jumps) = all.advance() {
            let next = numbers.len() + 1;
            let family = *numbers.entry(tally(jumps)).or_insert(next);
            entries.push(SolutionFacts { moves: moves_in(jumps), family });
        }
        Self { entries, family_count: numbers.len() }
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
