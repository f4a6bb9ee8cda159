//! The Puzzles view, and the names of puzzles.

use super::{Button, Group, Picture, words};
use crate::game::{Challenge, Date, Game, Grade, Play, Puzzle, Record, Solved, State};
use crate::notation::{Notation, in_figures};

/// The game's puzzle or problem, in one line.
pub(super) fn summary(game: &Game, notation: Notation, today: Date) -> String {
    match game.puzzle {
        None => words::problem(game.problem(), notation),
        Some(Puzzle::Daily(day)) if day == today => "Today’s puzzle".to_owned(),
        Some(Puzzle::Daily(day)) => format!("Puzzle of {}", words::date(day)),
        Some(Puzzle::Graded(grade, _)) => format!("{} puzzle", words::capitalised(grade.name())),
        Some(Puzzle::Challenge(challenge)) => format!("Challenge: {}", feat(challenge, notation)),
    }
}

pub(super) fn feat(challenge: Challenge, notation: Notation) -> String {
    match challenge {
        Challenge::Finish { empty, last } => {
            format!("start with {} empty, finish in {}", notation.hole(empty), notation.hole(last))
        }
        Challenge::Strand { pegs, .. } => format!("get stuck with {pegs} pegs"),
        Challenge::Moves { moves, .. } => format!("win in {moves} moves"),
        Challenge::Side(triangle) => format!("win with {}", words::board(triangle)),
    }
}

/// Whether the game had help, or won a puzzle that did.
pub(super) fn had_help(game: &Game, record: &Record) -> bool {
    let solved = game.puzzle.and_then(|puzzle| record.solved(puzzle));
    game.is_helped() || (game.is_won() && solved == Some(Solved::WithHelp))
}

/// How a puzzle was solved: `in 2 tries, without help`.
pub(super) fn outcome(puzzle: Puzzle, record: &Record) -> Option<String> {
    let help = if record.solved(puzzle)? == Solved::Alone { "without help" } else { "with help" };
    Some(tries(puzzle, record).map_or(help.to_owned(), |tries| format!("{tries}, {help}")))
}

pub(super) fn tries(puzzle: Puzzle, record: &Record) -> Option<String> {
    let tries = record.tries(puzzle)?;
    Some(format!("in {tries} {}", if tries == 1 { "try" } else { "tries" }))
}

/// The icon and the words for a solved puzzle.
pub fn mark(solved: Solved) -> (&'static str, &'static str) {
    match solved {
        Solved::Alone => ("solved", "Solved"),
        Solved::WithHelp => ("helped", "Solved with help"),
    }
}

/// A button that opens `puzzle`, marked if that is solved.
fn button(label: String, puzzle: Puzzle, solved: Option<Solved>) -> Button {
    let (icon, note) = solved.map(mark).unzip();
    Button { icon, ..Button::new(label, Play::Puzzle(puzzle)) }.note(note.map(str::to_owned))
}

/// A day of the calendar. Its name has the rest of its date, and how it was solved.
pub fn day(day: Date, label: &str, solved: Option<Solved>) -> Button {
    let button = button(label.to_owned(), Puzzle::Daily(day), solved);
    let date = if label == day.day().to_string() { words::month(day) } else { words::date(day) };
    let name = Some(words::sentences([Some(format!("{label} {date}")), button.note]));
    Button { icon: button.icon.or(Some("unsolved")), note: None, name, ..button }
}

pub fn groups(state: &State) -> Vec<Group> {
    let (mut finishes, mut feats) = (Vec::new(), Vec::new());
    for challenge in Challenge::all() {
        let puzzle = Puzzle::Challenge(challenge);
        let label = words::capitalised(&feat(challenge, state.notation()));
        let button = button(label, puzzle, state.record.solved(puzzle));
        match challenge {
            Challenge::Finish { empty, last } => {
                let [empty, last] = [empty, last].map(|hole| state.notation().hole(hole));
                let count = in_figures(Challenge::solution_counts()[finishes.len()], "solution");
                finishes.push(tile(button, challenge, format!("{empty} to {last}"), count));
            }
            _ => feats.push(Button { icon: button.icon.or(Some("unsolved")), ..button }),
        }
    }
    let done = Challenge::all().filter_map(|it| state.record.solved(Puzzle::Challenge(it))).count();
    let heading = format!("Challenges: {done} of {}", finishes.len() + feats.len());
    vec![
        Group::new("Another puzzle", "grades", Grade::ALL.map(|it| next_of(state, it)).into()),
        Group::new(heading, "boards", finishes).note("Leave one peg, at the flag."),
        Group::new("", "rows", feats),
    ]
}

/// A tile has room only for a short `label`, so the button's own words go to its name.
fn tile(button: Button, challenge: Challenge, label: String, count: String) -> Button {
    let parts = [Some(button.label + "."), button.note, Some(format!("{label} {count}"))];
    let picture = Some(Picture::Board(challenge.problem().start, challenge.problem().goal));
    Button { label, note: Some(count), name: Some(words::sentences(parts)), picture, ..button }
}

fn next_of(state: &State, grade: Grade) -> Button {
    let solved = state.record.solved_in(grade).count();
    let helped = state.record.solved_in(grade).filter(|&solved| solved == Solved::WithHelp).count();
    let note = match (solved, helped) {
        (0, _) => None,
        _ if solved == helped => Some(format!("{solved} solved with help")),
        (_, 0) => Some(format!("{solved} solved")),
        _ => Some(format!("{} solved alone, {helped} with help", solved - helped)),
    };
    let name =
        Some(words::sentences([Some(format!("Next puzzle: {}", grade.name())), note.clone()]));
    Button { note, name, ..Button::new(words::capitalised(grade.name()), Play::NextPuzzle(grade)) }
}
