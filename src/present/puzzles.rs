//! The Puzzles view, and the names of puzzles.

use super::words;
use crate::game::{Challenge, Date, Game, Grade, Puzzle, Solved, State};
use crate::notation::Notation;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The game's puzzle or problem, in one line.
pub(super) fn summary(state: &State, game: &Game) -> String {
    let notation = state.settings.notation();
    match game.puzzle {
        Some(puzzle) => title(puzzle, state.today, notation),
        None => words::problem(game.problem(), notation),
    }
}

/// `Today’s puzzle`, `Easy puzzle` or `Challenge: strand 8 pegs`
fn title(puzzle: Puzzle, today: Date, notation: Notation) -> String {
    match puzzle {
        Puzzle::Daily(day) if day == today => "Today’s puzzle".to_owned(),
        Puzzle::Daily(day) => format!("Puzzle of {}", date(day)),
        Puzzle::Graded(grade, _) => format!("{} puzzle", words::capitalised(grade.name())),
        Puzzle::Challenge(challenge) => format!("Challenge: {}", feat(challenge, notation)),
    }
}

/// `26 December 2026`
pub fn date(date: Date) -> String {
    format!("{} {} {}", date.day(), MONTHS[date.month() as usize - 1], date.year())
}

pub fn solved(solved: Solved) -> &'static str {
    match solved {
        Solved::Unaided => "Solved",
        Solved::WithHelp => "Solved with help",
    }
}

fn feat(challenge: Challenge, notation: Notation) -> String {
    match challenge {
        Challenge::Finish { empty, last } => {
            format!("start with {} empty, finish in {}", notation.hole(empty), notation.hole(last))
        }
        Challenge::Strand { pegs, .. } => format!("strand {pegs} pegs"),
        Challenge::Moves { moves, .. } => format!("win in {moves} moves"),
        Challenge::Side(triangle) => format!("win on side {}", triangle.side()),
    }
}

/// What there is to say of today's puzzle.
pub fn today(state: &State) -> String {
    let puzzle = Puzzle::Daily(state.today);
    match state.progress.solved(puzzle) {
        Some(how) => format!("{}. There is a new one tomorrow.", solved(how)),
        None => {
            let pegs = words::pegs(puzzle.problem().start.peg_count());
            format!("{}: leave one, anywhere.", words::capitalised(&pegs))
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GradeRow {
    pub grade: Grade,
    pub solved: usize,
}

pub fn grades(state: &State) -> Vec<GradeRow> {
    Grade::ALL.map(|grade| GradeRow { grade, solved: state.progress.solved_in(grade) }).to_vec()
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeRow {
    pub challenge: Challenge,
    pub title: String,
    pub solved: Option<Solved>,
}

pub fn challenges(state: &State) -> Vec<ChallengeRow> {
    let row = |&challenge| ChallengeRow {
        challenge,
        title: words::capitalised(&feat(challenge, state.settings.notation())),
        solved: state.progress.solved(Puzzle::Challenge(challenge)),
    };
    Challenge::all().iter().map(row).collect()
}
