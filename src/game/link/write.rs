use std::fmt::Display;

use super::format::*;
use crate::game::line::{Line, Manner};
use crate::game::own_game::Game;
use crate::game::puzzle::Puzzle;
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Problem, Triangle};

/// The fragment, without its `#`.
pub fn write(link: &Link) -> String {
    let mut pairs = Pairs::default();
    if let Some(game) = &link.game {
        pairs.add_problem(game.problem(), game.puzzle);
        pairs.add_lines(&game.line, link.watched.as_ref().map(|(line, _)| line));
    }
    match link.watched {
        Some((_, Manner::Practise(practice))) => {
            pairs.add(SLIPS, practice.slips);
            pairs.add_some(PEEKS, (practice.peeks > 0).then_some(practice.peeks));
        }
        Some((_, Manner::Follow)) => pairs.add(FOLLOW, 1),
        _ => {}
    }
    pairs.add_jumps(OPENING, &link.filter.opening);
    pairs.add_some(MOVES, link.filter.moves);
    pairs.add_some(FAMILY, link.filter.family);
    pairs.add_some(LIST, link.shows_list.then_some(1));
    if let Some(step) = link.step {
        pairs.add(LESSON, step.lesson().name());
        pairs.add_some(PAGE, (step.page() > 1).then_some(step.page()));
    }
    if link.place.view() != link.implied_view() {
        pairs.add(VIEW, name_of(&VIEWS, &link.place.view()));
    }
    pairs.add_some(DRAWER, link.place.drawer().map(|drawer| name_of(&DRAWERS, &drawer)));
    pairs.finish()
}

pub fn write_game(game: &Game) -> String {
    let mut pairs = Pairs::default();
    pairs.add_problem(game.problem(), game.puzzle);
    pairs.add_line(&game.line);
    pairs.finish()
}

/// The puzzle with no jumps, which gives nothing away.
pub fn write_puzzle(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Daily(_) | Puzzle::Challenge(_) => format!("{PUZZLE}={}", puzzle.name()),
        Puzzle::Graded(..) => write_game(&Game::of(puzzle)),
    }
}

/// No value that the app writes needs escaping.
#[derive(Default)]
struct Pairs(Vec<String>);

impl Pairs {
    fn add(&mut self, key: &str, value: impl Display) {
        self.0.push(format!("{key}={value}"));
    }

    fn add_some(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(key, value);
        }
    }

    fn add_problem(&mut self, Problem { start, goal }: Problem, puzzle: Option<Puzzle>) {
        if start.triangle() != Triangle::CLASSIC {
            self.add(SIDE, start.triangle().side());
        }
        match start.sole_vacancy() {
            Some(hole) => self.add(START, hole),
            None => self.add(PEGS, start),
        }
        match goal {
            Goal::Hole(hole) => self.add(GOAL, hole),
            Goal::Anywhere => self.add(GOAL, ANYWHERE),
        }
        self.add_some(PUZZLE, puzzle.map(Puzzle::name));
    }

    fn add_lines(&mut self, own: &Line, watched: Option<&LinkedLine>) {
        match watched {
            None => self.add_line(own),
            Some(LinkedLine::Jumps(line)) => {
                self.add_line(line);
                self.add(OWN, Notation::FromOne.jumps(own.played(), ','));
            }
            Some(&LinkedLine::Solution { number, step }) => {
                self.add_jumps(JUMPS, own.played());
                self.add(SOLUTION, number);
                self.add_some(STEP, (step > 0).then_some(step));
            }
        }
    }

    fn add_line(&mut self, line: &Line) {
        self.add_jumps(JUMPS, line.jumps());
        self.add_some(STEP, line.upcoming().map(|_| line.cursor()));
    }

    fn add_jumps(&mut self, key: &str, jumps: &[Jump]) {
        if !jumps.is_empty() {
            self.add(key, Notation::FromOne.jumps(jumps, ','));
        }
    }

    fn finish(self) -> String {
        self.0.join("&")
    }
}
