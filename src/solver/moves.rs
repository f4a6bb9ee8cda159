//! Counts moves, and finds the solution with the fewest.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use super::sweep::Measure;
use super::table::ValueTable;
use super::{Jump, Problem};

/// The number of moves that `jumps` take, a move being one or more jumps in a row by the same peg.
///
/// ```
/// use peg_triangle::solver::moves_in;
///
/// assert_eq!(moves_in(&["4-1".parse()?, "6-4".parse()?]), 2);
/// assert_eq!(moves_in(&["4-6".parse()?, "6-15".parse()?]), 1);
/// # Ok::<(), peg_triangle::solver::ParseJumpError>(())
/// ```
pub fn moves_in(jumps: &[Jump]) -> usize {
    let continued = jumps.windows(2).filter(|pair| pair[0].to == pair[1].from);
    jumps.len() - continued.count()
}

/// The lowest-numbered of the solutions with the fewest moves, of those that begin with `opening`.
pub fn shortest(
    problem: Problem,
    opening: &[Jump],
    onprogress: &mut dyn FnMut(u8),
) -> Option<Vec<Jump>> {
    let mut position = problem.start.replay(opening).ok()?;
    let table = ValueTable::<Links>::new(Problem { start: position, ..problem }, onprogress);
    let mut line = opening.to_vec();
    while position.peg_count() > 1 {
        let landed = line.last().map(|jump| jump.to);
        let winning = table.onward(position).into_iter().filter(|&(_, value)| value != 0);
        let (jump, _) = winning.min_by_key(|&(jump, value)| {
            Reverse(Links::after(jump, value) + u64::from(landed == Some(jump.from)))
        })?;
        line.push(jump);
        position = position.toggled(jump);
    }
    problem.goal.is_met(position).then_some(line)
}

/// The most links in a win, a link being a jump that continues a move. Every win from a position
/// has as many jumps, so the one with the most links has the fewest moves.
///
/// A value's low bits are the pegs that can begin such a win. Above them are the links, counted
/// from 1 so that a win is never zero.
struct Links;

impl Links {
    const PEG_BITS: u32 = 28;

    /// The most links in a win that begins with `jump`, which leads to `value`.
    fn after(jump: Jump, value: u64) -> u64 {
        (value >> Self::PEG_BITS) + (value >> jump.to.index() & 1)
    }
}

impl Measure for Links {
    type Sum = u64;
    const SEED: u64 = 1 << Self::PEG_BITS;

    fn add(best: u64, value: u64, jump: Jump) -> u64 {
        let links = Self::after(jump, value);
        let offer = links << Self::PEG_BITS | u64::from(jump.from.bit());
        // Left to itself the compiler branches here, which doubles the native time.
        let merged = offer | select_unpredictable(links == best >> Self::PEG_BITS, best, 0);
        select_unpredictable(merged > best, merged, best)
    }

    fn value(best: u64, _: u32) -> u64 {
        best
    }
}
