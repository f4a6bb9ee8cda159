//! Links that arrive: followed, pasted, or reached by Back and Forward.

use super::{games, views};
use crate::analysis::{Filter, Pick};
use crate::game::board::{Awaited, Origin, Shown};
use crate::game::link::{self, Link, LinkError, LinkedLine};
use crate::game::message::Alert;
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;
use crate::game::puzzle::Puzzle;
use crate::game::state::State;

/// An entry that has our `note` is a return to where the player has been.
pub fn arrive(state: &mut State, fragment: &str, note: Option<&str>) {
    state.message = None;
    let is_same_visit = state.navigation.arrive(note, state.rng.u32(..));
    match link::read(fragment) {
        Ok(Some((link, _))) if is_same_visit => come_back(state, link),
        Ok(Some((link, warning))) => {
            open(state, link, warning, note.is_some());
            if note.is_some() && state.line().is_over() {
                views::begin_day(state);
            }
        }
        Ok(None) => {
            views::to_game(state);
            views::begin_day(state);
        }
        Err(error) => {
            views::to_game(state);
            state.say(Alert::Link(error));
        }
    }
}

pub fn open(state: &mut State, link: Link, warning: Option<LinkError>, is_return: bool) {
    match &link.game {
        Some(linked) => {
            games::replace(state, known_game(state, linked, is_return).unwrap_or(linked.clone()));
            state.navigation.place = link.place;
        }
        None => views::go(state, link.place),
    }
    show(state, link);
    state.message = warning.map(|warning| Alert::Link(warning).into());
}

/// The player's game that a link stands for: one that its jumps begin, or a puzzle under way.
fn known_game(state: &State, linked: &Game, is_return: bool) -> Option<Game> {
    let (current, jumps) = (state.game(), linked.line.jumps());
    // A link to a watched line leaves out the jumps that were undone.
    if current.continues(linked)
        && current.line.played() == jumps
        && linked.line.upcoming().is_none()
    {
        return Some(current.clone());
    }
    let mut known =
        [current].into_iter().chain(state.storage.games()).filter(|it| it.continues(linked));
    if jumps.is_empty() {
        return known.next().filter(|game| game.puzzle.is_some() && !game.line.is_over()).cloned();
    }
    let mut game = known.clone().find(|game| game.is_same_as(linked)).or(known.next())?.clone();
    if !is_return || game.is_same_as(linked) {
        game.line.seek(linked.line.cursor());
    }
    Some(game)
}

/// Back and Forward change the view, and leave the player's game as it is.
fn come_back(state: &mut State, link: Link) {
    let closes_drawer = state.drawer().is_some() && link.place == Place::View(state.view());
    views::go(state, link.place);
    if let Some(puzzle) = link.game.as_ref().and_then(|game| game.puzzle)
        && link.place.view() == View::Puzzles
    {
        games::resume(state, puzzle);
    }
    if closes_drawer {
        return;
    }
    if link.game.as_ref().is_some_and(|game| game.restarted() == state.game().restarted()) {
        show(state, link);
    } else {
        show(state, Link { watched: None, filter: Filter::default(), ..link });
    }
}

/// Puts on the board what a link has in the place of its game, or else what its view opens with.
fn show(state: &mut State, link: Link) {
    state.filter = link.filter;
    state.board.show(Shown::Game);
    let is_daily = state.game().puzzle.is_some_and(Puzzle::is_daily);
    match (state.view(), link.watched, link.step) {
        (View::Learn, _, Some(step)) => views::open_step(state, step, state.problem()),
        (View::Learn | View::Setup, ..) => views::enter(state),
        (View::Puzzles, ..) if !is_daily || link.game.is_none() => views::enter(state),
        (View::Puzzles, None, _) => {}
        (_, None, _) => views::enter(state),
        (_, Some((line, practice)), _) => {
            games::note_help(state);
            match line {
                LinkedLine::Jumps(line) => {
                    state.board.show(Shown::line(line, Origin::Chosen, practice))
                }
                LinkedLine::Solution { number, step } => {
                    let pick = Pick::Number(number);
                    state.board.wait_for(Some(Awaited::Solution { pick, step, practice }));
                }
            }
        }
    }
}
