//! The drawer that reports on a checked file. `report` has its sentences.

use super::button::{Button, Group};
use super::report::{self, Finding, Section, Shows};
use super::words;
use crate::analysis::Pick;
use crate::game::{Browse, Line, Play, State};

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
        Some(None) => return Check::Refused(words::UNREADABLE.to_owned()),
        Some(Some(Err(refusal))) => return Check::Refused(report::refusal(refusal)),
        Some(Some(Ok(report))) => report::verdict(report),
    };
    let other = |(label, problem)| Button::new(label, Browse::CheckAgainst(problem));
    Check::Ready {
        lines: [verdict.read, verdict.headline].into_iter().chain(verdict.cause).collect(),
        others: verdict.others.into_iter().map(other).collect(),
        sections: verdict.sections.into_iter().map(section).collect(),
    }
}

fn section(Section { title, findings, note, can_download }: Section) -> Group {
    let download =
        Button::with_icon("download", "Download the missing solutions", Browse::DownloadMissing);
    let download = can_download.then_some(download.class("once"));
    let buttons = download.into_iter().chain(findings.into_iter().map(finding)).collect();
    Group { heading: title, note, layout: "rows", buttons }
}

fn finding(Finding { text, shows }: Finding) -> Button {
    match shows {
        Shows::Nothing => Button { label: text, class: "quote", ..Button::default() },
        Shows::Solution(number) => Button::new(text, Browse::Pick(Pick::Number(number))),
        Shows::Game { start, jumps, bad } => {
            Button::new(text, Play::Show(Line::new(start, &jumps), bad))
        }
    }
}
