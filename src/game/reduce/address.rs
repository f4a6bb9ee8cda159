//! Links that arrive: followed, pasted, or reached by Back and Forward.

use super::{games, views};
use crate::game::board::{Awaited, Shown};
use crate::game::line::Manner;
use crate::game::link::{self, Link, LinkError, LinkedLine};
use crate::game::message::Alert;
use crate::game::navigation::{Navigation, Place, View};
use crate::game::own_game::Game;
use crate::game::puzzle::Puzzle;
use crate::game::state::State;

/// An entry that has our `note` is a return to where the player has been.
pub fn arrive(state: &mut State, fragment: &str, note: Option<&str>) {
    state.message = None;
    views::drop_draft(state);
    let noted = Navigation::hands_in(note).next().map(|hand| hand.game().clone());
    let is_same_visit = state.navigation.arrive(note, state.rng.u32(1..));
    match link::read(fragment) {
        Ok(Some((link, _))) if is_same_visit => come_back(state, link),
        Ok(Some((link, warning))) => {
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

/// `noted` is the game that this tab had in hand when it wrote the link, if it did.
pub fn open(state: &mut State, mut link: Link, warning: Option<LinkError>, noted: Option<Game>) {
    let is_puzzle = link.game.as_ref().is_some_and(|game| game.puzzle.is_some());
    if let Some(linked) = link.game.clone() {
        views::drop_draft(state);
        views::go_with(state, Place::View(View::Play), is_puzzle);
        let spoilt = linked.puzzle.filter(|&it| linked.is_helped() && state.record.is_unspoilt(it));
        match (noted, known_game(state, &linked), spoilt) {
            (Some(noted), ..) => return_to(state, noted),
            (_, Some(known), _) => games::take_up(state, known),
            (.., Some(puzzle)) => {
                games::turn_to(state, puzzle);
                link.watched.get_or_insert((LinkedLine::Jumps(linked.line), Manner::Watch));
            }
            _ => begin(state, linked),
        }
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

/// Goes to a game as this page now has it, or else as it was.
fn return_to(state: &mut State, game: Game) {
    let mut is_held = false;
    state.board.change_game(|hand| is_held = hand.return_to(game.name.id, &mut state.record));
    if !is_held {
        games::take_up(state, game);
    }
}

/// The player's game that a link stands for: one that its jumps begin, or a puzzle under way.
///
/// This is the one place where jumps identify a game.
fn known_game(state: &State, linked: &Game) -> Option<Game> {
    let in_hand = Some(state.game().clone()).filter(|game| game.continues(linked));
    let is_same = in_hand.clone().filter(|game| linked.continues(game));
    let mut known = in_hand.into_iter().chain(state.record.games_from(linked));
    if linked.line.jumps().is_empty() {
        return is_same.or(known.next().filter(|it| it.puzzle.is_some() && !it.line.is_over()));
    }
    let game = known.find(Game::has_own_jumps).or(is_same)?;
    Some(Game { line: game.line.clone().at(linked.line.cursor()), ..game })
}

/// A bookmark of a problem sets the player's game of it aside, and so offers to go on with that.
fn begin(state: &mut State, linked: Game) {
    let is_bookmark = linked.line.jumps().is_empty() && linked.problem() != state.problem();
    let latest = is_bookmark.then(|| state.record.games_from(&linked).next()).flatten();
    if let Some(own) = latest.filter(|game| game.has_own_jumps() && !game.line.is_over()) {
        games::take_up(state, own);
    }
    let is_from_elsewhere = linked.puzzle.is_none() || linked.is_helped();
    games::take_up(state, Game { is_from_elsewhere, ..linked });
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
        (_, Some((line, manner)), _) => state.board.wait_for(Some(Awaited::Linked(line, manner))),
    }
}
