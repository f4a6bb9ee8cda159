//! Every position that a game can reach, in one bit set.

use std::mem;

use super::bits::Bits;
use super::packing::{CELL_HOLES, Cells, Packing};
use super::{Position, Problem};

/// The rows with the same number of pegs in all, and the same number in the cell.
///
/// Bands are numbered by the first and then the second, so a jump always leads to a lower one.
#[derive(Clone, Copy)]
pub(super) struct Band(pub usize);

impl Band {
    pub const PER_LAYER: usize = CELL_HOLES + 1;
    /// The most that a jump lowers the number: when the cell loses a peg.
    pub const LONGEST_JUMP: usize = Self::PER_LAYER + 1;

    pub fn of(key: usize, pegs: usize) -> Self {
        Self(pegs * Self::PER_LAYER + pegs - key.count_ones() as usize)
    }

    pub fn pegs(self) -> usize {
        self.0 / Self::PER_LAYER
    }

    fn cell_pegs(self) -> usize {
        self.0 % Self::PER_LAYER
    }
}

pub(super) struct Reach {
    pub packing: &'static Packing,
    /// A set of cells for each key but its lowest two bits. Those are a hole of colour 1 and one
    /// of colour 2, and within a game the colour rule gives them from the other holes.
    words: Vec<u64>,
    /// Each band's keys, in order.
    pub bands: Vec<Vec<u32>>,
    /// The number of positions with 0, 1, 2… pegs.
    pub layer_sizes: Vec<usize>,
    /// The keys of the layer that has yet to be played from, as bits, and its number of pegs.
    frontier: Vec<u64>,
    frontier_pegs: usize,
}

impl Reach {
    pub fn of(start: Position) -> Self {
        let mut reach = Self::begin(start);
        while reach.advance() {}
        reach
    }

    /// Only `start`, until it is told to [`advance`](Self::advance).
    pub fn begin(start: Position) -> Self {
        let (packing, pegs) = (Packing::of(start.triangle()), start.peg_count());
        let mut reach = Self {
            packing,
            words: vec![0; packing.keys / 4 * packing.words()],
            bands: vec![Vec::new(); (pegs + 1) * Band::PER_LAYER],
            layer_sizes: vec![0; pegs + 1],
            frontier: vec![0; packing.keys / 64],
            frontier_pegs: pegs,
        };
        reach.add_start(start);
        reach
    }

    /// Adds another start, which has as many pegs and is alike by the colour rule.
    pub fn add_start(&mut self, start: Position) {
        let (key, cell) = self.packing.pack(start);
        let first = self.first_word(key);
        self.words[first + cell / 64] |= 1 << (cell % 64);
        self.frontier[key / 64] |= 1 << (key % 64);
    }

    /// Adds the positions that are one jump further. Returns whether there are any.
    pub fn advance(&mut self) -> bool {
        let packing = self.packing;
        let fresh = vec![0; self.frontier.len()];
        for (index, keys) in mem::replace(&mut self.frontier, fresh).into_iter().enumerate() {
            for key in Bits(keys).map(|bit| 64 * index + bit) {
                let band = Band::of(key, self.frontier_pegs);
                let mut row = Cells::default();
                row.iter_mut().zip(self.row(key, band)).for_each(|(word, cells)| *word = cells);
                let size: u32 = self.row(key, band).map(u64::count_ones).sum();
                self.layer_sizes[band.pegs()] += size as usize;
                self.bands[band.0].push(key as u32);

                for step in packing.steps_from(key) {
                    let (target, mut any) = (key ^ step.key, 0);
                    let first = self.first_word(target);
                    for (index, word) in
                        self.words[first..][..packing.words()].iter_mut().enumerate()
                    {
                        let source = (index ^ (step.cell / 64)) % row.len();
                        let moved = (row[source] & step.legal[source]).rotate_left(step.rotation);
                        *word |= moved;
                        any |= moved;
                    }
                    self.frontier[target / 64] |= u64::from(any != 0) << (target % 64);
                }
            }
        }
        self.frontier_pegs = self.frontier_pegs.saturating_sub(1);
        self.frontier.iter().any(|&keys| keys != 0)
    }

    /// Whether a position that the colour rule allows has been reached.
    pub fn contains(&self, position: Position) -> bool {
        let (key, cell) = self.packing.pack(position);
        self.words[self.first_word(key) + cell / 64] >> (cell % 64) & 1 == 1
    }

    /// The positions reached that meet the goal of `problem`, whose start this began with.
    pub fn finishes(&self, problem: Problem) -> Vec<Position> {
        problem.finishes().filter(|&end| self.contains(end)).collect()
    }

    /// The set of a row's cells that have been reached.
    pub fn row(&self, key: usize, band: Band) -> impl Iterator<Item = u64> {
        let words = &self.words[self.first_word(key)..][..self.packing.words()];
        let in_band = &self.packing.cells_by_pegs[band.cell_pegs()];
        words.iter().zip(in_band).map(|(word, in_band)| word & in_band)
    }

    fn first_word(&self, key: usize) -> usize {
        key / 4 * self.packing.words()
    }
}
