//! The player's results: best games, puzzles and lessons.

use super::Storage;
use crate::game::lesson::Lesson;
use crate::game::link::write_game;
use crate::game::own_game::Game;
use crate::game::puzzle::{Challenge, Date, Grade, Puzzle};
use crate::solver::Problem;

/// Of two scores, the lower stays.
pub(super) const SCORE: &str = "score.";
// Of two of these, the higher stays.
const HELPED: &str = "helped.";
const TRIES: &str = "tries.";
const FINISHED: &str = "finished.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solved {
    Alone = 0,
    WithHelp = 1,
}

/// The best end to a problem so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Best {
    Goal,
    PegsLeft(usize),
}

/// Whether an item with this name is a result, and not a setting.
pub(super) fn is_result(name: &str) -> bool {
    [SCORE, HELPED, TRIES, FINISHED].iter().any(|prefix| name.starts_with(prefix))
}

/// Whether `ours` stays when two tabs, or a tab and a file, disagree about a result.
pub(super) fn prevails(name: &str, ours: &str, theirs: &str) -> bool {
    match (ours.parse::<u32>(), theirs.parse::<u32>()) {
        _ if !is_result(name) => false,
        (Ok(ours), Ok(theirs)) if name.starts_with(SCORE) => ours < theirs,
        (Ok(ours), Ok(theirs)) => ours > theirs,
        (ours, _) => ours.is_ok(),
    }
}

impl Storage {
    pub fn best(&self, problem: Problem) -> Option<Best> {
        self.result(SCORE, &problem_name(problem)).map(|score| match score {
            0 => Best::Goal,
            pegs => Best::PegsLeft(pegs as usize),
        })
    }

    pub fn solved(&self, puzzle: Puzzle) -> Option<Solved> {
        self.result(SCORE, &puzzle_name(puzzle)).map(solved)
    }

    /// How each solved puzzle of this grade was solved.
    pub fn solved_in(&self, grade: Grade) -> impl Iterator<Item = Solved> {
        let prefix = format!("{SCORE}{}.", grade.name());
        let scores = self.items.all().filter(move |(name, _)| name.starts_with(&prefix));
        scores.filter_map(|(_, score)| score.parse().ok().map(solved))
    }

    /// Each day whose puzzle has been solved.
    pub fn solved_days(&self) -> impl Iterator<Item = (Date, Solved)> {
        self.items.all().filter_map(|(name, score)| {
            Some((Date::parse(name.strip_prefix(SCORE)?)?, solved(score.parse().ok()?)))
        })
    }

    /// The tries at a daily puzzle, up to its first solve.
    pub fn tries(&self, puzzle: Puzzle) -> Option<u32> {
        self.result(TRIES, &puzzle_name(puzzle))
    }

    /// Whether the puzzle is unsolved, and has had no help.
    pub fn is_unspoilt(&self, puzzle: Puzzle) -> bool {
        self.solved(puzzle).is_none() && self.result(HELPED, &puzzle_name(puzzle)).is_none()
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.result(FINISHED, lesson.name()).is_some()
    }

    pub(in crate::game) fn note_help(&mut self, puzzle: Puzzle) {
        if self.is_unspoilt(puzzle) {
            self.record(HELPED, &puzzle_name(puzzle), 1);
        }
    }

    /// A try ends when no peg can jump, or with Restart.
    pub(in crate::game) fn note_try(&mut self, game: &Game) {
        if let Some(puzzle) = game.puzzle.filter(|&it| it.is_daily() && self.solved(it).is_none()) {
            let tries = self.tries(puzzle).unwrap_or(0).saturating_add(1);
            self.record(TRIES, &puzzle_name(puzzle), tries);
        }
    }

    pub(in crate::game) fn note_lesson_finished(&mut self, lesson: Lesson) {
        self.record(FINISHED, lesson.name(), 1);
    }

    /// Notes a game that is over, and says whether it is the first to meet a challenge not its own.
    pub(in crate::game) fn note_result(&mut self, game: &Game) -> bool {
        if let Some(puzzle) = game.puzzle.filter(|_| game.is_won()) {
            self.note_solved(puzzle);
        }
        if game.has_given_jumps() {
            return false;
        }
        let end = game.line.position();
        let score = if game.goal.is_met(end) { 0 } else { end.peg_count() as u32 };
        self.record(SCORE, &problem_name(game.problem()), score);
        let met = Challenge::all().filter(|challenge| challenge.is_met_by(&game.line));
        met.filter(|&challenge| self.note_solved(Puzzle::Challenge(challenge))).count() > 0
    }

    /// Records the first solve, and says whether this is it.
    fn note_solved(&mut self, puzzle: Puzzle) -> bool {
        let is_first = self.solved(puzzle).is_none();
        if is_first {
            let how = if self.is_unspoilt(puzzle) { Solved::Alone } else { Solved::WithHelp };
            self.record(SCORE, &puzzle_name(puzzle), how as u32);
        }
        is_first
    }

    fn result(&self, prefix: &str, name: &str) -> Option<u32> {
        self.items.get(&format!("{prefix}{name}"))?.parse().ok()
    }

    fn record(&mut self, prefix: &str, name: &str, value: u32) {
        self.improve(&format!("{prefix}{name}"), value.to_string());
    }

    /// Stores a result, unless the one that is there is as good.
    pub(super) fn improve(&mut self, name: &str, value: String) {
        if self.items.get(name).is_none_or(|known| prevails(name, &value, known)) {
            self.items.set(name, value);
        }
    }
}

fn solved(score: u32) -> Solved {
    if score == Solved::Alone as u32 { Solved::Alone } else { Solved::WithHelp }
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
