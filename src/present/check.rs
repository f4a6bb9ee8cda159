//! The drawer that reports on a checked file. `report` has its sentences.

use super::button::{Button, Group};
use super::report::{self, Finding, Section, Shows};
use crate::analysis::Pick;
use crate::game::{Browse, Line, Play, State};
use crate::solver::Position;

#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    /// In percent.
    Working(u8),
    /// Why there is no verdict.
    Refused(String),
    Ready {
        /// What was read, the verdict, and its likely cause.
        lines: Vec<String>,
        /// The other problems that the file holds games of.
        others: Vec<Button>,
        sections: Vec<Group>,
    },
    Absent,
}

pub fn check(state: &State) -> Check {
    let slot = &state.work.slots.check;
    let verdict = match slot.answer().map(AsRef::as_ref) {
        None => return slot.percent().map_or(Check::Absent, Check::Working),
        Some(Err(refusal)) => return Check::Refused(report::refusal(refusal)),
        Some(Ok(report)) => report::verdict(report),
    };
    let other = |(label, problem)| Button::new(label, Browse::CheckAgainst(problem));
    Check::Ready {
        lines: [verdict.read, verdict.headline].into_iter().chain(verdict.cause).collect(),
        others: verdict.others.into_iter().map(other).collect(),
        sections: verdict
            .sections
            .into_iter()
            .map(|it| section(it, state.problem().start))
            .collect(),
    }
}

fn section(Section { title, findings, note, can_download }: Section, start: Position) -> Group {
    let download =
        Button::with_icon("download", "Download the missing solutions", Browse::DownloadMissing);
    let download = can_download.then_some(download.class("once"));
    let buttons =
        download.into_iter().chain(findings.into_iter().map(|it| finding(it, start))).collect();
    Group { heading: title, note, layout: "rows", buttons }
}

/// Only a game from the board's own start can be shown on it.
fn finding(Finding { text, shows }: Finding, own_start: Position) -> Button {
    match shows {
        Shows::Solution(number) => Button::new(text, Browse::Pick(Pick::Number(number))),
        Shows::Game { start, jumps, bad } if start == own_start => {
            Button::new(text, Play::Show(Line::new(start, &jumps), bad))
        }
        Shows::Game { .. } | Shows::Nothing => {
            Button { label: text, class: "quote", ..Button::default() }
        }
    }
}
