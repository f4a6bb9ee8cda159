//! Links that arrive, and the link that leaves for the address bar.

use std::mem;

use crate::analysis::Which;
use crate::game::board::{Awaited, Watch};
use crate::game::browsing::Browsing;
use crate::game::effect::{Effect, Urgency};
use crate::game::exercise::Exercise;
use crate::game::link::{self, Link, ReadLink, Shown};
use crate::game::message::Alert;
use crate::game::navigation::{Navigation, Place, Stamp, View};
use crate::game::state::State;

pub fn arrive(state: &mut State, fragment: &str, stamp: Option<Stamp>) {
    state.message = None;
    let is_return = stamp.is_some_and(|stamp| state.navigation.supersedes(stamp));
    if !is_return {
        let fresh = Stamp { visit: state.rng.u32(..), revision: 0 };
        state.navigation = Navigation::new(stamp.unwrap_or(fresh));
        state.board.show_own_game();
    }
    match link::read(fragment) {
        Ok(Some(reading)) if is_return => come_back(state, reading.link),
        Ok(Some(reading)) => open(state, reading),
        Ok(None) => {}
        Err(error) => state.say(Alert::Link(error)),
    }
}

pub fn open(state: &mut State, ReadLink { link, warning }: ReadLink) {
    if let Some(game) = link.game.clone() {
        state.history.open(game);
    }
    show(state, link);
    state.message = warning.map(|warning| Alert::Link(warning).into());
}

/// Back and Forward change the view, and leave the player's game as it is.
fn come_back(state: &mut State, link: Link) {
    let closes_drawer = state.drawer().is_some() && link.place == Place::View(state.view());
    if closes_drawer {
        state.navigation.go(link.place);
    } else if link.game.as_ref().is_some_and(|game| game.problem() == state.problem()) {
        show(state, link);
    } else {
        let filter = state.browsing.filter().clone();
        show(state, Link { shown: Shown::OwnGame, filter, ..link });
    }
}

fn show(state: &mut State, link: Link) {
    state.navigation.go(link.place);
    state.browsing = Browsing::new(state.problem(), link.filter);
    state.board.show_own_game();
    match link.shown {
        _ if link.place.view() == View::Setup => state.setup.open_on(state.problem().start),
        Shown::OwnGame => {}
        Shown::Line(line, manner) => state.board.show(Watch { line, number: None, manner }),
        Shown::Solution { number, step, manner } => {
            state.board.wait_for(Awaited::Solution { which: Which::Number(number), step, manner });
        }
    }
    state.exercise.set_playing(false);
    if let Some((lesson, index)) = link.lesson
        && (lesson.id, index) != (state.exercise.lesson().id, state.exercise.index())
    {
        state.exercise = Exercise::new(lesson, index, &mut state.rng);
    }
}

/// Whether Back should undo this move. Closing a drawer is not a move to undo.
pub fn deserves_entry(from: Place, to: Place) -> bool {
    from.view() != to.view() || (from.drawer().is_none() && to.drawer().is_some())
}

/// The effects so far, and after them the new address.
pub fn finish(state: &mut State, urgency: Option<Urgency>) -> Vec<Effect> {
    if let Some(urgency) = urgency {
        let (link, stamp) = (state.link(), state.navigation.stamp());
        state.effects.push(Effect::Address { link, stamp, urgency });
    }
    mem::take(&mut state.effects)
}
