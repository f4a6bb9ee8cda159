//! Prints games in the many ways that people and programs do.

#![allow(dead_code, reason = "each test binary uses a part")]

use peg_triangle::notation::Notation;
use peg_triangle::solver::{Hole, Jump, Position};

/// F, O and T are a jump's holes, N is its number, and L the jumps still to come.
pub const TEMPLATES: [&str; 34] = [
    "{F}-{T}",
    "{F} {T}",
    "{F},{T}",
    "{F}:{T}",
    "{F}x{T}",
    "{F} – {T}",
    "{F} => {T}",
    "{F}→{T}",
    "{F}/{T}",
    "\"{F}-{T}\"",
    "- {F} to {T}",
    "• {F} ⟶ {T}",
    "({F}, {O}, {T})",
    "[{F},{T},{O}]",
    "{F}-{O}-{T}",
    "{N}. {F}-{T}",
    "{N}) {F} {T}",
    "Step {N}: {F} to {T}",
    "#{N} {F}-{T}",
    "{N}\t{F}\t{T}",
    "1. {F}-{T}",
    "Move {N} - {F} over {O} into {T}",
    "({N}) {F} over {O}",
    "{F} jumps {O}",
    "{T} <- {F}",
    "{T} ← {F}",
    "to {T} from {F}",
    "Move {N}: {F} to {T} ({L} more)",
    "{F} over {O} into {T}. Remove {O}.",
    "{F} to {T}, removing {O}",
    "Lift peg {F} and set it down in hole {T}.",
    "{\"from\": \"{F}\", \"to\": \"{T}\"}",
    "Jump {N} of 26: from {F} to {T}",
    "{F} -> {T} [{L} left]",
];

/// The names of a jump's `from`, `over` and `to`.
pub fn names(jump: Jump, notation: Notation) -> [String; 3] {
    [jump.from(), jump.over(), jump.to()].map(|hole| notation.hole(hole))
}

pub fn fill(template: &str, jumps: &[[String; 3]]) -> Vec<String> {
    let fill_in = |([from, over, to], number): (&[String; 3], usize)| {
        (template.replace("{F}", from).replace("{O}", over).replace("{T}", to))
            .replace("{N}", &number.to_string())
            .replace("{L}", &(jumps.len() - number).to_string())
    };
    jumps.iter().zip(1..).map(fill_in).collect()
}

pub fn print(jumps: &[Jump], notation: Notation, template: &str, separator: &str) -> String {
    let names: Vec<_> = jumps.iter().map(|&jump| names(jump, notation)).collect();
    fill(template, &names).join(separator)
}

pub fn draw(position: Position, [peg, empty]: [&str; 2], space: &str) -> String {
    draw_with(position, space, |hole| if position.has_peg(hole) { peg } else { empty }.to_owned())
}

pub fn draw_with(position: Position, space: &str, mark: impl Fn(Hole) -> String) -> String {
    let cell = |hole: Hole| mark(hole) + if hole.place() == hole.row() { "\n" } else { space };
    position.triangle().holes().map(cell).collect()
}

/// The start, and the position after each jump.
pub fn positions(start: Position, jumps: &[Jump]) -> Vec<Position> {
    (0..=jumps.len()).map(|played| start.replay(&jumps[..played]).unwrap()).collect()
}
