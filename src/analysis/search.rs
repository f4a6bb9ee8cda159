//! A depth-first search of a whole problem, recorded so that any step of it can be shown.
//!
//! A step makes a jump or takes one back. The worker runs the search, and notes how many visits
//! follow each position. With that the page finds any step at once, forwards or backwards.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::layout::{place_around, trace};
use super::{Map, OnProgress, Request, Tables};
use crate::solver::{Position, Problem};

/// The most positions that are drawn. No position on 15 holes reaches as many.
pub const SEARCH_LIMIT: usize = 8_000;

const SOURCE: &str = include_str!("../../examples/backtrack.rs");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchRequest(pub Problem);

/// Each pair has the figure for the plain search, and then for the one that remembers positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// Every position that can be reached, and every jump. A dead end has no ways on.
    pub map: Rc<Map>,
    /// The strands that are drawn, in the order in which the search learns their fate.
    pub drawn: Vec<usize>,
    /// For each spot: the visits that follow one to it, before the search backs out again.
    visits_below: Vec<[u64; 2]>,
    /// For each strand.
    trials: Vec<Trial>,
    /// The step of the first win.
    pub first_win: [Option<u64>; 2],
    /// A step that arrives at a position for the second time, by a route worth showing.
    pub meeting: [u64; 2],
    pub code: [String; 2],
}

/// The first time that a jump is tried, which is the same in both searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Trial {
    finds_position: bool,
    /// How many positions have been found, and how many strands drawn, once it is taken back.
    found: usize,
    drawn: usize,
}

/// Where the search stands after some steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// The strands from the start.
    pub path: Vec<usize>,
    /// The strand that the last step took back, if it did.
    pub taken_back: Option<usize>,
    /// Whether the position was found earlier, and not by this path.
    pub is_repeat: bool,
    pub visits: u64,
    pub solutions: u64,
    pub positions: usize,
    /// How many of [`Search::drawn`] are known.
    pub drawn: usize,
}

impl Search {
    pub fn step_count(&self, remembers: bool) -> u64 {
        2 * self.visits_below[0][usize::from(remembers)]
    }

    pub fn moment(&self, mut steps: u64, remembers: bool) -> Moment {
        let mut moment = Moment { visits: 1, positions: 1, ..Moment::default() };
        let mut untried = self.map.leaving(0);
        while steps > 0
            && let Some(strand) = untried.next()
        {
            let (trial, to) = (self.trials[strand], self.map.strands[strand].to);
            let is_recalled = remembers && !trial.finds_position;
            let below = if is_recalled { 0 } else { self.visits_below[to][usize::from(remembers)] };
            if steps >= 2 * (below + 1) {
                // All that follows this jump is over, and it has been taken back.
                steps -= 2 * (below + 1);
                moment.visits += below + 1;
                moment.solutions += self.map.spots[to].ways_on;
                moment.positions = moment.positions.max(trial.found);
                moment.drawn = moment.drawn.max(trial.drawn);
                moment.taken_back = Some(strand);
            } else {
                steps -= 1;
                moment.visits += 1;
                moment.solutions += if below == 0 { self.map.spots[to].ways_on } else { 0 };
                moment.is_repeat |= !trial.finds_position;
                moment.positions += usize::from(!moment.is_repeat);
                moment.path.push(strand);
                moment.taken_back = None;
                untried = self.map.leaving(to);
            }
        }
        // A start may be a win already.
        moment.solutions += if self.trials.is_empty() { self.map.spots[0].ways_on } else { 0 };
        moment
    }

    /// Whether `strand` leads to a position that the search has found by another.
    pub fn is_return(&self, strand: usize) -> bool {
        !self.trials[strand].finds_position
    }

    /// The strands by which the search first reaches `spot`.
    pub fn first_route(&self, spot: usize) -> Vec<usize> {
        let mut strands = self.map.strands.iter().zip(&self.trials);
        match strands.position(|(strand, trial)| strand.to == spot && trial.finds_position) {
            Some(last) => [self.first_route(self.map.strands[last].from), vec![last]].concat(),
            None => Vec::new(),
        }
    }

