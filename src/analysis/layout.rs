//! Builds a map, and places its spots so that few strands cross.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use super::map::{MAP_LIMIT, Map, Spot, Strand};
use crate::solver::study::mirror_of;
use crate::solver::{Jump, Position, Solutions};

/// Down and up in turn. More change nothing that can be seen.
const PASSES: usize = 40;
/// The share of a search's width that its solutions take, and the gap on either side of them.
const MIDDLE: f64 = 0.44;
const GAP: f64 = 0.03;
/// After this many dead ends, the room for each has halved.
const EARLY_FINDS: f64 = 60.0;

/// `None` if there is no solution, or more than [`MAP_LIMIT`] positions.
pub fn lay_out(solutions: &Solutions) -> Option<Map> {
    let winning = |position| {
        Some(solutions.choices(position)?.into_iter().filter(|&(_, ways)| ways > 0).collect())
    };
    let (mut map, positions) =
        trace(solutions.problem().start, solutions.count(), winning, MAP_LIMIT)?;
    if map.strands.is_empty() {
        return None;
    }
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

/// A map with every spot in the middle, and the position of each, unless they are over the `limit`.
///
/// `onward` gives the jumps to follow from a position, each with the ways on after it.
pub fn trace(
    start: Position,
    ways_on: u64,
    onward: impl Fn(Position) -> Option<Vec<(Jump, u64)>>,
    limit: usize,
) -> Option<(Map, Vec<Position>)> {
    let first = Spot { level: 0, x: 0, ways_here: 1, ways_on };
    let mut map = Map { spots: vec![first], strands: Vec::new() };
    let (mut positions, mut spot_of) = (vec![start], HashMap::new());
    for from in 0..limit {
        let (position, spot) = (positions[from], map.spots[from]);
        for (jump, ways_on) in onward(position)? {
            let to = *spot_of.entry(position.toggled(jump)).or_insert_with_key(|&next| {
                positions.push(next);
                map.spots.push(Spot { level: spot.level + 1, x: 0, ways_here: 0, ways_on });
                positions.len() - 1
            });
            map.spots[to].ways_here += spot.ways_here;
            map.strands.push(Strand { from, to, jump });
        }
        if from + 1 == positions.len() || positions.len() > limit {
            break;
        }
    }
    (positions.len() <= limit).then_some((map, positions))
}

/// Places the spots of a whole search: the `winners` in the middle, in the shape of their own map,
/// and the dead ends on either side.
///
/// `finds` has the strand by which each spot is first reached, in the search's order. A dead end
/// keeps to the side of that parent, so that its strand crosses no other dead one. The earliest get
/// the most room, as they are the ones that a reader steps through.
pub fn place_around(map: &mut Map, winners: Option<&Map>, finds: &[usize]) {
    let half_width = f64::from(Map::HALF_WIDTH);
    let live = map.spots.iter_mut().filter(|spot| spot.ways_on > 0);
    for (spot, own) in live.zip(winners.map_or(&[][..], |winners| &winners.spots)) {
        spot.x = (f64::from(own.x) * MIDDLE) as i32;
    }
    let dead: Vec<(Strand, f64)> = (finds.iter().zip(0..))
        .map(|(&index, rank)| (map.strands[index], 1.0 / (EARLY_FINDS + f64::from(rank))))
        .filter(|(strand, _)| map.spots[strand.to].ways_on == 0)
        .collect();
    // Each side's reach, until the widest is known and all can be scaled to fit.
    let mut reaches = vec![0.0; map.spots.len()];
    for level in 1..=map.depth() {
        let mut row: Vec<_> =
            dead.iter().filter(|(strand, _)| map.spots[strand.to].level == level).collect();
        // A dead parent lies beyond every winning one.
        let parent =
            |strand: &Strand| f64::from(map.spots[strand.from].x) + 1e4 * reaches[strand.from];
        row.sort_by(|a, b| parent(&a.0).total_cmp(&parent(&b.0)));
        let on_left = row.partition_point(|(strand, _)| parent(strand) < 0.0);
        let on_right = row.iter().filter(|(strand, _)| parent(strand) > 0.0).count();
        let middle = (row.len() / 2).clamp(on_left, row.len() - on_right);
        let (left, right) = row.split_at_mut(middle);
        left.reverse();
        for (side, direction) in [(left, -1.0), (right, 1.0)] {
            let scale = (side.len() as f64).sqrt() / side.iter().map(|(_, room)| room).sum::<f64>();
            let mut taken = 0.0;
            for &(strand, room) in side.iter().copied() {
                reaches[strand.to] = direction * scale * (taken + room / 2.0);
                taken += room;
            }
        }
    }
    let widest = reaches.iter().fold(1.0, |widest, reach| reach.abs().max(widest));
    let (room, gap) = if winners.is_some() { (1.0 - MIDDLE - GAP, GAP) } else { (1.0, 0.0) };
    let mut edges = vec![0; map.depth() + 1];
    map.spots.iter().for_each(|spot| edges[spot.level] = spot.x.abs().max(edges[spot.level]));
    for (spot, reach) in map.spots.iter_mut().zip(reaches).filter(|&(_, reach)| reach != 0.0) {
        let edge = f64::from(edges[spot.level]) + gap * half_width;
        spot.x = (edge.copysign(reach) + half_width * room * reach / widest) as i32;
    }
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
/// Spots that are their own mirror image share the place on the axis, a hair's breadth apart.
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
