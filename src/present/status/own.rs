//! The player's own game, and Hint.

use super::result;
use super::text::Status;
use crate::analysis::{Advice, Aim};
use crate::game::{Hint, State};
use crate::present::scene::hinted_jump;
use crate::present::words;
use crate::solver::study::moves_in;

pub fn status(state: &State) -> Status {
    let (game, notation) = (state.game(), state.settings.notation());
    if game.line.is_over() {
        return result::status(state);
    }
    if state.board.hint().is_some() {
        return match state.advice() {
            Some(advice) => Status::plain(hint(state, advice)),
            None if state.analysis.advice.percent().is_none() => Status::plain("No hint has come."),
            None => Status::thinking(),
        };
    }
    let instruction = words::instruction(game.problem(), game.aim(), notation);
    let latest = game.line.played().last().map(|&jump| words::spoken(jump, notation));
    let text = match (latest, game.aim()) {
        (None, _) if game.puzzle.is_some() || state.history.has_set_aside() => instruction,
        (None, _) => format!("Jump a peg over its neighbour to take it. {instruction}"),
        (Some(latest), Aim::Moves(most)) => {
            format!("{latest}. Move {} of {most}.", moves_in(game.line.played()))
        }
        (Some(latest), _) => format!("{latest}."),
    };
    let set_aside = state.history.has_set_aside().then(|| "Your last game is kept.".to_owned());
    Status::plain(words::sentences([Some(text), set_aside]))
}

fn hint(state: &State, advice: &Advice) -> String {
    let notation = state.settings.notation();
    let purpose = match advice {
        Advice::Winnable { .. } => String::new(),
        Advice::Lost { best, .. } => {
            let end = state.problem().start.after(best);
            format!(", to get down to {}", words::pegs(end.peg_count()))
        }
    };
    match (hinted_jump(state), advice) {
        (Some(jump), _) if state.board.hint() == Some(Hint::Peg) => {
            format!("Try the peg in hole {}{purpose}.", notation.hole(jump.from()))
        }
        (Some(jump), _) => format!("Try {}{purpose}.", words::spoken(jump, notation)),
        (None, Advice::Winnable { .. }) => {
            "The goal can still be reached. Press Hint again to see which peg.".to_owned()
        }
        (None, Advice::Lost { .. }) => words::sentences([
            Some("The goal can’t be reached from here.".to_owned()),
            result::losing_jump(state),
            result::best_possible(state),
        ]),
    }
}
