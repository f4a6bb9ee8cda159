//! The verdict on a checked file.

use super::words;
use crate::game::{Action, Browse, Drawer, Line, Playback, State};
use crate::import::{Cause, MAX_LISTED, Mistake, Report, Wrong};
use crate::notation::{grouped, in_figures};
use crate::solver::{Position, Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub cause: Option<String>,
    /// Another problem that the file fits better.
    pub better_fit: Option<Problem>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: String,
    pub findings: Vec<Finding>,
    /// Says so if there are more than are listed.
    pub note: Option<String>,
    pub can_download: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub text: String,
    /// Puts it on the board.
    pub action: Action,
}

/// The verdict, or why there is none. `None` until the check has run.
pub fn verdict(state: &State) -> Option<Result<Verdict, String>> {
    Some(match &**state.analysis.check.answer()? {
        Ok(report) => Ok(Verdict {
            headline: headline(report),
            cause: report.cause.as_ref().map(|cause| cause_text(state, report, cause)),
            better_fit: match report.cause {
                Some(Cause::OtherProblem(problem)) => Some(problem),
                _ => None,
            },
            sections: sections(report, state.problem().start),
        }),
        Err(refusal) => Err(refusal.to_string()),
    })
}

/// A title and the mistake, if `line` is the legal part of a wrong line of the file.
pub(super) fn verdict_on(state: &State, line: &Line) -> Option<(String, String)> {
    let report = state.analysis.check.answer()?.as_ref().as_ref().ok()?;
    let on_show = state.drawer() == Some(Drawer::Check) && line.upcoming().is_none();
    let mut alike =
        report.wrong.first.iter().filter(|wrong| on_show && wrong.jumps == line.jumps());
    let wrong = alike.next()?;
    Some(match alike.next() {
        None => (format!("Line {}.", grouped(wrong.line as u64)), mistake(report, wrong)),
        Some(_) => ("Several lines go wrong here.".to_owned(), String::new()),
    })
}

fn missing(report: &Report) -> Option<u64> {
    Some(report.total?.saturating_sub(report.found))
}

/// `6,810 of 6,816 found: 6 missing, 3 repeated, 2 wrong`
fn headline(report: &Report) -> String {
    let found = match report.total {
        Some(total) => format!("{} of {} found", grouped(report.found), grouped(total)),
        None => format!("{} found", in_figures(report.found, "solution")),
    };
    let faults: Vec<(u64, &str)> = (missing(report).map(|count| (count, "missing")).into_iter())
        .chain([(report.repeated.count, "repeated"), (report.wrong.count, "wrong")])
        .collect();
    if faults.iter().all(|&(count, _)| count == 0) {
        return format!("{found}, with no mistakes");
    }
    let faults: Vec<String> =
        faults.iter().map(|&(count, kind)| format!("{} {kind}", grouped(count))).collect();
    format!("{found}: {}", faults.join(", "))
}

fn cause_text(state: &State, report: &Report, cause: &Cause) -> String {
    match *cause {
        Cause::UnusedJump(jump) => format!(
            "The file never uses the jump {}. It may be missing from your table of jumps.",
            report.notation.jump(jump)
        ),
        Cause::OneMirrorHalf => {
            "The file holds one solution of each mirror pair, and not the other.".to_owned()
        }
        Cause::OtherProblem(problem) => format!(
            "The file fits another problem. {}.",
            words::problem(problem, state.settings.notation())
        ),
    }
}

fn mistake(report: &Report, wrong: &Wrong) -> String {
    match &wrong.mistake {
        Mistake::Jump(bad) => bad.to_string(),
        Mistake::Unfinished { pegs } => format!("It stops with {} left.", words::pegs(*pegs)),
        Mistake::EndsIn(hole) => format!("It ends in hole {}.", report.notation.hole(*hole)),
    }
}

fn sections(report: &Report, start: Position) -> Vec<Section> {
    let line_number = |line: usize| grouped(line as u64);
    let missing_ones = report.missing.iter().flatten().map(|&number| Finding {
        text: format!("Solution {}", grouped(number)),
        action: Browse::Watch(number).into(),
    });
    let repeated = report.repeated.first.iter().map(|repeat| Finding {
        text: format!(
            "Line {} repeats line {}.",
            line_number(repeat.line),
            line_number(repeat.first_line)
        ),
        action: Playback::Show(Line::new(start, &repeat.jumps)).into(),
    });
    let wrong = report.wrong.first.iter().map(|wrong| Finding {
        text: format!("Line {}. {}", line_number(wrong.line), mistake(report, wrong)),
        action: Playback::Show(Line::new(start, &wrong.jumps).at_end()).into(),
    });
    let missing = section("missing", missing(report).unwrap_or(0), missing_ones)
        .map(|section| Section { can_download: report.missing.is_some(), ..section });
    let repeated = section("repeated", report.repeated.count, repeated);
    [missing, repeated, section("wrong", report.wrong.count, wrong)].into_iter().flatten().collect()
}

fn section(kind: &str, count: u64, findings: impl Iterator<Item = Finding>) -> Option<Section> {
    let findings: Vec<Finding> = findings.take(MAX_LISTED).collect();
    let note = match findings.len() as u64 {
        0 => Some("There are too many to list.".to_owned()),
        listed => (listed < count).then(|| format!("These are the first {listed}.")),
    };
    let title = format!("{} {kind}", grouped(count));
    (count > 0).then_some(Section { title, findings, note, can_download: false })
}
