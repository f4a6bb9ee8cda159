//! The player's best results.

use std::collections::HashMap;
use std::rc::Rc;

use super::link::write_problem;
use super::own_game::{Game, Help};
use super::puzzle::{Challenge, Grade, Puzzle};
use crate::solver::Problem;

/// A score for each thing attempted. Lower is better, so two tabs merge by keeping the lower.
#[derive(Clone, Debug, Default)]
pub struct Progress(Rc<HashMap<String, u8>>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solved {
    Unaided = 0,
    WithHelp = 1,
}

/// The best end to a problem so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Best {
    Goal,
    PegsLeft(usize),
}

impl Progress {
    pub fn best(&self, problem: Problem) -> Option<Best> {
        self.0.get(&write_problem(problem)).map(|&score| match score {
            0 => Best::Goal,
            pegs => Best::PegsLeft(pegs.into()),
        })
    }

    pub fn solved(&self, puzzle: Puzzle) -> Option<Solved> {
        self.0.get(&puzzle_name(puzzle)).map(|&score| match score {
            0 => Solved::Unaided,
            _ => Solved::WithHelp,
        })
    }

    /// How many puzzles of this grade have been solved.
    pub fn solved_in(&self, grade: Grade) -> usize {
        self.0.keys().filter(|name| name.starts_with(grade.name())).count()
    }

    /// Notes a finished game, and returns the scores that it improved.
    pub(super) fn note(&mut self, game: &Game) -> Vec<(String, u8)> {
        let mut scores = Vec::new();
        let mut solved: Vec<Puzzle> = game.puzzle.filter(|_| game.is_won()).into_iter().collect();
        if game.help < Help::GivenJumps {
            let end = game.line.position();
            let score = if game.goal.is_met(end) { 0 } else { end.peg_count() as u8 };
            scores.push((write_problem(game.problem()), score));
            solved.extend(Challenge::met_by(&game.line).map(Puzzle::Challenge));
        }
        let how = if game.help == Help::None { Solved::Unaided } else { Solved::WithHelp };
        scores.extend(solved.into_iter().map(|puzzle| (puzzle_name(puzzle), how as u8)));
        scores.retain(|(name, score)| self.improve(name, *score));
        scores
    }

    /// Keeps `score` if it beats the one known, and says whether it did.
    pub(super) fn improve(&mut self, name: &str, score: u8) -> bool {
        let better = self.score(name).is_none_or(|known| score < known);
        if better {
            Rc::make_mut(&mut self.0).insert(name.to_owned(), score);
        }
        better
    }

    pub(super) fn score(&self, name: &str) -> Option<u8> {
        self.0.get(name).copied()
    }
}

fn puzzle_name(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Graded(_, start) => format!("{}.{start}", puzzle.name()),
        Puzzle::Daily(_) | Puzzle::Challenge(_) => puzzle.name(),
    }
}
