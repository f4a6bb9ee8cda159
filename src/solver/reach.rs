//! The forward sweep: every position that a game can reach.

use super::Position;
use super::packing::{Packing, Steps, slot};

/// A set of positions with the same number of pegs: a word of cells for each key, in key order.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub keys: Vec<u32>,
    pub words: Vec<u64>,
}

impl Layer {
    pub fn with_capacity(words: usize) -> Self {
        Self { keys: Vec::with_capacity(words), words: Vec::with_capacity(words) }
    }

    pub fn push(&mut self, key: u32, word: u64) {
        self.keys.push(key);
        self.words.push(word);
    }

    pub fn positions(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The index of the word that holds this position, if the set has it.
    pub fn find(&self, (key, cell): (u32, usize)) -> Option<usize> {
        let index = self.keys.binary_search(&key).ok()?;
        (self.words[index] >> cell & 1 == 1).then_some(index)
    }
}

/// The positions after 0, 1, 2… jumps from `start`, for as long as there are any.
pub(super) fn layers(
    start: Position,
    packing: &Packing,
    steps: &Steps,
    onlayer: &mut dyn FnMut(),
) -> Vec<Layer> {
    let mut layers = Vec::new();
    let mut next = vec![0_u64; packing.slots()];
    let mut layer = Layer::default();
    let (mut sibling, cell) = packing.pack(start);
    layer.push(sibling, 1 << cell);

    while !layer.keys.is_empty() {
        for (&key, &word) in layer.keys.iter().zip(&layer.words) {
            steps.for_each_from(key, |step| next[slot(key ^ step.key)] |= step.apply(word));
        }
        layers.push(layer);
        onlayer();

        // Each jump flips the parity of colours 1 and 2.
        sibling ^= 0b11;
        layer = Layer::with_capacity(next.iter().filter(|&&word| word != 0).count());
        for (slot, word) in next.iter_mut().enumerate() {
            if *word != 0 {
                layer.push(packing.key_in(slot, sibling), std::mem::take(word));
            }
        }
    }
    layers
}
