//! The values of a problem's winning positions: kept near the start, and swept again elsewhere.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::packing::Packing;
use super::reach::{Band, Reach};
use super::row::SparseRow;
use super::sweep::{Direction, Measure, sweep};
use super::turns::{Turns, turned};
use super::{Jump, Position, Problem};

/// All of side 6 fits this, and on side 7 the first nine jumps of a whole game.
const KEPT_POSITIONS: usize = 2_500_000;

#[derive(Clone)]
pub(super) struct ValueTable<M> {
    problem: Problem,
    /// Layers are kept, from the start on, while they reach no more positions than this in all.
    limit: usize,
    /// The last layer that is kept.
    fewest_pegs: usize,
    /// Each band's rows, in the order of their keys.
    bands: Vec<Vec<(usize, SparseRow)>>,
    /// The last table made for a position beyond this one. The next lookup is likely to be in it.
    sequel: Arc<Mutex<Option<Arc<Self>>>>,
    measure: PhantomData<M>,
}

impl<M: Measure> ValueTable<M> {
    /// Sweeps back from the goal, telling `onprogress` the percentage done.
    pub fn new(problem: Problem, onprogress: &mut dyn FnMut(u8)) -> Self {
        Self::with_limit(problem, KEPT_POSITIONS, onprogress)
    }

    fn with_limit(problem: Problem, limit: usize, onprogress: &mut dyn FnMut(u8)) -> Self {
        let (mut bands, mut fewest_pegs) = (Vec::new(), 0);
        let explore = if Self::uses_turns(problem) { Reach::with_turns } else { Reach::of };
        if let Some(reach) = problem.obeys_colour_rule().then(|| explore(problem.start))
            && let wins @ [_, ..] = &*reach.wins(problem)
        {
            fewest_pegs = reach.last_layer_within(limit);
            bands.resize_with(reach.bands.len(), Vec::new);
            sweep::<M>(&reach, Direction::Backward, wins, onprogress, &mut |band, key, row| {
                if band.pegs() >= fewest_pegs {
                    bands[band.0].push((key, row));
                }
            });
        } else {
            onprogress(100);
        }
        Self { problem, limit, fewest_pegs, bands, sequel: Arc::default(), measure: PhantomData }
    }

    fn uses_turns(problem: Problem) -> bool {
        M::SURVIVES_TURNS && Turns::suit(problem)
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The value of any position on the problem's board.
    pub fn value(&self, position: Position) -> u64 {
        match self.kept(position) {
            Some(value) => value,
            None if position == self.problem.start => 0,
            None => self.sequel_for(position).value(position),
        }
    }

    /// Each legal jump from any position on the problem's board, with the value that it leads to.
    pub fn onward(&self, position: Position) -> Vec<(Jump, u64)> {
        let leads_to_kept =
            position.peg_count() > self.fewest_pegs && self.kept(position).is_some();
        if leads_to_kept || position == self.problem.start {
            let value = |jump| self.kept(position.toggled(jump)).unwrap_or(0);
            position.jumps().map(|jump| (jump, value(jump))).collect()
        } else {
            self.sequel_for(position).onward(position)
        }
    }

    pub fn bytes(&self) -> usize {
        let mut bytes = self.sequel().as_ref().map_or(0, |sequel| sequel.bytes());
        for rows in &self.bands {
            bytes += rows.capacity() * size_of::<(usize, SparseRow)>();
            bytes += rows.iter().map(|(_, row)| row.bytes()).sum::<usize>();
        }
        bytes
    }

    /// Whether a position is kept, here or in a sequel.
    fn knows(&self, position: Position) -> bool {
        self.kept(position).is_some()
            || self.sequel().as_ref().is_some_and(|next| next.knows(position))
    }

    fn kept(&self, position: Position) -> Option<u64> {
        match self.stored(position) {
            None if Self::uses_turns(self.problem) => {
                let image = turned(position);
                self.stored(image).or_else(|| self.stored(turned(image)))
            }
            value => value,
        }
    }

    fn stored(&self, position: Position) -> Option<u64> {
        let (key, cell) = Packing::of(position.triangle()).pack(position);
        let rows = self.bands.get(Band::of(key, position.peg_count()).0)?;
        rows[rows.binary_search_by_key(&key, |&(key, _)| key).ok()?].1.get(cell)
    }

    fn sequel_for(&self, position: Position) -> Arc<Self> {
        if let Some(sequel) = self.sequel().clone().filter(|sequel| sequel.knows(position)) {
            return sequel;
        }
        let rest = Problem { start: position, ..self.problem };
        let sequel = Arc::new(Self::with_limit(rest, self.limit, &mut |_| {}));
        // A lost position's table is empty, and not worth the place.
        if !sequel.bands.is_empty() {
            *self.sequel() = Some(Arc::clone(&sequel));
        }
        sequel
    }

    fn sequel(&self) -> MutexGuard<'_, Option<Arc<Self>>> {
        self.sequel.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::sweep::LineCount;

    /// Counts each solution `WEIGHT` times, as no known problem overflows by itself.
    struct Weighted<const WEIGHT: u64>;

    impl<const WEIGHT: u64> Measure for Weighted<WEIGHT> {
        type Sum = u64;
        const SEED: u64 = WEIGHT;

        fn add(sum: u64, count: u64, jump: Jump) -> u64 {
            LineCount::add(sum, count, jump)
        }

        fn value(sum: u64, jump_count: u32) -> u64 {
            LineCount::value(sum, jump_count)
        }
    }

    fn count<const WEIGHT: u64>() -> Option<u64> {
        let table = ValueTable::<Weighted<WEIGHT>>::new(Problem::CLASSIC, &mut |_| {});
        LineCount::exact(table.value(Problem::CLASSIC.start))
    }

    #[test]
    fn a_table_that_keeps_little_gives_the_same_values() {
        let problem = Problem::new(5, 4).unwrap();
        let whole = ValueTable::<LineCount>::new(problem, &mut |_| {});
        let small = ValueTable::<LineCount>::with_limit(problem, 40, &mut |_| {});
        assert!(whole.fewest_pegs == 0 && small.fewest_pegs > 10);

        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut position = problem.start;
            while let Some((jump, count)) = rng.choice(whole.onward(position)) {
                assert_eq!(small.onward(position), whole.onward(position));
                position = position.toggled(jump);
                assert_eq!(small.value(position), count);
            }
        }
    }

    #[test]
    fn counts_stay_exact_as_they_outgrow_32_bits() {
        assert_eq!(count::<{ 1 << 26 }>(), Some(6_816 << 26));
    }

    #[test]
    fn counts_are_exact_up_to_the_limit_and_refused_past_it() {
        const HEAVIEST: u64 = u64::MAX / 6_816;
        assert_eq!(count::<HEAVIEST>(), Some(HEAVIEST * 6_816));
        assert_eq!(count::<{ HEAVIEST + 1 }>(), None);
        assert_eq!(count::<{ u64::MAX / 2 }>(), None);
    }
}
