//! The one place where the state changes.

mod address;
mod answers;
mod browse;
mod edit;
mod games;
mod learn;
mod play;
mod touch;
mod views;
mod want;

use std::mem;

use fastrand::Rng;

use super::record::{Items, Reader, Record, Saved, Setting};
use super::{Action, AddressChange, Alert, Awaited, Browse, Date, Effect, Event, Game};
use super::{Challenge, Message, Navigation, Notice, Play, Puzzle, State, View};
use crate::solver::Problem;

/// What the browser knows when the page opens.
pub struct PageLoad {
    /// The address's fragment, without its `#`.
    pub link: String,
    /// The history entry's note. It is empty unless this is a reload or a return.
    pub note: Vec<u8>,
    /// All but the games, as thousands are slow to read. They follow in [`Event::Stored`].
    pub items: Items,
    pub read: Reader,
    pub today: Date,
    pub seed: u64,
}

pub fn start(PageLoad { link, note, items, read, today, seed }: PageLoad) -> (State, Vec<Effect>) {
    let (mut rng, mut record) = (Rng::with_seed(seed), Record::default());
    record.refresh(items);
    record.read = Some(read);
    record.import_version_1(rng.u32(..));
    let mut state = match postcard::from_bytes(&note) {
        Ok(noted) => State { record, rng, ..noted },
        Err(_) => first_visit(record, rng, today, &link),
    };
    state.board_mut().awaited.take_if(|awaited| *awaited == Awaited::Print);
    apply_event(&mut state, Event::Today(today));
    let (mut effects, change) = (finish(&mut state, true), AddressChange::Replace);
    effects.push(Effect::Address { link: state.link(), note: state.note(), change });
    (state, effects)
}

/// Resumes the games that were changed last, and then follows the `link`.
fn first_visit(record: Record, mut rng: Rng, today: Date, link: &str) -> State {
    let own = record.last_in_play().unwrap_or(Game::new(Problem::CLASSIC));
    let puzzle = record.last_game().filter(|game| game.puzzle.is_some());
    let mut state = State {
        navigation: Navigation::new(views::table_view(puzzle.is_some()), &mut rng),
        play: games::table_with(own, &mut rng),
        puzzles: puzzle.map(|game| games::table_with(game, &mut rng)),
        solutions: Default::default(),
        learn: Default::default(),
        setup: None,
        copied: None,
        record,
        work: Default::default(),
        message: None,
        today,
        rng,
        effects: Vec::new(),
    };
    state.solutions.turn_to(false);
    address::arrive(&mut state, link, &[]);
    state
}

/// Whether `action` may change anything. Storage's receipt mostly says what the page knows already.
pub fn is_news(state: &State, action: &Action) -> bool {
    let Action::Event(Event::Saved(saved)) = action else { return true };
    !state.record.expects(saved) || state.alert().is_some()
}

/// Applies `action`, and returns what the browser must do about it.
pub fn reduce(state: &mut State, action: Action) -> Vec<Effect> {
    let (address, view, drawer) = ((state.link(), state.note()), state.view(), state.drawer());
    let has_arrived = matches!(action, Action::Event(Event::Arrived(..)));
    let is_choice = matches!(&action, Action::Browse(action) if action.is_choice());
    // What storage has refused waits for the next action. Two tabs' retries would wake each other.
    let is_retry = matches!(action, Action::Event(Event::Stored(_))) && state.record.is_behind();
    let may_save = !is_retry && !matches!(action, Action::Event(Event::Saved(_)));

    if !matches!(action, Action::Event(_) | Action::Browse(Browse::NeedRows(_))) {
        state.message = None;
        state.work.retry();
    }
    if let Some(puzzle) = state.game().puzzle.filter(|_| asks_for_answers(&action)) {
        state.record.note_help(puzzle);
    }
    apply(state, action);
    let mut effects = finish(state, may_save);
    let change = match state.view() {
        _ if has_arrived => AddressChange::Replace,
        View::Solutions if is_choice => state.navigation.record_choice(),
        _ if (state.link(), state.note()) == address => return effects,
        now => state.navigation.record_move(drawer, state.drawer(), now != view),
    };
    effects.push(Effect::Address { link: state.link(), note: state.note(), change });
    effects
}

