//! A step of a lesson, as the reader works through it.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Line, Step, Task};
use crate::analysis::taught::Win;
use crate::analysis::{AdviceRequest, Aim, is_possible, proofs};
use crate::import::read_jumps;
use crate::solver::study::Symmetry;
use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub step: Step,
    pub line: Line,
    pub goal: Goal,
}

impl Exercise {
    /// `before` is the problem that the reader comes from. An argument keeps it if it can, and a
    /// random hole avoids it.
    pub(super) fn new(step: Step, before: Problem, rng: &mut Rng) -> Self {
        let full = Position::full(Triangle::CLASSIC);
        let hole = |number| Triangle::CLASSIC.hole(number);
        let without = |empty| hole(empty).map_or(full, |hole| full.without(hole));
        let flag = |number| hole(number).map_or(Goal::Anywhere, Goal::Hole);
        let unplayed = |start| Line::new(start, &[]);
        let (line, goal) = match step.task() {
            Task::Follow { empty, from, to } => {
                let jumps = Win::beginning(without(empty), &[]).map(|win| &win.jumps[..to]);
                let goal = if empty == 1 { flag(1) } else { Goal::Anywhere };
                (Line::new(without(empty), jumps.unwrap_or_default()).at(from), goal)
            }
            Task::Watch { empty, line } => {
                (Line::new(without(empty), &read_jumps(without(empty), line).0), Goal::Anywhere)
            }
            Task::Explore { empty } => (unplayed(without(empty)), Goal::Anywhere),
            Task::Win => {
                let others = (1..=15).map(without).filter(|&start| start != before.start);
                (unplayed(rng.choice(Vec::from_iter(others)).unwrap_or(full)), Goal::Anywhere)
            }
            Task::Guess | Task::Search => (unplayed(full), Goal::Anywhere),
            Task::Argue if Self::is_about(step, before) => (unplayed(before.start), before.goal),
            Task::Argue => (unplayed(without(1)), flag(if step == Step::Score { 5 } else { 2 })),
        };
        Self { step, line, goal }
    }

    /// The step whose argument rules `problem` out, if one does.
    pub fn argument_against(problem: Problem) -> Option<Step> {
        if problem.obeys_colour_rule() {
            proofs::score_gap(problem).map(|_| Step::Score)
        } else {
            Some(Step::Colours)
        }
    }

    /// Whether a step has something to say of `problem`.
    fn is_about(step: Step, problem: Problem) -> bool {
        let argument = Self::argument_against(problem);
        let has_flag = problem.goal != Goal::Anywhere;
        !problem.start.is_stuck() && (argument == Some(step) || (step == Step::Colours && has_flag))
    }

    pub fn problem(&self) -> Problem {
        Problem { start: self.line.start(), goal: self.goal }
    }

    /// After a bend round a bottom corner: the whole win, on the board turned to put that at the top.
    pub fn turned(&self) -> Option<Self> {
        let (start, bend) = (self.line.start(), self.line.played());
        let corner = match self.step {
            _ if bend.len() != 2 || self.line.upcoming().is_some() => return None,
            Step::BesideCorner => Triangle::CLASSIC.hole(11)?,
            Step::MiddleOfEdge => Triangle::CLASSIC.hole(15)?,
            _ => return None,
        };
        // The turns come before the mirror images.
        let by = Symmetry::all().find(|by| by.hole(Triangle::CLASSIC, corner).number() == 1)?;
        let win = Win::beginning(start, bend)?.turned(by);
        Some(Self { line: Line::new(win.start, &win.jumps).at(bend.len()), ..*self })
    }

    pub fn is_turned(&self) -> bool {
        matches!(self.step.task(), Task::Follow { to, .. } if self.line.jumps().len() > to)
    }

    pub fn has_begun(&self) -> bool {
        self.line.cursor() > self.first_step()
    }

    pub fn is_done(&self) -> bool {
        match self.step.task() {
            Task::Follow { .. } | Task::Watch { .. } => self.line.upcoming().is_none(),
            Task::Explore { .. } | Task::Win => self.line.is_over(),
            Task::Guess | Task::Search => self.goal != Goal::Anywhere,
            Task::Argue => self.line.cursor() >= 3 || self.line.is_over(),
        }
    }

    /// Whether the reader is led along a line.
    pub fn is_scripted(&self) -> bool {
        matches!(self.step.task(), Task::Follow { .. } | Task::Watch { .. })
    }

    /// The next jump of the taught win, or else of any win.
    pub fn hinted_jump(&self) -> Option<Jump> {
        let played = self.line.played().to_vec();
        let advice = AdviceRequest { problem: self.problem(), aim: Aim::Goal, played }.for_goal();
        advice.best.get(self.line.cursor()).copied()
    }

    pub(super) fn accepts(&self, jump: Jump) -> bool {
        let after = self.line.position().toggled(jump);
        match self.step.task() {
            Task::Follow { .. } | Task::Watch { .. } => self.line.upcoming() == Some(jump),
            Task::Explore { .. } | Task::Argue => true,
            Task::Win => is_possible(Problem { start: after, goal: self.goal }),
            Task::Guess | Task::Search => false,
        }
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.line.seek(step.max(self.first_step()));
    }

    /// In [`Task::Guess`], the first tap empties a hole, and each later one is a guess.
    pub(super) fn choose(&mut self, hole: Hole) {
        match self.line.start() {
            start if start.sole_vacancy().is_some() => self.goal = Goal::Hole(hole),
            full => self.line = Line::new(full.without(hole), &[]),
        }
    }

    fn first_step(&self) -> usize {
        if let Task::Follow { from, .. } = self.step.task() { from } else { 0 }
    }
}
