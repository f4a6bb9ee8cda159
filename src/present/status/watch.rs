//! A line that is being watched or practised.

use super::text::Status;
use crate::game::{Manner, Practice, State, View, Watch};
use crate::notation::{grouped, in_figures, in_words};
use crate::present::scene::is_hurried;
use crate::present::words;
use crate::solver::study::moves_in;

pub fn status(state: &State, watch: &Watch) -> Status {
    let text = match watch.manner {
        Manner::Practising(practice) => practising(state, watch, practice),
        _ => watching(state, watch),
    };
    Status::titled(title(state, watch), text)
}

fn title(state: &State, watch: &Watch) -> String {
    let (game, jumps) = (state.game(), watch.line.jumps());
    match (state.solution_number(), state.total()) {
        _ if !game.aim().is_met(game.problem(), jumps) => {
            let pegs = words::pegs(watch.line.end().peg_count());
            format!("This line misses the goal, and leaves {pegs}.")
        }
        // Two numbers of twenty digits would crowd out all else.
        (Some(number), Some(total)) if total < 1_000_000_000_000 => {
            format!("Solution {} of {}.", grouped(number), grouped(total))
        }
        (Some(number), _) => format!("Solution {}.", grouped(number)),
        (None, _) => "A solution.".to_owned(),
    }
}

fn watching(state: &State, Watch { line, manner, .. }: &Watch) -> String {
    let (step, length) = (line.cursor(), line.jumps().len());
    let spoken = |jump| words::spoken(jump, state.settings.notation());
    let moves = in_figures(moves_in(line.jumps()) as u64, "move");
    let hurried = is_hurried(state, *manner == Manner::Playing);
    let text = match (line.played().last(), line.upcoming()) {
        (_, None) => format!("Done: {} in {moves}.", in_figures(length as u64, "jump")),
        (Some(&latest), _) if hurried => format!("Jump {step} of {length}: {}.", spoken(latest)),
        (_, Some(next)) => format!("Next, jump {} of {length}: {}.", step + 1, spoken(next)),
    };
    let hidden =
        state.view() == View::Solutions && state.location().is_some_and(|it| it.index.is_none());
    let aside = hidden.then(|| "The filter hides it from the list.".to_owned());
    let rescue = state.rescue().filter(|it| it.plan == line.jumps());
    let parting =
        rescue.map(|it| format!("It leaves your game at jump {}, which lost.", it.step + 1));
    words::sentences([Some(text), aside.or(parting)])
}

fn practising(state: &State, watch: &Watch, practice: Practice) -> String {
    let slips = in_words(practice.slips.into(), "slip");
    match watch.line.upcoming() {
        None if practice.peeks == 0 => format!("Done from memory, with {slips}."),
        None => format!("Done, with {} and {slips}.", in_words(practice.peeks.into(), "peek")),
        Some(next) if practice.peeking => {
            format!("Next is {}.", words::spoken(next, state.settings.notation()))
        }
        Some(_) => {
            let (step, length) = (watch.line.cursor() + 1, watch.line.jumps().len());
            format!("Make jump {step} of {length} from memory.")
        }
    }
}
