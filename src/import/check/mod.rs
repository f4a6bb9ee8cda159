//! Checks a program's whole list of solutions. `docs/reading.md` gives the rules.

mod bookmark;
mod cause;
mod games;
mod layout;
mod report;
mod source;
mod tally;

pub use report::{Case, Cause, Listed, MAX_FILE_BYTES, MAX_GAMES, MAX_LISTED, Refusal, Report};

use super::tokens::LINE_ENDS;
use crate::notation::Notation;
use crate::solver::study::is_slow_to_count;
use crate::solver::{Problem, Solutions};
use bookmark::Bookmark;
use games::Games;
use layout::Layout;
use tally::Tally;

/// Where two notations fit `text`, `chosen` wins. `progress` is told the percentage read.
pub fn check(
    text: &str,
    problem: Problem,
    chosen: Notation,
    progress: &mut dyn FnMut(u8),
) -> Result<Report, Refusal> {
    if !is_text(text) {
        return Err(Refusal::NotText);
    }
    let Layout { source, convention, boundaries, .. } =
        Layout::of(text, problem.start, chosen).ok_or(Refusal::NoGames)?;
    // Counting lines is far quicker than reading them.
    let digits = 2 * problem.start.peg_count();
    let has_game = |line: &&str| line.bytes().filter(u8::is_ascii_digit).count() >= digits;
    if boundaries.spacing == Some(0) && text.split(LINE_ENDS).filter(has_game).count() > MAX_GAMES {
        return Err(Refusal::TooManyGames);
    }
    let (mut tally, mut bookmark) = (Tally::default(), Bookmark::new(text));
    for game in Games::new(source.read(text, progress), boundaries) {
        if tally.games == MAX_GAMES {
            return Err(Refusal::TooManyGames);
        }
        tally.add(problem, &game, bookmark.pass(&game), text);
    }
    if !tally.is_legal_play() {
        let (cause, first) = (cause::of_no_verdict(&tally), tally.first.ok_or(Refusal::NoGames)?);
        return Err(Refusal::Unreadable { convention, first: first.into(), cause });
    }

    // Only a crowded board of the largest size takes seconds to count.
    let solutions = (!is_slow_to_count(problem.start)).then(|| problem.solve().ok()).flatten();
    let listed = solutions.as_ref().filter(|solutions| solutions.count() <= MAX_GAMES as u64);
    let is_other = |(solved, count): &(Problem, u64)| {
        solved.start != problem.start || *count > tally.found.len() as u64 + tally.repeated.count
    };
    Ok(Report {
        problem,
        convention,
        games: tally.games as u64,
        found: tally.found.len() as u64,
        total: solutions.as_ref().map(Solutions::count),
        missing: listed.map(|solutions| missing(&tally, solutions)),
        cause: cause::of(&tally, solutions.as_ref(), listed),
        others: tally.solved.into_iter().filter(is_other).collect(),
        repeated: tally.repeated,
        wrong: tally.wrong,
        elsewhere: tally.elsewhere,
        lost: tally.lost,
        passed_over: bookmark.finish(),
    })
}

/// Decoding leaves other files full of NULs and control codes. Text may have a few.
fn is_text(text: &str) -> bool {
    let head = || text.chars().take(4_000);
    let odd = head().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\u{1b}');
    20 * odd.count() <= head().count()
}

fn missing(tally: &Tally, solutions: &Solutions) -> Vec<u64> {
    let absent = solutions.iter().zip(1..).filter(|(jumps, _)| !tally.found.contains_key(jumps));
    absent.map(|(_, number)| number).collect()
}
