//! The words in the status line.

mod coach;
mod problem;
mod watch;

use super::state::{Coaching, Notice};
use super::{State, View};
use crate::notation::{grouped, in_words};
use crate::solver::{Goal, Hole, Jump, Position};

pub const THINKING: &str = "Working it out…";

impl State {
    pub fn status(&self) -> String {
        match (&self.notice, &self.watch) {
            (Some(Notice::Text(text)), _) => text.clone(),
            (Some(Notice::Pasted { pasted, .. }), _) => self.pasted_text(pasted),
            (None, Some(watch)) => self.watch_text(watch),
            (None, None) => self.own_text(),
        }
    }

    fn own_text(&self) -> String {
        if self.awaits_count() {
            return "Count this board to see that solution.".to_owned();
        }
        if self.wish.is_some() {
            return THINKING.to_owned();
        }
        if let Some(text) = self.dead_start_text() {
            return text.to_owned();
        }
        match self.view {
            _ if self.explains_impossible() => self.impossible_text(),
            View::Setup => self.setup_text(),
            View::Solutions if self.is_countable() => {
                "Choose a solution to put it on the board.".to_owned()
            }
            View::Solutions => "Count the solutions to browse them.".to_owned(),
            View::Play if self.is_over() => self.verdict(),
            View::Play if self.coaching >= Coaching::Prospects => {
                self.outlook().map_or(THINKING.to_owned(), |outlook| self.hint_text(outlook))
            }
            View::Play => match self.line().played().last() {
                Some(&jump) => {
                    format!("{}. {} pegs left.", self.spoken(jump), self.position().peg_count())
                }
                None => format!(
                    "Jump a peg over a neighbour to take it. Leave just one, {}.",
                    self.goal_text()
                ),
            },
        }
    }

    /// " That was solution 4,211 of 6,816.", if the line on the board is a numbered solution.
    fn naming(&self, lead: &str) -> String {
        let number = self.outlook().and_then(|outlook| outlook.number);
        number
            .map(|number| format!(" {lead} solution {}.", self.out_of_total(number)))
            .unwrap_or_default()
    }

    fn out_of_total(&self, number: u64) -> String {
        // Two numbers of twenty digits would crowd out all else.
        let total =
            self.total().filter(|_| self.is_quick()).map(|total| format!(" of {}", grouped(total)));
        grouped(number) + &total.unwrap_or_default()
    }

    /// `in hole 1` or `anywhere`
    pub fn goal_text(&self) -> String {
        match self.problem().goal {
            Goal::Hole(hole) => format!("in hole {}", self.name(hole)),
            Goal::Anywhere => "anywhere".to_owned(),
        }
    }

    fn spoken(&self, jump: Jump) -> String {
        format!(
            "{} over {} to {}",
            self.name(jump.from()),
            self.name(jump.over()),
            self.name(jump.to())
        )
    }

    fn name(&self, hole: Hole) -> String {
        self.settings.notation.hole(hole)
    }
}

fn pegs_in(position: Position) -> String {
    in_words(position.peg_count() as u64, "peg")
}
