//! What Hint, Solve and the review know about a game.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Search};
use super::request::{Request, is_instant};
use super::tables::{OnProgress, Tables};
use crate::solver::study::{best_line, last_winnable};
use crate::solver::{Jump, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advise {
    pub problem: Problem,
    pub aim: Aim,
    pub played: Vec<Jump>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// The played jumps, continued until the aim is achieved.
    Winnable { plan: Vec<Jump> },
    /// The aim is out of reach. `best` continues the played jumps to the fewest pegs.
    Lost { best: Vec<Jump>, rescue: Option<Rescue> },
}

/// The last chance in a lost game. A problem that is lost from its start has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    /// How many jumps came before the one that lost.
    pub step: usize,
    /// Those jumps, continued until the aim is achieved.
    pub plan: Vec<Jump>,
}

impl Advice {
    /// The best that can be made of the played jumps, as a whole line.
    pub fn line(&self) -> &[Jump] {
        match self {
            Self::Winnable { plan } => plan,
            Self::Lost { best, .. } => best,
        }
    }

    pub fn rescue(&self) -> Option<&Rescue> {
        match self {
            Self::Winnable { .. } => None,
            Self::Lost { rescue, .. } => rescue.as_ref(),
        }
    }
}

impl Advise {
    fn advice(&self) -> Advice {
        match self.aim {
            Aim::Goal => self.for_goal(),
            Aim::Strand(_) | Aim::Moves(_) => self.for_challenge(),
        }
    }

    fn for_goal(&self) -> Advice {
        let best = self.best_after(self.played.len());
        if self.aim.is_met(self.problem, &best) {
            return Advice::Winnable { plan: best };
        }
        let rescue = last_winnable(self.problem, &self.played)
            .map(|step| Rescue { step, plan: self.best_after(step) });
        Advice::Lost { best, rescue }
    }

    fn for_challenge(&self) -> Advice {
        let mut search = Search::new(self.problem, self.aim);
        let last_chance = (0..=self.played.len())
            .rev()
            .find_map(|step| Some(Rescue { step, plan: search.complete(&self.played[..step])? }));
        match last_chance {
            Some(Rescue { step, plan }) if step == self.played.len() => Advice::Winnable { plan },
            rescue => Advice::Lost { best: self.best_after(self.played.len()), rescue },
        }
    }

    /// The first `step` played jumps, and then the best line from there.
    fn best_after(&self, step: usize) -> Vec<Jump> {
        let played = &self.played[..step];
        let rest = Problem { start: self.problem.start.after(played), ..self.problem };
        [played, &best_line(rest)].concat()
    }
}

impl Request for Advise {
    type Answer = Advice;

    fn answer(&self, _: &mut Tables, _: OnProgress) -> Advice {
        self.advice()
    }

    fn answer_now(&self) -> Option<Advice> {
        is_instant(self.problem.start).then(|| self.advice())
    }
}
