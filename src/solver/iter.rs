use std::collections::HashMap;
use std::iter::FusedIterator;
use std::ops::Range;

use super::{Jump, Position, Solutions};

/// A jump that keeps the win, in the graph of the positions met so far.
#[derive(Clone, Debug)]
struct Edge {
    jump: Jump,
    target: Position,
    /// The edges that leave `target`, once it has been visited.
    onward: Option<Range<usize>>,
}

/// The solutions of a problem, in order. Made by [`Solutions::iter`].
#[derive(Clone, Debug)]
pub struct Iter<'a> {
    solutions: &'a Solutions,
    /// Where the lines begin, until the first has been asked for.
    start: Option<Position>,
    // Many solutions share few positions, so each position is looked up in the table only once.
    edges: Vec<Edge>,
    visited: HashMap<Position, Range<usize>>,
    /// For each jump of `line`, the alternatives not yet tried.
    untried: Vec<Range<usize>>,
    line: Vec<Jump>,
}

impl<'a> Iter<'a> {
    /// The ways to finish from `start`, which must be reachable in the problem.
    pub(crate) fn new(solutions: &'a Solutions, start: Position) -> Self {
        Self {
            solutions,
            start: Some(start),
            edges: Vec::new(),
            visited: HashMap::new(),
            untried: Vec::new(),
            line: Vec::new(),
        }
    }

    /// Like `next`, but lends the solution instead of allocating it.
    pub(crate) fn advance(&mut self) -> Option<&[Jump]> {
        if let Some(start) = self.start.take() {
            if self.solutions.problem().goal.is_met(start) {
                return Some(&[]);
            }
            let first = self.edges_from(start);
            self.untried.push(first);
        }
        loop {
            let Some(edge) = self.untried.last_mut()?.next() else {
                self.untried.pop();
                continue;
            };
            self.line.truncate(self.untried.len() - 1);
            self.line.push(self.edges[edge].jump);
            let onward = self.edges[edge].onward.clone().unwrap_or_else(|| {
                let onward = self.edges_from(self.edges[edge].target);
                self.edges[edge].onward.insert(onward).clone()
            });
            if onward.is_empty() {
                return Some(&self.line);
            }
            self.untried.push(onward);
        }
    }

    fn edges_from(&mut self, position: Position) -> Range<usize> {
        let known = self.visited.entry(position).or_insert_with(|| {
            let first = self.edges.len();
            self.edges.extend(self.solutions.winning_jumps(position).map(|jump| Edge {
                jump,
                target: position.toggled(jump),
                onward: None,
            }));
            first..self.edges.len()
        });
        known.clone()
    }
}

impl Iterator for Iter<'_> {
    type Item = Vec<Jump>;

    fn next(&mut self) -> Option<Vec<Jump>> {
        self.advance().map(<[Jump]>::to_vec)
    }
}

impl FusedIterator for Iter<'_> {}
