//! A browser tab in miniature. It performs the reducer's effects as `ui::services` does.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use peg_triangle::analysis::{Job, Reply, Tables};
use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::present;
use peg_triangle::solver::{Hole, Jump, Triangle};

pub const FIRST: &str = "4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13 13-6 3-10 15-6 6-4 4-1";
pub const FIVE: &str = "4-1 6-4 1-6 7-2 10-3";

pub fn hole(number: u8) -> Hole {
    Triangle::new(7).unwrap().hole(number).unwrap()
}

pub fn jumps(text: &str) -> Vec<Jump> {
    text.split_whitespace().map(|it| Triangle::new(7).unwrap().parse_jump(it).unwrap()).collect()
}

pub fn written(jumps: &[Jump]) -> String {
    Notation::FromOne.jumps(jumps, ' ')
}

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    items: BTreeMap<String, String>,
    /// Every write, with the tab that made it.
    writes: Vec<(u64, String, Option<String>)>,
    pages_opened: u64,
}

impl Browser {
    pub fn open(&self, link: &str) -> Tab {
        let (state, _) = start(&Visit::default());
        let mut tab = Tab {
            state,
            browser: self.clone(),
            page: 0,
            heard: 0,
            entries: vec![(link.to_owned(), None)],
            at: 0,
            delayed: None,
            jobs: Vec::new(),
            tables: Default::default(),
            worker_is_prompt: true,
            stops: 0,
            files: Vec::new(),
        };
        tab.reload();
        tab
    }

    pub fn set(&self, key: &str, value: &str) {
        self.0.borrow_mut().items.insert(key.to_owned(), value.to_owned());
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    /// The jumps of each game that a new tab would find, newest first.
    pub fn games(&self) -> Vec<String> {
        self.stored_games().iter().map(|game| written(game.line.jumps())).collect()
    }

    pub fn stored_games(&self) -> Vec<Game> {
        let stored = self.items().into_iter().collect();
        let (state, _) = start(&Visit { stored, ..Visit::default() });
        let current = Some(state.game()).filter(|game| game.is_worth_keeping());
        let earlier = state.history.earlier().into_iter().map(|(_, game)| game);
        current.into_iter().chain(earlier).cloned().collect()
    }
}

pub struct Tab {
    state: State,
    pub browser: Browser,
    page: u64,
    heard: usize,
    entries: Vec<(String, Option<Stamp>)>,
    at: usize,
    delayed: Option<(String, Option<Stamp>)>,
    pub jobs: Vec<(Lane, Ticket, Job)>,
    tables: [Tables; 2],
    /// Whether jobs are answered at once, or wait in `jobs`.
    pub worker_is_prompt: bool,
    pub stops: usize,
    pub files: Vec<(&'static str, String)>,
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// A tab in a browser of its own.
pub fn open(link: &str) -> Tab {
    Browser::default().open(link)
}

impl Tab {
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        let effects = reduce(&mut self.state, action.into());
        self.perform(effects)
    }

    pub fn play(&mut self, text: &str) -> &mut Self {
        for jump in jumps(text) {
            self.act(Action::Jump(jump));
        }
        self
    }

    pub fn go(&mut self, view: View) -> &mut Self {
        self.act(Action::Go(Place::View(view)))
    }

    pub fn open_drawer(&mut self, drawer: Drawer) -> &mut Self {
        self.act(Action::Go(Place::Drawer(drawer)))
    }

    /// Presses the offer whose label begins so.
    pub fn take(&mut self, label: &str) -> &mut Self {
        let offer = present::offers(self).into_iter().find(|it| it.label.starts_with(label));
        self.act(offer.unwrap_or_else(|| panic!("no {label} in {:?}", self.offers())).action)
    }

    pub fn ticks(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |tab, _| tab.act(Event::Tick))
    }

    pub fn played(&self) -> String {
        written(self.line().played())
    }

    pub fn status(&self) -> String {
        present::status(self).to_string()
    }

    pub fn trouble(&self) -> String {
        present::trouble(self).map(|trouble| trouble.text).unwrap_or_default()
    }

