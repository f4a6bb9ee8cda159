//! Links that arrive: followed, pasted, or reached by Back and Forward.

use super::{games, learn, views};
use crate::game::{Alert, Awaited, Game, Link, LinkError, Manner, Navigation};
use crate::game::{Place, Puzzle, State, View, link};

/// An entry that has our `note` is a return to where the player has been.
pub fn arrive(state: &mut State, fragment: &str, note: &[u8]) {
    let noted = postcard::from_bytes::<State>(note).ok();
    let fresh = Navigation::new(state.view(), &mut state.rng);
    let entry = noted.as_ref().map_or(fresh, |it| it.navigation);
    let is_same_visit = entry.visit == state.navigation.visit;
    (state.navigation, state.message) = (Navigation { view: state.view(), ..entry }, None);
    match link::read(fragment) {
        Ok(Some((link, _))) if is_same_visit => come_back(state, link, fragment),
        Ok(Some((link, warning))) => {
            let noted = noted.map(|it| it.table_of(link.is_puzzle()).hand.game().clone());
            open(state, link, warning, noted);
        }
        unread => {
            views::to_table(state, state.is_puzzle());
            state.board_mut().show(None);
            games::begin_day(state);
            state.message = unread.err().map(|error| Alert::Link(error).into());
        }
    }
}

/// `noted` is the game that this tab had in hand when it wrote the link, if it did.
pub fn open(state: &mut State, mut link: Link, warning: Option<LinkError>, noted: Option<Game>) {
    if let Some(linked) = link.game.clone() {
        let spoilt = linked.puzzle.filter(|&it| linked.is_helped() && state.record.is_unspoilt(it));
        match (noted, known_game(state, &linked), spoilt) {
            (Some(noted), ..) => return_to(state, noted),
            (_, Some(known), _) => games::take_up(state, known),
            (.., Some(puzzle)) => {
                games::turn_to(state, puzzle);
                link.watched.get_or_insert(Awaited::Linked(linked.line, Manner::Watch));
            }
            _ => begin(state, linked),
        }
    }
    if link.view() == View::Puzzles && !link.is_puzzle() {
        games::turn_to(state, Puzzle::Daily(state.today));
    }
    // A lesson and Set up open afresh, on the link's problem.
    state.learn.page.take_if(|_| link.step.is_some());
    views::show(state, View::Play);
    views::show(state, link.view());
    show(state, link);
    state.message = warning.map(|warning| Alert::Link(warning).into());
}

/// Goes to a game as this page now has it, or else as it was.
fn return_to(state: &mut State, game: Game) {
    let (is_puzzle, id) = (game.puzzle.is_some(), game.name.id);
    if state.table_of(is_puzzle).hand.find(id).is_some() {
        games::change(state, is_puzzle, |hand, record| hand.return_to(id, record));
    } else {
        games::take_up(state, game);
    }
}

/// The player's game that a link stands for: one that its jumps begin, or a puzzle under way.
///
/// Apart from an upgrade, this is the one place where jumps identify a game.
fn known_game(state: &State, linked: &Game) -> Option<Game> {
    let in_hand = state.table_of(linked.puzzle.is_some()).hand.game().clone();
    let in_hand = Some(in_hand).filter(|game| game.continues(linked));
    let is_same = in_hand.clone().filter(|game| linked.continues(game));
    let stored = || state.record.games_from(linked);
    if linked.line.jumps().is_empty() {
        let latest_try = || linked.puzzle.and_then(|_| in_hand.or_else(|| stored().next()));
        return is_same.or_else(|| latest_try().filter(|game| !game.line.is_over()));
    }
    let own = in_hand.filter(Game::has_own_jumps).or_else(|| stored().find(Game::has_own_jumps));
    let game = own.or(is_same)?;
    Some(Game { line: game.line.clone().at(linked.line.cursor()), ..game })
}

/// A bookmark of a problem sets the player's game of it aside, and so offers to go on with that.
fn begin(state: &mut State, linked: Game) {
    let is_new_problem = linked.problem() != state.play.hand.game().problem();
    let is_bookmark = is_new_problem && linked.puzzle.is_none() && !linked.is_helped();
    let latest = is_bookmark.then(|| state.record.games_from(&linked).next()).flatten();
    if let Some(own) = latest.filter(|game| game.has_own_jumps() && !game.line.is_over()) {
        games::take_up(state, own);
    }
    let displaced = state.table_of(linked.puzzle.is_some()).hand.game();
    let is_from_elsewhere = (displaced.is_stored() || displaced.is_from_elsewhere)
        && (linked.puzzle.is_none() || linked.is_helped());
    games::take_up(state, Game { is_from_elsewhere, ..linked });
}

/// Back and Forward change the view, and leave the games in hand as they are.
fn come_back(state: &mut State, link: Link, fragment: &str) {
    let closes_drawer = state.drawer().is_some() && link.place == Place::View(state.view());
    views::show(state, link.view());
    if closes_drawer {
        views::open_drawer(state, None);
    } else if state.link() != fragment {
        show(state, link);
    }
}

/// Gives the view that is showing what a link says of it.
fn show(state: &mut State, link: Link) {
    let (view, is_puzzle) = (state.view(), link.is_puzzle());
    let subject = state.table_of(is_puzzle).hand.game().restarted();
    let is_in_hand = link.game.is_some_and(|game| game.restarted() == subject);
    if is_in_hand && (view == View::Solutions || link.filter != Default::default()) {
        state.solutions.turn_to(is_puzzle);
        (state.solutions.filter, state.solutions.shows_list) = (link.filter, link.shows_list);
    }
    let watched = link.watched.filter(|_| is_in_hand && is_puzzle == state.is_puzzle());
    match (view, link.step, watched) {
        (View::Learn, Some(step), _) if state.learn.step() != Some(step) => {
            learn::open(state, step, state.problem())
        }
        (View::Learn, None, _) => state.learn = Default::default(),
        (View::Learn | View::Setup, ..) | (View::Solutions, _, None) => {}
        (.., None) => state.board_mut().show(None),
        (.., Some(watched)) => state.board_mut().wait_for(watched),
    }
    views::open_drawer(state, link.place.drawer());
}
