//! Lets one row stand in for its two images, a third and two thirds of a turn away.
//!
//! A position has as many ways to finish anywhere as its images have. On sides 4 and 7 a turn also
//! keeps each hole's colour, so it takes a whole row to another row of the same band.

use super::packing::Packing;
use super::{Goal, Position, Problem, Triangle};

/// With more empty holes, the images of a start reach too few of the same positions to save work.
const MOST_VACANCIES: usize = 4;

/// The image of each key after one turn, and of each cell after one and after two.
pub(super) struct Turns {
    keys: Vec<u32>,
    cells: Vec<u32>,
    cells_twice: Vec<u32>,
}

impl Turns {
    /// Whether turns hold for `problem`, and pay.
    pub fn suit(Problem { start, goal }: Problem) -> bool {
        goal == Goal::Anywhere
            && start.triangle().side() % 3 == 1
            && start.complement().peg_count() <= MOST_VACANCIES
    }

    pub fn new(triangle: Triangle) -> Self {
        let packing = Packing::of(triangle);
        let (mut keys, mut cells) = (vec![0; packing.keys], vec![0; packing.cells]);
        for peg in triangle.holes().map(|hole| Position::empty(triangle).with(hole)) {
            let ((key, cell), image) = (packing.pack(peg), packing.pack(turned(peg)));
            (keys[key], cells[cell]) = (image.0 as u32, image.1 as u32);
        }
        // The image of several pegs is that of the lowest, joined with that of the rest.
        for images in [&mut keys, &mut cells] {
            for pegs in 1..images.len() {
                let rest = pegs & (pegs - 1);
                images[pegs] = images[pegs ^ rest] | images[rest];
            }
        }
        // Three turns are none, so two undo one.
        let mut cells_twice = vec![0; packing.cells];
        for (cell, &once) in (0..).zip(&cells) {
            cells_twice[once as usize] = cell;
        }
        Self { keys, cells, cells_twice }
    }

    /// The lowest of the images of `key`, with the cells' images under each turn that leads to it.
    pub fn onto_lowest(&self, key: usize) -> (usize, impl Iterator<Item = &[u32]>) {
        let once = self.keys[key] as usize;
        let twice = self.keys[once] as usize;
        let lowest = key.min(once).min(twice);
        let turns = [(once, &self.cells), (twice, &self.cells_twice)].into_iter();
        (lowest, turns.filter(move |&(image, _)| image == lowest).map(|(_, cells)| &cells[..]))
    }

    /// The lower key that stands in for `key`, if any, and where each of its cells belongs.
    pub fn stand_in(&self, key: usize) -> Option<(usize, &[u32])> {
        let once = self.keys[key] as usize;
        let twice = self.keys[once] as usize;
        let (least, cells_back) =
            if once < twice { (once, &self.cells_twice) } else { (twice, &self.cells) };
        (least < key).then_some((least, cells_back))
    }
}

/// The position after a third of a turn.
pub(super) fn turned(position: Position) -> Position {
    let triangle = position.triangle();
    let pegs = position.pegs().filter_map(|peg| {
        triangle.hole_at(triangle.side() - 1 - peg.place(), peg.row() - peg.place())
    });
    pegs.fold(Position::empty(triangle), Position::with)
}
