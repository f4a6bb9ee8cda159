//! What leaves the app: by the share sheet, or on paper.

use std::ops::Range;

use super::button::Button;
use super::words;
use crate::analysis::taught::{Part, Win};
use crate::game::{Action, Line, Puzzle, Solved, State, write_puzzle};
use crate::notation::{Notation, grouped};

/// The line on the board, or the bare position if there is none, with its link.
pub(super) fn share(state: &State) -> Button {
    let line = state.line();
    let jumps = if state.board.shows_game() { line.played() } else { line.jumps() };
    let text = state.record.notation().game(line.start(), jumps);
    Button::with_icon("share", "Share", Action::Share { text, link: state.link() })
}

/// A solved daily puzzle, with no spoiler.
pub(super) fn daily_result(state: &State) -> Option<Button> {
    let Some(puzzle @ Puzzle::Daily(day)) = state.game().puzzle else {
        return None;
    };
    let help = match state.record.solved(puzzle)? {
        Solved::Alone => "without help",
        Solved::WithHelp => "with help",
    };
    let tries = match state.record.tries(puzzle) {
        None => String::new(),
        Some(1) => " in 1 try,".to_owned(),
        Some(tries) => format!(" in {tries} tries,"),
    };
    let text = format!("Peg Triangle, {}: solved{tries} {help}.", words::date(day));
    Some(Button::with_icon(
        "share",
        "Share result",
        Action::Share { text, link: write_puzzle(puzzle) },
    ))
}

/// A line to keep, on the screen or on paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub caption: String,
    pub line: Line,
    /// The steps of the line, in rows. Those of the taught win have names.
    pub parts: Vec<(String, Range<usize>)>,
    pub notation: Notation,
}

/// The line on the board. With no jumps there it is a solution, unless that would spoil a puzzle.
pub fn card(state: &State) -> Card {
    let notation = state.record.notation();
    let is_blank = state.board.shows_game() && state.line().jumps().is_empty();
    let line = match state.advice().filter(|_| is_blank && state.game().puzzle.is_none()) {
        Some(advice) => Line::new(state.problem().start, &advice.best),
        None => state.line().clone().at(0),
    };
    let title = match state.solution() {
        Some(solution) => format!("Peg Triangle: solution {}", grouped(solution.row.number)),
        None => "Peg Triangle".to_owned(),
    };
    let win = Win::beginning(line.start(), line.jumps()).filter(|win| win.jumps == line.jumps());
    let named = |(part, steps): &(Part, Range<usize>)| {
        (words::capitalised(words::part(*part)), steps.clone())
    };
    let parts = match win {
        Some(win) => win.parts.iter().map(named).collect(),
        None => vec![(String::new(), 0..line.jumps().len())],
    };
    Card { title, caption: words::start(line.start(), notation), line, parts, notation }
}