    /// The steps that make a jump or take one back, each with its moment.
    fn moments(&self, remembers: bool) -> impl Iterator<Item = (u64, Moment)> {
        (0..=self.step_count(remembers)).map(move |step| (step, self.moment(step, remembers)))
    }

    fn find_landmarks(&mut self) {
        let is_solvable = self.map.spots[0].ways_on > 0;
        self.first_win = [false, true].map(|remembers| {
            let mut moments = self.moments(remembers).take_while(|_| is_solvable);
            moments.find(|(_, moment)| moment.solutions > 0).map(|(step, _)| step)
        });
        // The nearer the start two routes meet, the more there is to search again.
        let early = self.moments(true).take_while(|&(step, _)| Some(step) < self.first_win[1]);
        let repeats = early.map(|(_, moment)| moment).filter(|moment| moment.is_repeat);
        if let Some(Moment { path, .. }) = repeats.min_by_key(|moment| moment.path.len()) {
            self.meeting = [false, true].map(|remembers| {
                let mut moments = self.moments(remembers);
                moments.find(|(_, moment)| moment.path == path).map_or(0, |(step, _)| step)
            });
        }
    }
}

impl Request for SearchRequest {
    /// `None` if it would be too large to draw.
    type Answer = Option<Rc<Search>>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Self::Answer {
        let every_jump =
            |position: Position| Some(position.jumps().map(|jump| (jump, 0)).collect());
        let (map, positions) = trace(self.0.start, 0, every_jump, SEARCH_LIMIT)?;
        let mut searcher = Searcher {
            is_won: positions.iter().map(|&position| self.0.goal.is_met(position)).collect(),
            visits_below: vec![None; map.spots.len()],
            trials: vec![Trial::default(); map.strands.len()],
            found: 0,
            drawn: Vec::new(),
            map,
        };
        searcher.visit(0);

        let Searcher { mut map, visits_below, trials, drawn, .. } = searcher;
        let winners = match map.strands.iter().any(|strand| map.spots[strand.to].ways_on > 0) {
            true => Some(tables.solutions(self.0, progress).and_then(|all| tables.map(&all))?),
            false => None,
        };
        let finds = drawn.iter().copied().filter(|&strand| trials[strand].finds_position);
        place_around(&mut map, winners.as_deref(), &Vec::from_iter(finds));
        let mut search = Search {
            map: Rc::new(map),
            drawn,
            visits_below: visits_below.into_iter().flatten().collect(),
            trials,
            first_win: [None; 2],
            meeting: [0; 2],
            code: ["mod plain", "mod remembering"].map(function_in),
        };
        search.find_landmarks();
        Some(Rc::new(search))
    }
}

/// The search that remembers positions. It also sums up what the plain one would do.
struct Searcher {
    map: Map,
    is_won: Vec<bool>,
    /// `None` until the position has been searched.
    visits_below: Vec<Option<[u64; 2]>>,
    trials: Vec<Trial>,
    found: usize,
    drawn: Vec<usize>,
}

impl Searcher {
    fn visit(&mut self, spot: usize) -> [u64; 2] {
        self.found += 1;
        let (mut total, mut below) = (u64::from(self.is_won[spot]), [0; 2]);
        for strand in self.map.leaving(spot) {
            let next = self.map.strands[strand].to;
            let known = self.visits_below[next];
            let [plain, remembering] =
                known.map_or_else(|| self.visit(next), |[plain, _]| [plain, 0]);
            below = [below[0] + plain + 1, below[1] + remembering + 1];
            let ways_on = self.map.spots[next].ways_on;
            total += ways_on;

            // One strand to each dead end keeps the picture clear.
            if known.is_none() || ways_on > 0 {
                self.drawn.push(strand);
            }
            let (found, drawn) = (self.found, self.drawn.len());
            self.trials[strand] = Trial { finds_position: known.is_none(), found, drawn };
        }
        self.map.spots[spot].ways_on = total;
        self.visits_below[spot] = Some(below);
        below
    }
}

/// The function in a module of the example.
fn function_in(module: &str) -> String {
    let lines = SOURCE.lines().skip_while(|line| !line.starts_with(module));
    let lines =
        lines.skip_while(|line| !line.contains("fn count")).map_while(|it| it.strip_prefix("    "));
    lines.map(|line| format!("{}\n", line.trim_start_matches("pub "))).collect()
}
