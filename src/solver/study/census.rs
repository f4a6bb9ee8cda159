use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::solver::Solutions;

/// Figures about every game that can be played in a problem, won or lost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Census {
    /// Whole games, indexed by the pegs that they leave.
    pub games: Vec<u64>,
    /// The chance of a win for a player who picks each jump uniformly at random.
    pub random_win: f64,
    pub reachable: u64,
    pub winning: u64,
}

impl Census {
    /// Visits every reachable position, so it is for problems that are quick to count.
    pub fn of(solutions: &Solutions) -> Self {
        let problem = solutions.problem();
        let mut census = Self { games: vec![0; problem.start.peg_count() + 1], ..Self::default() };
        // Each position with the games that pass through it, and the chance of doing so.
        let mut layer = vec![(problem.start, 1_u64, 1.0)];
        while !layer.is_empty() {
            let mut next = Vec::new();
            let mut places = HashMap::new();
            for (position, games, chance) in layer {
                census.reachable += 1;
                census.winning += u64::from(solutions.count_from(position) > 0);
                if problem.goal.is_met(position) {
                    census.random_win += chance;
                }
                let choices = position.jumps().count();
                if choices == 0 {
                    census.games[position.peg_count()] += games;
                }
                for after in position.jumps().map(|jump| position.toggled(jump)) {
                    let place = *places.entry(after).or_insert(next.len());
                    if place == next.len() {
                        next.push((after, 0, 0.0));
                    }
                    next[place].1 += games;
                    next[place].2 += chance / choices as f64;
                }
            }
            layer = next;
        }
        census
    }
}
