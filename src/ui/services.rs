//! Where the reducer meets the browser: its events come in, and effects go out.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

use super::share::report_on;
use crate::analysis::Reply;
use crate::browser::address::{Address, Entry};
use crate::browser::worker::Worker;
use crate::browser::{clock, export, storage};
use crate::game::{self, Action, Date, Delivery, Effect, Errand, Event, Order, Stamp, State};
use crate::game::{Urgency, Visit};

/// How soon an open page notices midnight.
const DATE_CHECK_MS: u32 = 20_000;

struct Store {
    state: Rc<State>,
    /// Effects wait here for the next render, which may follow several actions.
    outbox: Rc<RefCell<Vec<Effect>>>,
}

impl Store {
    fn open() -> Self {
        let Entry { fragment, note } = Entry::current();
        let (state, effects) = game::start(&Visit {
            link: fragment,
            stamp: note.as_deref().and_then(Stamp::parse),
            stored: storage::items(),
            today: today(),
            seed: clock::random_seed(),
        });
        Self { state: Rc::new(state), outbox: Rc::new(RefCell::new(effects)) }
    }
}

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.state);
        self.outbox.borrow_mut().extend(game::reduce(&mut state, action));
        Rc::new(Self { state: Rc::new(state), outbox: self.outbox.clone() })
    }
}

/// The state, and the way to change it.
#[hook]
pub fn use_store() -> (Rc<State>, Callback<Action>) {
    let store = use_reducer(Store::open);
    let send = use_callback(store.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let services = use_mut_ref(|| Services::new(send.reform(Action::Event)));

    let outbox = store.outbox.clone();
    use_effect(move || services.borrow_mut().perform(outbox.take()));
    (store.state.clone(), send)
}

struct Services {
    onevent: Callback<Event>,
    address: Address,
    /// One for each lane, started when it is first needed.
    workers: [Option<Worker>; 2],
    _listeners: [EventListener; 2],
    _date_check: Interval,
}

impl Services {
    fn new(onevent: Callback<Event>) -> Self {
        let onarrive = onevent.reform(|Entry { fragment, note }| Event::Arrived {
            link: fragment,
            stamp: note.as_deref().and_then(Stamp::parse),
        });
        let onstored = onevent.reform(|(key, value)| Event::Stored { key, value });
        let (ontime, onwake) = (onevent.clone(), onevent.clone());
        Self {
            address: Address::new(move |entry| onarrive.emit(entry)),
            workers: [None, None],
            _listeners: [
                storage::listen(move |key, value| onstored.emit((key, value))),
                EventListener::new(&document(), "visibilitychange", move |_| {
                    onwake.emit(Event::Today(today()));
                }),
            ],
            _date_check: Interval::new(DATE_CHECK_MS, move || ontime.emit(Event::Today(today()))),
            onevent,
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut storing = true;
        for effect in effects {
            match effect {
                // Once a write is refused, the removal of what it replaces must not follow.
                Effect::Store { key, value } => {
                    storing = storing && storage::store(&key, value.as_deref());
                }
                Effect::Address { link, stamp, urgency } => {
                    let entry = Entry { fragment: link, note: Some(stamp.to_string()) };
                    match urgency {
                        Urgency::NewEntry => self.address.push(entry),
                        Urgency::Now => self.address.replace(entry),
                        Urgency::Soon => self.address.replace_soon(entry),
                    }
                }
                Effect::Work(order) => self.order(order),
                Effect::File { name, text, delivery: Delivery::Download } => {
                    let done = export::download(name, &text);
                    self.onevent.emit(Event::ErrandEnded { errand: Errand::Download, done });
                }
                Effect::File { name, text, delivery: Delivery::ShareSheet } => {
                    report_on(Errand::Share, export::share_file(name, &text), self.onevent.clone());
                }
            }
        }
    }

    fn order(&mut self, order: Order) {
        match order {
            Order::Stop(lane) => self.workers[lane as usize] = None,
            Order::Run(lane, ticket, job) => {
                let onreply = self.onevent.reform(move |reply: Option<Reply>| {
                    Event::Replied(ticket, reply.unwrap_or(Reply::Failed))
                });
                let worker = &mut self.workers[lane as usize];
                *worker = worker.take().or_else(Worker::spawn);
                match worker {
                    Some(worker) => worker.request(&job, move |reply| onreply.emit(reply)),
                    None => onreply.emit(None),
                }
            }
        }
    }
}

fn today() -> Date {
    let (year, month, day) = clock::today();
    Date::new(year, month, day).unwrap_or_default()
}
