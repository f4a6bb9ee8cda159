//! What Hint, Solve and the review know about a game.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Search};
use super::{OnProgress, Request, Tables, WorkerId, is_small_board, taught};
use crate::solver::study::{best_line, last_winnable};
use crate::solver::{Goal, Jump, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdviceRequest {
    pub problem: Problem,
    pub aim: Aim,
    pub played: Vec<Jump>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The played jumps, continued until the aim is achieved, or else to the fewest pegs.
    pub best: Vec<Jump>,
    /// A game that can achieve its aim has none, nor has one that never could.
    pub rescue: Option<Rescue>,
}

/// The last chance of one peg or, where one peg is still possible, of the goal hole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    /// How many jumps came before the one that gave it up.
    pub step: usize,
    /// Those jumps, continued to the win.
    pub plan: Vec<Jump>,
}

impl AdviceRequest {
    /// The advice where the aim is the problem's goal.
    pub fn for_goal(&self) -> Advice {
        let best = self.best_after(self.played.len());
        let end = self.problem.start.after(&best);
        if self.problem.goal.is_met(end) {
            return Advice { best, rescue: None };
        }
        let missed = if end.peg_count() == 1 { self.problem.goal } else { Goal::Anywhere };
        let rescue = last_winnable(Problem { goal: missed, ..self.problem }, &self.played)
            .map(|step| Rescue { step, plan: self.best_after(step) });
        Advice { best, rescue }
    }

    fn for_challenge(&self) -> Advice {
        let mut search = Search::new(self.problem, self.aim);
        let last_chance = (0..=self.played.len())
            .rev()
            .find_map(|step| Some(Rescue { step, plan: search.complete(&self.played[..step])? }));
        match last_chance {
            Some(Rescue { step, plan }) if step == self.played.len() => {
                Advice { best: plan, rescue: None }
            }
            // Fewer pegs are no consolation here.
            rescue => Advice { best: self.played.clone(), rescue },
        }
    }

    /// The first `step` played jumps, and then the best line from there.
    fn best_after(&self, step: usize) -> Vec<Jump> {
        let played = &self.played[..step];
        let rest = Problem { start: self.problem.start.after(played), ..self.problem };
        [played, &taught::onward(rest).unwrap_or_else(|| best_line(rest))].concat()
    }
}

impl Request for AdviceRequest {
    type Answer = Advice;

    const WORKER: WorkerId = WorkerId::Other;

    fn answer(&self, _: &mut Tables, _: OnProgress) -> Advice {
        match self.aim {
            Aim::Goal => self.for_goal(),
            Aim::Strand(_) | Aim::Moves(_) => self.for_challenge(),
        }
    }

    fn answer_now(&self, _: &mut Tables) -> Option<Advice> {
        (is_small_board(self.problem.start) && self.aim == Aim::Goal).then(|| self.for_goal())
    }
}
