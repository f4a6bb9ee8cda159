//! A browser in miniature: storage that its tabs share, and each tab's history and workers.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use peg_triangle::analysis::{Job, Reply, Tables, Ticket, WorkerId};
use peg_triangle::game::*;
use regress::Regex;

/// A look at so few items takes no time, and isn't counted among the games that were read.
const SMALL_SAMPLE: u32 = 100;

#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    items: BTreeMap<String, String>,
    pages_opened: u64,
    games_read: usize,
    /// How many more times an item may be added or grow, if storage is nearly full.
    room: Option<usize>,
    today: Option<Date>,
}

impl Browser {
    /// Its pages draw other random numbers than those of a browser with another seed.
    pub fn with_seed(seed: u64) -> Self {
        let shared = Shared { pages_opened: seed << 20, ..Shared::default() };
        Self(Rc::new(RefCell::new(shared)))
    }

    pub fn set(&self, key: &str, value: &str) {
        self.0.borrow_mut().items.insert(key.to_owned(), value.to_owned());
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    pub fn stored(&self) -> Items {
        Vec::from_iter(self.items().into_iter().map(|(key, value)| (key.into(), value.into())))
            .into()
    }

    /// How many games pages have read before their first screens, since this was last asked.
    pub fn games_read(&self) -> usize {
        std::mem::take(&mut self.0.borrow_mut().games_read)
    }

    pub fn set_room(&self, room: Option<usize>) {
        self.0.borrow_mut().room = room;
    }

    pub fn set_today(&self, today: Date) {
        self.0.borrow_mut().today = Some(today);
    }
}

#[derive(Default)]
pub struct Window {
    pub browser: Browser,
    entries: Vec<(String, Vec<u8>)>,
    pub entry: usize,
    pub jobs: Vec<(WorkerId, Ticket, Job)>,
    tables: [Tables; 2],
    /// The text of the file that was chosen or dropped last.
    pub dropped: Option<Rc<str>>,
    pub stops: usize,
    pub files: Vec<(&'static str, String)>,
    pub shared: Vec<(String, String)>,
    pub prints: usize,
    pub asks_to_keep: usize,
}

impl Window {
    pub fn new(browser: Browser, link: &str) -> Self {
        Self { browser, entries: vec![(link.to_owned(), Vec::new())], ..Self::default() }
    }

    pub fn load(&mut self) -> PageLoad {
        let (browser, stored) = (self.browser.clone(), self.browser.stored());
        let is_game = |item: &&(Rc<str>, Rc<str>)| item.0.starts_with(&games_key());
        let others = Vec::from_iter(stored.starting("").iter().filter(|it| !is_game(it)).cloned());
        let read = Rc::new(move |count, pattern: &str| {
            let pattern = Regex::new(pattern).unwrap();
            let mut found =
                Vec::from_iter(stored.starting("").iter().take(count as usize).cloned());
            found.retain(|(_, value)| pattern.find(value).is_some());
            if count > SMALL_SAMPLE {
                browser.0.borrow_mut().games_read += found.iter().filter(is_game).count();
            }
            found
        });
        let mut shared = self.browser.0.borrow_mut();
        shared.pages_opened += 1;
        self.jobs.clear();
        let (link, note) = self.entries[self.entry].clone();
        let today = shared.today.or(Date::new(2026, 12, 26)).unwrap();
        PageLoad { link, note, items: others.into(), read, today, seed: shared.pages_opened }
    }

    pub fn address(&self) -> &str {
        &self.entries[self.entry].0
    }

    pub fn add_link(&mut self, link: &str) {
        self.entries.truncate(self.entry + 1);
        self.entries.push((link.to_owned(), Vec::new()));
    }

    pub fn back(&mut self, by: isize) -> Option<Event> {
        self.entry = self.entry.checked_add_signed(-by).filter(|&it| it < self.entries.len())?;
        let (link, note) = self.entries[self.entry].clone();
        Some(Event::Arrived(link, note))
    }

    /// Runs a job as its worker would, without delivering the reply.
    pub fn work(&mut self, index: usize) -> (Ticket, Reply) {
        let (worker, ticket, mut job) = self.jobs.remove(index);
        if let Job::Check(request) = &mut job {
            request.text = request.text.take().or(self.dropped.clone());
        }
        let sent: Job = postcard::from_bytes(&postcard::to_allocvec(&job).unwrap()).unwrap();
        (ticket, sent.run(&mut self.tables[worker as usize], &mut |_| {}))
    }
}

impl Archive for Window {
    fn items(&self) -> Items {
        self.browser.stored()
    }

    fn item_count(&self) -> usize {
        self.browser.0.borrow().items.len()
    }
}

impl Storage for Window {
    fn item(&self, key: &str) -> Option<String> {
        self.browser.0.borrow().items.get(key).cloned()
    }

    fn store(&mut self, key: &str, value: Option<&str>) -> bool {
        let grows = value.map(str::len) > self.item(key).map(|held| held.len());
        let mut shared = self.browser.0.borrow_mut();
        match shared.room.as_mut().filter(|_| grows) {
            Some(0) => return false,
            Some(room) => *room -= 1,
            None => {}
        }
        match value {
            Some(value) => shared.items.insert(key.to_owned(), value.to_owned()),
            None => shared.items.remove(key),
        };
        true
    }
}

impl Window {
    pub fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Save(changes) => return Some(Event::Saved(save(changes, self))),
            Effect::KeepStorage => self.asks_to_keep += 1,
            Effect::Address { link, note, change } => self.set_address(link, note, change),
            Effect::Run(worker, ticket, job) => self.jobs.push((worker, ticket, job)),
            Effect::Stop(worker) => {
                self.stops += 1;
                self.jobs.retain(|job| job.0 != worker);
                self.tables[worker as usize] = Tables::default();
            }
            Effect::Download { name, text } => self.files.push((name, text)),
            Effect::Share(text, link) => self.shared.push((text, link)),
            Effect::Print => self.prints += 1,
        }
        None
    }

    fn set_address(&mut self, link: String, note: Vec<u8>, change: AddressChange) {
        match change {
            AddressChange::Push => {
                self.add_link("");
                self.entry += 1;
            }
            AddressChange::Pop => self.entry -= 1,
            AddressChange::Replace => {}
        }
        self.entries[self.entry] = (link, note);
    }
}
