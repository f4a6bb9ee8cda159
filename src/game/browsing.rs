//! How the list of solutions is being looked at.

use crate::analysis::Filter;
use crate::solver::Problem;

#[derive(Clone, Debug)]
pub struct Browsing {
    problem: Problem,
    filter: Filter,
    first_row: u64,
}

impl Browsing {
    pub(super) fn new(problem: Problem, filter: Filter) -> Self {
        Self { problem, filter, first_row: 0 }
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// The index from which the list needs rows.
    pub(super) fn first_row(&self) -> u64 {
        self.first_row
    }

    pub(super) fn need_rows_from(&mut self, first_row: u64) {
        self.first_row = first_row;
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        *self = Self::new(self.problem, filter);
    }

    /// A filter means nothing in another problem.
    pub(super) fn follow(&mut self, problem: Problem) {
        if problem != self.problem {
            *self = Self::new(problem, Filter::default());
        }
    }
}
