//! The player's results: best games, puzzles and lessons.

use super::change::{Change, named_from, outcome_in};
use super::copy::Record;
use super::outcome::{Deed, Outcome, SCORE};
use crate::game::link::write_game;
use crate::game::{Challenge, Game, Grade, Lesson, Puzzle, Step};
use crate::solver::Problem;

// Each is followed by a lesson's name.
pub(super) const FINISHED: &str = "finished.";
pub(super) const FURTHEST_PAGE: &str = "lesson.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solved {
    Alone,
    WithHelp,
}

impl Record {
    /// The fewest pegs that the player has left in `problem`, or 0 once they have met its goal.
    pub fn best(&self, problem: Problem) -> Option<u32> {
        outcome_in(&self.items, &problem_name(problem)).score
    }

    pub fn solved(&self, puzzle: Puzzle) -> Option<Solved> {
        outcome_in(&self.items, &puzzle_name(puzzle)).score.map(solved)
    }

    /// How each solved puzzle of this grade was solved.
    pub fn solved_in(&self, grade: Grade) -> impl Iterator<Item = Solved> {
        let scores = named_from(&self.items, &format!("{SCORE}{}.", grade.name()));
        scores.filter_map(|(_, score)| score.parse().ok().map(solved))
    }

    /// The tries at a daily puzzle, up to its first solve.
    pub fn tries(&self, puzzle: Puzzle) -> Option<u32> {
        outcome_in(&self.items, &puzzle_name(puzzle)).tries
    }

    /// Whether the puzzle is unsolved, and has had no help.
    pub fn is_unspoilt(&self, puzzle: Puzzle) -> bool {
        let outcome = outcome_in(&self.items, &puzzle_name(puzzle));
        outcome.score.is_none() && !outcome.is_helped
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.get(&format!("{FINISHED}{}", lesson.name())).is_some()
    }

    /// The furthest step that has been opened.
    pub fn step_in(&self, lesson: Lesson) -> Step {
        let page = self.get(&format!("{FURTHEST_PAGE}{}", lesson.name()));
        lesson.step_at(page.and_then(|page| page.parse().ok()).unwrap_or(1))
    }

    pub(in crate::game) fn note_step(&mut self, step: Step) {
        let name = format!("{FURTHEST_PAGE}{}", step.lesson().name());
        self.change(Change::Raise(name.into(), step.page() as u32));
    }

    pub(in crate::game) fn note_step_done(&mut self, step: Step) {
        if step.ends_lesson() && !self.has_finished(step.lesson()) {
            self.change(Change::Raise(format!("{FINISHED}{}", step.lesson().name()).into(), 1));
        }
    }

    pub(in crate::game) fn note_help(&mut self, puzzle: Puzzle) {
        if self.is_unspoilt(puzzle) {
            self.count(puzzle, Deed::Help);
        }
    }

    /// A game becomes a try with its first jump.
    pub(in crate::game) fn note_try(&mut self, game: &Game) {
        if let Some(puzzle @ Puzzle::Daily(_)) = game.puzzle {
            self.count(puzzle, Deed::Try);
        }
    }

    /// Notes a game that is over. One that had no help may meet any challenge.
    pub(in crate::game) fn note_result(&mut self, game: &Game) {
        if let Some(puzzle) = game.puzzle.filter(|_| game.is_won()) {
            self.count(puzzle, Deed::Solve);
        }
        if game.is_helped() {
            return;
        }
        let end = game.line.position();
        let score = if game.goal.is_met(end) { 0 } else { end.peg_count() as u32 };
        let outcome = Outcome { score: Some(score), ..Outcome::default() };
        self.change(Change::MergeOutcome(problem_name(game.problem()).into(), outcome));

        for challenge in Challenge::all().filter(|challenge| challenge.is_met_by(&game.line)) {
            self.count(Puzzle::Challenge(challenge), Deed::Solve);
        }
    }

    fn count(&mut self, puzzle: Puzzle, deed: Deed) {
        self.change(Change::Count(puzzle_name(puzzle).into(), deed));
    }
}

fn solved(score: u32) -> Solved {
    if score == 0 { Solved::Alone } else { Solved::WithHelp }
}

fn problem_name(problem: Problem) -> String {
    write_game(&Game::new(problem))
}

fn puzzle_name(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Graded(_, start) => format!("{}.{start}", puzzle.name()),
        Puzzle::Daily(_) | Puzzle::Challenge(_) => puzzle.name(),
    }
}
