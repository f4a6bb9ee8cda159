//! The player's own game, and Hint.

use super::result;
use super::text::Status;
use crate::analysis::{Advice, Aim};
use crate::game::{Hint, Line, State};
use crate::present::scene::hinted_jump;
use crate::present::{puzzles, words};
use crate::solver::moves_in;

pub fn status(state: &State) -> Status {
    let (game, notation) = (state.game(), state.storage.notation());
    if game.line.is_over() {
        return result::status(state);
    }
    if state.board.hint().is_some() {
        return match state.advice() {
            Some(advice) => Status::plain(hint(state, advice)),
            None if state.work.slots.advice.has_failed() => Status::plain("No hint has come."),
            None => Status::thinking(),
        };
    }
    let instruction = words::instruction(game.problem(), game.aim(), notation);
    let solved = game.puzzle.and_then(|puzzle| state.storage.solved(puzzle));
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
        (None, ..) if game.puzzle.is_some() || state.set_aside().is_some() => instruction,
        (None, ..) => format!("Jump a peg over its neighbour to take it. {instruction}"),
    };
    let set_aside = state.set_aside().map(|_| "Your last game is kept.".to_owned());
    Status::plain(words::sentences([Some(text), set_aside]))
}

fn hint(state: &State, advice: &Advice) -> String {
    let (game, notation) = (state.game(), state.storage.notation());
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
            let lost = state.rescue().map(|it| format!(": jump {} gave that up", it.step + 1));
            format!(
                "You can still win with one peg, though not at the flag{}. Press Hint again to see how.",
                lost.unwrap_or_default()
            )
        }
        None => words::sentences([
            Some("This game can’t be won any more.".to_owned()),
            result::losing_jump(state),
            result::best_possible(state),
        ]),
    }
}
