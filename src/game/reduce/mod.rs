//! The one place where the state changes.

mod address;
mod answers;
mod browse;
mod edit;
mod games;
mod play;
mod start;
mod touch;
mod views;
mod want;

use std::mem;

pub use start::{PageLoad, start};

use super::action::{Action, Browse, Event};
use super::effect::{AddressChange, Effect};
use super::message::{Alert, Message, Notice};
use super::state::State;
use super::storage::Setting;

/// Applies `action`, and returns what the browser must do about it.
pub fn reduce(state: &mut State, action: Action) -> Vec<Effect> {
    let (link, place) = (state.link(), state.navigation.place);
    let has_arrived = matches!(action, Action::Event(Event::Arrived { .. }));
    let starts_drag = matches!(action, Action::Browse(Browse::Spot { starts_drag: true, .. }));
    let was_refused = matches!(action, Action::Event(Event::NotStored(_)));

    if !matches!(action, Action::Event(_) | Action::Browse(Browse::NeedRows(_))) {
        state.message = None;
        state.work.retry();
    }
    apply(state, action);
    analyse(state);

    // What storage has just refused waits for the next action.
    if !was_refused {
        store(state);
    }
    if has_arrived {
        set_address(state, AddressChange::Replace);
    } else if starts_drag || state.link() != link {
        let change = state.navigation.record_move(place, starts_drag);
        set_address(state, change);
    }
    mem::take(&mut state.effects)
}

fn apply(state: &mut State, action: Action) {
    match action {
        Action::Undo => play::undo(state),
        Action::Redo => play::redo(state),
        Action::Restart => play::restart(state),
        Action::Seek(step) => play::seek(state, step),
        Action::Dismiss => {}
        Action::Cancel => browse::cancel(state),
        Action::Go(place) => views::go(state, place),
        Action::Learn(step) => views::learn(state, step),
        Action::Set(setting) => {
            state.storage.set(setting);
            if setting == Setting::ShowCounts(true) {
                games::note_help(state);
            }
        }
        Action::Share { text, link } => state.effects.push(Effect::Share { text, link }),
        Action::SaveProgress => {
            browse::download(state, "peg-triangle-progress.txt", state.storage.backup())
        }
        Action::RestoreProgress(text) => match state.storage.restore(&text) {
            Ok(left_out) => state.say(Notice::Restored { left_out }),
            Err(error) => state.say(Alert::Backup(error)),
        },
        Action::Touch(touch) => touch::apply(state, touch),
        Action::Play(action) => play::apply(state, action),
        Action::Edit(action) => edit::apply(state, action),
        Action::Browse(action) => browse::apply(state, action),
        Action::Event(event) => apply_event(state, event),
    }
}

fn apply_event(state: &mut State, event: Event) {
    match event {
        Event::Arrived { link, note } => address::arrive(state, &link, note.as_deref()),
        Event::Stored(item) => games::merge(state, &item),
        Event::NotStored(items) => {
            if state.storage.put_back(items) {
                state.say(Alert::NotSaved);
            }
        }
        Event::Replied(ticket, reply) => state.work.receive(ticket, &reply),
        Event::Tick => play::tick(state),
        Event::Today(date) if date != state.today => {
            state.today = date;
            state.message.take_if(|message| matches!(message, Message::Notice(_)));
            views::begin_day(state);
        }
        Event::Today(_) => {}
        Event::Outcome(message) => state.message = Some(message),
    }
}

/// Asks for what the new state needs, uses the answers that have come, and sets the workers going.
fn analyse(state: &mut State) {
    want::all(state);
    while answers::use_next(state) {
        want::all(state);
    }
    state.work.schedule(&mut state.effects);
}

fn store(state: &mut State) {
    let items = state.storage.take_unsaved();
    if !items.is_empty() {
        state.effects.push(Effect::Store(items));
    }
}

fn set_address(state: &mut State, change: AddressChange) {
    let (link, note) = (state.link(), state.navigation.note());
    state.effects.push(Effect::Address { link, note, change });
}
