//! Builds a problem's map, and places its spots so that few strands cross.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use super::map::{MAP_LIMIT, Map, Spot, Strand};
use crate::solver::study::mirror_of;
use crate::solver::{Position, Solutions};

/// Down and up in turn. More change nothing that can be seen.
const PASSES: usize = 40;

/// `None` if there is no solution, or more than [`MAP_LIMIT`] positions.
pub fn lay_out(solutions: &Solutions) -> Option<Map> {
    let (mut map, positions) = trace(solutions)?;
    let twins = mirror_of(solutions.problem()).map(|mirror| {
        let spot_of: HashMap<Position, usize> = positions.iter().copied().zip(0..).collect();
        positions.iter().map(|&position| spot_of[&mirror.position(position)]).collect::<Vec<_>>()
    });
    let places = place(&map, twins.as_deref());
    for (spot, place) in map.spots.iter_mut().zip(places) {
        spot.x = (place * f64::from(Map::HALF_WIDTH)).round() as i32;
    }
    Some(map)
}

/// The map with every spot in the middle, and the position of each spot.
fn trace(solutions: &Solutions) -> Option<(Map, Vec<Position>)> {
    let start = solutions.problem().start;
    let first = Spot { level: 0, x: 0, ways_here: 1, ways_on: solutions.count() };
    let mut map = Map { spots: vec![first], strands: Vec::new() };
    let (mut positions, mut spot_of) = (vec![start], HashMap::new());
    for from in 0..MAP_LIMIT {
        let (position, spot) = (positions[from], map.spots[from]);
        for (jump, ways_on) in
            solutions.choices(position)?.into_iter().filter(|&(_, ways)| ways > 0)
        {
            let to = *spot_of.entry(position.toggled(jump)).or_insert_with_key(|&next| {
                positions.push(next);
                map.spots.push(Spot { level: spot.level + 1, x: 0, ways_here: 0, ways_on });
                positions.len() - 1
            });
            map.spots[to].ways_here += spot.ways_here;
            map.strands.push(Strand { from, to, jump });
        }
        if from + 1 == positions.len() || positions.len() > MAP_LIMIT {
            break;
        }
    }
    (!map.strands.is_empty() && positions.len() <= MAP_LIMIT).then_some((map, positions))
}

/// Each spot's place from -1 to 1. `twins` gives each spot's mirror image, if the problem has one.
fn place(map: &Map, twins: Option<&[usize]>) -> Vec<f64> {
    let mut neighbours = vec![Vec::new(); map.spots.len()];
    for strand in &map.strands {
        let weight = (map.solutions_through(strand) as f64).sqrt();
        neighbours[strand.from].push((strand.to, weight));
        neighbours[strand.to].push((strand.from, weight));
    }
    let end_of = |level| map.spots.partition_point(|spot| spot.level < level);
    let mut levels: Vec<Range<usize>> =
        (0..=map.depth()).map(|level| end_of(level)..end_of(level + 1)).collect();
    let widest = levels.iter().map(Range::len).max().unwrap_or(1);

    let mut places = vec![0.0; map.spots.len()];
    for _ in 0..PASSES {
        for level in &levels {
            let mean = |spot: usize| {
                let (pull, weight) =
                    neighbours[spot].iter().fold((0.0, 0.0), |sum, &(other, weight)| {
                        (sum.0 + weight * places[other], sum.1 + weight)
                    });
                pull / weight
            };
            // Mirror images get opposite keys, which keeps the picture symmetric.
            let key = |spot: usize| match twins.map(|twins| twins[spot]) {
                Some(twin) => (mean(spot) - mean(twin), twin_order(spot, twin)),
                None => (mean(spot), 1),
            };
            let mut keyed: Vec<_> = level.clone().map(|spot| (key(spot), spot)).collect();
            keyed.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
            let on_axis = keyed.iter().map(|&((_, order), spot)| (spot, order == 0));
            spread(&on_axis.collect::<Vec<_>>(), widest, &mut places);
        }
        levels.reverse();
    }
    places
}

/// Breaks ties between keys: opposite for a spot and its twin, and 0 for one that is its own.
fn twin_order(spot: usize, twin: usize) -> isize {
    (spot as isize - twin as isize).signum() * spot.max(twin) as isize
}

/// Spreads a level's spots evenly, over a width that grows with their number.
///
/// Those that are their own mirror image share the place on the axis, a hair's breadth apart.
fn spread(spots: &[(usize, bool)], widest: usize, places: &mut [f64]) {
    let on_axis = spots.iter().filter(|spot| spot.1).count();
    let slots = (spots.len() - on_axis.saturating_sub(1)) as f64;
    let width = (spots.len() as f64 / widest as f64).sqrt();
    let (mut slot, mut hairs) = (0.0, 0);
    for &(spot, is_on_axis) in spots {
        places[spot] = width * (2.0 * slot + 1.0 - slots) / slots;
        if is_on_axis {
            places[spot] += f64::from(hairs - on_axis as i32 / 2) / f64::from(Map::HALF_WIDTH);
            hairs += 1;
        }
        if !is_on_axis || hairs == on_axis as i32 {
            slot += 1.0;
        }
    }
}
