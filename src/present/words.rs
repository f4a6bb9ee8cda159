//! Phrases that many sentences share.

use crate::analysis::Aim;
use crate::notation::{Notation, in_words};
use crate::solver::{Goal, Jump, Position, Problem, Triangle};

/// `4 over 2 to 1`
pub fn spoken(jump: Jump, notation: Notation) -> String {
    let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| notation.hole(hole));
    format!("{from} over {over} to {to}")
}

/// `two pegs`
pub fn pegs(count: usize) -> String {
    in_words(count as u64, "peg")
}

/// `in hole 1` or `anywhere`
pub fn goal(goal: Goal, notation: Notation) -> String {
    match goal {
        Goal::Hole(hole) => format!("in hole {}", notation.hole(hole)),
        Goal::Anywhere => "anywhere".to_owned(),
    }
}

/// `Hole 1 empty` or `Side 6, 12 pegs`
pub fn start(start: Position, notation: Notation) -> String {
    let pegs = match start.sole_vacancy() {
        Some(hole) => format!("hole {} empty", notation.hole(hole)),
        None => pegs(start.peg_count()),
    };
    match start.triangle() {
        Triangle::CLASSIC => capitalised(&pegs),
        other => format!("Side {}, {pegs}", other.side()),
    }
}

/// `Hole 1 empty, last peg in hole 1`
pub fn problem(problem: Problem, notation: Notation) -> String {
    format!("{}, last peg {}", start(problem.start, notation), goal(problem.goal, notation))
}

/// `Leave one peg, in hole 1.`
pub fn instruction(problem: Problem, aim: Aim, notation: Notation) -> String {
    match aim {
        Aim::Goal => format!("Leave one peg, {}.", goal(problem.goal, notation)),
        Aim::Strand(count) => format!("Get stuck with exactly {} left.", pegs(count)),
        Aim::Moves(most) => format!("Leave one peg in {most} moves. {WHAT_A_MOVE_IS}"),
    }
}

pub const WHAT_A_MOVE_IS: &str = "A move is a run of jumps by one peg.";

/// `4, 6 and 13`
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The sentences that there are, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
