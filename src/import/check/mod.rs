//! Checks a program's whole list of solutions. `docs/reading.md` gives the rules.

mod cause;
mod games;
mod layout;
mod lines;
mod report;
mod tally;

pub use report::{
    Cause, Findings, MAX_FILE_BYTES, MAX_GAMES, MAX_LISTED, Mistake, Refusal, Repeat, Report, Wrong,
};

use crate::notation::Notation;
use crate::solver::{Problem, Solutions};
use games::Games;
use layout::Layout;
use tally::Tally;

/// Where two notations fit `text`, `notation` wins. `progress` is told the percentage read.
pub fn check(
    text: &str,
    problem: Problem,
    notation: Notation,
    progress: &mut dyn FnMut(u8),
) -> Result<Report, Refusal> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge);
    }
    if !is_text(text) {
        return Err(Refusal::NotText);
    }
    let layout = Layout::of(text, problem.start, notation).ok_or(Refusal::NoGames)?;
    if layout.game_lines(text) > MAX_GAMES {
        return Err(Refusal::TooManyGames);
    }
    let mut games = Games::new(text, &layout);
    let mut tally = Tally::new(problem, layout.start);
    while let Some((written, lines)) = games.next(progress) {
        if tally.games == MAX_GAMES {
            return Err(Refusal::TooManyGames);
        }
        tally.add(text, written, lines);
    }
    if tally.games == 0 {
        return Err(Refusal::NoGames);
    }

    let is_quick = problem.start.triangle().side() < 7 || problem.start.peg_count() <= 16;
    let solutions = is_quick.then(|| problem.solve().ok()).flatten();
    let total = solutions.as_ref().map(Solutions::count);
    let listed = solutions.filter(|solutions| solutions.count() <= MAX_GAMES as u64);
    Ok(Report {
        found: tally.found.len() as u64,
        total,
        missing: listed.as_ref().map(|solutions| missing(&tally, solutions)),
        notation: layout.notation().unwrap_or(notation),
        cause: cause::cause(&tally, total, listed.as_ref()),
        repeated: tally.repeated,
        wrong: tally.wrong,
    })
}

/// Decoding leaves other files full of NULs and replacement characters. Text may have a few.
fn is_text(text: &str) -> bool {
    let head = || text.chars().take(4_000);
    let odd = head().filter(|&c| c == '\0' || c == char::REPLACEMENT_CHARACTER);
    10 * odd.count() <= head().count()
}

fn missing(tally: &Tally, solutions: &Solutions) -> Vec<u64> {
    let numbered = solutions.iter().zip(1..);
    numbered
        .filter(|(jumps, _)| !tally.found.contains_key(jumps))
        .map(|(_, number)| number)
        .collect()
}
