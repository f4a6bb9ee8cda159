//! Requests that read a player's text.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::request::Request;
use super::tables::{OnProgress, Tables};
use crate::import::{self, Pasted, ReadError};
use crate::import::{Refusal, Report, check};
use crate::notation::Notation;
use crate::solver::{Position, Problem};

/// One game or position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paste {
    pub text: Rc<str>,
    /// The position that is showing, which the text may continue.
    pub board: Position,
    pub notation: Notation,
}

impl Request for Paste {
    type Answer = Result<Pasted, ReadError>;

    fn answer(&self, _: &mut Tables, _: OnProgress) -> Self::Answer {
        import::read(&self.text, self.board, self.notation)
    }
}

/// A program's whole list of solutions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub text: Rc<str>,
    pub problem: Problem,
    pub notation: Notation,
}

impl Request for Check {
    type Answer = Result<Report, Refusal>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Self::Answer {
        tables.make_room();
        check(&self.text, self.problem, self.notation, progress)
    }
}
