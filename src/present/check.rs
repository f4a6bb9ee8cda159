//! The drawer that reports on a checked file. `report` has its sentences and buttons.

use super::{Button, Group, report};
use crate::game::State;

#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    /// In percent.
    Working(u8),
    /// Why there is no verdict.
    Refused(String),
    Ready {
        /// What was read, the verdict, and its likely cause.
        lines: Vec<String>,
        offers: Vec<Button>,
        sections: Vec<Group>,
    },
    Absent,
}

pub fn check(state: &State) -> Check {
    let Some(slot) = state.check() else { return Check::Absent };
    match slot.request().zip(slot.answer().map(AsRef::as_ref)) {
        None => slot.percent().map_or(Check::Absent, Check::Working),
        Some((_, Err(refusal))) => Check::Refused(report::refusal(refusal)),
        Some((request, Ok(report))) => Check::Ready {
            lines: report::lines(report),
            offers: report::offers(report, request.question, state.problem()),
            sections: report::sections(report),
        },
    }
}
