//! Checks a program's whole list of solutions. `docs/reading.md` gives the rules.

mod bookmark;
mod cause;
mod games;
mod layout;
mod report;
mod tally;

pub use report::*;

use self::{bookmark::Bookmark, games::Games, layout::Layout, tally::Tally};
use super::tokens::LINE_ENDS;
use super::{Pictures, PlayedOut};
use crate::solver::study::{OnProgress, is_slow_to_count};
use crate::solver::{Goal, Problem, Solutions};

pub fn check(text: &str, question: Question, progress: OnProgress) -> Result<Report, Refusal> {
    // Decoding leaves other files full of NULs and control codes. Text may have a few.
    let head = String::from_iter(text.chars().take(4_000));
    let odd = head.chars().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\u{1b}');
    if 20 * odd.count() > head.chars().count() {
        return Err(Refusal::NotText);
    } else if text.trim_start_matches('\u{feff}').trim_start().is_empty() {
        return Err(Refusal::Empty);
    }
    let unread = |otherwise| Pictures::of(&head).fault().map_or(otherwise, Refusal::Pictures);
    let Layout { source, convention, boundaries, can_swap_marks, .. } =
        Layout::of(text, question).ok_or_else(|| unread(Refusal::NoGames))?;
    // Counting lines is far quicker than reading them.
    let digits = 2 * question.problem.start.peg_count();
    let has_game = |line: &&str| line.bytes().filter(u8::is_ascii_digit).count() >= digits;
    if boundaries.spacing == Some(0) && text.split(LINE_ENDS).filter(has_game).count() > MAX_GAMES {
        return Err(Refusal::TooManyGames);
    }
    let (mut tally, mut bookmark, mut sample) = (Tally::default(), Bookmark::new(text), None);
    for game in Games::new(source.read(text, progress), boundaries) {
        if games::is_play(&game, tally.place.game > 0) {
            tally.add(&game, text, &mut bookmark);
        }
        if tally.place.game > MAX_GAMES as u64 {
            return Err(Refusal::TooManyGames);
        }
        // A search's steps show in the first game that isn't played to its end, or thing like one.
        let rank = |it: &PlayedOut| (!it.is_over(), games::is_play(it, false), it.length > 3);
        if sample.as_ref().is_none_or(|best| rank(&game) > rank(best)) {
            sample = Some(game);
        }
    }
    let game = sample.ok_or_else(|| unread(Refusal::NoGames))?;
    if !tally.is_certain() {
        let is_search = cause::is_search(&tally, &game);
        return Err(if is_search { Refusal::SearchSteps } else { unread(Refusal::Unreadable) });
    }

    let problem = problem_of(&tally, question);
    let others = tally.problems.iter().copied().filter(|&other| other != question.problem);
    // A search for every win may have found only those that end in one hole.
    let anywhere = Some(Problem { goal: Goal::Anywhere, ..problem })
        .filter(|&anywhere| tally.problems.contains(&problem) && anywhere != question.problem);
    let others = [question.problem].into_iter().chain(others).chain(anywhere);
    let others = others.filter(|&other| other != problem).take(MAX_LISTED);
    let others = others.map(|other| (other, tally.count(other))).collect();
    let elsewhere = tally.narrow_to(problem);
    // Only a crowded board of the largest size takes seconds to count.
    let solutions = (!is_slow_to_count(problem.start)).then(|| problem.solve().ok()).flatten();
    let listed = solutions.as_ref().filter(|solutions| solutions.count() <= MAX_GAMES as u64);
    Ok(Report {
        problem,
        convention,
        can_swap_marks,
        has_games_sharing_a_line: tally.has_games_sharing_a_line,
        games: tally.place.game,
        found: tally.wins.len() as u64,
        total: solutions.as_ref().map(Solutions::count),
        missing: listed.map(|solutions| missing(&tally, solutions)),
        cause: cause::of(&tally, solutions.as_ref(), listed),
        others,
        repeated: tally.repeated,
        wrong: tally.wrong,
        elsewhere,
        lost: tally.lost,
        passed_over: bookmark.finish(),
    })
}

/// The one that all the file's wins share, unless two in three solve the board's. No one finish has
/// so large a share of a search for every win, so the others are then strays.
fn problem_of(tally: &Tally, Question { problem, is_fixed, .. }: Question) -> Problem {
    let suits = is_fixed || 3 * tally.count(problem) >= 2 * tally.wins.len() as u64;
    if let (&[own], false) = (&tally.problems[..], suits) { own } else { problem }
}

fn missing(tally: &Tally, solutions: &Solutions) -> Vec<u64> {
    let is_found = |jumps| tally.wins.contains_key(&(solutions.problem().start, jumps));
    (1..).zip(solutions).filter_map(|(at, jumps)| (!is_found(jumps)).then_some(at)).collect()
}
