//! The address bar's fragment, and the Back and Forward buttons.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;

/// Safari refuses more than 100 history updates in 30 s. So writes spend from a budget, which gains
/// one in each period. A new entry can't wait, but runs up no debt for later writes to wait out.
const BUDGET: u32 = 30;
const PERIOD_MS: u32 = 500;

/// An entry of the browser's history.
pub struct Entry {
    /// Without its `#`.
    pub fragment: String,
    /// Kept with the entry, but not shown. A link that is followed has an empty one, and so has an
    /// entry that another release wrote.
    pub note: Vec<u8>,
}

impl Entry {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let state = window().history().and_then(|history| history.state());
        let note =
            state.and_then(JsCast::dyn_into).map_or(Vec::new(), |it: Uint8Array| it.to_vec());
        Self {
            fragment: hash.trim_start_matches('#').to_owned(),
            note: note.strip_prefix(release().as_bytes()).unwrap_or_default().into(),
        }
    }

    /// Says whether the browser allowed it.
    fn write(self, is_new: bool) -> bool {
        let note = Uint8Array::from(&*[release().as_bytes(), &self.note].concat());
        let url = format!("#{}", self.fragment);
        let written = window().history().and_then(|history| match is_new {
            true => history.push_state_with_url(&note, "", Some(&url)),
            false => history.replace_state_with_url(&note, "", Some(&url)),
        });
        written.is_ok()
    }
}

#[derive(Default)]
struct Queue {
    /// Each entry to write, and whether it is a new one.
    waiting: Vec<(Entry, bool)>,
    spent: u32,
    /// Nothing can be written until the browser has gone back.
    is_going_back: bool,
    /// Then an entry may be missing, and going back might leave the app.
    was_refused: bool,
}

impl Queue {
    fn flush(&mut self) {
        let is_urgent = self.waiting.iter().any(|&(_, is_new)| is_new);
        if !self.is_going_back && (is_urgent || self.spent < BUDGET) {
            for (entry, is_new) in self.waiting.drain(..) {
                self.was_refused |= !entry.write(is_new);
                self.spent = BUDGET.min(self.spent + 1);
            }
        }
    }
}

pub struct Address {
    queue: Rc<RefCell<Queue>>,
    _onpopstate: EventListener,
    _refill: Interval,
}

impl Address {
    /// `onarrive` hears of each link that is followed, and of Back and Forward.
    pub fn new(onarrive: impl Fn(Entry) + 'static) -> Self {
        let queue = Rc::new(RefCell::new(Queue::default()));
        let onpopstate = EventListener::new(&window(), "popstate", {
            let queue = queue.clone();
            move |_| {
                if std::mem::take(&mut queue.borrow_mut().is_going_back) {
                    queue.borrow_mut().flush();
                } else {
                    queue.borrow_mut().waiting.clear();
                    onarrive(Entry::current());
                }
            }
        });
        let refill = Interval::new(PERIOD_MS, {
            let queue = queue.clone();
            move || {
                let mut queue = queue.borrow_mut();
                queue.spent = queue.spent.saturating_sub(1);
                queue.flush();
            }
        });
        Self { queue, _onpopstate: onpopstate, _refill: refill }
    }

    pub fn push(&self, entry: Entry) {
        let mut queue = self.queue.borrow_mut();
        queue.waiting.push((entry, true));
        queue.flush();
    }

    /// Of several that have to wait, only the last is written.
    pub fn replace(&self, entry: Entry) {
        let mut queue = self.queue.borrow_mut();
        let is_new = queue.waiting.pop().is_some_and(|(_, is_new)| is_new);
        queue.waiting.push((entry, is_new));
        queue.flush();
    }

    /// Goes back an entry, unnoticed by `onarrive`, and replaces that one.
    pub fn pop(&self, entry: Entry) {
        {
            let mut queue = self.queue.borrow_mut();
            let was_unwritten = queue.waiting.pop().is_some_and(|(_, is_new)| is_new);
            if !was_unwritten && !queue.was_refused {
                queue.is_going_back = window().history().and_then(|history| history.back()).is_ok();
            }
        }
        self.replace(entry);
    }
}

/// The name of this page's program, which differs in each release.
pub fn release() -> String {
    let script = document().query_selector("[data-wasm]").ok().flatten();
    script.and_then(|script| script.get_attribute("data-wasm")).unwrap_or_default()
}

/// This page's whole address, with another fragment.
pub fn url_with(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", href.split('#').next().unwrap_or_default())
}
