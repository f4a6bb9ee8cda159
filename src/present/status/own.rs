//! The player's own game: Hint, its end, and what a lost one could have been.

use crate::analysis::{Advice, Aim};
use crate::game::{Best, Game, Hint, Line, Maker, Notice, Puzzle, Solved, State};
use crate::notation::grouped;
use crate::present::puzzles;
use crate::present::scene::hinted_jump;
use crate::present::words::{self, Status};
use crate::solver::{Goal, moves_in};

pub fn status(state: &State) -> Status {
    let (game, notation) = (state.game(), state.record.notation());
    if game.line.is_over() {
        return result(state);
    }
    if state.board.hint().is_some() {
        return match state.advice() {
            Some(advice) => Status::plain(hint(state, advice)),
            None if state.work.slots.advice.has_failed() => Status::plain("No hint has come."),
            None => Status::thinking(),
        };
    }
    let instruction = words::instruction(game.problem(), game.aim(), notation);
    let solved = game.puzzle.and_then(|puzzle| state.record.solved(puzzle));
    let text = match (game.line.played().last(), game.aim(), solved) {
        (Some(&latest), Aim::Moves(most), _) => {
            format!(
                "{}. Move {} of {most}.",
                words::spoken(latest, notation),
                moves_in(game.line.played())
            )
        }
        (Some(&latest), ..) => format!("{}.", words::spoken(latest, notation)),
        (None, _, Some(solved)) => format!("{} before. {instruction}", puzzles::mark(solved).1),
        (None, ..) if game.puzzle.is_some() || state.board.hand.set_aside().is_some() => {
            instruction
        }
        (None, ..) => format!("Jump a peg over its neighbour to take it. {instruction}"),
    };
    let set_aside = state.board.hand.set_aside().map(|_| "Your last game is kept.".to_owned());
    Status::plain(words::sentences([Some(text), set_aside]))
}

fn hint(state: &State, advice: &Advice) -> String {
    let (game, notation) = (state.game(), state.record.notation());
    let best = Line::new(game.line.start(), &advice.best);
    let (can_win, pegs) = (game.is_won_by(&advice.best), best.end().peg_count());
    let purpose = match words::part_of(&best, game.line.cursor()) {
        Some(part) => format!(", for {part}"),
        None if pegs > 1 && !can_win => format!(", to get down to {}", words::pegs(pegs)),
        None => String::new(),
    };
    match hinted_jump(state) {
        Some(jump) if state.board.hint() == Some(Hint::Peg) => {
            format!("Try the peg in hole {}{purpose}.", notation.hole(jump.from()))
        }
        Some(jump) => format!("Try {}{purpose}.", words::spoken(jump, notation)),
        None if can_win => "You can still win. Press Hint again to see which peg.".to_owned(),
        None if pegs == 1 && game.aim() == Aim::Goal => {
            let lost =
                state.rescue().map(|rescue| format!(": jump {} gave that up", rescue.step + 1));
            format!(
                "You can still win with one peg, though not at the flag{}. Press Hint again to see how.",
                lost.unwrap_or_default()
            )
        }
        None => words::sentences([
            Some("This game can’t be won any more.".to_owned()),
            losing_jump(state),
            best_possible(state),
        ]),
    }
}

fn result(state: &State) -> Status {
    let game = state.game();
    let has_one_peg = game.aim() == Aim::Goal && game.line.position().peg_count() == 1;
    if game.maker == Maker::Other {
        let pegs = words::pegs(game.line.position().peg_count());
        let ending = Some(format!("It ends with {pegs}."));
        let text = words::sentences([ending, losing_jump(state), numbered(state)]);
        return Status::titled("Someone else’s game.", text);
    }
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
        _ if game.is_won() && game.maker == Maker::Helped => "Finished, with help.".to_owned(),
        _ if game.is_won() => "Solved!".to_owned(),
        (Aim::Goal, 1) if game.maker == Maker::Helped => "One peg, with help.".to_owned(),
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
    let solved = game.puzzle.and_then(|puzzle| state.record.solved(puzzle));
    let had_help = solved == Some(Solved::WithHelp) && game.maker == Maker::Player;
    let help = if had_help { ", with help" } else { "" };
    match (game.aim(), game.line.played().last()) {
        (Aim::Strand(count), _) => format!("You are stuck with {}{help}.", words::pegs(count)),
        (_, last) => {
            let hole = last.map_or(Goal::Anywhere, |jump| Goal::Hole(jump.to()));
            format!("One peg, {}{help}.", words::goal(hole, state.record.notation()))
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
    let is_scored = state.game().aim() == Aim::Goal && state.game().maker == Maker::Player;
    let best = state.record.best(state.problem()).filter(|_| is_scored)?;
    match best {
        Best::Goal | Best::PegsLeft(1) => Some("You have won here before.".to_owned()),
        Best::PegsLeft(count) if count == state.game().line.position().peg_count() => None,
        Best::PegsLeft(count) => Some(format!("Your best so far is {}.", words::pegs(count))),
    }
}

fn losing_jump(state: &State) -> Option<String> {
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
