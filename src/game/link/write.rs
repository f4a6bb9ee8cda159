use std::fmt::Display;

use super::format::*;
use crate::game::{Game, Line, Manner, Puzzle};
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Triangle};

/// The fragment, without its `#`.
pub fn write(link: &Link) -> String {
    let (watched, manner) = link.watched.clone().unzip();
    let practice =
        if let Some(Manner::Practise(practice)) = manner { Some(practice) } else { None };
    let view = Some(link.place.view()).filter(|&view| view != link.implied_view());
    joined(&[
        link.game
            .as_ref()
            .map(|game| problem(game) + &lines(&game.line, watched))
            .unwrap_or_default(),
        pair(SLIPS, practice.map(|practice| practice.slips)),
        pair(PEEKS, practice.map(|practice| practice.peeks).filter(|&peeks| peeks > 0)),
        pair(FOLLOW, (manner == Some(Manner::Follow)).then_some(1)),
        jumps(OPENING, &link.filter.opening),
        pair(MOVES, link.filter.moves),
        pair(FAMILY, link.filter.family),
        pair(LIST, link.shows_list.then_some(1)),
        pair(LESSON, link.step.map(|step| step.lesson().name())),
        pair(PAGE, link.step.map(|step| step.page()).filter(|&page| page > 1)),
        pair(VIEW, view.map(|view| name_of(&VIEWS, &view))),
        pair(DRAWER, link.place.drawer().map(|drawer| name_of(&DRAWERS, &drawer))),
    ])
}

pub fn write_game(game: &Game) -> String {
    joined(&[problem(game), line(&game.line)])
}

/// The puzzle with no jumps, which gives nothing away.
pub fn write_puzzle(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Daily(_) | Puzzle::Challenge(_) => format!("{PUZZLE}={}", puzzle.name()),
        Puzzle::Graded(..) => write_game(&Game::of(puzzle)),
    }
}

/// `&key=value`, if there is a value. None that the app writes needs escaping.
pub fn pair(key: &str, value: Option<impl Display>) -> String {
    value.map(|value| format!("&{key}={value}")).unwrap_or_default()
}

fn joined(pairs: &[String]) -> String {
    pairs.concat().trim_start_matches('&').to_owned()
}

fn problem(game: &Game) -> String {
    let (start, triangle) = (game.line.start(), game.line.start().triangle());
    let goal = if let Goal::Hole(hole) = game.goal { &hole.to_string() } else { ANYWHERE };
    let pairs = [
        pair(SIDE, (triangle != Triangle::CLASSIC).then_some(triangle.side())),
        pair(START, start.sole_vacancy()),
        pair(PEGS, start.sole_vacancy().is_none().then_some(start)),
        pair(GOAL, Some(goal)),
        pair(PUZZLE, game.puzzle.map(Puzzle::name)),
    ];
    pairs.concat()
}

fn lines(own: &Line, watched: Option<LinkedLine>) -> String {
    match watched {
        None => line(own),
        Some(LinkedLine::Jumps(watched)) => {
            line(&watched) + &pair(OWN, Some(Notation::FromOne.jumps(own.played(), ',')))
        }
        Some(LinkedLine::Solution { number, step }) => {
            let step = pair(STEP, (step > 0).then_some(step));
            [jumps(JUMPS, own.played()), pair(SOLUTION, Some(number)), step].concat()
        }
    }
}

fn line(line: &Line) -> String {
    jumps(JUMPS, line.jumps()) + &pair(STEP, line.upcoming().map(|_| line.cursor()))
}

fn jumps(key: &str, jumps: &[Jump]) -> String {
    pair(key, (!jumps.is_empty()).then(|| Notation::FromOne.jumps(jumps, ',')))
}
