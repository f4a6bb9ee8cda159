//! The verdict on a checked file, or why there is none.

use super::button::{Button, Group};
use super::pasted::how;
pub use super::pasted::{bad_jump, other_reading, read_error, what_was_read};
use super::words;
use crate::analysis::Pick;
use crate::game::{Browse, Line, Play};
use crate::import::{Case, Cause, Convention, Listed, MAX_GAMES, MAX_LISTED, Refusal, Report};
use crate::notation::{grouped, in_figures, in_words};
use crate::solver::{Goal, Jump, Position, Problem, Triangle};

const PLAIN_FORM: &str = "One game on each line always works, with jumps like 4-1 6-4 1-6.";

/// How the file was read and what it was checked for, the verdict, and any likely cause.
pub fn lines(report: &Report) -> Vec<String> {
    let Report { problem, convention, .. } = *report;
    let (games, against) = (in_figures(report.games, "game"), problem_text(problem, convention));
    let read = format!("Read {games} {}. Checked for: {against}.", how(convention));
    let triangle = problem.start.triangle();
    let cause = report.cause.as_ref().map(|cause| cause_text(cause, convention, triangle));
    [read, headline(report)].into_iter().chain(cause).collect()
}

/// A button for each other problem that games in the file solve.
pub fn other_problems(report: &Report) -> Vec<Button> {
    let button = |&(problem, count): &(Problem, u64)| {
        let (games, against) =
            (in_figures(count, "game"), problem_text(problem, report.convention));
        Button::new(format!("Check {games} for: {against}"), Browse::CheckAgainst(problem))
    };
    report.others.iter().map(button).collect()
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotOpened => words::UNREADABLE.to_owned(),
        Refusal::TooManyGames => {
            format!("That is over the limit of {} games.", grouped(MAX_GAMES as u64))
        }
        Refusal::NotText => "That file isn’t plain text. Save it as UTF-8 text.".to_owned(),
        Refusal::NoGames => format!("No games found. {PLAIN_FORM}"),
        Refusal::Unreadable { convention, first, cause } => {
            let triangle = first.start.triangle();
            let cause = cause.as_ref().map(|cause| cause_text(cause, *convention, triangle) + "\n");
            let jumps = first.jumps.iter().map(|&jump| jump_text(jump, *convention, triangle));
            let jumps = if first.jumps.is_empty() {
                "no legal jump".to_owned()
            } else {
                Vec::from_iter(jumps).join(" ")
            };
            format!(
                "That file couldn’t be read as a list of whole games, so there is no verdict.\n\
                 {}Its first game, read {}, has {jumps}.\n{}\n{PLAIN_FORM}",
                cause.unwrap_or_default(),
                how(*convention),
                case_text(first, *convention)
            )
        }
    }
}

/// None are missing from a file that is about other problems.
fn missing(report: &Report) -> Option<u64> {
    let total = report.total.filter(|_| report.found > 0 || report.others.is_empty())?;
    Some(total.saturating_sub(report.found))
}

/// `6,810 of 6,816 found: 6 missing, 3 repeated, 2 wrong`
fn headline(report: &Report) -> String {
    let found = match report.total {
        _ if report.found == 0 && !report.others.is_empty() => {
            "These games solve a different puzzle".to_owned()
        }
        Some(total) => format!("{} of {} found", grouped(report.found), grouped(total)),
        None => format!("{} found", in_figures(report.found, "solution")),
    };
    let (repeated, wrong) = (report.repeated.count, report.wrong.count);
    let faults = format!("{} repeated, {} wrong", grouped(repeated), grouped(wrong));
    match missing(report) {
        None | Some(0) if repeated + wrong == 0 => format!("{found}, with no mistakes"),
        Some(missing) => format!("{found}: {} missing, {faults}", grouped(missing)),
        None => format!("{found}: {faults}"),
    }
}

