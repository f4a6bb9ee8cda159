//! The Puzzles view, and the names of puzzles.

use super::button::{Button, Group, Picture};
use super::words;
use crate::game::{Challenge, Game, Grade, Play, Puzzle, Solved, State};
use crate::notation::Notation;

/// The game's puzzle or problem, in one line.
pub(super) fn summary(state: &State, game: &Game) -> String {
    let notation = state.storage.notation();
    match game.puzzle {
        None => words::problem(game.problem(), notation),
        Some(Puzzle::Daily(day)) if day == state.today => "Today’s puzzle".to_owned(),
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

/// The icon and the words for a solved puzzle.
pub(super) fn mark(solved: Solved) -> (&'static str, &'static str) {
    match solved {
        Solved::Alone => ("solved", "Solved"),
        Solved::WithHelp => ("helped", "Solved with help"),
    }
}

/// A button that opens `puzzle`, marked if that is solved.
pub(super) fn button(label: String, puzzle: Puzzle, solved: Option<Solved>) -> Button {
    let mark = solved.map(mark);
    let button = Button::new(label, Play::Puzzle(puzzle));
    Button { icon: mark.map(|it| it.0), note: mark.map(|it| it.1.to_owned()), ..button }
}

pub fn groups(state: &State) -> Vec<Group> {
    let (mut finishes, mut feats) = (Vec::new(), Vec::new());
    for challenge in Challenge::all() {
        let (puzzle, problem) = (Puzzle::Challenge(challenge), challenge.problem());
        let label = words::capitalised(&feat(challenge, state.storage.notation()));
        let button = button(label, puzzle, state.storage.solved(puzzle));
        match challenge {
            Challenge::Finish { .. } => {
                finishes.push(button.picture(Picture::Board(problem.start, problem.goal)))
            }
            _ => feats.push(Button { icon: button.icon.or(Some("unsolved")), ..button }),
        }
    }
    let done = finishes.iter().chain(&feats).filter(|button| button.note.is_some()).count();
    let heading = format!("Challenges: {done} of {}", finishes.len() + feats.len());
    vec![
        Group::new("Another puzzle", "grades", Grade::ALL.map(|it| grade(state, it)).into()),
        Group::new(heading, "boards", finishes)
            .note("Start from the gap, and leave one peg at the flag."),
        Group::new("", "rows", feats),
    ]
}

fn grade(state: &State, grade: Grade) -> Button {
    let solved = state.storage.solved_in(grade).count();
    let helped = state.storage.solved_in(grade).filter(|&it| it == Solved::WithHelp).count();
    let note = match (solved, helped) {
        (0, _) => None,
        (_, 0) => Some(format!("{solved} solved")),
        _ => Some(format!("{solved} solved, {helped} with help")),
    };
    Button::new(format!("Next puzzle:\n{}", grade.name()), Play::NextPuzzle(grade)).note(note)
}
