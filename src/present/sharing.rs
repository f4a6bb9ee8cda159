//! What leaves the app: by the share sheet, or on paper.

use std::ops::Range;

use super::{Button, puzzles, words};
use crate::analysis::Aim;
use crate::analysis::taught::Win;
use crate::game::{Action, Game, Grade, Line, Puzzle, State, View, write_puzzle};
use crate::notation::{Convention, Notation, grouped};

/// The line on the board, or the bare position if there is none, with its link.
pub(super) fn share(state: &State) -> Button {
    let line = state.line();
    let jumps = match state.shows_game() {
        true if state.view() == View::Solutions => &[],
        true => line.played(),
        false => line.jumps(),
    };
    let text = Convention::plain(state.notation()).game(line.start(), jumps);
    Button::with_icon("share", "Share", Action::Share(text, state.shared_link()))
}

/// A solved daily puzzle, with no spoiler.
pub(super) fn daily_result(state: &State) -> Option<Button> {
    let Some(puzzle @ Puzzle::Daily(day)) = state.game().puzzle else { return None };
    let (start, outcome) = (state.problem().start, puzzles::outcome(puzzle, &state.record)?);
    let mut text = format!("Peg Triangle, {} ({})", words::date(day), Grade::of_day(day).name());
    for hole in start.triangle().holes() {
        // An en space is about half as wide as an emoji.
        let indent = "\u{2002}".repeat((start.triangle().side() - 1 - hole.row()).into());
        text.extend((hole.place() == 0).then(|| format!("\n{indent}")));
        text.push(if start.has_peg(hole) { '🔴' } else { '⚪' });
    }
    text += &format!("\nPegs left: {}1\nSolved {outcome}.", failed_tries(state, puzzle));
    Some(Button::with_icon("share", "Share result", Action::Share(text, write_puzzle(puzzle))))
}

/// `3 → 2 → `: the pegs that were left at each try before the win.
fn failed_tries(state: &State, puzzle: Puzzle) -> String {
    let mut games: Vec<Game> = Vec::new();
    // A game that was left, and then played another way, has two entries. The newer comes first.
    for game in state.record.games_from(&Game::of(puzzle)) {
        if games.iter().all(|newer| newer.name.id != game.name.id) {
            games.push(game);
        }
    }
    let failed = games.iter().rev().filter(|game| !game.is_won());
    let count = state.record.tries(puzzle).unwrap_or(1).saturating_sub(1);
    failed.take(count as usize).map(|game| format!("{} → ", game.line.end().peg_count())).collect()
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

pub(super) fn print(state: &State) -> Button {
    Button::with_icon("print", "Print", Action::Print).helps_if(state.hides_answers())
}

/// A whole win: the line on the board if that is one, or else one that keeps the most of the game.
pub fn card(state: &State) -> Card {
    let (notation, game, shown) = (state.notation(), state.game(), state.line());
    let is_win = |line: &Line| {
        game.is_won_by(line.jumps()) || (game.aim() == Aim::Goal && line.end().peg_count() == 1)
    };
    let of_game = |jumps| Line::new(game.line.start(), jumps);
    let best =
        state.advice().filter(|_| !state.hides_answers()).map(|advice| of_game(&advice.best));
    let rescue = state.rescue().map(|rescue| of_game(&rescue.plan));
    let own = Some(shown.clone()).filter(|line| line.start() == game.line.start());
    let win = [own, best.clone(), rescue].into_iter().flatten().find(is_win);
    let remark = match (&win, &best) {
        (Some(_), _) => String::new(),
        (None, Some(best)) => words::beyond_winning(best.end().peg_count()),
        (None, None) => words::instruction(game.problem(), game.aim(), notation),
    };
    let line = win.or(best).unwrap_or(of_game(&[])).at(0);
    let title = match state.solution().filter(|solution| solution.row.jumps == line.jumps()) {
        Some(solution) => format!("Peg Triangle: solution {}", grouped(solution.row.number)),
        None => "Peg Triangle".to_owned(),
    };
    let win = Win::beginning(line.start(), line.jumps()).filter(|win| win.jumps == line.jumps());
    let named = |(part, steps)| (words::capitalised(words::part(part)), steps);
    let parts = match win {
        Some(win) => win.parts.iter().cloned().map(named).collect(),
        None => vec![(String::new(), 0..line.jumps().len().max(1))],
    };
    let empty = line.start().sole_vacancy();
    let start = match empty.map(|hole| words::place(hole, line.start().triangle())) {
        Some(place) => format!("Empty hole: {}", place.as_deref().unwrap_or("the top corner")),
        None => words::start(line.start(), notation),
    };
    Card { title, caption: format!("{start}. {remark}"), line, parts, notation }
}
