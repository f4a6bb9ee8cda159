//! What leaves the app: as text, as a link, or on paper.

use super::{puzzles, words};
use crate::analysis::Advice;
use crate::game::{Line, Puzzle, State, View, write_puzzle};
use crate::notation::{Notation, grouped};

#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    pub text: String,
    /// A fragment, without its `#`.
    pub link: String,
}

/// The line on the board, or the bare position if there is none.
pub fn sharing(state: &State) -> Sharing {
    let line = state.line();
    let jumps = if state.board.watch().is_some() { line.jumps() } else { line.played() };
    Sharing { text: state.settings.notation().game(line.start(), jumps), link: state.link() }
}

/// A solved daily puzzle, with no spoiler.
pub fn daily_result(state: &State) -> Option<Sharing> {
    let just_won = state.board.watch().is_none() && state.game().is_won();
    let day = match (state.view(), state.game().puzzle) {
        (View::Puzzles, _) => state.today,
        (View::Play, Some(Puzzle::Daily(day))) if just_won => day,
        _ => return None,
    };
    let puzzle = Puzzle::Daily(day);
    let how = puzzles::solved(state.progress.solved(puzzle)?);
    let text = format!("Peg Triangle, {}: {how}. Can you leave one peg?", puzzles::date(day));
    Some(Sharing { text, link: write_puzzle(puzzle) })
}

/// The printed page.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub caption: String,
    pub line: Line,
    pub notation: Notation,
}

/// The line on the board. With no jumps there it is a solution, unless that would spoil a puzzle.
pub fn card(state: &State) -> Card {
    let notation = state.settings.notation();
    let own_problem = state.view() != View::Learn;
    let line = match state.advice() {
        Some(Advice::Winnable { plan })
            if own_problem && state.line().jumps().is_empty() && state.game().puzzle.is_none() =>
        {
            Line::new(state.problem().start, plan)
        }
        _ => state.line().clone(),
    };
    let title = match state.solution_number().filter(|_| own_problem) {
        Some(number) => format!("Peg Triangle: solution {}", grouped(number)),
        None => "Peg Triangle".to_owned(),
    };
    let start = words::start(line.start(), notation);
    Card { title, caption: format!("{start}. Dark dots are pegs."), line, notation }
}
