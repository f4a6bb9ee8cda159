//! The end of a game, and what a lost one could have been.

use super::text::Status;
use crate::analysis::{Advice, Aim};
use crate::game::{Best, Game, Help, Notice, State};
use crate::notation::grouped;
use crate::present::past::losing_step;
use crate::present::words;
use crate::solver::Goal;
use crate::solver::study::moves_in;

pub fn status(state: &State) -> Status {
    let game = state.game();
    let text = if game.is_won() {
        words::sentences([Some(win(state)), numbered(state), ticked(state)])
    } else {
        words::sentences([losing_jump(state), best_so_far(state), ticked(state)])
    };
    Status::titled(rank(game), text)
}

fn rank(game: &Game) -> String {
    let count = game.line.position().peg_count();
    let pegs = words::pegs(count);
    match (game.aim(), count) {
        _ if game.is_won() => "Solved!".to_owned(),
        (Aim::Moves(_), 1) => format!("One peg, but in {} moves.", moves_in(game.line.played())),
        (Aim::Strand(_), _) => format!("Not quite: {pegs} left."),
        (_, 1) => "One peg! That wins at the table.".to_owned(),
        (_, 2) => format!("So close: {pegs} left."),
        (_, 3) => format!("Not bad: {pegs} left."),
        (_, 4..=7) => format!("Keep at it: {pegs} left."),
        _ => format!("A feat of its own: {pegs} stranded."),
    }
}

fn win(state: &State) -> String {
    let game = state.game();
    let how = if game.help == Help::None { "unaided" } else { "with help" };
    match (game.aim(), game.line.played().last()) {
        (Aim::Strand(count), _) => format!("You stranded {}, {how}.", words::pegs(count)),
        (_, last) => {
            let hole = last.map_or(Goal::Anywhere, |jump| Goal::Hole(jump.to()));
            format!("One peg, {}, {how}.", words::goal(hole, state.settings.notation()))
        }
    }
}

fn numbered(state: &State) -> Option<String> {
    let number = state.solution_number().filter(|_| state.game().puzzle.is_none())?;
    Some(format!("That was solution {} of {}.", grouped(number), grouped(state.total()?)))
}

fn ticked(state: &State) -> Option<String> {
    let is_news = matches!(state.notice(), Some(Notice::Finished { ticks_a_challenge: true }));
    (is_news && state.game().puzzle.is_none()).then(|| "It ticks a challenge.".to_owned())
}

fn best_so_far(state: &State) -> Option<String> {
    let is_scored = state.game().aim() == Aim::Goal && state.game().help < Help::GivenJumps;
    let best = state.progress.best(state.problem()).filter(|_| is_scored)?;
    Some(match best {
        Best::Goal => "You have solved this one before.".to_owned(),
        Best::PegsLeft(count) => format!("Best so far: {}.", words::pegs(count)),
    })
}

pub fn losing_jump(state: &State) -> Option<String> {
    let (game, notation) = (state.game(), state.settings.notation());
    let step = losing_step(state)?;
    let jump = notation.jump(*game.line.jumps().get(step)?);
    let what = match game.goal {
        Goal::Hole(hole) if game.line.position().peg_count() == 1 => {
            format!("the finish in hole {}", notation.hole(hole))
        }
        _ if game.aim() != Aim::Goal => "the challenge".to_owned(),
        _ => "the game".to_owned(),
    };
    Some(format!("Jump {}, {jump}, lost {what}.", step + 1))
}

pub fn best_possible(state: &State) -> Option<String> {
    let Advice::Lost { best, .. } = state.advice().filter(|_| state.game().aim() == Aim::Goal)?
    else {
        return None;
    };
    let count = state.problem().start.after(best).peg_count();
    let elsewhere = if count == 1 { ", in another hole" } else { "" };
    Some(format!("The best still possible is {}{elsewhere}.", words::pegs(count)))
}
