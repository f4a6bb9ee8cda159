//! The words in the status line.

use super::analysis::{Chance, Outlook, Rescue};
use super::problems::fixed_goal;
use super::state::{Coaching, Notice};
use super::watch::Wish;
use super::{Misstep, Mode, State, Tool, View, Watch};
use crate::notation::{Pasted, grouped, in_words};
use crate::solver::study::moves_in;
use crate::solver::{Goal, Hole, Jump};

const THINKING: &str = "Working it out…";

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
        if self.wish.is_some() {
            let awaits_count = matches!(self.wish, Some(Wish::Show { .. })) && !self.is_countable();
            return if awaits_count {
                "Solutions get their numbers from a count."
            } else {
                THINKING
            }
            .to_owned();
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
            View::Play if self.coaching >= Coaching::Prospects => self
                .outlook()
                .map_or(THINKING.to_owned(), |outlook| self.hint_text(outlook)),
            View::Play => match self.line().played().last() {
                Some(&jump) => format!(
                    "{}. {} pegs left.",
                    self.spoken(jump),
                    self.position().peg_count()
                ),
                None => format!(
                    "Jump a peg over a neighbour to take it. Leave just one, {}.",
                    self.goal_text()
                ),
            },
        }
    }

    /// Whether the problem can't be solved, and the player has yet to start on it anyway.
    pub(super) fn explains_impossible(&self) -> bool {
        let unplayed = self.line().cursor() == 0 && self.coaching == Coaching::Quiet;
        self.is_impossible() && (self.view != View::Play || unplayed)
    }

    pub(super) fn dead_start_text(&self) -> Option<&'static str> {
        let start = self.problem().start;
        start
            .jumps()
            .next()
            .is_none()
            .then(|| match start.peg_count() {
                0 => "The board is empty. Add some pegs in Set up.",
                1 if self.is_won() => "One peg: this board is already solved.",
                1 => "One peg, not in the goal hole, and nothing to jump over.",
                pegs if pegs == start.triangle().holes().len() => {
                    "The board is full. Take a peg out in Set up."
                }
                _ => "No peg can jump here, so this game is over. Change the pegs in Set up.",
            })
    }

    fn impossible_text(&self) -> String {
        let reason = if self.breaks_colour_rule() {
            "the colour rule forbids it"
        } else {
            "every line was tried"
        };
        let advice = match self.outlook() {
            _ if !self.possible_goals().is_empty() => " These goals work:".to_owned(),
            Some(outlook) => format!(" {}", self.best_text(outlook)),
            None => String::new(),
        };
        format!(
            "No game from here leaves one peg {}: {reason}.{advice}",
            self.goal_text()
        )
    }

    fn setup_text(&self) -> String {
        let counted = |mark| {
            if self.is_quick() {
                "Numbers are solutions"
            } else {
                mark
            }
        };
        match self.tool {
            Tool::Start => {
                let ending = fixed_goal(self.problem())
                    .map_or("in that same hole".to_owned(), |_| self.goal_text());
                format!(
                    "Tap the hole to start empty. {} that end {ending}.",
                    counted("Ticks are starts with solutions")
                )
            }
            Tool::Goal => format!(
                "Tap the hole for the last peg. {} that end there.",
                counted("Ticks mean there are solutions")
            ),
            Tool::Pegs => {
                let total = self
                    .total()
                    .map(|total| format!(" It has {}.", in_words(total, "solution")));
                format!(
                    "Tap holes to copy the board in front of you.{}",
                    total.unwrap_or_default()
                )
            }
        }
    }

    fn hint_text(&self, outlook: &Outlook) -> String {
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
            (Coaching::Jump, Some(jump)) => format!("Jump {}{purpose}.", self.spoken(jump)),
            _ if winnable => {
                "The goal can still be reached. Press Hint again to see which peg.".to_owned()
            }
            _ if outlook.chance() == Chance::Unsure => {
                format!(
                    "Not sure: a quick search found no way to the goal. {}",
                    self.best_text(outlook)
                )
            }
            _ => format!(
                "The goal can’t be reached from here. {}",
                self.best_text(outlook)
            ),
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

    pub(super) fn best_pegs(&self, outlook: &Outlook) -> String {
        in_words(
            self.problem().start.after(&outlook.plan.jumps).peg_count() as u64,
            "peg",
        )
    }

    fn verdict(&self) -> String {
        let position = self.position();
        let last = position
            .pegs()
            .next()
            .map(|hole| self.name(hole))
            .unwrap_or_default();
        if self.is_won() {
            return format!(
                "Solved! One peg, in hole {last}.{}",
                self.naming("That was")
            );
        }
        let left = in_words(position.peg_count() as u64, "peg");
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
        let loss = self
            .rescue()
            .filter(|_| position.peg_count() > 1)
            .map(|rescue| self.loss_text(rescue));
        format!("{verdict} {}", loss.unwrap_or_default())
            .trim_end()
            .to_owned()
    }

    /// Names the jump that lost the game, or the first that may have.
    pub fn loss_text(&self, rescue: &Rescue) -> String {
        let jump = self
            .line()
            .jumps()
            .get(rescue.step)
            .map(|&jump| self.settings.notation.jump(jump));
        let chance = self
            .outlook()
            .and_then(|outlook| outlook.chances.get(rescue.step + 1));
        let did = if chance == Some(&Chance::LOST) {
            "lost"
        } else {
            "may have lost"
        };
        format!(
            "Jump {}, {}, {did} the game.",
            rescue.step + 1,
            jump.unwrap_or_default()
        )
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
        let total = self
            .total()
            .filter(|_| self.is_quick())
            .map(|total| format!(" of {}", grouped(total)));
        grouped(number) + &total.unwrap_or_default()
    }

    fn watch_text(&self, watch: &Watch) -> String {
        let (step, length) = (watch.line.cursor(), watch.line.jumps().len());
        let end = self.problem().start.after(watch.line.jumps());
        let title = match watch.number {
            Some(number) => format!("Solution {}", self.out_of_total(number)),
            None if self.problem().goal.is_met(end) => "A solution".to_owned(),
            None => format!("A way down to {}", in_words(end.peg_count() as u64, "peg")),
        };
        match (
            watch.mode,
            watch.line.upcoming(),
            watch.line.played().last(),
        ) {
            (Mode::Practice { slips, .. }, None, _) => {
                format!("Done from memory, with {}.", in_words(slips.into(), "slip"))
            }
            (Mode::Practice { peeking: true, .. }, Some(jump), _) => {
                format!("Next is {}.", self.spoken(jump))
            }
            (Mode::Practice { .. }, ..) => {
                format!("{title}, from memory. Make jump {} of {length}.", step + 1)
            }
            (_, None, _) => format!("{title}: {} left.", in_words(end.peg_count() as u64, "peg")),
            (_, _, None) => format!(
                "{title}, in {}.",
                in_words(moves_in(watch.line.jumps()) as u64, "move")
            ),
            (_, _, Some(&jump)) if self.view == View::Solutions => {
                format!("{title}. Jump {step}: {}.", self.spoken(jump))
            }
            (_, _, Some(&jump)) => format!(
                "Jump {step} of {length}: {}. Move a peg to take over.",
                self.spoken(jump)
            ),
        }
    }

    fn pasted_text(&self, pasted: &Pasted) -> String {
        let mut text = if pasted.jumps.is_empty() {
            format!(
                "Read a position with {}.",
                in_words(pasted.start.peg_count() as u64, "peg")
            )
        } else {
            format!(
                "Read {} as {}, holes {}.{}",
                in_words(pasted.jumps.len() as u64, "jump"),
                pasted.shape.description(),
                pasted.notation.description(),
                self.naming("It is"),
            )
        };
        if let Some(caption) = &pasted.skipped {
            text += &format!(" Skipped “{caption}”.");
        }
        match (pasted.other, self.dead_start_text()) {
            (Some(other), _) => format!("{text} It also fits {}.", other.description()),
            (None, Some(dead)) => format!("{text} {dead}"),
            (None, None) if pasted.jumps.is_empty() => text,
            (None, None) => text + " Redo steps through it.",
        }
    }

    pub(super) fn misstep_text(&self, misstep: Misstep) -> String {
        match misstep {
            _ if self.is_over() => self.status(),
            Misstep::StuckPeg(hole) => format!(
                "Peg {} can’t jump just now. It needs a neighbour with an empty hole beyond.",
                self.name(hole)
            ),
            Misstep::NoPegChosen => "Pick a peg first, then the hole for it to land in.".to_owned(),
            Misstep::OutOfReach(hole) => format!(
                "That peg can’t reach hole {}. Try a ringed hole.",
                self.name(hole)
            ),
        }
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
