//! The state that each view owns. Set up's is a [`Draft`](super::Draft).

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Awaited, Board, Exercise, Hand, Run, Step};
use crate::analysis::Filter;
use crate::solver::Problem;

/// Play has one, and Puzzles another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub hand: Hand,
    pub board: Board,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Solutions {
    /// The solutions are those of the puzzle in hand, and not of Play's problem.
    pub is_of_puzzle: bool,
    pub board: Board,
    pub filter: Filter,
    /// A narrow screen has the list in place of the map.
    pub shows_list: bool,
    /// The indexes of the rows that the list last asked for.
    #[serde(skip)]
    pub(super) rows: Range<u64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Learn {
    /// `None` while there is only the list of lessons.
    pub page: Option<LessonPage>,
    pub board: Board,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LessonPage {
    Exercise(Exercise),
    /// The run as its component last told of it.
    Search(Run),
}

impl Solutions {
    /// Starts afresh, on another problem.
    pub(super) fn turn_to(&mut self, is_of_puzzle: bool) {
        (self.is_of_puzzle, self.filter) = (is_of_puzzle, Filter::default());
        self.board.show(None);
        self.board.wait_for(Awaited::Match);
    }
}

impl Learn {
    pub fn step(&self) -> Option<Step> {
        self.page.as_ref().map(|page| match page {
            LessonPage::Exercise(exercise) => exercise.step,
            LessonPage::Search(run) => run.step,
        })
    }

    /// Opens the page that searches a problem of the player's.
    pub(super) fn search(&mut self, problem: Problem) {
        self.page = Some(LessonPage::Search(Run::new(Step::OwnSearch, problem)));
    }
}
