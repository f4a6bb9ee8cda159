//! What the page, or a worker, remembers from one request to the next.

use std::rc::Rc;

use super::layout::lay_out;
use super::map::Map;
use crate::solver::study::{Catalogue, OnProgress, SPARE_BYTES};
use crate::solver::{Problem, Solutions};

/// Enough to try a few goals and come back.
const KEPT_COUNTS: usize = 6;

#[derive(Clone, Default)]
pub struct Tables {
    /// The most recently used comes last.
    counted: Vec<Rc<Solutions>>,
    catalogue: Option<(Problem, Rc<Catalogue>)>,
    map: Option<(Problem, Option<Rc<Map>>)>,
}

impl Tables {
    /// The solutions of `problem`, or `None` if there are too many to count.
    pub(super) fn solutions(
        &mut self,
        problem: Problem,
        progress: OnProgress,
    ) -> Option<Rc<Solutions>> {
        let solutions = match self.counted.iter().position(|kept| kept.problem() == problem) {
            Some(index) => self.counted.remove(index),
            None => {
                self.make_room();
                Rc::new(problem.solve_with_progress(progress).ok()?)
            }
        };
        self.counted.push(solutions.clone());
        Some(solutions)
    }

    pub(super) fn catalogue(&mut self, solutions: &Solutions) -> Rc<Catalogue> {
        self.catalogue.take_if(|(problem, _)| *problem != solutions.problem());
        let fresh = || (solutions.problem(), Rc::new(Catalogue::of(solutions)));
        self.catalogue.get_or_insert_with(fresh).1.clone()
    }

    pub(super) fn map(&mut self, solutions: &Solutions) -> Option<Rc<Map>> {
        self.map.take_if(|(problem, _)| *problem != solutions.problem());
        let fresh = || (solutions.problem(), lay_out(solutions).map(Rc::new));
        self.map.get_or_insert_with(fresh).1.clone()
    }

    /// Forgets the oldest counts, until there is memory for a sweep of the largest board.
    pub(super) fn make_room(&mut self) {
        while self.counted.len() >= KEPT_COUNTS
            || self.counted.iter().map(|kept| kept.bytes()).sum::<usize>() > SPARE_BYTES
        {
            self.counted.remove(0);
        }
    }
}
