//! Requests that read a player's text, or write one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Filter, LIST_LIMIT, Matches, OnProgress, Request, Tables, WorkerId};
use crate::import::{self, Pasted, Question, ReadError, Refusal, Report};
use crate::notation::{Convention, Notation};
use crate::solver::{Position, Problem};

/// One game or position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PasteRequest {
    pub text: Rc<str>,
    /// The position that is showing, which the text may continue.
    pub board: Position,
    pub notation: Notation,
}

impl Request for PasteRequest {
    type Answer = Result<Pasted, ReadError>;

    const WORKER: WorkerId = WorkerId::Other;

    fn answer(&self, _: &mut Tables, _: OnProgress) -> Self::Answer {
        import::read(&self.text, self.board, self.notation)
    }
}

/// A program's whole list of solutions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckRequest {
    /// `None` stands for the file that was chosen last. The worker reads that itself.
    pub text: Option<Rc<str>>,
    pub question: Question,
}

impl Request for CheckRequest {
    type Answer = Result<Report, Refusal>;

    const WORKER: WorkerId = WorkerId::Other;

    fn answer(&self, _: &mut Tables, progress: OnProgress) -> Self::Answer {
        let text = self.text.as_ref().ok_or(Refusal::NotOpened)?;
        import::check(text, self.question, progress)
    }

    fn is_heavy(&self) -> bool {
        true
    }
}

/// The text of a file with a solution on each line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportRequest {
    pub problem: Problem,
    pub filter: Filter,
    /// If given, only the solutions with these numbers, in rising order.
    pub only: Option<Vec<u64>>,
    pub convention: Convention,
}

impl Request for ExportRequest {
    type Answer = String;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> String {
        let Some(solutions) = tables.solutions(self.problem, progress) else {
            return String::new();
        };
        let matches = Matches::new(solutions, &self.filter, tables);
        let listed = || matches.numbers().take(LIST_LIMIT as usize).collect();
        let numbers: Vec<u64> = self.only.clone().unwrap_or_else(listed);
        let (Some(&first), Some(&last)) = (numbers.first(), numbers.last()) else {
            return String::new();
        };
        // Walking the list is far quicker than looking up each number.
        (first..=last)
            .zip(matches.solutions.iter_at(first))
            .filter(|(number, _)| numbers.binary_search(number).is_ok())
            .map(|(_, jumps)| self.convention.game(self.problem.start, &jumps) + "\n")
            .collect()
    }
}
