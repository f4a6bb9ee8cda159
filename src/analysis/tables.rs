//! What the worker remembers from one request to the next.

use std::rc::Rc;

use crate::solver::study::{Catalogue, SPARE_BYTES};
use crate::solver::{Problem, Solutions};

/// Hears how far a long piece of work has got, in percent.
pub type OnProgress<'a> = &'a mut dyn FnMut(u8);

#[derive(Default)]
pub struct Tables {
    /// The most recently used comes last.
    counted: Vec<Rc<Solutions>>,
    catalogue: Option<(Problem, Rc<Catalogue>)>,
}

impl Tables {
    /// The solutions of `problem`, if they have been counted and kept.
    pub(super) fn kept(&mut self, problem: Problem) -> Option<Rc<Solutions>> {
        let index = self.counted.iter().position(|solutions| solutions.problem() == problem)?;
        self.counted[index..].rotate_left(1);
        self.counted.last().cloned()
    }

    /// The solutions of `problem`, or `None` if there are too many to count.
    pub(super) fn solutions(
        &mut self,
        problem: Problem,
        progress: OnProgress,
    ) -> Option<Rc<Solutions>> {
        self.kept(problem).or_else(|| {
            self.make_room();
            let solutions = Rc::new(problem.solve_with_progress(progress).ok()?);
            self.counted.push(solutions.clone());
            Some(solutions)
        })
    }

    pub(super) fn catalogue(&mut self, solutions: &Solutions) -> Rc<Catalogue> {
        self.catalogue.take_if(|(problem, _)| *problem != solutions.problem());
        let fresh = || (solutions.problem(), Rc::new(Catalogue::of(solutions)));
        self.catalogue.get_or_insert_with(fresh).1.clone()
    }

    /// Forgets the oldest counts, until there is memory for a sweep of the largest board.
    pub(super) fn make_room(&mut self) {
        while self.counted.iter().map(|solutions| solutions.bytes()).sum::<usize>() > SPARE_BYTES {
            self.counted.remove(0);
        }
    }
}
