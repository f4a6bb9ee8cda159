//! Names the programmer's mistake, where the file shows it.

use std::collections::BTreeSet;

use super::report::Cause;
use super::tally::Tally;
use crate::solver::study::mirror_of;
use crate::solver::{Jump, Solutions};

/// `listed` is the problem's solutions, if they are few enough to go through.
pub fn of(tally: &Tally, all: Option<&Solutions>, listed: Option<&Solutions>) -> Option<Cause> {
    if tally.is_never_popped() {
        return Some(Cause::NeverPopped);
    }
    if tally.found.len() < 2 {
        return None;
    }
    if tally.found.values().all(|&(_, times)| times == 2) {
        return Some(Cause::PrintedTwice);
    }
    let all = all.filter(|all| all.count() > tally.found.len() as u64)?;
    (listed.and_then(|listed| unused_jumps(tally, listed)).map(Cause::UnusedJumps))
        .or_else(|| is_mirror_half(tally, all).then_some(Cause::OneMirrorHalf))
        .or_else(|| skips_seen(tally, listed?).then_some(Cause::SkipsSeen))
}

pub fn of_no_verdict(tally: &Tally) -> Option<Cause> {
    let first = tally.first.as_ref()?;
    // A search backs out of a dead end and goes on, or else prints each path as it grows.
    let backs_out = tally.wrong.count > 0
        && !first.jumps.is_empty()
        && first.start.after(&first.jumps).is_stuck();
    let grows = first.jumps.len() == 1 && 2 * tally.unfinished > tally.games;
    let cause = (backs_out || grows).then_some(Cause::SearchSteps);
    if tally.is_never_popped() { Some(Cause::NeverPopped) } else { cause }
}

/// The jumps that only the missing solutions use, if the file has about all that do without them.
fn unused_jumps(tally: &Tally, solutions: &Solutions) -> Option<Vec<Jump>> {
    let (mut used, mut unused, mut possible) = (BTreeSet::<Jump>::new(), BTreeSet::new(), 0);
    used.extend(tally.found.keys().flatten());
    for mut jumps in solutions {
        jumps.retain(|jump| !used.contains(jump));
        possible += u64::from(jumps.is_empty());
        unused.extend(jumps);
    }
    (!unused.is_empty() && has_nearly(tally, possible)).then(|| unused.into_iter().collect())
}

/// Whether the file has about half of the solutions, and the mirror image of none of them.
fn is_mirror_half(tally: &Tally, all: &Solutions) -> bool {
    let triangle = all.problem().start.triangle();
    mirror_of(all.problem()).is_some_and(|mirror| {
        let image =
            |jumps: &[Jump]| Vec::from_iter(jumps.iter().map(|&jump| mirror.jump(triangle, jump)));
        has_nearly(tally, all.count() / 2)
            && !tally.found.keys().any(|jumps| tally.found.contains_key(&image(jumps)))
    })
}

/// Whether each game is one that a search which skips positions could still find after the last:
/// the branch that it had finished with has no way to the same ending.
fn skips_seen(tally: &Tally, solutions: &Solutions) -> bool {
    let mut games = Vec::from_iter(tally.found.keys());
    games.sort_by_key(|&jumps| tally.found[jumps]);
    let is_unseen = |pair: &[&Vec<Jump>]| {
        let shared = pair[0].iter().zip(pair[1]).take_while(|(a, b)| a == b).count();
        !solutions.iter().any(|solution| {
            solution.starts_with(&pair[0][..=shared]) && solution.last() == pair[1].last()
        })
    };
    let endings = BTreeSet::from_iter(games.iter().map(|jumps| jumps.last()));
    endings.len() == tally.games && games.windows(2).all(is_unseen)
}

fn has_nearly(tally: &Tally, count: u64) -> bool {
    tally.found.len() as u64 >= count - count / 10
}