fn cause_text(cause: &Cause, convention: Convention, triangle: Triangle) -> String {
    let text = match cause {
        Cause::NeverPopped => {
            "Each game begins with the one before. \
             The program may never take a jump off its path when it backs up."
        }
        Cause::PrintedTwice => "Every solution is printed twice.",
        Cause::UnusedJumps(jumps) => &format!(
            "No solution in the file uses {}. Check your table of jumps.",
            words::list(
                &Vec::from_iter(jumps.iter().map(|&jump| jump_text(jump, convention, triangle))),
                "or"
            )
        ),
        Cause::OneMirrorHalf => {
            "The file holds half of the solutions. The rest are their mirror images."
        }
        Cause::SkipsSeen => {
            "Games that part never meet again before the end. \
             The search may skip positions that it has seen, or it stopped early."
        }
        Cause::SearchSteps => "It looks like the steps of a search. Print only the finished games.",
    };
    text.to_owned()
}

fn jump_text(jump: Jump, convention: Convention, triangle: Triangle) -> String {
    let [from, to] = [jump.from(), jump.to()].map(|hole| convention.hole_name(triangle, hole));
    if convention.is_landing_first { format!("{to}←{from}") } else { format!("{from}-{to}") }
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

fn case_text(case: &Case, convention: Convention) -> String {
    let (line, pegs) = (grouped(case.line), case.start.after(&case.jumps).peg_count());
    let remark = match (case.repeats, &case.bad, case.jumps.last()) {
        (Some(first), ..) => return format!("Line {line} repeats line {}.", grouped(first)),
        (_, Some(bad), _) => bad_jump(bad),
        (_, _, Some(last)) if pegs == 1 => {
            let solved = Problem { start: case.start, goal: Goal::Hole(last.to()) };
            problem_text(solved, convention) + "."
        }
        _ => format!("It stops with {} left.", in_words(pegs as u64, "peg")),
    };
    format!("Line {line}. {remark}")
}

/// The findings, by kind. Only a game from `board_start` can be shown on the board.
pub fn sections(report: &Report, board_start: Position) -> Vec<Group> {
    let game = |case: &Case| {
        let text = case_text(case, report.convention);
        if case.start != board_start {
            return quote(text);
        }
        let bad = case.bad.as_ref().and_then(|bad| bad.ends);
        Button::new(text, Play::Show(Line::new(case.start, &case.jumps), bad))
    };
    let games = |kind, games: &Listed<Case>| {
        section(kind, games.count, games.first.iter().map(game).collect())
    };
    let sections = [
        missing_section(report),
        games("repeated", &report.repeated),
        games("wrong", &report.wrong),
        games("legal, with another start or finish", &report.elsewhere),
        games("legal, but stuck with several pegs", &report.lost),
        passed_over_section(&report.passed_over),
    ];
    sections.into_iter().flatten().collect()
}

fn missing_section(report: &Report) -> Option<Group> {
    let solutions = report.missing.iter().flatten().take(MAX_LISTED).map(|&number| {
        Button::new(format!("Solution {}", grouped(number)), Browse::Pick(Pick::Number(number)))
    });
    let mut group = section("missing", missing(report)?, solutions.collect())?;
    if report.missing.is_some() {
        let label = "Download the missing solutions";
        let download = Button::with_icon("download", label, Browse::DownloadMissing);
        group.buttons.insert(0, download.class("once"));
    }
    Some(group)
}

fn passed_over_section(lines: &Listed<(u64, String)>) -> Option<Group> {
    let kind = if lines.count == 1 { "line passed over" } else { "lines passed over" };
    let quotes =
        lines.first.iter().map(|(line, text)| quote(format!("Line {}: “{text}”", grouped(*line))));
    let group = section(kind, lines.count, quotes.collect())?;
    let note = group.note.map(|_| "Lines that look alike are listed once.".to_owned());
    Some(Group { note, ..group })
}

fn section(kind: &str, count: u64, buttons: Vec<Button>) -> Option<Group> {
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
