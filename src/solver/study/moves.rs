//! A move is one or more jumps in a row by the same peg.

use std::collections::HashMap;

use crate::solver::{Jump, Position, Solutions};

/// The number of moves that `jumps` take.
pub fn moves_in(jumps: &[Jump]) -> usize {
    let continued = jumps.windows(2).filter(|pair| pair[0].to == pair[1].from);
    jumps.len() - continued.count()
}

/// The lowest-numbered of the solutions with the fewest moves.
pub fn shortest(solutions: &Solutions) -> Option<Vec<Jump>> {
    let mut planner = Planner { solutions, known: HashMap::new() };
    let mut position = solutions.problem().start;
    let mut line: Vec<Jump> = Vec::new();
    while position.peg_count() > 1 {
        let landed = line.last().map(|jump| jump.to);
        let jump = solutions.winning_jumps(position).min_by_key(|&jump| {
            planner.moves_beginning(position, jump) - u8::from(landed == Some(jump.from))
        })?;
        line.push(jump);
        position = position.toggled(jump);
    }
    (solutions.count() > 0).then_some(line)
}

/// The fewest moves that win from a position, and the pegs that can begin them, as bits.
#[derive(Clone, Copy, Default)]
struct Fewest {
    moves: u8,
    starters: u32,
}

struct Planner<'a> {
    solutions: &'a Solutions,
    known: HashMap<Position, Fewest>,
}

impl Planner<'_> {
    fn moves_beginning(&mut self, position: Position, jump: Jump) -> u8 {
        let rest = self.fewest(position.toggled(jump));
        rest.moves + u8::from(rest.starters & jump.to.bit() == 0)
    }

    fn fewest(&mut self, position: Position) -> Fewest {
        if let Some(&known) = self.known.get(&position) {
            return known;
        }
        let mut best = Fewest::default();
        for jump in self.solutions.winning_jumps(position) {
            let moves = self.moves_beginning(position, jump);
            if best.starters == 0 || moves < best.moves {
                best = Fewest { moves, starters: 0 };
            }
            if moves == best.moves {
                best.starters |= jump.from.bit();
            }
        }
        self.known.insert(position, best);
        best
    }
}
