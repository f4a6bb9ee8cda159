//! The values of a row's positions, in as little memory as they allow.

/// Packed, because padding would add a third or more to a sweep's memory.
#[derive(Clone, Copy)]
#[repr(Rust, packed)]
pub(super) struct CellValue<V> {
    pub cell: u16,
    pub value: V,
}

/// The cells whose value isn't zero, in order. In the widest layers, most values fit 32 bits.
#[derive(Clone)]
pub(super) enum SparseRow {
    Narrow(Box<[CellValue<u32>]>),
    Wide(Box<[CellValue<u64>]>),
}

impl Default for SparseRow {
    fn default() -> Self {
        Self::Narrow(Box::default())
    }
}

impl SparseRow {
    pub fn new(entries: &[CellValue<u64>]) -> Self {
        if entries.iter().all(|entry| entry.value <= u32::MAX.into()) {
            let narrow = |&CellValue { cell, value }| CellValue { cell, value: value as u32 };
            Self::Narrow(entries.iter().map(narrow).collect())
        } else {
            Self::Wide(entries.into())
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Narrow(entries) => entries.len(),
            Self::Wide(entries) => entries.len(),
        }
    }

    pub fn get(&self, cell: usize) -> Option<u64> {
        fn find<V: Copy + Into<u64>>(entries: &[CellValue<V>], cell: usize) -> Option<u64> {
            let index = entries.binary_search_by_key(&cell, |entry| entry.cell.into()).ok()?;
            Some(entries[index].value.into())
        }
        match self {
            Self::Narrow(entries) => find(entries, cell),
            Self::Wide(entries) => find(entries, cell),
        }
    }

    /// Calls `visit` with each cell and its value.
    pub fn for_each(&self, mut visit: impl FnMut(usize, u64)) {
        match self {
            Self::Narrow(entries) => {
                entries.iter().for_each(|e| visit(e.cell.into(), e.value.into()))
            }
            Self::Wide(entries) => entries.iter().for_each(|e| visit(e.cell.into(), e.value)),
        }
    }

    pub fn bytes(&self) -> usize {
        /// What the allocator adds to a block, at most.
        const HEADER: usize = 16;
        let entries = match self {
            Self::Narrow(entries) => size_of_val(&**entries),
            Self::Wide(entries) => size_of_val(&**entries),
        };
        HEADER + entries
    }
}
