//! The one place where the state changes.

mod address;
mod awaited;
mod browse;
mod edit;
mod line;
mod play;
mod playback;
mod settle;
mod start;
mod storage;
mod touch;
mod travel;
mod want;

pub use start::{Visit, start};

use super::action::{Action, Browse, Event};
use super::effect::{Effect, Urgency};
use super::exercise::Exercise;
use super::message::{Alert, Notice};
use super::navigation::{Place, View};
use super::record::Record;
use super::state::State;

/// Applies `action`, and returns what the browser must do about it.
pub fn reduce(state: &mut State, action: Action) -> Vec<Effect> {
    let (link, place, revision) =
        (state.link(), state.navigation.place(), state.history.revision());
    let arrived = matches!(action, Action::Event(Event::Arrived { .. }));

    if !matches!(action, Action::Event(_) | Action::Browse(Browse::NeedRows(_))) {
        state.message = None;
    }
    apply(state, action);
    settle::settle(state);

    let game_changed = state.history.revision() != revision;
    if game_changed && !arrived {
        state.navigation.note_new_revision();
    }
    let urgency = if arrived {
        Some(Urgency::Now)
    } else if address::deserves_entry(place, state.navigation.place()) {
        Some(Urgency::NewEntry)
    } else if game_changed {
        Some(Urgency::Now)
    } else {
        (state.link() != link).then_some(Urgency::Soon)
    };
    address::finish(state, urgency)
}

fn apply(state: &mut State, action: Action) {
    match action {
        Action::Jump(jump) => line::jump(state, jump),
        Action::Undo => line::undo(state),
        Action::Redo => line::redo(state),
        Action::Restart => line::restart(state),
        Action::Seek(step) => line::seek(state, step),
        Action::Dismiss => {}
        Action::Go(place) => travel::go(state, place),
        Action::Learn(lesson, index) => {
            travel::go(state, Place::View(View::Learn));
            state.exercise = Exercise::new(lesson, index, &mut state.rng);
        }
        Action::Set(setting) => {
            state.settings.set(setting);
            storage::store(state, &Record::Setting(setting));
        }
        Action::Cancel => browse::cancel(state),
        Action::Retry => state.analysis.retry(),
        Action::Touch(touch) => touch::apply(state, touch),
        Action::Play(action) => play::apply(state, action),
        Action::Playback(action) => playback::apply(state, action),
        Action::Edit(action) => edit::apply(state, action),
        Action::Browse(action) => browse::apply(state, action),
        Action::Event(event) => hear(state, event),
    }
}

fn hear(state: &mut State, event: Event) {
    match event {
        Event::Arrived { link, stamp } => address::arrive(state, &link, stamp),
        Event::Stored { key, value } => storage::merge(state, &key, value.as_deref()),
        Event::Replied(ticket, reply) => state.analysis.receive(ticket, &reply),
        Event::Tick => playback::tick(state),
        Event::Today(date) => state.today = date,
        Event::ErrandEnded { errand, done: true } => state.say(Notice::Done(errand)),
        Event::ErrandEnded { errand, done: false } => state.say(Alert::Refused(errand)),
    }
}
