//! The address bar's fragment, and the Back and Forward buttons.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::JsValue;

// Safari refuses more than 100 history updates in 30 s. A burst goes through at once, and
// after it updates keep this far apart.
const BURST: f64 = 36.0;
const SPACING_MS: f64 = 500.0;

/// How the player came to a fragment.
pub enum Arrival {
    Link(String),
    /// By Back or Forward, among the entries written since the last link was opened.
    Return(String),
}

pub struct Address {
    /// Stamped on each history entry, to tell a return from a link.
    visit: Rc<Cell<f64>>,
    /// When the updates so far would have ended, had they all kept their spacing.
    booked_until: f64,
    delayed: Option<Timeout>,
    _onpopstate: EventListener,
}

impl Address {
    pub fn new(onarrive: impl Fn(Arrival) + 'static) -> Self {
        let current_visit = || stamp().unwrap_or_else(js_sys::Math::random);
        let visit = Rc::new(Cell::new(current_visit()));
        let onpopstate = EventListener::new(&window(), "popstate", {
            let visit = visit.clone();
            move |_| {
                let returned = visit.replace(current_visit()) == visit.get();
                onarrive(if returned {
                    Arrival::Return(fragment())
                } else {
                    Arrival::Link(fragment())
                });
            }
        });
        Self { visit, booked_until: 0.0, delayed: None, _onpopstate: onpopstate }
    }

    /// Adds a history entry.
    pub fn push(&mut self, link: &str) {
        self.delayed = None;
        let (visit, url) = (self.visit.get().into(), format!("#{link}"));
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&visit, "", Some(&url)));
    }

    /// Rewrites the current history entry.
    pub fn replace(&mut self, link: &str) {
        let was_waiting = self.delayed.take().is_some();
        if link == fragment() && stamp().is_some() {
            return;
        }
        let (visit, url) = (JsValue::from(self.visit.get()), format!("#{link}"));
        let write = move || {
            let _ = window()
                .history()
                .and_then(|history| history.replace_state_with_url(&visit, "", Some(&url)));
        };
        let now = Date::now();
        // An update that overtakes a delayed one takes over its turn.
        if !was_waiting || self.booked_until <= now {
            self.booked_until = self.booked_until.max(now - BURST * SPACING_MS) + SPACING_MS;
        }
        if self.booked_until <= now {
            write();
        } else {
            self.delayed =
                Some(Timeout::new((self.booked_until - now).min(SPACING_MS) as u32, write));
        }
    }
}

/// The fragment, without its `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').to_owned()
}

/// This page's whole address, with `link` as its fragment.
pub fn url_with(link: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}#{link}", href.split('#').next().unwrap_or_default())
}

fn stamp() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}
