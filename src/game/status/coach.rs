//! Words about the player's own game: hints, missteps and the verdict.

use super::pegs_in;
use crate::game::analysis::{Chance, Outlook, Rescue};
use crate::game::state::Coaching;
use crate::game::{Misstep, State};

impl State {
    pub(super) fn hint_text(&self, outlook: &Outlook) -> String {
        let winnable = outlook.chance().is_winnable();
        let purpose = if winnable {
            String::new()
        } else {
            format!(", to get down to {}", self.best_pegs(outlook))
        };
        match (self.coaching, self.advised_jump()) {
            (Coaching::Peg, Some(jump)) => {
                format!("Try the peg in hole {}{purpose}.", self.name(jump.from()))
            }
            (Coaching::Jump, Some(jump)) => {
                let mistake = self.line().upcoming().filter(|&undone| undone != jump);
                let lead = mistake.map_or("Try".to_owned(), |undone| {
                    format!("Instead of {}, try", self.settings.notation.jump(undone))
                });
                format!("{lead} {}{purpose}.", self.spoken(jump))
            }
            _ if winnable => {
                "The goal can still be reached. Press Hint again to see which peg.".to_owned()
            }
            _ if outlook.chance() == Chance::Unsure => {
                format!(
                    "Not sure: a quick search found no way to the goal. {}",
                    self.best_text(outlook)
                )
            }
            _ => format!("The goal can’t be reached from here. {}", self.best_text(outlook)),
        }
    }

    pub fn best_text(&self, outlook: &Outlook) -> String {
        let pegs = self.best_pegs(outlook);
        let one_peg = outlook.plan.jumps.len() + 1 == self.problem().start.peg_count();
        let elsewhere = if one_peg { ", in another hole" } else { "" };
        if outlook.certain {
            format!("The best still possible is {pegs}{elsewhere}.")
        } else {
            format!("You can still get down to {pegs}{elsewhere}.")
        }
    }

    pub(in crate::game) fn best_pegs(&self, outlook: &Outlook) -> String {
        pegs_in(self.problem().start.after(&outlook.plan.jumps))
    }

    pub(super) fn verdict(&self) -> String {
        let position = self.position();
        let last = position.pegs().next().map(|hole| self.name(hole)).unwrap_or_default();
        if self.is_won() {
            return format!("Solved! One peg, in hole {last}.{}", self.naming("That was"));
        }
        let left = pegs_in(position);
        let verdict = match position.peg_count() {
            1 => format!(
                "One peg! A win at any table, though in hole {last} and not {}.",
                self.goal_text()
            ),
            2 => format!("So close: {left} left."),
            3 => format!("Not bad: {left} left."),
            4..=7 => format!("No more jumps, with {left} left."),
            _ => format!("Stuck with {left} left, which is a feat of its own."),
        };
        let loss =
            self.rescue().filter(|_| position.peg_count() > 1).map(|rescue| self.loss_text(rescue));
        format!("{verdict} {}", loss.unwrap_or_default()).trim_end().to_owned()
    }

    /// Names the jump that lost the game, or the first that may have.
    pub fn loss_text(&self, rescue: &Rescue) -> String {
        let jump =
            self.line().jumps().get(rescue.step).map(|&jump| self.settings.notation.jump(jump));
        let chance = self.outlook().and_then(|outlook| outlook.chances.get(rescue.step + 1));
        let did = if chance == Some(&Chance::LOST) { "lost" } else { "may have lost" };
        format!("Jump {}, {}, {did} the game.", rescue.step + 1, jump.unwrap_or_default())
    }

    pub(in crate::game) fn misstep_text(&self, misstep: Misstep) -> String {
        match misstep {
            _ if self.is_over() => self.status(),
            Misstep::StuckPeg(hole) => format!(
                "Peg {} can’t jump just now. It needs a neighbour with an empty hole beyond.",
                self.name(hole)
            ),
            Misstep::NoPegChosen => "Pick a peg first, then the hole for it to land in.".to_owned(),
            Misstep::OutOfReach(hole) => {
                format!("That peg can’t reach hole {}. Try a ringed hole.", self.name(hole))
            }
        }
    }
}
