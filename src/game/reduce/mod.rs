//! The one place where the state changes.

mod address;
mod answers;
mod browse;
mod edit;
mod games;
mod play;
mod search;
mod touch;
mod views;
mod want;

use std::mem;

use fastrand::Rng;

use super::action::{Action, Browse, Event, Play};
use super::board::{Awaited, Board};
use super::effect::Effect;
use super::message::{Alert, Message, Notice};
use super::navigation::{AddressChange, Navigation, View};
use super::own_game::Game;
use super::puzzle::Date;
use super::record::{Items, Record, Saved, Setting, is_game_key};
use super::state::State;
use crate::solver::Problem;

/// What the browser knows when the page opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageLoad {
    /// The address's fragment, without its `#`.
    pub link: String,
    /// The history entry's note, if this is a reload or a return.
    pub note: Option<String>,
    /// Those that [`Self::needs`]. The rest follow the first screen, in [`Event::Stored`].
    pub stored: Items,
    pub today: Date,
    pub seed: u64,
}

impl PageLoad {
    /// Thousands of games are slow to read, and only a link from elsewhere is looked up in them.
    pub fn needs(&self, key: &str) -> bool {
        let is_noted = || Navigation::hands_in(self.note.as_deref()).next().is_some();
        !is_game_key(key) || !(self.link.is_empty() || is_noted())
    }
}

pub fn start(PageLoad { link, note, stored, today, seed }: PageLoad) -> (State, Vec<Effect>) {
    let (mut rng, mut record) = (Rng::with_seed(seed), Record::default());
    record.refresh(stored);
    record.import_version_1(rng.u32(..));
    record.note_undated_help();
    let noted = |index| Navigation::hands_in(note.as_deref()).nth(index).map(Board::new);
    let last = record.last_game().unwrap_or(Game::new(Problem::CLASSIC));
    let mut state = State {
        board: noted(0).unwrap_or_else(|| games::board_with(last, &record, &mut rng)),
        spare_board: noted(1),
        record,
        work: Default::default(),
        message: None,
        today,
        rows: 0..0,
        navigation: Navigation::new(),
        rng,
        effects: Vec::new(),
    };
    let effects = reduce(&mut state, Event::Arrived { link, note }.into());
    (state, effects)
}

/// Applies `action`, and returns what the browser must do about it.
pub fn reduce(state: &mut State, action: Action) -> Vec<Effect> {
    let (address, view, drawer) = (address_of(state), state.view(), state.drawer());
    let has_arrived = matches!(action, Action::Event(Event::Arrived { .. }));
    let is_choice = view == View::Solutions
        && matches!(
            action,
            Action::Browse(
                Browse::Spot(_)
                    | Browse::Pick(_)
                    | Browse::GoTo(_)
                    | Browse::Filter(_)
                    | Browse::Missing(_)
            )
        );
    let is_receipt = matches!(action, Action::Event(Event::Saved(_)));

    if !matches!(action, Action::Event(_) | Action::Browse(Browse::NeedRows(_))) {
        state.message = None;
        state.work.retry();
    }
    if let Some(puzzle) = state.game().puzzle.filter(|_| asks_for_answers(&action)) {
        state.record.note_help(puzzle);
    }
    apply(state, action);
    analyse(state);

    // What storage has just refused waits for the next action.
    if state.record.is_behind() && !is_receipt {
        state.effects.push(Effect::Save(state.record.take_unsaved()));
    }
    let change = if has_arrived {
        Some(AddressChange::Replace)
    } else if is_choice {
        Some(state.navigation.record_choice())
    } else {
        let is_new_view = state.view() != view;
        (address_of(state) != address).then(|| state.navigation.record_move(drawer, is_new_view))
    };
    if let Some(change) = change {
        let (link, note) = address_of(state);
        state.effects.push(Effect::Address { link, note, change });
    }
    mem::take(&mut state.effects)
}

