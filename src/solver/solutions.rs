use std::{error, fmt};

use super::sweep::LineCount;
use super::table::ValueTable;
use super::{Iter, Jump, Position, Problem, moves};

/// All solutions of a [`Problem`], held as counts and produced on demand.
///
/// On side 7 only the counts of the first nine jumps or so are held. A lookup beyond them counts
/// again from there, which takes about a tenth of a second and then serves the lookups near it.
#[derive(Clone)]
pub struct Solutions {
    table: ValueTable<LineCount>,
    count: u64,
}

impl Solutions {
    pub(super) fn new(problem: Problem, onprogress: &mut dyn FnMut(u8)) -> Result<Self, Overflow> {
        let table = ValueTable::new(problem, onprogress);
        let count = LineCount::exact(table.value(problem.start)).ok_or(Overflow)?;
        Ok(Self { table, count })
    }

    /// The problem that these solve.
    pub fn problem(&self) -> Problem {
        self.table.problem()
    }

    /// The number of solutions.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The solution with this number, from 1.
    pub fn get(&self, number: u64) -> Option<Vec<Jump>> {
        if !(1..=self.count()).contains(&number) {
            return None;
        }
        let mut to_skip = number - 1;
        let mut position = self.problem().start;
        let mut solution = Vec::new();
        while position.peg_count() > 1 {
            let (jump, _) = self.table.onward(position).into_iter().find(|&(_, count)| {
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
        (count > 0 && solution.len() + 1 == self.problem().start.peg_count()).then_some(before + 1)
    }

    /// Every solution, in order, found as it is asked for.
    ///
    /// ```
    /// use peg_triangle::solver::Problem;
    ///
    /// let solutions = Problem::new(4, 2).unwrap().solve()?;
    /// assert_eq!(solutions.iter().count(), 14);
    /// assert!(solutions.iter().all(|jumps| jumps.len() == 8));
    /// # Ok::<(), peg_triangle::solver::Overflow>(())
    /// ```
    pub fn iter(&self) -> Iter<'_> {
        self.iter_at(1)
    }

    /// The number of ways to reach the goal from `position`.
    ///
    /// A position that lies on no solution is counted afresh, so it needn't be one that the start
    /// leads to. `None` if it is on another board, or if its count doesn't fit a `u64`.
    pub fn count_from(&self, position: Position) -> Option<u64> {
        self.is_on_board(position).then(|| self.table.value(position)).and_then(LineCount::exact)
    }

    /// Each legal jump from `position`, in order, with the solutions that it leaves.
    ///
    /// `None` as for [`count_from`](Self::count_from).
    ///
    /// ```
    /// use peg_triangle::solver::Problem;
    ///
    /// let solutions = Problem::CLASSIC.solve()?;
    /// let choices = solutions.choices("101011111111111".parse()?).unwrap();
    /// let lines: Vec<_> = choices.iter().map(|(jump, count)| format!("{jump}: {count}")).collect();
    /// assert_eq!(lines, ["6-4: 1848", "9-2: 0", "11-4: 0", "13-4: 1560"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choices(&self, position: Position) -> Option<Vec<(Jump, u64)>> {
        let choices = self.is_on_board(position).then(|| self.table.onward(position))?;
        choices.iter().all(|&(_, count)| LineCount::exact(count).is_some()).then_some(choices)
    }

    /// The lowest-numbered of the solutions with the fewest moves, if there is a solution.
    ///
    /// A move is one or more jumps in a row by the same peg. The counts are no help here: each call
    /// works through the whole game again, which on side 7 takes seconds.
    pub fn shortest(&self) -> Option<Vec<Jump>> {
        moves::shortest(self.problem(), &[], &mut |_| {})
    }

    /// About how much memory the counts take, for a caller that keeps several.
    pub fn bytes(&self) -> usize {
        self.table.bytes()
    }

    /// The solutions from the one with this number onward.
    pub(crate) fn iter_at(&self, number: u64) -> Iter<'_> {
        Iter::new(self, number)
    }

    /// The jumps that keep the win.
    pub(crate) fn winning_jumps(&self, position: Position) -> impl Iterator<Item = Jump> + use<> {
        let choices = self.table.onward(position).into_iter();
        choices.filter_map(|(jump, count)| (count > 0).then_some(jump))
    }

    /// How many solutions come before those that begin with `opening`, and how many do begin so.
    pub(crate) fn span(&self, opening: &[Jump]) -> (u64, u64) {
        let mut position = self.problem().start;
        if position.replay(opening).is_err() {
            return (0, 0);
        }
        let (mut before, mut count) = (0, self.count);
        for &jump in opening {
            if count == 0 {
                break;
            }
            for (other, solutions) in self.table.onward(position) {
                if other == jump {
                    count = solutions;
                    break;
                }
                before += solutions;
            }
            position = position.toggled(jump);
        }
        (before, count)
    }

    fn is_on_board(&self, position: Position) -> bool {
        position.triangle() == self.problem().start.triangle()
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Solutions").field("problem", &self.problem()).field("count", &self.count))
            .finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Solutions {
    type Item = Vec<Jump>;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

/// The error for a problem with 2<sup>64</sup> − 1 solutions or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overflow;

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("too many solutions to count in 64 bits")
    }
}

impl error::Error for Overflow {}
