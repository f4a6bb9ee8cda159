//! The verdict on a checked file, or why there is none.

use super::pasted::{NUMBERING, SWAP_MARKS, bad_jump, how, read_error};
use super::{Button, Group, words};
use crate::game::{Browse, Line, State};
use crate::import::{Case, Cause, Gap, Listed, MAX_GAMES, MAX_LISTED, Place};
use crate::import::{Question, Refusal, Report};
use crate::notation::{Convention, grouped, in_figures, in_words};
use crate::solver::{Goal, Jump, Problem};

pub const WHAT_TO_CHECK: &str = "Written a solver? Choose the text file that it printed, to see \
     which solutions are missing, repeated or wrong.";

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
        Some((_, Err(reason))) => Check::Refused(refusal(reason)),
        Some((request, Ok(report))) => Check::Ready {
            lines: lines(report),
            offers: offers(report, request.question, state.problem()),
            sections: sections(report),
        },
    }
}

/// How the file was read and what it was checked for, the verdict, and any likely cause.
pub fn lines(report: &Report) -> Vec<String> {
    let Report { problem, convention, .. } = *report;
    let (games, against) = (in_figures(report.games, "game"), problem_text(problem, convention));
    let read = format!("Read {games} {}. Checked for: {against}.", how(convention));
    let cause = report.cause.as_ref().map(|cause| cause_text(cause, report));
    [read, headline(report)].into_iter().chain(cause).collect()
}

/// The other ways to check the file: for another problem, or with its marks swapped.
pub fn offers(report: &Report, asked: Question, board: Problem) -> Vec<Button> {
    let button = |&(problem, wins): &(Problem, u64)| {
        let whose = if problem == board { " the board’s puzzle" } else { "" };
        let label = format!("Check for{whose}: {}", problem_text(problem, report.convention));
        Button::new(label, Browse::CheckAgain(Question { problem, is_fixed: true, ..asked }))
            .note(format!("{} in the file", in_figures(wins, "solution")))
    };
    let swapped = Question { swaps_marks: !asked.swaps_marks, ..asked };
    let swap = report.can_swap_marks.then(|| Button::new(SWAP_MARKS, Browse::CheckAgain(swapped)));
    report.others.iter().map(button).chain(swap).collect()
}

pub fn refusal(refusal: &Refusal) -> String {
    let unknown = format!("numbered in a way that isn’t known here. {NUMBERING}");
    let text = match refusal {
        Refusal::NotOpened => words::UNREADABLE,
        Refusal::TooManyGames => {
            &format!("That is over the limit of {} games.", grouped(MAX_GAMES as u64))
        }
        Refusal::NotText => "That file isn’t plain text. Choose the text that your solver printed.",
        Refusal::Empty => {
            "That file is empty. If your solver found nothing, a jump may be missing from its table."
        }
        Refusal::NoGames => &format!("No game was found. The holes may be {unknown}"),
        Refusal::Pictures(error) => &read_error(error),
        Refusal::SearchSteps => {
            "That file looks like the steps of a search. Print only the finished games."
        }
        Refusal::Unreadable => &format!(
            "Those games can’t be played. Their start may be missing, or their holes {unknown}"
        ),
    };
    text.to_owned()
}

fn missing(report: &Report) -> Option<u64> {
    Some(report.total?.saturating_sub(report.found))
}

/// `6,810 of 6,816 found: 6 missing, 3 repeated, 2 wrong`
fn headline(report: &Report) -> String {
    let (found, repeated, wrong) = (report.found, report.repeated.count, report.wrong.count);
    let faults = format!("{} repeated, {} wrong", grouped(repeated), grouped(wrong));
    let Some(total) = report.total else {
        return format!("{} found: {faults}", in_figures(found, "solution"));
    };
    let share = format!("{} of {} found", grouped(found), grouped(total));
    match found == total && found == report.games {
        true => format!("{share}, with no mistakes"),
        false => format!("{share}: {} missing, {faults}", grouped(total - found)),
    }
}

fn cause_text(cause: &Cause, report: &Report) -> String {
    let text = match cause {
        Cause::NeverPopped => {
            "Each game begins with the one before. \
             The program may never take a jump off its path when it backs up."
        }
        Cause::PrintedTwice => "Each solution that was found is printed twice.",
        Cause::UnusedJumps(gaps, results) => &unused_text(gaps, results, report),
        Cause::OneMirrorHalf => {
            "No solution in the file has its mirror image there. \
             The program may skip mirror images, such as one of two first jumps."
        }
        Cause::SkipsSeen => {
            "No two games end with the same jump. \
             The search may skip positions that it has seen, or it stopped early."
        }
    };
    text.to_owned()
}

