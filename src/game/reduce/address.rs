//! Links that arrive: followed, pasted, or reached by Back and Forward.

use super::{games, views};
use crate::analysis::Pick;
use crate::game::board::{Awaited, Shown};
use crate::game::hand::Source;
use crate::game::link::{self, Link, LinkError, LinkedLine};
use crate::game::message::Alert;
use crate::game::navigation::{Navigation, Place, View};
use crate::game::own_game::{Game, Maker};
use crate::game::puzzle::Puzzle;
use crate::game::record::read_game;
use crate::game::state::State;

/// An entry that has our `note` is a return to where the player has been.
pub fn arrive(state: &mut State, fragment: &str, note: Option<&str>) {
    state.message = None;
    views::drop_draft(state);
    let noted = Navigation::games_in(note).next().and_then(read_game);
    let is_page_load = state.navigation.is_page_load();
    let is_same_visit = state.navigation.arrive(note, state.rng.u32(1..));
    match link::read(fragment) {
        Ok(Some((link, _))) if is_same_visit => come_back(state, link),
        Ok(Some((link, warning))) => {
            let noted = noted.map(|noted| if is_page_load { noted } else { since(state, noted) });
            open(state, link, warning, noted);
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

/// What this page has since made of the game that an earlier entry of the history has.
fn since(state: &State, noted: Game) -> Game {
    let boards = [Some(&state.board), state.spare_board.as_ref()].into_iter().flatten();
    let mut held =
        boards.flat_map(|board| [Some(board.game()), board.hand.earlier_game()]).flatten();
    held.find(|game| game.continues(&noted) && game.maker != Maker::Other).cloned().unwrap_or(noted)
}

/// `noted` is the game that this tab had in hand when it wrote the link, if it did.
pub fn open(state: &mut State, link: Link, warning: Option<LinkError>, noted: Option<Game>) {
    let is_puzzle = link.game.as_ref().is_some_and(|game| game.puzzle.is_some());
    if let Some(linked) = &link.game {
        views::drop_draft(state);
        views::go_with(state, Place::View(View::Play), is_puzzle);
        let game = noted.or_else(|| known_game(state, linked)).unwrap_or(linked.clone());
        // A bookmark of a problem offers to go on with the player's game of it.
        if let Some(own) = resumable(state, &game) {
            games::take_up(state, own, Source::Chosen);
        }
        games::take_up(state, game.clone(), Source::of(&game));
    }
    if link.place == Place::View(View::Puzzles) && !is_puzzle {
        views::open_puzzle(state, Puzzle::Daily(state.today));
    } else {
        let is_played_here = !matches!(link.place.view(), View::Learn | View::Setup);
        views::go_with(state, link.place, is_puzzle && is_played_here);
        show(state, link);
    }
    state.message = warning.map(|warning| Alert::Link(warning).into());
}

/// The player's game that a link stands for: one that its jumps begin, or a puzzle under way.
fn known_game(state: &State, linked: &Game) -> Option<Game> {
    let in_hand = Some(state.game().clone()).filter(|game| game.continues(linked));
    let mut known = in_hand.into_iter().chain(state.record.games_from(linked));
    if linked.line.jumps().is_empty() {
        return known.next().filter(|game| game.puzzle.is_some() && !game.line.is_over());
    }
    let game = known.find(|game| game.maker != Maker::Other)?;
    Some(Game { line: game.line.clone().at(linked.line.cursor()), ..game })
}

/// The stored game that the player could go on with, in place of the unplayed `game`.
fn resumable(state: &State, game: &Game) -> Option<Game> {
    let is_new = game.line.jumps().is_empty() && game.problem() != state.problem();
    is_new.then(|| state.record.games_from(game).next())?.filter(Game::is_under_way)
}

/// Back and Forward change the view, and leave the games in hand as they are.
fn come_back(state: &mut State, link: Link) {
    let closes_drawer = state.drawer().is_some() && link.place == Place::View(state.view());
    let is_puzzle = link.game.as_ref().is_some_and(|game| game.puzzle.is_some());
    views::go_with(state, link.place, is_puzzle);
    if !closes_drawer {
        show(state, link);
    }
}

/// Puts on the board what a link has in the place of its game, or else what its view opens with.
fn show(state: &mut State, link: Link) {
    let is_about_board = link.game.is_some_and(|game| game.restarted() == state.game().restarted());
    // An entry from before a filter was chosen doesn't clear it, unless it shows the list.
    if is_about_board && (state.view() == View::Solutions || link.filter != Default::default()) {
        state.board.filter = link.filter;
    }
    if state.view() == View::Solutions {
        state.navigation.shows_list = link.shows_list;
    }
    state.board.show(Shown::Game);
    match (state.view(), link.watched.filter(|_| is_about_board), link.step) {
        (View::Learn, _, Some(step)) => views::open_step(state, step, state.problem()),
        (View::Learn | View::Setup, ..) | (_, None, _) => views::enter(state),
        (_, Some((LinkedLine::Jumps(line), manner)), _) => {
            state.board.show(Shown::line(line, manner));
        }
        (_, Some((LinkedLine::Solution { number, step }, manner)), _) => {
            let pick = Pick::Number(number);
            state.board.wait_for(Some(Awaited::Solution { pick, step, manner }));
        }
    }
}
