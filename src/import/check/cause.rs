//! Names the programmer's mistake, where the file shows it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Cause, Gap, Tally, tally::Win};
use crate::import::game::PlayedOut;
use crate::solver::study::mirror_of;
use crate::solver::{Jump, Solutions, Triangle};

/// `listed` is the problem's solutions, if they are few enough to go through.
pub fn of(tally: &Tally, all: Option<&Solutions>, listed: Option<&Solutions>) -> Option<Cause> {
    if tally.extensions > 0 && tally.extensions + 1 == tally.place.game {
        return Some(Cause::NeverPopped);
    }
    let found = Some(tally.wins.len() as u64).filter(|&found| found > 1)?;
    if tally.wins.values().all(|&(_, times)| times == 2) {
        return Some(Cause::PrintedTwice);
    }
    let all = all.filter(|all| all.count() > found)?;
    unused_jumps(tally, listed)
        .or_else(|| is_mirror_half(tally, all).then_some(Cause::OneMirrorHalf))
        .or_else(|| skips_seen(tally, listed?).then_some(Cause::SkipsSeen))
}

/// A search backs out of a dead end and goes on, or else prints each path as it grows.
pub fn is_search(tally: &Tally, first: &PlayedOut) -> bool {
    let backs_out = first.fault.is_some() && first.legal > 0 && first.end().is_stuck();
    backs_out || tally.is_growing()
}

/// The jumps that only the missing solutions use, if the file has about all that do without them.
fn unused_jumps(tally: &Tally, listed: Option<&Solutions>) -> Option<Cause> {
    let is_unused = |jump: &Jump| !tally.used.contains(jump);
    let lacking = listed?.iter().map(|jumps| Vec::from_iter(jumps.into_iter().filter(is_unused)));
    let mut missing = Vec::from_iter(lacking.filter(|jumps| !jumps.is_empty()));
    if !is_nearly(tally.wins.len() as u64, listed?.count() - missing.len() as u64) {
        return None;
    }
    let (mut unused, mut gaps) = (BTreeSet::from_iter(missing.concat()), Vec::new());
    let line = |&jump: &Jump| {
        let reverse = Triangle::LARGEST.jump(jump.to(), jump.from()).filter(is_unused);
        Vec::from_iter(BTreeSet::from_iter(reverse.into_iter().chain([jump])))
    };
    let mut lines = Vec::from_iter(BTreeSet::from_iter(unused.iter().map(line)));
    lines.sort_by_key(|line| Reverse(line.len()));
    let needs = |jumps: &Vec<Jump>, line: &[Jump]| jumps.iter().any(|jump| line.contains(jump));
    while !missing.is_empty() {
        let explained = |line: &[Jump]| missing.iter().filter(|it| needs(it, line)).count();
        let best = lines.iter().min_by_key(|line| Reverse(explained(line)))?;
        let is_as_good =
            |line: &&Vec<Jump>| missing.iter().all(|it| needs(it, line) == needs(it, best));
        let suspects = Vec::from_iter(lines.iter().filter(is_as_good).cloned());
        unused.retain(|jump| !suspects.concat().contains(jump));
        gaps.push(Gap { suspects, solutions: explained(best) as u64 });
        missing.retain(|jumps| !needs(jumps, best));
    }
    (!gaps.is_empty()).then(|| Cause::UnusedJumps(gaps, Vec::from_iter(unused)))
}

/// Whether the file has about half of the solutions, and the mirror image of none of them.
fn is_mirror_half(tally: &Tally, all: &Solutions) -> bool {
    mirror_of(all.problem()).is_some_and(|mirror| {
        let image = |(start, jumps): &Win| (*start, mirror.jumps(start.triangle(), jumps));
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
