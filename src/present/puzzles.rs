//! The Puzzles view, and the names of puzzles.

use super::button::{Button, Group, Picture};
use super::words;
use crate::game::{Action, Challenge, Date, Game, Grade, Play, Puzzle, Record, Solved, State};
use crate::notation::{Notation, in_figures};
use crate::solver::Problem;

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

/// The icon and the words for a solved puzzle.
pub fn mark(solved: Solved) -> (&'static str, &'static str) {
    match solved {
        Solved::Alone => ("solved", "Solved"),
        Solved::WithHelp => ("helped", "Solved with help"),
    }
}

/// A button that opens `puzzle`, marked if that is solved.
fn button(label: String, puzzle: Puzzle, solved: Option<Solved>) -> Button {
    let mark = solved.map(mark);
    let button = Button::new(label, Play::Puzzle(puzzle));
    Button {
        icon: mark.map(|(icon, _)| icon),
        note: mark.map(|(_, words)| words.to_owned()),
        ..button
    }
}

/// A day of the calendar. Its note has the rest of its date, and how it was solved.
pub fn day(day: Date, label: &str, solved: Option<Solved>) -> Button {
    let button = button(label.to_owned(), Puzzle::Daily(day), solved);
    let date = if label == day.day().to_string() { words::month(day) } else { words::date(day) };
    let note = words::sentences([Some(date), button.note.clone()]);
    Button { icon: button.icon.or(Some("unsolved")), ..button.note(note) }
}

pub fn groups(state: &State) -> Vec<Group> {
    let (mut finishes, mut feats) = (Vec::new(), Vec::new());
    let table = state.work.slots.table.answer();
    for challenge in Challenge::all() {
        let (puzzle, problem) = (Puzzle::Challenge(challenge), challenge.problem());
        let label = words::capitalised(&feat(challenge, state.record.notation()));
        let button = button(label, puzzle, state.record.solved(puzzle));
        match challenge {
            Challenge::Finish { .. } => {
                let figures = table.and_then(|table| table.get(finishes.len()).copied());
                finishes.push(tile(button, problem, figures));
            }
            _ => feats.push(Button { icon: button.icon.or(Some("unsolved")), ..button }),
        }
    }
    let done = Challenge::all()
        .filter_map(|challenge| state.record.solved(Puzzle::Challenge(challenge)))
        .count();
    let heading = format!("Challenges: {done} of {}", finishes.len() + feats.len());
    let note = format!(
        "Start from the gap, and leave one peg at the flag. Every pair of holes that can be solved \
         is one of these, turned or mirrored. {}",
        words::WHAT_A_MOVE_IS
    );
    vec![
        Group::new(
            "Another puzzle",
            "grades",
            Grade::ALL.map(|grade| next_of(state, grade)).into(),
        ),
        Group::new(heading, "boards", finishes).note(note),
        Group::new("", "rows", feats),
    ]
}

/// The figures take the note's place, so whether it is solved joins the label, which is only read out.
fn tile(button: Button, problem: Problem, figures: Option<(u64, usize)>) -> Button {
    let label = button
        .note
        .as_ref()
        .map_or(button.label.clone(), |solved| format!("{}. {solved}", button.label));
    let note = figures.map(|(solutions, moves)| {
        format!("{}\nfewest moves: {moves}", in_figures(solutions, "solution"))
    });
    Button { label, ..button }.note(note).picture(Picture::Board(problem.start, problem.goal))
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
    Button::new(format!("Next puzzle:\n{}", grade.name()), Play::NextPuzzle(grade)).note(note)
}

pub fn progress() -> Group {
    let save =
        Button::with_icon("download", "Save my progress", Action::SaveProgress).class("once");
    Group::new("Progress", "", vec![save]).note(
        "Your results, lessons and games live in this browser, and Safari may clear them after a \
         week without a visit. A file keeps them safe, or takes them to another device. On an \
         iPhone the app on the home screen starts empty: save in Safari, then restore in the app.",
    )
}
