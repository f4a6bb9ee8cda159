//! Every position that a game can reach, in one bit set.

use std::hint::black_box;
use std::{array, mem};

use super::bits::Bits;
use super::packing::{CELL_HOLES, Cells, Packing, cell_at};
use super::turns::Turns;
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
    /// A set of cells for each key but its lowest bit. Within a game the colour rule gives that
    /// bit, and whether the cells are odd or even.
    words: Vec<u64>,
    /// If there are turns, only the rows that have no stand-in are whole, and are in the bands.
    turns: Option<Turns>,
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

    /// The reach of `start` and its two images, in the third of the rows that stand in for the rest.
    pub fn with_turns(start: Position) -> Self {
        let (mut reach, turns) = (Self::begin(start), Turns::new(start.triangle()));
        // As in a sweep, this must stay a call.
        let fold_row = black_box::<fn(&mut Self, _, &_)>(Self::fold_row);
        loop {
            reach.take_frontier().for_each(|key| fold_row(&mut reach, key, &turns));
            if !reach.advance() {
                return Self { turns: Some(turns), ..reach };
            }
        }
    }

    /// Turns a row of the frontier into the row that stands in for it, which takes its place there.
    fn fold_row(&mut self, key: usize, turns: &Turns) {
        let (band, (stand_in, images)) =
            (Band::of(key, self.frontier_pegs), turns.onto_lowest(key));
        let mut turned = Cells::default();
        for cells in images {
            self.for_each_cell(key, band, |cell| {
                let place = cells[cell] as usize / 2;
                turned[place / 64 % turned.len()] |= 1 << (place % 64);
            });
        }
        let words = self.packing.words();
        let row = self.words[stand_in / 2 * words..][..words].iter_mut();
        row.zip(turned).for_each(|(word, cells)| *word |= cells);
        self.frontier[stand_in / 64] |= 1 << (stand_in % 64);
    }

    /// Only `start`, until it is told to [`advance`](Self::advance).
    pub fn begin(start: Position) -> Self {
        let (packing, pegs) = (Packing::of(start.triangle()), start.peg_count());
        let mut reach = Self {
            packing,
            words: vec![0; packing.keys / 2 * packing.words()],
            turns: None,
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
        let (word, bit) = self.locate(key, cell);
        self.words[word] |= bit;
        self.frontier[key / 64] |= 1 << (key % 64);
    }

    /// Adds the positions that are one jump further. Returns whether there are any.
    pub fn advance(&mut self) -> bool {
        // Loops of a known length are much the faster. As in a sweep, this must stay a call.
        let play_row: fn(&mut Self, usize) = black_box(match self.packing.words() {
            1 => Self::play_row::<1>,
            _ => Self::play_row::<{ size_of::<Cells>() / 8 }>,
        });
        self.take_frontier().for_each(|key| play_row(self, key));
        self.frontier_pegs = self.frontier_pegs.saturating_sub(1);
        self.frontier.iter().any(|&keys| keys != 0)
    }

    fn take_frontier(&mut self) -> impl Iterator<Item = usize> + use<> {
        let fresh = vec![0; self.frontier.len()];
        let words = mem::replace(&mut self.frontier, fresh).into_iter().enumerate();
        words.flat_map(|(index, keys)| Bits(keys).map(move |bit| 64 * index + bit))
    }

    /// Plays every jump from a row of the frontier.
    fn play_row<const WORDS: usize>(&mut self, key: usize) {
        let band = Band::of(key, self.frontier_pegs);
        let (sets, _) = self.words.as_chunks_mut::<WORDS>();
        let in_band = &self.packing.cells_by_pegs[band.cell_pegs()];
        let row: [u64; WORDS] = array::from_fn(|word| sets[key / 2][word] & in_band[word]);
        self.bands[band.0].push(key as u32);
        self.layer_sizes[band.pegs()] +=
            row.iter().map(|word| word.count_ones() as usize).sum::<usize>();

        self.packing.for_each_step(key, |step| {
            let target = key ^ step.key;
            let any = step.apply(&row, band.cell_pegs(), &mut sets[target / 2]);
            self.frontier[target / 64] |= u64::from(any) << (target % 64);
        });
    }

    /// The key of the row that stands in for this one, if any, and where each of its cells belongs.
    pub fn stand_in(&self, key: usize) -> Option<(usize, &[u32])> {
        self.turns.as_ref()?.stand_in(key)
    }

    /// Whether a position that the colour rule allows has been reached.
    pub fn contains(&self, position: Position) -> bool {
        let (key, cell) = self.packing.pack(position);
        let (word, bit) = self.locate(key, cell);
        self.words[word] & bit != 0
    }

    /// The positions reached that meet the goal of `problem`, whose start this began with.
    pub fn wins(&self, problem: Problem) -> Vec<Position> {
        problem.finishes().filter(|&end| self.contains(end)).collect()
    }

    /// The fewest pegs down to which the layers hold no more than `limit` positions in all.
    pub fn last_layer_within(&self, limit: usize) -> usize {
        let mut positions = 0;
        let first_over = self.layer_sizes.iter().rposition(|size| {
            positions += size;
            positions > limit
        });
        first_over.map_or(0, |pegs| pegs + 1)
    }

    /// Calls `visit` with each cell of a row that has been reached, in order.
    pub fn for_each_cell(&self, key: usize, band: Band, mut visit: impl FnMut(usize)) {
        let (words, pegs) = (self.packing.words(), band.cell_pegs());
        let in_band = &self.packing.cells_by_pegs[pegs];
        for (word, set) in self.words[key / 2 * words..][..words].iter().enumerate() {
            for bit in Bits(set & in_band[word]) {
                visit(cell_at(64 * word + bit, pegs));
            }
        }
    }

    /// A position's word, and its bit there.
    fn locate(&self, key: usize, cell: usize) -> (usize, u64) {
        (key / 2 * self.packing.words() + cell / 2 / 64, 1 << (cell / 2 % 64))
    }
}