fn unused_text(gaps: &[Gap], results: &[Jump], report: &Report) -> String {
    let names = |jumps: &[Jump]| {
        let triangle = report.problem.start.triangle();
        let name = |jump: &Jump| report.convention.jump_name(triangle, (jump.from(), jump.to()));
        Vec::from_iter(jumps.iter().map(name))
    };
    let causes = gaps.iter().enumerate().map(|(index, Gap { suspects, solutions })| {
        let which = if suspects.len() == 1 { "That" } else { "Any one of these" };
        let suspects = suspects.iter().map(|jumps| names(jumps).join(" or its reverse "));
        let suspects = Vec::from_iter(suspects).join(", nor ");
        let share = if missing(report) == Some(*solutions) { "all" } else { &grouped(*solutions) };
        let of = if index == 0 { "of the missing solutions" } else { "more" };
        Some(format!("No game uses {suspects}. {which} explains {share} {of}."))
    });
    let results = (!results.is_empty())
        .then(|| format!("As a result, no game uses {}.", words::list(&names(results), "or")));
    let advice = Some("Check the program’s table of jumps.".to_owned());
    words::sentences(Vec::from_iter(causes.chain([results, advice])))
}

/// `15 holes, hole 1 empty, last peg anywhere`
fn problem_text(Problem { start, goal }: Problem, convention: Convention) -> String {
    let name = |hole| convention.hole_name(start.triangle(), hole);
    let pegs = match start.sole_vacancy() {
        Some(hole) => format!("hole {} empty", name(hole)),
        None => format!("a position with {}", in_words(start.peg_count() as u64, "peg")),
    };
    let goal = match goal {
        Goal::Hole(hole) => &format!("in hole {}", name(hole)),
        Goal::Anywhere => "anywhere",
    };
    format!("{} holes, {pegs}, last peg {goal}", start.triangle().holes().len())
}

fn case_text(case: &Case, report: &Report) -> String {
    let name = |place: Place| match report.has_games_sharing_a_line {
        true => format!("game {}", grouped(place.game)),
        false => format!("line {}", grouped(place.line)),
    };
    let place = words::capitalised(&name(case.place));
    let pegs = case.start.after(&case.jumps).peg_count();
    let remark = match (case.repeats, &case.bad, case.jumps.last()) {
        (Some(first), ..) => return format!("{place} repeats {}.", name(first)),
        (_, Some(bad), _) => bad_jump(bad),
        (_, _, Some(last)) if pegs == 1 => {
            let solved = Problem { start: case.start, goal: Goal::Hole(last.to()) };
            problem_text(solved, report.convention) + "."
        }
        _ => format!("It stops with {} left.", in_words(pegs as u64, "peg")),
    };
    format!("{place}. {remark}")
}

/// The findings, by kind. Only a game from the report's own start can be shown on the board.
pub fn sections(report: &Report) -> Vec<Group> {
    let game = |case: &Case| {
        let text = case_text(case, report);
        if case.start != report.problem.start {
            return quote(text);
        }
        let bad = case.bad.as_ref().and_then(|bad| bad.ends);
        Button::new(text, Browse::Finding(Line::new(case.start, &case.jumps), bad))
    };
    let games = |kind, all: &Listed<Case>| section(kind, all.count, all.first.iter().map(game));
    let sections = [
        missing_section(report),
        games("repeated", &report.repeated),
        games("wrong", &report.wrong),
        games("won, but from another empty hole or ending in another hole", &report.elsewhere),
        games("lost: no jump is illegal, but several pegs are left", &report.lost),
        passed_over_section(&report.passed_over),
    ];
    sections.into_iter().flatten().collect()
}

fn missing_section(report: &Report) -> Option<Group> {
    let button = |&it: &u64| Button::new(format!("Solution {}", grouped(it)), Browse::Missing(it));
    let solutions = report.missing.iter().flatten().take(MAX_LISTED).map(button);
    let mut group = section("missing", missing(report)?, solutions)?;
    if report.missing.is_some() {
        let label = "Download the missing solutions";
        let download = Button::with_icon("download", label, Browse::DownloadMissing);
        group.buttons.insert(0, download.class("once"));
    }
    Some(group)
}

fn passed_over_section(lines: &Listed<(u64, String)>) -> Option<Group> {
    let quotes =
        lines.first.iter().map(|(line, text)| quote(format!("Line {}: “{text}”", grouped(*line))));
    let group = section("", lines.count, quotes)?;
    let note = group.note.map(|_| "Lines that look alike are listed once.".to_owned());
    Some(Group { heading: "Other text, not checked".to_owned(), note, ..group })
}

fn section(kind: &str, count: u64, buttons: impl Iterator<Item = Button>) -> Option<Group> {
    let buttons = Vec::from_iter(buttons);
    let note = match buttons.len() as u64 {
        0 => Some("There are too many to list.".to_owned()),
        listed => (listed < count).then(|| format!("These are the first {listed}.")),
    };
    let heading = format!("{} {kind}", grouped(count));
    (count > 0).then_some(Group { heading, note, layout: "rows", buttons })
}

/// A finding that puts nothing on the board.
fn quote(label: String) -> Button {
    Button { label, class: "quote", ..Button::default() }
}
