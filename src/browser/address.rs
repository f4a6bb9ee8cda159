//! The address bar's fragment, and the Back and Forward buttons.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;

/// Safari refuses more than 100 history updates in 30 s.
const SPACING_MS: u32 = 400;

/// An entry of the browser's history.
pub struct Entry {
    /// Without its `#`.
    pub fragment: String,
    /// Kept with the entry, but not shown. A link that is followed has none.
    pub note: Option<String>,
}

impl Entry {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let state = window().history().and_then(|history| history.state());
        Self {
            fragment: hash.trim_start_matches('#').to_owned(),
            note: state.ok().and_then(|state| state.as_string()),
        }
    }

    fn replace(self) {
        let (note, url) = (self.note.into(), format!("#{}", self.fragment));
        let _ = window().history().and_then(|it| it.replace_state_with_url(&note, "", Some(&url)));
    }

    fn push(self) {
        let (note, url) = (self.note.into(), format!("#{}", self.fragment));
        let _ = window().history().and_then(|it| it.push_state_with_url(&note, "", Some(&url)));
    }
}

pub struct Address {
    /// A rewrite of the current entry that is waiting for its turn.
    delayed: Rc<RefCell<Option<Entry>>>,
    timer: Option<Timeout>,
    _onpopstate: EventListener,
}

impl Address {
    /// `onarrive` hears of each link that is followed, and of Back and Forward.
    pub fn new(onarrive: impl Fn(Entry) + 'static) -> Self {
        let delayed = Rc::new(RefCell::new(None));
        let onpopstate = EventListener::new(&window(), "popstate", {
            let delayed = delayed.clone();
            move |_| {
                delayed.take();
                onarrive(Entry::current());
            }
        });
        Self { delayed, timer: None, _onpopstate: onpopstate }
    }

    pub fn push(&mut self, entry: Entry) {
        if let Some(delayed) = self.delayed.take() {
            delayed.replace();
        }
        entry.push();
    }

    pub fn replace(&mut self, entry: Entry) {
        self.delayed.take();
        entry.replace();
    }

    /// Of all the rewrites that are asked for in a short while, makes only the last.
    pub fn replace_soon(&mut self, entry: Entry) {
        if self.delayed.replace(Some(entry)).is_none() {
            let delayed = self.delayed.clone();
            let write = move || {
                if let Some(entry) = delayed.take() {
                    entry.replace();
                }
            };
            self.timer = Some(Timeout::new(SPACING_MS, write));
        }
    }
}

/// This page's whole address, with another fragment.
pub fn url_with(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", href.split('#').next().unwrap_or_default())
}
