//! Shorthand for problems, and a naive solver that shares no code with the real one.

#![allow(dead_code, reason = "each test binary uses a part")]

pub mod naive;
use fastrand::Rng;
use peg_triangle::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

pub const FIRST: &str = "4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13 13-6 3-10 15-6 6-4 4-1";
pub const NO_4211: &str = "6-1 4-6 10-3 14-5 12-14 1-6 11-4 2-7 15-13 6-4 7-2 13-4 4-1";
pub const LAST: &str = "6-1 13-6 15-13 12-14 10-3 4-13 14-12 11-13 3-8 1-4 7-2 13-4 4-1";

/// Of all 6,816 solutions in the from-0 notation, one a line.
pub const CLASSIC_SHA256: &str = "02b37eaff945d1c9b8089d40eae32f522d86a29c5c0c817a5e84ce34ca3840ef";

pub fn triangle(side: u8) -> Triangle {
    Triangle::new(side).unwrap()
}

pub fn hole(number: u8) -> Hole {
    triangle(7).hole(number).unwrap()
}

pub fn problem(side: u8, start: u8, goal: Option<u8>) -> Problem {
    let goal = goal.map_or(Goal::Anywhere, |number| Goal::Hole(hole(number)));
    Problem { goal, ..Problem::new(side, start).unwrap() }
}

pub fn position(side: u8, bits: u32) -> Position {
    let pegs = triangle(side).holes().filter(|hole| bits >> (hole.number() - 1) & 1 == 1);
    pegs.fold(Position::empty(triangle(side)), Position::with)
}

pub fn jumps(text: &str) -> Vec<Jump> {
    text.split_whitespace().map(|jump| jump.parse().unwrap()).collect()
}

pub fn text(jumps: &[Jump]) -> String {
    jumps.iter().map(Jump::to_string).collect::<Vec<_>>().join(" ")
}

pub fn replay(start: Position, jumps: &[Jump]) -> Position {
    start.replay(jumps).unwrap()
}

/// Random jumps until there are none, or `limit` have been played.
pub fn random_game(start: Position, limit: usize, rng: &mut Rng) -> Vec<Jump> {
    let mut game = Vec::new();
    while game.len() < limit {
        let Some(jump) = rng.choice(replay(start, &game).jumps().collect::<Vec<_>>()) else {
            break;
        };
        game.push(jump);
    }
    game
}
