use super::table::Table;
use super::{Iter, Jump, Overflow, Position, Problem};

/// All solutions of a [`Problem`], held as counts and produced on demand.
#[derive(Clone, Debug)]
pub struct Solutions {
    problem: Problem,
    table: Table,
}

impl Solutions {
    pub(crate) fn new(problem: Problem, onprogress: &mut dyn FnMut(u8)) -> Result<Self, Overflow> {
        let table = Table::new(problem, onprogress)?;
        Ok(Self { problem, table })
    }

    /// The problem that these solve.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The number of solutions.
    pub fn count(&self) -> u64 {
        self.count_from(self.problem.start)
    }

    /// The solution with this number, from 1.
    pub fn get(&self, number: u64) -> Option<Vec<Jump>> {
        if !(1..=self.count()).contains(&number) {
            return None;
        }
        let mut to_skip = number - 1;
        let mut position = self.problem.start;
        let mut solution = Vec::new();
        while position.peg_count() > 1 {
            let (jump, _) = self.choices(position).find(|&(_, count)| {
                let inside = to_skip < count;
                if !inside {
                    to_skip -= count;
                }
                inside
            })?;
            solution.push(jump);
            position = position.toggled(jump);
        }
        Some(solution)
    }

    /// The number of `solution`, or `None` if it doesn't solve this problem.
    pub fn number_of(&self, solution: &[Jump]) -> Option<u64> {
        let (before, count) = self.span(solution);
        (count > 0 && solution.len() + 1 == self.problem.start.peg_count()).then_some(before + 1)
    }

    /// Every solution, in order, found as it is asked for.
    ///
    /// ```
    /// use peg_triangle::solver::{Goal, Position, Problem, Triangle};
    ///
    /// let small = Triangle::new(4).unwrap();
    /// let start = Position::full(small).without(small.hole(2).unwrap());
    /// let solutions = Problem { start, goal: Goal::Anywhere }.solve()?;
    /// assert_eq!(solutions.iter().count(), 14);
    /// assert!(solutions.iter().all(|jumps| jumps.len() == 8));
    /// # Ok::<(), peg_triangle::solver::Overflow>(())
    /// ```
    pub fn iter(&self) -> Iter<'_> {
        Iter::new(self, self.problem.start)
    }

    /// The solutions that lead on from `position`, which must be reachable from the start.
    pub(crate) fn count_from(&self, position: Position) -> u64 {
        self.table.count(position)
    }

    /// Each legal jump from a reachable position, with the solutions that it leaves.
    pub(crate) fn choices(&self, position: Position) -> impl Iterator<Item = (Jump, u64)> {
        (position.jumps()).map(move |jump| (jump, self.count_from(position.toggled(jump))))
    }

    /// The jumps from a reachable position that keep the win.
    pub(crate) fn winning_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.choices(position).filter_map(|(jump, count)| (count > 0).then_some(jump))
    }

    /// How many solutions come before those that begin with `opening`, and how many do begin so.
    pub(crate) fn span(&self, opening: &[Jump]) -> (u64, u64) {
        let mut position = self.problem.start;
        let mut before = 0;
        for &jump in opening {
            let Ok(next) = position.play(jump) else {
                return (0, 0);
            };
            let earlier = self.choices(position).take_while(|&(other, _)| other < jump);
            before += earlier.map(|(_, count)| count).sum::<u64>();
            position = next;
        }
        (before, self.count_from(position))
    }
}

impl<'a> IntoIterator for &'a Solutions {
    type Item = Vec<Jump>;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}
