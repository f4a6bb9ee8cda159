//! Counts the solutions by trying every jump: first plainly, and then remembering positions.
//!
//! ```sh
//! cargo run --release --no-default-features --example backtrack
//! ```
//!
//! The lesson "How a computer solves it" shows these two functions.

use std::collections::HashMap;

use peg_triangle::solver::{Goal, Position, Problem};

type Seen = HashMap<Position, u64>;

mod plain {
    use super::*;

    pub fn count(position: Position, goal: Goal) -> u64 {
        if goal.is_met(position) {
            return 1;
        }
        let mut total = 0;
        for jump in position.jumps() {
            let next = position.play(jump).unwrap();
            total += count(next, goal);
        }
        total
    }
}

mod remembering {
    use super::*;

    pub fn count(position: Position, goal: Goal, seen: &mut Seen) -> u64 {
        if goal.is_met(position) {
            return 1;
        }
        if let Some(&known) = seen.get(&position) {
            return known;
        }
        let mut total = 0;
        for jump in position.jumps() {
            let next = position.play(jump).unwrap();
            total += count(next, goal, seen);
        }
        seen.insert(position, total);
        total
    }
}

fn main() {
    let Problem { start, goal: corner } = Problem::CLASSIC;
    for (name, goal) in [("in the corner", corner), ("anywhere", Goal::Anywhere)] {
        let (plain, remembering) =
            (plain::count(start, goal), remembering::count(start, goal, &mut Seen::new()));
        println!(
            "last peg {name}: {} plainly, {} remembering",
            grouped(plain),
            grouped(remembering)
        );
    }
}

fn grouped(number: u64) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1_000),
    }
}

#[test]
fn both_searches_give_the_published_counts() {
    let Problem { start, goal: corner } = Problem::CLASSIC;
    for (goal, published) in [(corner, 6_816), (Goal::Anywhere, 29_760)] {
        assert_eq!(
            [plain::count(start, goal), remembering::count(start, goal, &mut Seen::new())],
            [published; 2]
        );
    }
}
