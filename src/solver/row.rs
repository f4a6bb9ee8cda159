//! The values of a row's positions, in as little memory as they allow.

use super::packing::{CELL_HOLES, CELLS};

#[derive(Clone, Copy)]
pub(super) struct CellValue {
    pub cell: u16,
    pub value: u64,
}

/// The cells whose value isn't zero, in order. Each is a little-endian number, with the cell in its
/// low bits and the value above them. The row's largest value sets how many bytes they all take.
#[derive(Clone)]
pub(super) struct SparseRow {
    width: Width,
    bytes: Box<[u8]>,
}

#[derive(Clone, Copy)]
enum Width {
    Four = 4,
    Five = 5,
    Six = 6,
    Ten = 10,
}

impl Default for SparseRow {
    fn default() -> Self {
        Self { width: Width::Four, bytes: Box::default() }
    }
}

impl SparseRow {
    pub fn new(entries: &[CellValue]) -> Self {
        let all_bits = entries.iter().fold(0, |bits, entry| bits | entry.value);
        let (width, bytes) = match CELL_HOLES as u32 + u64::BITS - all_bits.leading_zeros() {
            ..=32 => (Width::Four, encode::<4>(entries)),
            33..=40 => (Width::Five, encode::<5>(entries)),
            41..=48 => (Width::Six, encode::<6>(entries)),
            _ => (Width::Ten, encode::<10>(entries)),
        };
        Self { width, bytes }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn get(&self, wanted: usize) -> Option<u64> {
        let mut found = None;
        self.for_each(|cell, value| found = found.or((cell == wanted).then_some(value)));
        found
    }

    /// Calls `visit` with each cell and its value. Loops of a known width are much the faster.
    pub fn for_each(&self, visit: impl FnMut(usize, u64)) {
        match self.width {
            Width::Four => decode::<4>(&self.bytes, visit),
            Width::Five => decode::<5>(&self.bytes, visit),
            Width::Six => decode::<6>(&self.bytes, visit),
            Width::Ten => decode::<10>(&self.bytes, visit),
        }
    }

    pub fn bytes(&self) -> usize {
        /// What the allocator adds to a block, at most.
        const HEADER: usize = 16;
        HEADER + self.bytes.len()
    }
}

fn encode<const WIDTH: usize>(entries: &[CellValue]) -> Box<[u8]> {
    let encoded = entries.iter().map(|entry| {
        let bytes = (u128::from(entry.value) << CELL_HOLES | u128::from(entry.cell)).to_le_bytes();
        std::array::from_fn(|index| bytes[index])
    });
    Vec::<[u8; WIDTH]>::from_iter(encoded).into_flattened().into()
}

fn decode<const WIDTH: usize>(bytes: &[u8], mut visit: impl FnMut(usize, u64)) {
    for entry in bytes.as_chunks::<WIDTH>().0 {
        let mut padded = [0; 16];
        padded[..WIDTH].copy_from_slice(entry);
        let entry = u128::from_le_bytes(padded);
        visit(entry as usize % CELLS, (entry >> CELL_HOLES) as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_of_every_size_come_back_whole() {
        for value in (0..u64::BITS).map(|bits| u64::MAX >> bits) {
            let row = SparseRow::new(&[
                CellValue { cell: 0, value: 1 },
                CellValue { cell: 1_023, value },
            ]);
            assert_eq!([0, 1, 1_023].map(|cell| row.get(cell)), [Some(1), None, Some(value)]);
        }
    }
}
