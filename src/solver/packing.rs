//! Splits a position by colour, so that a jump can move hundreds of positions at once.
//!
//! The *cell* is the state of the holes of colour 0, and the *key* that of the other two colours.
//! The positions that share a key and a number of pegs are a *row*. A jump touches one hole of
//! each colour, so it takes a whole row to one other row, and flips the same bit of every cell.

use std::array;
use std::sync::OnceLock;

use super::bits::Bits;
use super::{Jump, Position, Triangle};

/// The holes of colour 0 on the largest board.
pub(super) const CELL_HOLES: usize = 10;
pub(super) const CELLS: usize = 1 << CELL_HOLES;

/// A set of cells that all have an odd number of pegs, or all an even one. That gives a cell's
/// lowest bit, so its place in the set is `cell / 2`. The smaller boards use only the first word.
pub(super) type Cells = [u64; CELLS / 2 / 64];

/// The cell at `place` in a set whose cells have `pegs` pegs.
pub(super) fn cell_at(place: usize, pegs: usize) -> usize {
    2 * place + (place.count_ones() as usize + pegs) % 2
}

/// A jump, as it acts on a row.
pub(super) struct PackedJump {
    pub jump: Jump,
    /// The key's two bits that change.
    pub key: usize,
    /// The cell's bit that changes.
    pub cell: usize,
    /// The even and the odd cells in which that bit is as the jump needs it.
    legal: [Cells; 2],
    /// How far the jump moves a cell within its word of a set.
    rotation: u32,
}

impl PackedJump {
    /// Adds to `target` where the jump takes `cells`. Returns whether it was legal in any.
    pub fn apply<const WORDS: usize>(
        &self,
        cells: &[u64; WORDS],
        cell_pegs: usize,
        target: &mut [u64; WORDS],
    ) -> bool {
        let legal = &self.legal[cell_pegs % 2];
        let mut any = 0;
        for word in 0..WORDS {
            let moved = (cells[word] & legal[word]).rotate_left(self.rotation);
            target[(word ^ (self.cell / 2 / 64)) % WORDS] |= moved;
            any |= moved;
        }
        any != 0
    }
}

pub(super) struct Packing {
    /// Each hole's bit in `key << CELL_HOLES | cell`. Colours 1 and 2 take turns in the key.
    pub bits: Vec<usize>,
    /// How many keys and cells the board has.
    pub keys: usize,
    pub cells: usize,
    /// The cells with 0, 1, 2… pegs.
    pub cells_by_pegs: [Cells; CELL_HOLES + 1],
    pub steps: Vec<PackedJump>,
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
        let cells_where = |pegs, test: &dyn Fn(usize) -> bool| {
            let mut set = Cells::default();
            for place in (0..cells / 2).filter(|&place| test(cell_at(place, pegs))) {
                set[place / 64] |= 1 << (place % 64);
            }
            set
        };
        let cells_by_pegs =
            array::from_fn(|pegs| cells_where(pegs, &|cell| cell.count_ones() as usize == pegs));

        let mut steps = Vec::new();
        // For each bit, the steps that need it clear and those that need it set.
        let mut needs = [[0_u128; 2]; 3 * CELL_HOLES];
        for (index, &jump) in triangle.jumps().iter().enumerate() {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| bits[hole.index()]);
            for (bit, peg) in [(from, 1), (over, 1), (to, 0)] {
                needs[bit.ilog2() as usize][peg] |= 1 << index;
            }
            let (key, cell) = split(from | over | to);
            let lands = cell == to;
            let legal = [0, 1].map(|pegs| cells_where(pegs, &|other| (other & cell == 0) == lands));
            let rotation = if lands { cell / 2 } else { CELLS - cell / 2 } as u32 % 64;
            steps.push(PackedJump { jump, key, cell, legal, rotation });
        }

        let values = [cells, keys.min(CELLS), keys.div_ceil(CELLS)];
        let allowed = array::from_fn(|part| {
            let needs = &needs[part * CELL_HOLES..][..values[part].ilog2() as usize];
            allowed_by_value(needs, (1 << steps.len()) - 1)
        });
        Self { bits, keys, cells, cells_by_pegs, steps, allowed }
    }

    /// The position's key and cell.
    pub fn pack(&self, position: Position) -> (usize, usize) {
        split(Bits(position.bits().into()).map(|hole| self.bits[hole]).sum())
    }

    /// The words that a set of this board's cells takes.
    pub fn words(&self) -> usize {
        (self.cells / 2).div_ceil(64)
    }

    /// Calls `visit` with each step whose two holes in the key are as it needs them.
    pub fn for_each_step<'a>(&'a self, key: usize, mut visit: impl FnMut(&'a PackedJump)) {
        let allowed = self.allowed_by(key);
        for half in 0..2 {
            for index in Bits((allowed >> (64 * half)) as u64) {
                visit(&self.steps[64 * half + index]);
            }
        }
    }

    /// The number of legal jumps in each cell of a row.
    pub fn jump_counts(&self, key: usize) -> impl Fn(usize) -> u32 {
        let steps = self.allowed_by(key);
        move |cell| self.allowed[0].get(cell).map_or(0, |allowed| (steps & allowed).count_ones())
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
