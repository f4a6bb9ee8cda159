//! Looking back: at this game's jumps, and at earlier games.

use super::puzzles::{had_help, summary};
use super::{Button, Group, Picture, words};
use crate::analysis::{Aim, is_small_board};
use crate::game::{Action, Date, GAME_LIMIT, Game, Maker, Play, Record, State, StoredGame};
use crate::notation::{grouped, in_words};

/// The review: each jump of the line, to go back or forward to.
pub fn jumps(state: &State) -> Vec<Group> {
    let line = state.line();
    let missed = state.rescue().filter(|_| state.shows_game()).map(|rescue| rescue.step);
    let can_leave_one =
        state.advice().is_some_and(|advice| line.start().after(&advice.best).peg_count() == 1);
    let is_off_flag = can_leave_one && state.game().aim() == Aim::Goal;
    let verdict = if is_off_flag { "missed the flag" } else { "lost it" };
    let buttons = line.jumps().iter().enumerate().map(|(step, &jump)| {
        let label = format!("{}. {}", step + 1, state.notation().jump(jump));
        Button::new(label, Action::Seek(step + 1))
            .pressed_if(step + 1 == line.cursor())
            .note((missed == Some(step)).then(|| verdict.to_owned()))
    });
    let mut groups = vec![Group::new("", "tiles", buttons.collect())];
    if line.jumps().is_empty() {
        groups[0].note = Some("No jumps yet.".to_owned());
    } else if state.hides_answers() {
        let reveal = Button::new("Mark the jump that lost, if one did", Play::Reveal);
        groups.push(Group::new("", "", vec![reveal.helps_if(true)]));
    }
    groups
}

pub fn earlier_note(state: &State, count: usize) -> String {
    let unsaved =
        "The browser’s storage is full or blocked, so new games last only while this page is open.";
    match count {
        _ if state.record.is_behind() => unsaved.to_owned(),
        0 => "No earlier games yet. Any that you leave will be kept here.".to_owned(),
        _ => format!("This browser keeps your latest {} games.", grouped(GAME_LIMIT as u64)),
    }
}

pub fn earlier_game(stored: &StoredGame, record: &Record, today: Date) -> Button {
    let Some(game) = stored.read() else {
        return Button { label: "This game can’t be read".to_owned(), ..Button::default() };
    };
    let (end, jumps) = (game.line.end(), game.line.jumps());
    let result = match (jumps.len(), solution_number(&game)) {
        (0, _) => "Not begun".to_owned(),
        _ if game.maker() != Maker::Player && game.is_won() => "Finished".to_owned(),
        (_, Some(number)) => format!("Won: solution {}", grouped(number)),
        _ if game.is_won() => "Solved".to_owned(),
        _ if end.peg_count() == 1 => "Left one peg".to_owned(),
        _ if end.is_stuck() => format!("Ended with {}", words::pegs(end.peg_count())),
        (jumps, _) => format!("After {}", in_words(jumps as u64, "jump")),
    };
    let help = match game.maker() {
        Maker::Other => ", pasted",
        _ if had_help(&game, record) => ", with help",
        _ => "",
    };
    let date = game.date.map(|date| format!("\n{}", words::date(date))).unwrap_or_default();
    Button::new(result + help, Play::Reopen(game.clone()))
        .note(summary(&game, record.notation(), today) + &date)
        .picture(Picture::Board(end, game.goal))
}

fn solution_number(game: &Game) -> Option<u64> {
    let is_numbered = game.is_won() && game.puzzle.is_none() && is_small_board(game.line.start());
    is_numbered.then(|| game.problem().solve().ok()?.number_of(game.line.jumps()))?
}
