use std::fmt::Display;

use super::{DRAWERS, Link, VIEWS, name_of};
use crate::analysis::Pick;
use crate::game::{Awaited, Game, Line, Manner, Practice, Puzzle};
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Triangle};

/// The fragment, without its `#`.
pub fn write(link: &Link) -> String {
    let view = Some(link.place.view()).filter(|&view| view != link.implied_view());
    joined(&[
        link.game.as_ref().map(problem).unwrap_or_default(),
        link.game.as_ref().map(|game| lines(&game.line, &link.watched)).unwrap_or_default(),
        jumps("opening", &link.filter.opening),
        pair("moves", link.filter.moves),
        pair("family", link.filter.family),
        pair("list", link.shows_list.then_some(1)),
        pair("lesson", link.step.map(|step| step.lesson().name())),
        pair("page", link.step.map(|step| step.page()).filter(|&page| page > 1)),
        pair("view", view.map(|view| name_of(&VIEWS, &view))),
        pair("drawer", link.place.drawer().map(|drawer| name_of(&DRAWERS, &drawer))),
    ])
}

pub fn write_game(game: &Game) -> String {
    joined(&[problem(game), line(&game.line)])
}

/// The puzzle with no jumps, which gives nothing away.
pub fn write_puzzle(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Daily(_) | Puzzle::Challenge(_) => format!("puzzle={}", puzzle.name()),
        Puzzle::Graded(..) => write_game(&Game::of(puzzle)),
    }
}

/// `&key=value`, if there is a value. None that the app writes needs escaping.
fn pair(key: &str, value: Option<impl Display>) -> String {
    value.map(|value| format!("&{key}={value}")).unwrap_or_default()
}

fn joined(pairs: &[String]) -> String {
    pairs.concat().trim_start_matches('&').to_owned()
}

fn problem(game: &Game) -> String {
    let (start, triangle) = (game.line.start(), game.line.start().triangle());
    let goal = if let Goal::Hole(hole) = game.goal { &hole.to_string() } else { "any" };
    [
        pair("side", (triangle != Triangle::CLASSIC).then_some(triangle.side())),
        pair("start", start.sole_vacancy()),
        pair("pegs", start.sole_vacancy().is_none().then_some(start)),
        pair("goal", Some(goal)),
        pair("puzzle", game.puzzle.map(Puzzle::name)),
    ]
    .concat()
}

fn lines(own: &Line, watched: &Option<Awaited>) -> String {
    match *watched {
        Some(Awaited::Linked(ref watched, how)) => {
            line(watched)
                + &pair("own", Some(Notation::FromOne.jumps(own.played(), ',')))
                + &manner(how)
        }
        Some(Awaited::Solution(Pick::Number(number), step, how)) => {
            let step = pair("step", (step > 0).then_some(step));
            jumps("jumps", own.played()) + &pair("solution", Some(number)) + &step + &manner(how)
        }
        _ => line(own),
    }
}

fn manner(manner: Manner) -> String {
    match manner {
        Manner::Practise(Practice { slips, peeks }) => {
            pair("slips", Some(slips)) + &pair("peeks", (peeks > 0).then_some(peeks))
        }
        _ => pair("follow", (manner == Manner::Follow).then_some(1)),
    }
}

fn line(line: &Line) -> String {
    jumps("jumps", line.jumps()) + &pair("step", line.upcoming().map(|_| line.cursor()))
}

fn jumps(key: &str, jumps: &[Jump]) -> String {
    pair(key, (!jumps.is_empty()).then(|| Notation::FromOne.jumps(jumps, ',')))
}
