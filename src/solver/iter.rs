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
    /// The number of the first solution, until it has been asked for.
    first: Option<u64>,
    // Many solutions share few positions, so each position is looked up in the table only once.
    edges: Vec<Edge>,
    visited: HashMap<Position, Range<usize>>,
    /// For each jump of `line`, the alternatives not yet tried.
    untried: Vec<Range<usize>>,
    line: Vec<Jump>,
}

impl<'a> Iter<'a> {
    pub(super) fn new(solutions: &'a Solutions, first: u64) -> Self {
        Self {
            solutions,
            first: Some(first),
            edges: Vec::new(),
            visited: HashMap::new(),
            untried: Vec::new(),
            line: Vec::new(),
        }
    }

    /// Like `next`, but lends the solution instead of allocating it.
    pub(crate) fn advance(&mut self) -> Option<&[Jump]> {
        if let Some(number) = self.first.take() {
            self.begin_with(self.solutions.get(number)?);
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
}

impl FusedIterator for Iter<'_> {}

#[cfg(test)]
mod tests {
    use crate::solver::Problem;

    #[test]
    fn a_list_can_begin_at_any_number() {
        let solutions = Problem::CLASSIC.solve().unwrap();
        for number in [2, 3_408, 3_409, 4_211, 6_816, 6_817] {
            assert!(solutions.iter_at(number).eq(solutions.iter().skip(number as usize - 1)));
        }
        assert_eq!(solutions.iter_at(0).next(), None);
    }
}
