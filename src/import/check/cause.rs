//! Names the programmer's mistake, where the file shows it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::report::Cause;
use super::tally::{Tally, Win};
use crate::import::game::PlayedOut;
use crate::solver::study::mirror_of;
use crate::solver::{Jump, Solutions};

/// `listed` is the problem's solutions, if they are few enough to go through.
pub fn of(tally: &Tally, all: Option<&Solutions>, listed: Option<&Solutions>) -> Option<Cause> {
    if tally.is_never_popped() {
        return Some(Cause::NeverPopped);
    }
    if tally.wins.len() < 2 {
        return None;
    }
    if tally.wins.values().all(|&(_, times)| times == 2) {
        return Some(Cause::PrintedTwice);
    }
    let all = all.filter(|all| all.count() > tally.wins.len() as u64)?;
    (listed.and_then(|listed| unused_jumps(tally, listed)).map(Cause::UnusedJumps))
        .or_else(|| is_mirror_half(tally, all).then_some(Cause::OneMirrorHalf))
        .or_else(|| skips_seen(tally, listed?).then_some(Cause::SkipsSeen))
}

/// A search backs out of a dead end and goes on, or else prints each path as it grows.
pub fn is_search(tally: &Tally, first: &PlayedOut) -> bool {
    let backs_out = first.fault.is_some() && first.legal > 0 && first.end().is_stuck();
    backs_out || tally.is_growing()
}

/// The jumps that only the missing solutions use, if the file has about all that do without them.
fn unused_jumps(tally: &Tally, solutions: &Solutions) -> Option<Vec<(Jump, u64)>> {
    let (mut unused, mut possible) = (BTreeMap::new(), 0);
    for jumps in solutions {
        let lacking = BTreeSet::from_iter(jumps.into_iter().filter(|it| !tally.used.contains(it)));
        possible += u64::from(lacking.is_empty());
        lacking.into_iter().for_each(|jump| *unused.entry(jump).or_insert(0) += 1);
    }
    let mut unused = Vec::from_iter(unused);
    unused.sort_by_key(|&(_, solutions)| Reverse(solutions));
    (!unused.is_empty() && is_nearly(tally.wins.len() as u64, possible)).then_some(unused)
}

/// Whether the file has about half of the solutions, and the mirror image of none of them.
fn is_mirror_half(tally: &Tally, all: &Solutions) -> bool {
    mirror_of(all.problem()).is_some_and(|mirror| {
        let image = |(start, jumps): &Win| {
            (*start, jumps.iter().map(|&jump| mirror.jump(start.triangle(), jump)).collect())
        };
        is_nearly(tally.wins.len() as u64, all.count() / 2)
            && !tally.wins.keys().any(|win| tally.wins.contains_key(&image(win)))
    })
}

/// Whether each game is one that a search which skips positions could still find after the last:
/// the branch that it had finished with has no way to the same ending.
fn skips_seen(tally: &Tally, solutions: &Solutions) -> bool {
    let mut wins = Vec::from_iter(tally.wins.keys());
    wins.sort_by_key(|&win| tally.wins[win].0.game);
    let is_unseen = |pair: &[&Win]| {
        let (before, next) = (&pair[0].1, &pair[1].1);
        let shared = before.iter().zip(next).take_while(|(a, b)| a == b).count();
        !solutions.iter().any(|it| it.starts_with(&before[..=shared]) && it.last() == next.last())
    };
    let endings = BTreeSet::from_iter(wins.iter().map(|(_, jumps)| jumps.last()));
    endings.len() as u64 == tally.place.game && wins.windows(2).all(is_unseen)
}

fn is_nearly(part: u64, all: u64) -> bool {
    part >= all - all / 10
}
