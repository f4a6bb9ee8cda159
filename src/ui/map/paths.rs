//! The map's curves, as SVG paths.

use std::fmt::Write;

use crate::analysis::{Map, Spot};

const LEVEL_HEIGHT: usize = 100;

/// In hundredths of a pixel: for a strand with all the solutions, then half, a quarter and so on.
const WIDTHS: [u32; 11] = [700, 560, 430, 320, 235, 170, 120, 85, 60, 42, 28];

#[derive(Clone)]
pub struct Path {
    pub class: &'static str,
    pub width: u32,
    pub outline: String,
}

pub fn view_box(map: &Map) -> String {
    format!("-{} 0 {} {}", Map::HALF_WIDTH, 2 * Map::HALF_WIDTH, LEVEL_HEIGHT * map.depth())
}

/// One path for each width, which draws far faster than one for each strand.
pub fn strand_paths(map: &Map, strands: &[usize], class: &'static str) -> Vec<Path> {
    let mut paths = WIDTHS.map(|width| Path { class, width, outline: String::new() });
    for strand in strands.iter().map(|&index| &map.strands[index]) {
        let halvings = (map.spots[0].ways_on / map.solutions_through(strand)).ilog2() as usize;
        let path = &mut paths[halvings.min(WIDTHS.len() - 1)];
        add_curve(&mut path.outline, map.spots[strand.from], map.spots[strand.to].x);
    }
    paths.into_iter().filter(|path| !path.outline.is_empty()).collect()
}

/// These strands at one width, which says nothing of their solutions.
pub fn even_path(map: &Map, strands: &[usize], class: &'static str) -> Path {
    let mut outline = String::new();
    for strand in strands.iter().map(|&index| map.strands[index]) {
        add_curve(&mut outline, map.spots[strand.from], map.spots[strand.to].x);
    }
    Path { class, width: 250, outline }
}

pub fn thread_path(map: &Map, spots: &[usize], class: &'static str) -> Path {
    let mut outline = String::new();
    for pair in spots.windows(2) {
        add_curve(&mut outline, map.spots[pair[0]], map.spots[pair[1]].x);
    }
    Path { class, width: 350, outline }
}

/// A line of almost no length with round caps is a dot.
pub fn dots_path(spots: &[Spot]) -> Path {
    let dots = spots.iter().map(|spot| format!("M{} {}v.1", spot.x, LEVEL_HEIGHT * spot.level));
    Path { class: "dots", width: 900, outline: dots.collect() }
}

/// A jump from `spot` that leaves the map by the nearer side, and where across it ends.
pub fn exit(spot: Spot) -> (Path, i32) {
    let x = if spot.x < 0 { -Map::HALF_WIDTH } else { Map::HALF_WIDTH };
    let mut outline = String::new();
    add_curve(&mut outline, spot, x);
    (Path { class: "exit", width: 350, outline }, x)
}

/// An S from a spot to `x` on the level below.
fn add_curve(outline: &mut String, from: Spot, x: i32) {
    let (top, half, across) = (LEVEL_HEIGHT * from.level, LEVEL_HEIGHT / 2, x - from.x);
    let _ = write!(outline, "M{} {top}c0 {half} {across} {half} {across} {LEVEL_HEIGHT}", from.x);
}