    pub fn offers(&self) -> Vec<String> {
        present::offers(self).into_iter().map(|offer| offer.label).collect()
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.status().contains(words), "“{words}” is not in “{}”", self.status());
        self
    }

    /// The address bar as it stands, with no time allowed for a delayed write.
    pub fn address(&self) -> &str {
        &self.entries[self.at].0
    }

    pub fn wait(&mut self) -> &mut Self {
        if let Some(entry) = self.delayed.take() {
            self.entries[self.at] = entry;
        }
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        let visit = {
            let mut shared = self.browser.0.borrow_mut();
            shared.pages_opened += 1;
            (self.page, self.heard) = (shared.pages_opened, shared.writes.len());
            let (link, stamp) = self.entries[self.at].clone();
            let stored = shared.items.clone().into_iter().collect();
            Visit { link, stamp, stored, today: Date::new(2026, 12, 26).unwrap(), seed: self.page }
        };
        self.jobs.clear();
        self.delayed = None;
        let (state, effects) = start(&visit);
        self.state = state;
        self.perform(effects)
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.entries.truncate(self.at + 1);
        self.entries.push((link.to_owned(), None));
        self.travel(1)
    }

    /// Back or Forward, by so many entries.
    pub fn travel(&mut self, by: isize) -> &mut Self {
        let Some(at) = self.at.checked_add_signed(by).filter(|&at| at < self.entries.len()) else {
            return self;
        };
        (self.at, self.delayed) = (at, None);
        let (link, stamp) = self.entries[at].clone();
        self.act(Event::Arrived { link, stamp })
    }

    /// Delivers the storage events from other tabs.
    pub fn hear(&mut self) -> &mut Self {
        let writes = self.browser.0.borrow().writes[self.heard..].to_vec();
        self.heard += writes.len();
        for (page, key, value) in writes {
            if page != self.page {
                self.act(Event::Stored { key, value });
            }
        }
        self
    }

    /// Runs a job as the worker would, without delivering its reply.
    pub fn run(&mut self, index: usize) -> (Ticket, Reply) {
        let (lane, ticket, job) = self.jobs.remove(index);
        let sent: Job = postcard::from_bytes(&postcard::to_allocvec(&job).unwrap()).unwrap();
        (ticket, sent.run(&mut self.tables[lane as usize], &mut |_| {}))
    }

    pub fn answer_all(&mut self) -> &mut Self {
        while !self.jobs.is_empty() {
            let (ticket, reply) = self.run(0);
            self.act(Event::Replied(ticket, reply));
        }
        self
    }

    pub fn fail(&mut self, index: usize) -> &mut Self {
        let (_, ticket, _) = self.jobs.remove(index);
        self.act(Event::Replied(ticket, Reply::Failed))
    }

    fn perform(&mut self, effects: Vec<Effect>) -> &mut Self {
        for effect in effects {
            match effect {
                Effect::Store { key, value } => {
                    let mut shared = self.browser.0.borrow_mut();
                    match value.clone() {
                        Some(value) => shared.items.insert(key.clone(), value),
                        None => shared.items.remove(&key),
                    };
                    shared.writes.push((self.page, key, value));
                }
                Effect::Address { link, stamp, urgency } => {
                    if urgency == Urgency::NewEntry {
                        self.wait().at += 1;
                        self.entries.resize(self.at + 1, Default::default());
                    }
                    self.delayed = Some((link, Some(stamp)));
                    if urgency != Urgency::Soon {
                        self.wait();
                    }
                }
                Effect::Work(Order::Run(lane, ticket, job)) => self.jobs.push((lane, ticket, job)),
                Effect::Work(Order::Stop(lane)) => {
                    self.stops += 1;
                    self.jobs.retain(|job| job.0 != lane);
                    self.tables[lane as usize] = Tables::default();
                }
                Effect::File { name, text, .. } => self.files.push((name, text)),
            }
        }
        if self.worker_is_prompt { self.answer_all() } else { self }
    }
}
