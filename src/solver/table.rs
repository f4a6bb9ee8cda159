//! The backward sweep: how many solutions lead on from each position that can be reached.

use std::{error, fmt};

use super::bits::Bits;
use super::packing::{CELLS, Packing, Steps, slot};
use super::reach::{self, Layer};
use super::{Position, Problem};

/// Of the layers with more winning positions than this, only every other one is kept. That
/// halves the memory, and a lookup in a dropped layer just adds up the layer after it.
const LARGE_LAYER: usize = 10_000;

/// The forward sweep's rough share of the time, in percent.
const FORWARD_SHARE: usize = 25;

/// The error for a problem with 2<sup>64</sup> − 1 solutions or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overflow;

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("too many solutions to count in 64 bits")
    }
}

impl error::Error for Overflow {}

/// A layer's winning positions, and their counts in the same order.
#[derive(Clone, Debug, Default)]
struct Counted {
    winning: Layer,
    /// Where each word's counts begin.
    offsets: Vec<u32>,
    counts: Vec<u64>,
}

impl Counted {
    fn get(&self, (key, cell): (u32, usize)) -> u64 {
        self.winning.find((key, cell)).map_or(0, |index| {
            self.counts[self.offsets[index] as usize + rank(self.winning.words[index], cell)]
        })
    }

    /// Adds a word of positions, taking their counts out of `sums`.
    #[inline(always)]
    fn push(&mut self, key: u32, word: u64, sums: &mut [u64; CELLS]) {
        self.winning.push(key, word);
        self.offsets.push(self.counts.len() as u32);
        for cell in Bits(word) {
            self.counts.push(std::mem::take(&mut sums[cell % CELLS]));
        }
    }
}

/// How many of `word`'s cells come before `cell`.
#[inline(always)]
fn rank(word: u64, cell: usize) -> usize {
    (word & ((1 << cell) - 1)).count_ones() as usize
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    packing: Packing,
    /// By number of pegs, from one. `None` is a large layer that was dropped.
    layers: Vec<Option<Counted>>,
}

impl Table {
    /// Counts `problem`, telling `onprogress` the percentage done.
    pub fn new(problem: Problem, onprogress: &mut dyn FnMut(u8)) -> Result<Self, Overflow> {
        Self::weighted(problem, 1, onprogress)
    }

    /// Counts each solution `weight` times, which lets a test provoke an overflow.
    fn weighted(
        problem: Problem,
        weight: u64,
        onprogress: &mut dyn FnMut(u8),
    ) -> Result<Self, Overflow> {
        let packing = Packing::new(problem.start.triangle());
        let mut layers = Vec::new();
        if !problem.obeys_colour_rule() {
            return Ok(Self { packing, layers });
        }

        let steps = Steps::new(&packing);
        let pegs = problem.start.peg_count();
        let mut swept = 0;
        let mut reached = reach::layers(problem.start, &packing, &steps, &mut || {
            swept += 1;
            onprogress((FORWARD_SHARE * swept / pegs.max(1)) as u8);
        });
        let words_in = |layers: &[Layer]| layers.iter().map(|layer| layer.keys.len()).sum();
        let all_words: usize = words_in(&reached);
        let Some(single_pegs) = reached.pop().filter(|_| swept == pegs) else {
            return Ok(Self { packing, layers });
        };

        let mut after = finishes(problem, &packing, &single_pegs, weight);
        let mut index = vec![(0, 0); packing.slots()];
        while let Some(layer) = reached.pop() {
            let counted = count_layer(&layer, &after, &steps, &mut index);
            let keep = after.counts.len() <= LARGE_LAYER || matches!(layers.last(), Some(None));
            layers.push(keep.then_some(after));
            after = counted;
            onprogress((100 - (100 - FORWARD_SHARE) * words_in(&reached) / all_words) as u8);
        }
        // Sums saturate, and no count exceeds the start's, so an overflow anywhere shows here.
        if after.counts.contains(&u64::MAX) {
            return Err(Overflow);
        }
        layers.push(Some(after));
        Ok(Self { packing, layers })
    }

    /// The solutions from a position that can be reached from the problem's start.
    pub fn count(&self, position: Position) -> u64 {
        match self.layers.get(position.peg_count().wrapping_sub(1)) {
            Some(Some(layer)) => layer.get(self.packing.pack(position)),
            Some(None) => (position.jumps()).map(|jump| self.count(position.toggled(jump))).sum(),
            None => 0,
        }
    }
}

/// Those of `single_pegs` that meet the goal.
fn finishes(problem: Problem, packing: &Packing, single_pegs: &Layer, weight: u64) -> Counted {
    let mut words = vec![0; single_pegs.keys.len()];
    for (key, cell) in problem.finishes().map(|end| packing.pack(end)) {
        if let Some(index) = single_pegs.find((key, cell)) {
            words[index] |= 1 << cell;
        }
    }
    let mut counted = Counted::default();
    for (&key, word) in single_pegs.keys.iter().zip(words) {
        counted.push(key, word, &mut [weight; CELLS]);
    }
    counted
}

/// Counts `layer` from the layer one jump `after` it.
///
/// `index` is scratch space, left zeroed, that finds a word and its offset without a search.
fn count_layer(layer: &Layer, after: &Counted, steps: &Steps, index: &mut [(u64, u32)]) -> Counted {
    for (at, &key) in after.winning.keys.iter().enumerate() {
        index[slot(key)] = (after.winning.words[at], after.offsets[at]);
    }
    // Room for the most there can be: growing by doubling would raise the peak memory.
    let mut counted = Counted {
        winning: Layer::with_capacity(layer.keys.len()),
        offsets: Vec::with_capacity(layer.keys.len()),
        counts: Vec::with_capacity(layer.positions()),
    };
    let mut sums = [0_u64; CELLS];
    for (&key, &word) in layer.keys.iter().zip(&layer.words) {
        let mut winning = 0;
        steps.for_each_from(key, |step| {
            let (targets, offset) = index[slot(key ^ step.key)];
            for target in Bits(step.apply(word) & targets) {
                let cell = (target ^ step.cell) % CELLS;
                let count = after.counts[offset as usize + rank(targets, target)];
                sums[cell] = sums[cell].saturating_add(count);
                winning |= 1 << cell;
            }
        });
        if winning != 0 {
            counted.push(key, winning, &mut sums);
        }
    }
    counted.counts.shrink_to_fit();
    for &key in &after.winning.keys {
        index[slot(key)] = (0, 0);
    }
    counted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Goal, Hole, Triangle};

    #[test]
    fn counts_are_exact_up_to_the_limit_and_refused_past_it() {
        let problem = Problem {
            start: Position::full(Triangle::CLASSIC).without(Hole(0)),
            goal: Goal::Hole(Hole(0)),
        };
        let count = |weight| {
            Table::weighted(problem, weight, &mut |_| {}).map(|table| table.count(problem.start))
        };
        let heaviest = u64::MAX / 6_816;
        assert_eq!(count(heaviest), Ok(heaviest * 6_816));
        assert_eq!(count(heaviest + 1), Err(Overflow));
        assert_eq!(count(u64::MAX / 2), Err(Overflow));
    }
}
