//! Splits a position by colour, so that a jump can move hundreds of positions at once.
//!
//! The *cell* is the state of the holes of colour 0, and the *key* that of the other two colours.
//! The positions that share a key and a number of pegs are a *row*. A jump touches one hole of
//! each colour, so it takes a whole row to one other row, and flips the same bit of every cell.

use std::sync::OnceLock;

use super::bits::Bits;
use super::{Jump, Position, Triangle};

/// The holes of colour 0 on the largest board.
pub(super) const CELL_HOLES: usize = 10;
pub(super) const CELLS: usize = 1 << CELL_HOLES;

/// A set of cells, as bits. Smaller boards use only its first [`Packing::words`].
pub(super) type Cells = [u64; CELLS / 64];

/// A jump, as it acts on a row.
pub(super) struct Step {
    pub jump: Jump,
    /// The key's two bits that change.
    pub key: usize,
    /// The cell's bit that changes.
    pub cell: usize,
    /// The cells in which that bit is as the jump needs it.
    pub legal: Cells,
    /// How far that moves a cell within its word of a set.
    pub rotation: u32,
}

pub(super) struct Packing {
    /// Each hole's bit in `key << CELL_HOLES | cell`. Colours 1 and 2 take turns in the key.
    bits: Vec<usize>,
    pub keys: usize,
    pub cells: usize,
    /// The cells with 0, 1, 2… pegs.
    pub cells_by_pegs: [Cells; CELL_HOLES + 1],
    steps: Vec<Step>,
    /// The set of steps that each cell allows, and each value of a key's low and high part.
    allowed: [Vec<u128>; 3],
}

impl Packing {
    pub fn of(triangle: Triangle) -> &'static Self {
        const SIDES: usize = Triangle::LARGEST.side() as usize + 1;
        static BY_SIDE: [OnceLock<Packing>; SIDES] = [const { OnceLock::new() }; SIDES];
        BY_SIDE[usize::from(triangle.side())].get_or_init(|| Self::new(triangle))
    }

    fn new(triangle: Triangle) -> Self {
        let mut bits = Vec::new();
        let mut next_bit = [1, CELLS, 2 * CELLS];
        for colour in triangle.holes().map(|hole| hole.colour()) {
            bits.push(next_bit[colour]);
            next_bit[colour] <<= if colour == 0 { 1 } else { 2 };
        }
        let (cells, keys) = (next_bit[0], next_bit[1] / CELLS);
        let cells_where = |test: &dyn Fn(usize) -> bool| {
            let mut set = Cells::default();
            (0..cells).for_each(|cell| set[cell / 64] |= u64::from(test(cell)) << (cell % 64));
            set
        };

        let mut steps = Vec::new();
        // For each bit, the steps that need it clear and those that need it set.
        let mut needs = [[0_u128; 2]; 3 * CELL_HOLES];
        for (index, &jump) in triangle.jumps().iter().enumerate() {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| bits[hole.index()]);
            for (bit, peg) in [(from, 1), (over, 1), (to, 0)] {
                needs[bit.ilog2() as usize][peg] |= 1 << index;
            }
            let (key, cell) = split(from | over | to);
            let legal = cells_where(&|other| (other & cell == 0) == (cell == to));
            let rotation = if cell == to { cell } else { CELLS - cell } as u32 % 64;
            steps.push(Step { jump, key, cell, legal, rotation });
        }

        let allowed =
            [(0, cells), (1, keys.min(CELLS)), (2, keys.div_ceil(CELLS))].map(|(part, values)| {
                let needs = &needs[part * CELL_HOLES..][..values.ilog2() as usize];
                allowed_by_value(needs, (1 << steps.len()) - 1)
            });
        let cells_by_pegs =
            std::array::from_fn(|pegs| cells_where(&|cell| cell.count_ones() as usize == pegs));
        Self { bits, keys, cells, cells_by_pegs, steps, allowed }
    }

    /// The position's key and cell.
    pub fn pack(&self, position: Position) -> (usize, usize) {
        split(Bits(position.bits().into()).map(|hole| self.bits[hole]).sum())
    }

    #[cfg(feature = "app")]
    pub fn unpack(&self, triangle: Triangle, key: usize, cell: usize) -> Position {
        let pegs =
            triangle.holes().filter(|hole| (key * CELLS + cell) & self.bits[hole.index()] != 0);
        pegs.fold(Position::empty(triangle), Position::with)
    }

    /// The words that a set of this board's cells takes.
    pub fn words(&self) -> usize {
        self.cells.div_ceil(64)
    }

    /// The steps whose two holes in the key are as they need them.
    pub fn steps_from(&self, key: usize) -> impl Iterator<Item = &Step> {
        let mut steps = self.allowed_by(key);
        std::iter::from_fn(move || {
            let step = self.steps.get(steps.trailing_zeros() as usize)?;
            steps &= steps - 1;
            Some(step)
        })
    }

    /// The number of legal jumps in a position.
    pub fn jump_count(&self, key: usize, cell: usize) -> u32 {
        (self.allowed_by(key) & self.allowed[0][cell]).count_ones()
    }

    fn allowed_by(&self, key: usize) -> u128 {
        self.allowed[1][key % CELLS] & self.allowed[2][key / CELLS]
    }
}

fn split(packed: usize) -> (usize, usize) {
    (packed / CELLS, packed % CELLS)
}

fn allowed_by_value(needs: &[[u128; 2]], every_step: u128) -> Vec<u128> {
    let mut allowed = vec![every_step];
    for [clear, set] in needs {
        for value in 0..allowed.len() {
            allowed.push(allowed[value] & !clear);
            allowed[value] &= !set;
        }
    }
    allowed
}
