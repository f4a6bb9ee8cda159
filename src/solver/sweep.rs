//! Gives each position of a [`Reach`] a value, from the values of those one jump away.

use std::hint::black_box;
use std::{iter, mem};

use super::packing::{CELLS, PackedJump};
use super::reach::{Band, Reach};
use super::row::{CellValue, SparseRow};
use super::{Jump, Position};

/// What a sweep works out. A value is zero just where no line joins a position to a seed.
pub(super) trait Measure {
    /// A value while it is being gathered.
    type Sum: Copy + Default;
    /// The sum at the positions where the sweep begins.
    const SEED: Self::Sum;
    /// Whether a value names no hole, and so stays true when the board is turned.
    const SURVIVES_TURNS: bool = false;

    /// Takes in the value at the other end of `jump`.
    fn add(sum: Self::Sum, value: u64, jump: Jump) -> Self::Sum;

    /// The value of a position, which has `jump_count` legal jumps.
    fn value(sum: Self::Sum, jump_count: u32) -> u64;
}

/// The number of lines between a position and the seeds.
#[derive(Clone)]
pub(super) struct LineCount;

impl LineCount {
    /// Sums saturate, so an overflow shows in every count that depends on it.
    pub fn exact(count: u64) -> Option<u64> {
        (count < u64::MAX).then_some(count)
    }
}

impl Measure for LineCount {
    type Sum = u64;
    const SEED: u64 = 1;
    const SURVIVES_TURNS: bool = true;

    fn add(sum: u64, count: u64, _: Jump) -> u64 {
        sum.saturating_add(count)
    }

    fn value(sum: u64, _: u32) -> u64 {
        sum
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    /// From the goal to the start.
    Backward,
    /// From the start to the end of every game.
    Forward,
}

/// Sweeps from `seeds`, all in one layer of the reach, and tells `onprogress` the percentage done.
///
/// Each row that has values is handed to `onrow`, with its band and key, as soon as the sweep has
/// no more use for it. So less than two layers are held at a time.
pub(super) fn sweep<M: Measure>(
    reach: &Reach,
    direction: Direction,
    seeds: &[Position],
    onprogress: &mut dyn FnMut(u8),
    onrow: &mut dyn FnMut(Band, usize, SparseRow),
) {
    let bands = reach.bands.len();
    let band_at =
        |stage| Band(if direction == Direction::Forward { bands - 1 - stage } else { stage });
    let mut sweeper = Sweeper::<M> {
        reach,
        direction,
        rows: iter::repeat_with(SparseRow::default).take(reach.packing.keys / 2).collect(),
        steps: reach.packing.steps.iter().collect(),
        sums: [M::Sum::default(); CELLS],
        entries: [CellValue { cell: 0, value: 0 }; CELLS],
    };

    let all_rows: usize = reach.bands.iter().map(Vec::len).sum();
    let mut rows_done = 0;
    for stage in 0..bands + Band::LONGEST_JUMP {
        if stage < bands
            && let rows @ 1.. = reach.bands[band_at(stage).0].len()
        {
            sweeper.fill(band_at(stage), seeds);
            rows_done += rows;
            onprogress((100 * rows_done / all_rows) as u8);
        }
        if let Some(spent) = stage.checked_sub(Band::LONGEST_JUMP) {
            sweeper.drain(band_at(spent), onrow);
        }
    }
}

struct Sweeper<'a, M: Measure> {
    reach: &'a Reach,
    direction: Direction,
    /// By key, less its lowest bit. One layer takes half of these places, and the next the others.
    rows: Vec<SparseRow>,
    /// Room for the row in hand: the steps that feed it, its sums by cell, and its entries.
    steps: Vec<&'a PackedJump>,
    sums: [M::Sum; CELLS],
    entries: [CellValue; CELLS],
}

impl<M: Measure> Sweeper<'_, M> {
    fn fill(&mut self, band: Band, seeds: &[Position]) {
        let is_seeded = seeds.first().is_some_and(|seed| seed.peg_count() == band.pegs());
        let seeds = if is_seeded { seeds } else { &[] };
        // A browser optimises a hot function only from its next call. Inlined, this work would run
        // at half speed for the whole first sweep, and wasm-opt ignores `#[inline(never)]`.
        let fill_row = black_box::<fn(&mut Self, _, _, &[_])>(Self::fill_row);
        for &key in &self.reach.bands[band.0] {
            fill_row(self, key as usize, band, seeds);
        }
    }

    fn fill_row(&mut self, key: usize, band: Band, seeds: &[Position]) {
        let mut any = self.gather(key);
        let seeds = seeds.iter().map(|&seed| self.reach.packing.pack(seed));
        for (_, cell) in seeds.filter(|seed| seed.0 == key) {
            self.sums[cell] = M::SEED;
            any = true;
        }
        if any {
            self.rows[key / 2] = self.take_row(key, band);
        }
    }

    /// Adds up the rows that are one jump away. Returns whether any had values.
    fn gather(&mut self, key: usize) -> bool {
        let packing = self.reach.packing;
        // The jumps that lead to a position are those that its complement can play.
        let player =
            if self.direction == Direction::Backward { key } else { packing.keys - 1 - key };
        let row_across = |step: &PackedJump| match self.reach.stand_in(key ^ step.key) {
            Some((stand_in, cells)) => (&self.rows[stand_in / 2], Some(cells)),
            None => (&self.rows[(key ^ step.key) / 2], None),
        };

        // With no branch on each row, the processor fetches them all at the same time.
        let mut len = 0;
        packing.for_each_step(player, |step| {
            self.steps[len] = step;
            len += usize::from(!row_across(step).0.is_empty());
        });
        for &step in &self.steps[..len] {
            let PackedJump { jump, cell: flipped, .. } = *step;
            let (row, turned_cells) = row_across(step);
            // A cell in which the jump is illegal lands on one with the wrong number of pegs, which
            // is never read. That is cheaper than a test.
            row.for_each(|cell, value| {
                let cell = turned_cells.map_or(cell, |cells| cells[cell] as usize);
                let sum = &mut self.sums[(cell ^ flipped) % CELLS];
                *sum = M::add(*sum, value, jump);
            });
        }
        len > 0
    }

    /// Makes a row of the sums, and clears them.
    fn take_row(&mut self, key: usize, band: Band) -> SparseRow {
        let jump_count = self.reach.packing.jump_counts(key);
        let mut len = 0;
        self.reach.for_each_cell(key, band, |cell| {
            let value = M::value(self.sums[cell], jump_count(cell));
            self.entries[len] = CellValue { cell: cell as u16, value };
            len += usize::from(value != 0);
        });
        self.sums[..self.reach.packing.cells].fill(M::Sum::default());
        SparseRow::new(&self.entries[..len])
    }

    fn drain(&mut self, band: Band, onrow: &mut dyn FnMut(Band, usize, SparseRow)) {
        for key in self.reach.bands[band.0].iter().map(|&key| key as usize) {
            let row = mem::take(&mut self.rows[key / 2]);
            if !row.is_empty() {
                onrow(band, key, row);
            }
        }
    }
}