fn apply(state: &mut State, action: Action) {
    match (action, state.run()) {
        (Action::Undo, Some(run)) => search::step(state, run, -1),
        (Action::Redo, Some(run)) => search::step(state, run, 1),
        (Action::Event(Event::Tick(millis)), Some(run)) => search::tick(state, run, millis),
        (action, _) => apply_to_line(state, action),
    }
    if let Some(lesson) = state.board.exercise().filter(|lesson| lesson.is_done())
        && lesson.step.ends_lesson()
        && !state.record.has_finished(lesson.step.lesson())
    {
        state.record.note_lesson_finished(lesson.step.lesson());
    }
}

fn apply_to_line(state: &mut State, action: Action) {
    match action {
        Action::Undo => play::undo(state),
        Action::Redo => play::redo(state),
        Action::Restart => play::restart(state),
        Action::Seek(step) => play::seek(state, step),
        Action::Dismiss => {}
        Action::Cancel => browse::cancel(state),
        Action::Go(place) => views::go(state, place),
        Action::Learn(step) => views::learn(state, step),
        Action::Set(setting) => state.record.set(setting),
        Action::Share { text, link } => state.effects.push(Effect::Share { text, link }),
        Action::Print => state.board.wait_for(Some(Awaited::Print)),
        Action::SaveProgress => {
            browse::download(state, "peg-triangle-progress.txt", state.record.backup());
            state.say(Notice::ProgressSaved);
        }
        Action::RestoreProgress(text) => edit::restore(state, &text),
        Action::Touch(touch) => touch::apply(state, touch),
        Action::Play(action) => play::apply(state, action),
        Action::Edit(action) => edit::apply(state, action),
        Action::Browse(action) => browse::apply(state, action),
        Action::Search(action) => search::apply(state, action),
        Action::Event(event) => apply_event(state, event),
    }
}

fn apply_event(state: &mut State, event: Event) {
    match event {
        Event::Arrived { link, note } => address::arrive(state, &link, note.as_deref()),
        Event::Stored(items) => {
            state.record.refresh(items);
            state.record.note_undated_help();
            state.board.hand.find_entry(&state.record);
        }
        Event::Saved(saved) => acknowledge(state, saved),
        Event::Replied(ticket, reply) => state.work.receive(ticket, &reply),
        Event::Tick(_) => play::tick(state),
        Event::Today(date) if date != state.today => {
            state.today = date;
            state.message.take_if(|message| matches!(message, Message::Notice(_)));
            views::begin_day(state);
        }
        Event::Today(_) => {}
        Event::Outcome(message) => state.message = Some(message),
    }
}

/// The actions of the controls that say "counts as help" on a puzzle. No other marks one.
fn asks_for_answers(action: &Action) -> bool {
    matches!(
        action,
        Action::Play(Play::Hint | Play::Solve | Play::Reveal)
            | Action::Set(Setting::ShowCounts(true))
            | Action::Print
    )
}

/// Says so if a result or restored progress was refused, or if old games made room.
fn acknowledge(state: &mut State, saved: Saved) {
    let dropped = saved.dropped;
    state.record.acknowledge(saved);
    match (state.notice(), state.record.is_behind()) {
        (Some(Notice::Restored { .. }), true) => state.say(Alert::NotRestored),
        (Some(Notice::Finished), true) if state.board.shows_game() => {
            state.say(Alert::NotSaved);
        }
        (Some(&Notice::Restored { had_rivals, .. }), false) if dropped > 0 => {
            state.say(Notice::Restored { dropped, had_rivals });
        }
        _ if dropped > 0 => state.say(Notice::OldestDropped),
        (_, false) if matches!(state.alert(), Some(Alert::NotSaved | Alert::NotRestored)) => {
            state.message = None
        }
        _ => {}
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

/// The link, and a note with the hand of each board, so that a reload brings back this tab's games.
fn address_of(state: &State) -> (String, String) {
    let boards = [&state.board].into_iter().chain(&state.spare_board);
    let hands: Vec<String> = boards.map(|board| board.hand.write()).collect();
    (state.link(), state.navigation.note(&hands.join(" ")))
}