/// Asks for what the new state needs, uses the answers that have come, and gathers the effects.
fn finish(state: &mut State, may_save: bool) -> Vec<Effect> {
    want::all(state);
    while answers::use_next(state) {
        want::all(state);
    }
    state.work.schedule(&mut state.effects);
    if may_save && state.record.is_behind() {
        state.effects.push(Effect::Save(state.record.take_unsaved()));
    }
    mem::take(&mut state.effects)
}

fn apply(state: &mut State, action: Action) {
    match action {
        Action::Undo => play::undo(state),
        Action::Redo => play::redo(state),
        Action::Restart => play::restart(state),
        Action::Seek(step) => play::seek(state, step),
        Action::Dismiss | Action::Search(_) => {}
        Action::Cancel => browse::cancel(state),
        Action::Go(place) => views::go(state, place),
        Action::Learn(action) => learn::apply(state, action),
        Action::Set(setting) => state.record.set(setting),
        Action::Share(text, link) => state.effects.push(Effect::Share(text, link)),
        Action::Print => state.board_mut().wait_for(Awaited::Print),
        Action::SaveProgress => {
            browse::download(state, "peg-triangle-progress.txt", state.record.backup());
            state.say(Notice::ProgressSaved);
        }
        Action::RestoreProgress(text) => edit::restore(state, &text),
        Action::Touch(touch) => touch::apply(state, touch),
        Action::Play(action) => play::apply(state, action),
        Action::Edit(action) => edit::apply(state, action),
        Action::Browse(action) => browse::apply(state, action),
        Action::Event(event) => apply_event(state, event),
    }
}

fn apply_event(state: &mut State, event: Event) {
    match event {
        Event::Arrived(link, note) => address::arrive(state, &link, &note),
        Event::Stored(items) => {
            state.record.refresh(items);
            state.record.note_undated_help();
        }
        Event::Saved(saved) => acknowledge(state, saved),
        Event::Replied(ticket, reply) => state.work.receive(ticket, &reply),
        Event::Searched(run) => learn::note_run(state, run),
        Event::Tick => play::tick(state),
        Event::Today(date) if date != state.today => {
            state.today = date;
            state.message.take_if(|message| matches!(message, Message::Notice(_)));
            games::begin_day(state);
        }
        Event::Today(_) => {}
        Event::Idle => {
            state.work.may_work_ahead = true;
            // Puzzles opens on these, which are worked out once and kept.
            _ = (Puzzle::Daily(state.today).problem(), Challenge::solution_counts());
        }
        Event::Outcome(message) => state.message = Some(message),
    }
}

/// The actions of the controls that say "counts as help" on a puzzle. No other marks one.
fn asks_for_answers(action: &Action) -> bool {
    matches!(action, Action::Play(Play::Hint | Play::Solve | Play::Reveal) | Action::Print)
        || *action == Action::Set(Setting::ShowCounts(true))
}

/// Says so if a result or restored progress was refused, or if old games made room.
fn acknowledge(state: &mut State, saved: Saved) {
    let dropped = saved.dropped;
    state.record.acknowledge(saved);
    let has_warned = matches!(state.alert(), Some(Alert::NotSaved | Alert::NotRestored));
    match (state.notice(), state.record.is_behind()) {
        (Some(Notice::Restored { .. }), true) => state.say(Alert::NotRestored),
        (Some(Notice::Finished), _) if state.shows_game() && state.record.is_behind_play() => {
            state.say(Alert::NotSaved)
        }
        (Some(&Notice::Restored { had_rivals, .. }), false) if dropped > 0 => {
            state.say(Notice::Restored { dropped, had_rivals });
        }
        _ if dropped > 0 => state.say(Notice::OldestDropped),
        (_, false) if has_warned => state.message = None,
        _ => {}
    }
}
