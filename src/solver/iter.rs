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
///
/// The iterator knows how many are left, and `nth` and `skip` go straight to their solution.
#[derive(Clone, Debug)]
pub struct Iter<'a> {
    solutions: &'a Solutions,
    /// The number of the next solution.
    number: u64,
    // Many solutions share few positions, so each position is looked up in the table only once.
    edges: Vec<Edge>,
    visited: HashMap<Position, Range<usize>>,
    /// For each jump of `line`, the alternatives not yet tried. Empty until there is a line.
    untried: Vec<Range<usize>>,
    line: Vec<Jump>,
}

impl<'a> Iter<'a> {
    pub(super) fn new(solutions: &'a Solutions, number: u64) -> Self {
        Self {
            solutions,
            number,
            edges: Vec::new(),
            visited: HashMap::new(),
            untried: Vec::new(),
            line: Vec::new(),
        }
    }

    /// Like `next`, but lends the solution instead of allocating it.
    pub(crate) fn advance(&mut self) -> Option<&[Jump]> {
        if self.remaining() == 0 {
            return None;
        }
        self.number += 1;
        if self.untried.is_empty() {
            self.begin_with(self.solutions.get(self.number - 1)?);
            return Some(&self.line);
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

    fn remaining(&self) -> u64 {
        self.number.checked_sub(1).map_or(0, |done| self.solutions.count().saturating_sub(done))
    }

    fn begin_with(&mut self, solution: Vec<Jump>) {
        let mut position = self.solutions.problem().start;
        for &jump in &solution {
            let edges = self.edges_from(position);
            let tried = self.edges[edges.clone()].partition_point(|edge| edge.jump <= jump);
            self.untried.push(edges.start + tried..edges.end);
            position = position.toggled(jump);
        }
        self.line = solution;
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

    fn nth(&mut self, skipped: usize) -> Option<Vec<Jump>> {
        if skipped > 0 {
            self.number += self.remaining().min(skipped as u64);
            self.untried.clear();
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining()).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}

impl FusedIterator for Iter<'_> {}
