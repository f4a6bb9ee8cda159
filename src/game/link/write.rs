use std::fmt::Display;

use super::names::{DRAWERS, VIEWS, name_of};
use super::shape::{Link, Shown};
use crate::game::board::Manner;
use crate::game::line::Line;
use crate::game::own_game::Game;
use crate::game::puzzle::Puzzle;
use crate::lessons::Lesson;
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Problem, Triangle};

/// The fragment, without its `#`.
pub fn write(link: &Link) -> String {
    let mut pairs = Pairs::default();
    if let Some(game) = &link.game {
        pairs.add_problem(game.problem(), game.puzzle);
        pairs.add_lines(&game.line, &link.shown);
    }
    pairs.add_jumps("opening", &link.filter.opening);
    pairs.add_some("moves", link.filter.moves);
    pairs.add_some("family", link.filter.family);
    if let Some((lesson, index)) = link.lesson {
        pairs.add("lesson", lesson.id);
        pairs.add_some("page", (index > 0).then_some(index + 1));
    }
    if link.place.view() != Link::implied_view(&link.shown, link.lesson.is_some()) {
        pairs.add("view", name_of(&VIEWS, &link.place.view()));
    }
    pairs.add_some("drawer", link.place.drawer().map(|drawer| name_of(&DRAWERS, &drawer)));
    pairs.finish()
}

pub fn write_game(game: &Game) -> String {
    let mut pairs = Pairs::default();
    pairs.add_problem(game.problem(), game.puzzle);
    pairs.add_line(&game.line);
    pairs.finish()
}

pub fn write_problem(problem: Problem) -> String {
    write_game(&Game::new(problem))
}

/// The puzzle with no jumps, which gives nothing away.
pub fn write_puzzle(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Daily(_) | Puzzle::Challenge(_) => format!("puzzle={}", puzzle.name()),
        Puzzle::Graded(..) => write_game(&Game::of(puzzle)),
    }
}

pub fn write_lesson(lesson: &Lesson) -> String {
    format!("lesson={}", lesson.id)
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
            self.add("side", start.triangle().side());
        }
        match start.sole_vacancy() {
            Some(hole) => self.add("start", hole),
            None => self.add("pegs", start),
        }
        match goal {
            Goal::Hole(hole) => self.add("goal", hole),
            Goal::Anywhere => self.add("goal", "any"),
        }
        self.add_some("puzzle", puzzle.map(Puzzle::name));
    }

    fn add_lines(&mut self, own: &Line, shown: &Shown) {
        match *shown {
            Shown::OwnGame => self.add_line(own),
            Shown::Line(ref line, manner) => {
                self.add_line(line);
                self.add("own", Notation::FromOne.jumps(own.played(), ','));
                self.add_practice(manner);
            }
            Shown::Solution { number, step, manner } => {
                self.add_jumps("jumps", own.played());
                self.add("solution", number);
                self.add_some("step", (step > 0).then_some(step));
                self.add_practice(manner);
            }
        }
    }

    fn add_line(&mut self, line: &Line) {
        self.add_jumps("jumps", line.jumps());
        self.add_some("step", line.upcoming().map(|_| line.cursor()));
    }

    fn add_jumps(&mut self, key: &str, jumps: &[Jump]) {
        if !jumps.is_empty() {
            self.add(key, Notation::FromOne.jumps(jumps, ','));
        }
    }

    fn add_practice(&mut self, manner: Manner) {
        if let Manner::Practising(practice) = manner {
            self.add("slips", practice.slips);
            self.add_some("peeks", (practice.peeks > 0).then_some(practice.peeks));
        }
    }

    fn finish(self) -> String {
        self.0.join("&")
    }
}
