//! Where the reducer meets the real browser: events come in, and effects go out.

use std::mem;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::analysis::{CheckRequest, Job, Reply, Ticket, WorkerId};
use crate::browser::address::{Address, Entry, url_with};
use crate::browser::worker::Worker;
use crate::browser::{clock, export, file, storage};
use crate::game::{AddressChange, Alert, Date, Effect, Event, Items, Notice};
use crate::game::{Archive, PageLoad, Storage, games_key, save};

/// How soon an open page notices midnight.
const DATE_CHECK_MS: u32 = 20_000;
/// Stored games are read once the first screen is drawn.
const FIRST_READ_MS: u32 = 100;
/// By then the service worker has begun to fetch the solver's worker.
const IDLE_MS: u32 = 400;
/// Long enough for the card to be drawn.
const PRINT_DELAY_MS: u32 = 400;

pub fn page_load() -> PageLoad {
    let (Entry { fragment: link, note }, seed) = (Entry::current(), clock::random_seed());
    let (items, read) = storage::items(&games_key());
    PageLoad { link, note, items: items.into(), read: Rc::new(read), today: today(), seed }
}

pub struct BrowserHost {
    onevent: Callback<Event>,
    address: Address,
    /// Each is started when it is first needed.
    workers: [Option<Worker>; 2],
    /// Firefox asks the player, and once in a visit is enough.
    has_asked_to_keep: bool,
    _listeners: [EventListener; 2],
    _date_check: Interval,
    _after_load: [Timeout; 2],
}

impl BrowserHost {
    pub fn new(onevent: Callback<Event>) -> Self {
        let [onarrive, onstored, onwake, ontime, onidle] = [(); 5].map(|()| onevent.clone());
        let reread = move || onstored.emit(Event::Stored(stored()));
        Self {
            address: Address::new(move |Entry { fragment, note }| {
                onarrive.emit(Event::Arrived(fragment, note));
            }),
            workers: [None, None],
            has_asked_to_keep: false,
            _listeners: [
                storage::listen(reread.clone()),
                EventListener::new(&document(), "visibilitychange", {
                    let reread = reread.clone();
                    move |_| {
                        if !document().hidden() {
                            // A page in the back/forward cache hears nothing of other tabs.
                            reread();
                            onwake.emit(Event::Today(today()));
                        }
                    }
                }),
            ],
            _date_check: Interval::new(DATE_CHECK_MS, move || ontime.emit(Event::Today(today()))),
            _after_load: [
                Timeout::new(FIRST_READ_MS, reread),
                Timeout::new(IDLE_MS, move || onidle.emit(Event::Idle)),
            ],
            onevent,
        }
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(changes) => self.onevent.clone().emit(Event::Saved(save(changes, self))),
            Effect::KeepStorage if mem::replace(&mut self.has_asked_to_keep, true) => {}
            Effect::KeepStorage => _ = storage::persist(),
            Effect::Address { link: fragment, note, change } => match change {
                AddressChange::Push => self.address.push(Entry { fragment, note }),
                AddressChange::Replace => self.address.replace(Entry { fragment, note }),
                AddressChange::Pop => self.address.pop(Entry { fragment, note }),
            },
            Effect::Run(worker, ticket, job) => self.run(worker, ticket, job),
            Effect::Stop(worker) => self.workers[worker as usize] = None,
            Effect::Download { name, text } => export::download(name, &text),
            Effect::Share(text, link) => self.share(text, link),
            Effect::Print => _ = Timeout::new(PRINT_DELAY_MS, || drop(window().print())).forget(),
        }
    }

    fn run(&mut self, worker: WorkerId, ticket: Ticket, job: Job) {
        let onevent = self.onevent.clone();
        let onreply = move |reply: Option<Reply>| {
            onevent.emit(Event::Replied(ticket, reply.unwrap_or(Reply::Failed)));
        };
        let needs_file = matches!(job, Job::Check(CheckRequest { text: None, .. }));
        let worker = &mut self.workers[worker as usize];
        *worker = worker.take().or_else(Worker::spawn);
        match worker {
            Some(worker) => worker.request(&job, file::chosen().filter(|_| needs_file), onreply),
            None => onreply(None),
        }
    }

    /// Where there is no share sheet the text is copied, and failing that, shown.
    fn share(&mut self, text: String, link: String) {
        let (onevent, url) = (self.onevent.clone(), url_with(&link));
        spawn_local(async move {
            if !export::share(&text, &url).await {
                let text = format!("{text}\n{url}");
                let is_copied = export::copy(&text).await;
                let outcome =
                    if is_copied { Notice::Copied.into() } else { Alert::NotShared(text).into() };
                onevent.emit(Event::Outcome(outcome));
            }
        });
    }
}

impl Storage for BrowserHost {
    fn item(&self, key: &str) -> Option<String> {
        storage::item(key)
    }

    fn store(&mut self, key: &str, value: Option<&str>) -> bool {
        storage::store(key, value)
    }
}

impl Archive for BrowserHost {
    fn items(&self) -> Items {
        stored()
    }

    fn item_count(&self) -> usize {
        storage::item_count()
    }
}

fn stored() -> Items {
    let (_no_others, pick) = storage::items("");
    pick(u32::MAX, "").into()
}

fn today() -> Date {
    let (year, month, day) = clock::today();
    Date::new(year, month, day).unwrap_or_default()
}
