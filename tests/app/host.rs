//! A browser in miniature: storage that its tabs share, and each tab's history and workers.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use peg_triangle::analysis::{Job, Reply, Tables, Ticket, WorkerId};
use peg_triangle::game::*;

#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    items: BTreeMap<String, String>,
    /// Every write, with the page that made it.
    writes: Vec<(u64, Item)>,
    pages_opened: u64,
    is_full: bool,
    today: Option<Date>,
}

impl Browser {
    pub fn set(&self, key: &str, value: &str) {
        self.0.borrow_mut().items.insert(key.to_owned(), value.to_owned());
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn set_today(&self, today: Date) {
        self.0.borrow_mut().today = Some(today);
    }
}

#[derive(Default)]
pub struct Window {
    pub browser: Browser,
    page: u64,
    writes_heard: usize,
    entries: Vec<(String, Option<String>)>,
    pub entry: usize,
    pub jobs: Vec<(WorkerId, Ticket, Job)>,
    tables: [Tables; 2],
    pub stops: usize,
    pub files: Vec<(&'static str, String)>,
    pub shared: Vec<(String, String)>,
    pub asks_to_keep: usize,
}

impl Window {
    pub fn new(browser: Browser, link: &str) -> Self {
        Self { browser, entries: vec![(link.to_owned(), None)], ..Self::default() }
    }

    pub fn load(&mut self) -> PageLoad {
        let mut shared = self.browser.0.borrow_mut();
        shared.pages_opened += 1;
        (self.page, self.writes_heard) = (shared.pages_opened, shared.writes.len());
        self.jobs.clear();
        let (link, note) = self.entries[self.entry].clone();
        let today = shared.today.or(Date::new(2026, 12, 26)).unwrap();
        PageLoad {
            link,
            note,
            stored: shared.items.clone().into_iter().collect(),
            today,
            seed: self.page,
        }
    }

    pub fn address(&self) -> &str {
        &self.entries[self.entry].0
    }

    pub fn add_link(&mut self, link: &str) {
        self.entries.truncate(self.entry + 1);
        self.entries.push((link.to_owned(), None));
    }

    pub fn back(&mut self, by: isize) -> Option<Event> {
        self.entry = self.entry.checked_add_signed(-by).filter(|&it| it < self.entries.len())?;
        let (link, note) = self.entries[self.entry].clone();
        Some(Event::Arrived { link, note })
    }

    /// What other tabs have written since this was last asked.
    pub fn others_writes(&mut self) -> Vec<Item> {
        let writes = self.browser.0.borrow().writes[self.writes_heard..].to_vec();
        self.writes_heard += writes.len();
        writes.into_iter().filter(|write| write.0 != self.page).map(|write| write.1).collect()
    }

    /// Runs a job as its worker would, without delivering the reply.
    pub fn work(&mut self, index: usize) -> (Ticket, Reply) {
        let (worker, ticket, job) = self.jobs.remove(index);
        let sent: Job = postcard::from_bytes(&postcard::to_allocvec(&job).unwrap()).unwrap();
        (ticket, sent.run(&mut self.tables[worker as usize], &mut |_| {}))
    }
}

impl Host for Window {
    fn store(&mut self, item: &Item) -> bool {
        let mut shared = self.browser.0.borrow_mut();
        match item.value.clone() {
            Some(_) if shared.is_full => return false,
            Some(value) => shared.items.insert(item.key.clone(), value),
            None => shared.items.remove(&item.key),
        };
        shared.writes.push((self.page, item.clone()));
        true
    }

    fn keep_storage(&mut self) {
        self.asks_to_keep += 1;
    }

    fn set_address(&mut self, link: String, note: String, change: AddressChange) {
        match change {
            AddressChange::Push => {
                self.add_link("");
                self.entry += 1;
            }
            AddressChange::Pop => self.entry -= 1,
            AddressChange::Replace => {}
        }
        self.entries[self.entry] = (link, Some(note));
    }

    fn run(&mut self, worker: WorkerId, ticket: Ticket, job: Job) {
        self.jobs.push((worker, ticket, job));
    }

    fn stop(&mut self, worker: WorkerId) {
        self.stops += 1;
        self.jobs.retain(|job| job.0 != worker);
        self.tables[worker as usize] = Tables::default();
    }

    fn download(&mut self, name: &'static str, text: &str) -> bool {
        self.files.push((name, text.to_owned()));
        true
    }

    fn share(&mut self, text: String, link: String) {
        self.shared.push((text, link));
    }
}
