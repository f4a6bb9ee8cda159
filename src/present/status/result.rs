//! The end of a game, and what a lost one could have been.

use super::text::Status;
use crate::analysis::Aim;
use crate::game::{Best, Game, Notice, Puzzle, Solved, State};
use crate::notation::grouped;
use crate::present::words;
use crate::solver::{Goal, moves_in};

pub fn status(state: &State) -> Status {
    let game = state.game();
    let has_one_peg = game.aim() == Aim::Goal && game.line.position().peg_count() == 1;
    let text = match game.goal {
        _ if game.is_won() => [Some(win(state)), numbered(state), next_daily(state)],
        Goal::Hole(_) if has_one_peg => {
            [Some("Harder still: leave it at the flag.".to_owned()), None, None]
        }
        _ => [losing_jump(state), best_so_far(state), None],
    };
    Status::titled(rank(game), words::sentences(text.into_iter().chain([challenge_met(state)])))
}

fn rank(game: &Game) -> String {
    let count = game.line.position().peg_count();
    let pegs = words::pegs(count);
    match (game.aim(), count) {
        _ if game.is_won() => "Solved!".to_owned(),
        (Aim::Moves(_), 1) => format!("One peg, but in {} moves.", moves_in(game.line.played())),
        (Aim::Strand(_), 1) => "One peg: a win, but not this challenge.".to_owned(),
        (Aim::Strand(_), _) => format!("Not quite: {pegs} left."),
        (_, 1) => "One peg: you win!".to_owned(),
        (_, 2) => format!("So close: {pegs} left."),
        (_, 3) => format!("Not bad: {pegs} left."),
        (_, 4..=7) => format!("No more jumps: {pegs} left."),
        _ => format!("Stuck with {pegs}: that takes some doing!"),
    }
}

/// Only a puzzle tells whether it had help, and it tells of its first solve.
fn win(state: &State) -> String {
    let game = state.game();
    let had_help = game.puzzle.and_then(|it| state.storage.solved(it)) == Some(Solved::WithHelp);
    let help = if had_help { ", with help" } else { "" };
    match (game.aim(), game.line.played().last()) {
        (Aim::Strand(count), _) => format!("You are stuck with {}{help}.", words::pegs(count)),
        (_, last) => {
            let hole = last.map_or(Goal::Anywhere, |jump| Goal::Hole(jump.to()));
            format!("One peg, {}{help}.", words::goal(hole, state.storage.notation()))
        }
    }
}

fn numbered(state: &State) -> Option<String> {
    let number = state.solution().filter(|_| state.game().puzzle.is_none())?.row.number;
    Some(format!("That was solution {} of {}.", grouped(number), grouped(state.total()?)))
}

fn next_daily(state: &State) -> Option<String> {
    let is_todays = state.game().puzzle == Some(Puzzle::Daily(state.today));
    is_todays.then(|| "There is a new puzzle tomorrow.".to_owned())
}

fn challenge_met(state: &State) -> Option<String> {
    let is_news = state.notice() == Some(&Notice::Finished { meets_challenge: true });
    is_news.then(|| "That also solves one of the challenges in Puzzles.".to_owned())
}

fn best_so_far(state: &State) -> Option<String> {
    let is_scored = state.game().aim() == Aim::Goal && !state.game().has_given_jumps();
    let best = state.storage.best(state.problem()).filter(|_| is_scored)?;
    match best {
        Best::Goal | Best::PegsLeft(1) => Some("You have won here before.".to_owned()),
        Best::PegsLeft(count) if count == state.game().line.position().peg_count() => None,
        Best::PegsLeft(count) => Some(format!("Your best so far is {}.", words::pegs(count))),
    }
}

pub fn losing_jump(state: &State) -> Option<String> {
    let step = state.rescue()?.step;
    Some(format!("It was lost at jump {}.", step + 1))
}

pub fn best_possible(state: &State) -> Option<String> {
    let advice = state.advice().filter(|_| state.game().aim() == Aim::Goal)?;
    Some(match state.problem().start.after(&advice.best).peg_count() {
        1 => "It can end in another hole.".to_owned(),
        count => format!("The best from here is {}.", words::pegs(count)),
    })
}
