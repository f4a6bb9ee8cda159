//! A page of the lesson on searching. Its component owns the run, and moves it by [`Run::apply`].

use serde::{Deserialize, Serialize};

use super::{Line, Notice, Step, Touch};
use crate::analysis::Search;
use crate::solver::{Hole, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub step: Step,
    pub problem: Problem,
    /// `None` until the reader moves on from where the page opens.
    pub(super) steps: Option<u64>,
    pub remembers: bool,
    /// From 0, which is one step a second, to [`Self::TOP_SPEED`].
    pub speed: u8,
    #[serde(skip)]
    pub is_running: bool,
    /// On the page of sums the search has ended, and the reader goes along this.
    pub(super) route: Line,
    pub lifted: Option<Hole>,
    #[serde(skip)]
    pub notice: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Searching {
    Back,
    Forward,
    Run,
    Pause,
    /// So many milliseconds have passed.
    Tick(u32),
    SkipToEnd,
    Speed(u8),
    Remember(bool),
    /// Goes to this position of the picture, on the page of sums.
    Visit(usize),
    Touch(Touch),
}

impl Run {
    pub const TOP_SPEED: u8 = 8;
    /// How long a whole search takes at the top speed.
    const LEAST_SECONDS: f64 = 15.0;
    /// After a longer gap the page must have been out of sight, and the search doesn't catch up.
    const LONGEST_TICK_MS: u32 = 1_000;

    pub(super) fn new(step: Step, in_play: Problem) -> Self {
        let small = Problem::new(4, 2).and_then(|problem| problem.with_goal(3));
        let problem = match step {
            Step::SmallSearch => small.unwrap_or(in_play),
            Step::OwnSearch => in_play,
            _ => Problem::CLASSIC,
        };
        let first = (step == Step::Sums).then(|| problem.solve().ok()?.get(1)).flatten();
        Self {
            step,
            problem,
            steps: None,
            remembers: step == Step::Sums,
            speed: if step == Step::SmallSearch { 2 } else { Self::TOP_SPEED / 2 },
            is_running: false,
            route: Line::new(problem.start, &first.unwrap_or_default()).at_end(),
            lifted: None,
            notice: None,
        }
    }

    pub fn steps(&self, search: &Search) -> u64 {
        let opening = match self.step {
            Step::Remember => search.meeting[usize::from(self.remembers)],
            Step::Sums => u64::MAX,
            _ => 0,
        };
        self.steps.unwrap_or(opening).min(search.step_count(self.remembers))
    }

    pub fn has_ended(&self, search: &Search) -> bool {
        self.steps(search) == search.step_count(self.remembers)
    }

    /// Each speed is the same multiple of the one before.
    pub fn steps_a_second(&self, search: &Search) -> f64 {
        let top = (search.step_count(self.remembers) as f64 / Self::LEAST_SECONDS).max(1.0);
        let eighth_root = top.sqrt().sqrt().sqrt();
        eighth_root.powi(self.speed.into())
    }

    /// The jumps on the board. If the next step is a jump, that is the upcoming one.
    pub fn line(&self, search: &Search) -> Line {
        if self.step == Step::Sums {
            return self.route.clone();
        }
        let [now, next] =
            [0, 1].map(|more| search.moment(self.steps(search) + more, self.remembers).path);
        let jumps = search.map.jumps_of(if next.len() > now.len() { &next } else { &now });
        Line::new(self.problem.start, &jumps).at(now.len())
    }

    pub fn apply(&mut self, action: Searching, search: &Search) {
        let (steps, cursor, is_sum) =
            (self.steps(search), self.route.cursor(), self.step == Step::Sums);
        let (mut lifted, was_running) = (self.lifted.take(), self.is_running);
        self.notice = None;
        self.is_running &= matches!(action, Searching::Tick(_) | Searching::Speed(_));
        self.is_running |= action == Searching::Run;
        match action {
            Searching::Back if is_sum => self.route.seek(cursor.saturating_sub(1)),
            Searching::Forward if is_sum => self.route.seek(cursor + 1),
            Searching::Back => self.steps = Some(steps.saturating_sub(1)),
            Searching::Forward => self.steps = Some(steps + 1),
            Searching::Run if self.has_ended(search) => self.steps = Some(0),
            Searching::Run => self.steps = Some(steps),
            Searching::Tick(millis) if was_running => {
                let seconds = f64::from(millis.min(Self::LONGEST_TICK_MS)) / 1_000.0;
                self.steps =
                    Some(steps + ((self.steps_a_second(search) * seconds).round() as u64).max(1));
            }
            Searching::Pause | Searching::Tick(_) => {}
            Searching::SkipToEnd => self.steps = Some(u64::MAX),
            Searching::Speed(speed) => self.speed = speed,
            Searching::Remember(remembers) => (self.remembers, self.steps) = (remembers, None),
            Searching::Visit(spot) => self.visit(spot, search),
            Searching::Touch(touch) => {
                let line = self.line(search);
                match touch.read(line.position(), &mut lifted) {
                    Ok(Some(jump)) if is_sum => self.route.play(jump),
                    Ok(Some(jump)) if line.upcoming() == Some(jump) => self.steps = Some(steps + 1),
                    Ok(jump) => self.notice = jump.map(|_| Notice::WrongJump),
                    Err(misstep) => self.notice = Some(Notice::Misstep(misstep)),
                }
                self.lifted = lifted;
            }
        }
        self.is_running &= !self.has_ended(search);
    }

    /// The route stays as it is, if it leads to `spot`.
    fn visit(&mut self, spot: usize, search: &Search) {
        match search.map.spots_along(self.route.jumps()).iter().position(|&own| own == spot) {
            Some(step) => self.route.seek(step),
            None => {
                let jumps = search.map.jumps_of(&search.first_route(spot));
                self.route = Line::new(self.problem.start, &jumps).at_end();
            }
        }
    }
}
