//! Splits a position into a key and a cell, so that one `u64` holds a set of positions.
//!
//! The cell is the state of up to six holes of colour 0, and picks a bit of the word. The key
//! is the state of all other holes. A jump touches at most one of the cell's holes, so it
//! maps a whole word to one other word with a mask and a rotation.

use super::bits::Bits;
use super::{Position, Triangle};

const CELL_HOLES: usize = 6;
pub(super) const CELLS: usize = 1 << CELL_HOLES;

/// A key's lowest two bits are a hole of colour 1 and one of colour 2. Within a game the colour
/// rule fixes them, so an array needs a slot for only a quarter of all keys.
const IMPLIED_BITS: u32 = 2;

#[inline(always)]
pub(super) fn slot(key: u32) -> usize {
    (key >> IMPLIED_BITS) as usize
}

/// A jump, as it acts on a word of positions.
pub(super) struct Step {
    /// The key's bits that change.
    pub key: u32,
    /// The cell's bits that change.
    pub cell: usize,
    legal_cells: u64,
    rotation: u32,
}

impl Step {
    /// Where the jump takes those of `cells` in which it is legal.
    #[inline(always)]
    pub fn apply(&self, cells: u64) -> u64 {
        (cells & self.legal_cells).rotate_left(self.rotation)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Packing {
    triangle: Triangle,
    /// Each hole's bit in `key << CELL_HOLES | cell`.
    packed: [u64; 32],
    key_bits: usize,
    /// The key's bits of colour 1, and of colour 2.
    colours: [u32; 2],
}

impl Packing {
    pub fn new(triangle: Triangle) -> Self {
        let mut packed = [0; 32];
        let mut colours = [0; 3];
        let (mut cell_bits, mut key_bits) = (0, 0);
        // Holes 2 and 3 come first in the key, and have colours 1 and 2.
        for hole in triangle.holes() {
            if hole.colour() == 0 && cell_bits < CELL_HOLES {
                packed[hole.index()] = 1 << cell_bits;
                cell_bits += 1;
            } else {
                packed[hole.index()] = 1 << (CELL_HOLES + key_bits);
                colours[hole.colour()] |= 1 << key_bits;
                key_bits += 1;
            }
        }
        Self { triangle, packed, key_bits, colours: [colours[1], colours[2]] }
    }

    /// The position's key and cell.
    pub fn pack(&self, position: Position) -> (u32, usize) {
        self.pack_holes(position.bits)
    }

    fn pack_holes(&self, holes: u32) -> (u32, usize) {
        let mut packed = 0;
        for index in Bits(holes.into()) {
            packed |= self.packed[index];
        }
        ((packed >> CELL_HOLES) as u32, packed as usize % CELLS)
    }

    pub fn slots(&self) -> usize {
        slot(1 << self.key_bits)
    }

    /// The key in `slot`, given any other key of the same game with as many pegs.
    pub fn key_in(&self, slot: usize, sibling: u32) -> u32 {
        let key = (slot as u32) << IMPLIED_BITS;
        let implied = |colour: u32| ((key ^ sibling) & colour).count_ones() & 1;
        key | implied(self.colours[0]) | implied(self.colours[1]) << 1
    }
}

/// Every jump as a [`Step`], with a quick way to find those that a key allows.
pub(super) struct Steps {
    all: Vec<Step>,
    /// The set of steps allowed by each value of a key's low half, and of its high half.
    allowed: [Vec<u128>; 2],
    low_bits: usize,
}

impl Steps {
    pub fn new(packing: &Packing) -> Self {
        let mut all = Vec::new();
        // For each bit of the key, the steps that need it clear and those that need it set.
        let mut needs = [[0_u128; 2]; 32];
        for (index, jump) in packing.triangle.jumps().iter().enumerate() {
            let (key, cell) = packing.pack_holes(jump.bits());
            let (landing_key, landing_cell) = packing.pack_holes(jump.to.bit());
            for bit in Bits(key.into()) {
                needs[bit][usize::from(landing_key != 1 << bit)] |= 1 << index;
            }
            let (legal_cells, rotation) = match cell {
                0 => (u64::MAX, 0),
                _ if cell == landing_cell => (cells_without(cell), cell),
                _ => (!cells_without(cell), CELLS - cell),
            };
            all.push(Step { key, cell, legal_cells, rotation: rotation as u32 });
        }
        let low_bits = packing.key_bits / 2;
        let (low, high) = needs[..packing.key_bits].split_at(low_bits);
        let every_step = (1 << all.len()) - 1;
        Self {
            all,
            allowed: [low, high].map(|needs| allowed_by_value(needs, every_step)),
            low_bits,
        }
    }

    /// Calls `visit` with each step whose holes in the key are as it needs them.
    #[inline(always)]
    pub fn for_each_from(&self, key: u32, mut visit: impl FnMut(&Step)) {
        let key = key as usize;
        let low = key & ((1 << self.low_bits) - 1);
        let mut steps = self.allowed[0][low] & self.allowed[1][key >> self.low_bits];
        while steps != 0 {
            visit(&self.all[steps.trailing_zeros() as usize]);
            steps &= steps - 1;
        }
    }
}

/// The cells whose index lacks `bit`: `0x5555…` for 1, `0x3333…` for 2, and so on.
fn cells_without(bit: usize) -> u64 {
    u64::MAX / ((1 << bit) + 1)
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
