//! The days of the daily puzzle.

use super::button::Button;
use super::{puzzles, words};
use crate::game::{Date, Play, Puzzle, Solved, State};

#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub today: Date,
    /// The day whose puzzle is on the board.
    pub chosen: Date,
    solved: Vec<(Date, Solved)>,
}

impl Calendar {
    pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

    pub fn of(state: &State) -> Self {
        let chosen = match state.game().puzzle {
            Some(Puzzle::Daily(day)) => day,
            _ => state.today,
        };
        Self { today: state.today, chosen, solved: state.storage.solved_days().collect() }
    }

    pub fn title(month: Date) -> String {
        words::month(month)
    }

    pub fn today_button(&self) -> Button {
        Button::new("Today", Play::Puzzle(Puzzle::Daily(self.today))).class("plain")
    }

    /// The day's number is its label. The rest of its name, and how it was solved, is its note.
    ///
    /// A day to come has no button.
    pub fn day(&self, day: Date) -> Option<Button> {
        let solved = self.solved.iter().find(|it| it.0 == day).map(|it| it.1);
        let button = puzzles::button(day.day().to_string(), Puzzle::Daily(day), solved);
        let note = words::sentences([Some(words::month(day)), button.note.clone()]);
        (day <= self.today).then(|| button.note(note).pressed_if(day == self.chosen))
    }

    /// What each mark means.
    pub fn key() -> [(&'static str, &'static str); 2] {
        [Solved::Alone, Solved::WithHelp].map(puzzles::mark)
    }
}
