//! Looking back: at this game's jumps, and at earlier games.

use super::button::{Button, Group, Picture};
use super::puzzles::summary;
use super::words;
use crate::game::{Action, CAPACITY, Game, Play, State};
use crate::notation::{grouped, in_words};

/// The review: each jump of the line, to go back or forward to.
pub fn jumps(state: &State) -> Vec<Group> {
    let line = state.line();
    let missed = state.rescue().filter(|_| state.board.shows_game()).map(|rescue| rescue.step);
    let can_leave_one =
        state.advice().is_some_and(|it| line.start().after(&it.best).peg_count() == 1);
    let verdict = if can_leave_one { "gave up the flag" } else { "lost it" };
    let buttons = line.jumps().iter().enumerate().map(|(step, &jump)| {
        let label = format!("{}. {}", step + 1, state.storage.notation().jump(jump));
        Button::new(label, Action::Seek(step + 1))
            .pressed_if(step + 1 == line.cursor())
            .note((missed == Some(step)).then(|| verdict.to_owned()))
    });
    let mut groups = vec![Group::new("", "tiles", buttons.collect())];
    if line.jumps().is_empty() {
        groups[0].note = Some("No jumps yet.".to_owned());
    } else if state.hides_answers() {
        let reveal = Button::new("Mark the jump that lost, if one did", Play::Reveal);
        groups.push(
            Group::new("", "", vec![reveal]).note("The puzzle will then say “solved with help”."),
        );
    }
    groups
}

pub fn earlier_games(state: &State) -> Group {
    let numbers = state.work.slots.numbers.answer().map_or(&[][..], |numbers| numbers);
    let (mut listed, mut buttons) = (vec![state.game()], Vec::new());
    for (index, game) in state.storage.games().enumerate() {
        if !listed.iter().any(|other| other.is_same_as(game)) {
            listed.push(game);
            buttons.push(earlier_game(state, game, numbers.get(index).copied().flatten()));
        }
    }
    let note = if state.storage.is_behind() {
        "The browser’s storage is full or blocked, so new games last only while this page is open."
    } else if buttons.is_empty() {
        "No earlier games yet. Any that you leave will be kept here."
    } else {
        &format!("This browser keeps your last {CAPACITY} games.")
    };
    Group::new("", "cards", buttons).note(note)
}

fn earlier_game(state: &State, game: &Game, number: Option<u64>) -> Button {
    let (end, jumps) = (game.line.end(), game.line.jumps());
    let result = match (jumps.len(), number) {
        (0, _) => "Not begun".to_owned(),
        (_, Some(number)) if game.puzzle.is_none() => format!("Won: solution {}", grouped(number)),
        _ if game.is_won_by(jumps) => "Solved".to_owned(),
        _ if end.peg_count() == 1 => "Left one peg".to_owned(),
        _ if end.is_stuck() => format!("Ended with {}", words::pegs(end.peg_count())),
        (jumps, _) => format!("After {}", in_words(jumps as u64, "jump")),
    };
    let date = game.date.map(|date| format!("\n{}", words::date(date))).unwrap_or_default();
    Button::new(result, Play::Reopen(game.clone()))
        .note(summary(state, game) + &date)
        .picture(Picture::Board(game.line.position(), game.goal))
}
