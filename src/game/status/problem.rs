//! Words about the problem itself: being set up, pasted, or beyond solving.

use super::pegs_in;
use crate::game::problems::fixed_goal;
use crate::game::state::Coaching;
use crate::game::{State, Tool, View};
use crate::notation::{Pasted, in_words};

impl State {
    /// Whether the problem can't be solved, and the player has yet to start on it anyway.
    pub(in crate::game) fn explains_impossible(&self) -> bool {
        let unplayed = self.line().cursor() == 0 && self.coaching == Coaching::Quiet;
        self.is_impossible() && (self.view != View::Play || unplayed)
    }

    pub(in crate::game) fn dead_start_text(&self) -> Option<&'static str> {
        let start = self.problem().start;
        if start.jumps().next().is_some() {
            return None;
        }
        Some(match start.peg_count() {
            0 => "The board is empty. Add some pegs in Set up.",
            1 if self.is_won() => "One peg: this board is already solved.",
            1 => "One peg, not in the goal hole, and nothing to jump over.",
            pegs if pegs == start.triangle().holes().len() => {
                "The board is full. Take a peg out in Set up."
            }
            _ => "No peg can jump here, so this game is over. Change the pegs in Set up.",
        })
    }

    pub(super) fn impossible_text(&self) -> String {
        let reason = if self.breaks_colour_rule() {
            "the board’s shape forbids it"
        } else {
            "every line was tried"
        };
        let advice = match self.outlook() {
            _ if !self.possible_goals().is_empty() => " These goals work:".to_owned(),
            Some(outlook) => format!(" {}", self.best_text(outlook)),
            None => String::new(),
        };
        format!("No game from here leaves one peg {}: {reason}.{advice}", self.goal_text())
    }

    pub(super) fn setup_text(&self) -> String {
        let figures =
            if self.is_quick() { "Numbers count solutions" } else { "Ticks mark solutions" };
        match self.tool {
            Tool::Start => {
                let ending = fixed_goal(self.problem())
                    .map_or("in that same hole".to_owned(), |_| self.goal_text());
                format!("Tap the hole to start empty. {figures} that end {ending}.")
            }
            Tool::Goal => format!("Tap the hole for the last peg. {figures} that end there."),
            Tool::Pegs => {
                let unplayed = self.total().filter(|_| self.line().cursor() == 0);
                let total =
                    unplayed.map(|total| format!(" It has {}.", in_words(total, "solution")));
                format!("Tap holes to copy the board in front of you.{}", total.unwrap_or_default())
            }
        }
    }

    pub(super) fn pasted_text(
        &self,
        Pasted { reading: pasted, other, skipped }: &Pasted,
    ) -> String {
        let mut text = if pasted.jumps.is_empty() {
            format!("Read a position with {}.", pegs_in(pasted.start))
        } else {
            format!("Read {}.{}", in_words(pasted.jumps.len() as u64, "jump"), self.naming("It is"),)
        };
        if let Some(caption) = skipped.last() {
            text += &format!(" Skipped “{caption}”.");
        }
        match (other.as_ref().and_then(|(_, it)| it.notation), self.dead_start_text()) {
            (Some(other), _) => format!("{text} It also fits {}.", other.description()),
            (None, Some(dead)) => format!("{text} {dead}"),
            (None, None) if pasted.jumps.is_empty() => text,
            (None, None) => text + " Redo steps through it.",
        }
    }
}
