use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::tables::{OnProgress, Tables};
use crate::solver::{Position, Triangle};

/// There are two workers, so that a hint never queues behind a count, and giving up other work
/// never loses one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkerId {
    /// It keeps finished counts, and answers all that reads them.
    Counts,
    Other,
}

/// Something to work out, with its own type of answer.
pub trait Request: Clone + PartialEq {
    type Answer: Clone + Debug + Serialize + DeserializeOwned;

    const WORKER: WorkerId = WorkerId::Counts;

    /// Works it out, however long that takes. The worker calls this.
    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Self::Answer;

    /// The answer, if the page can work it out without a pause.
    ///
    /// The page calls only this, so the code behind slow answers stays out of its download.
    fn answer_now(&self, _: &mut Tables) -> Option<Self::Answer> {
        None
    }

    /// Whether the worker is to be ended afterwards, as WebAssembly never gives memory back.
    fn is_heavy(&self) -> bool {
        false
    }
}

/// Whether the board is so small that solving it takes no noticeable time.
pub fn is_instant(position: Position) -> bool {
    position.triangle().side() <= Triangle::CLASSIC.side()
}
