//! Local storage. Storage that is blocked or full is as good as none.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

/// Another tab writes several items at once, and each is an event.
const SETTLE_MS: u32 = 50;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

/// Asks the browser never to clear storage by itself. It may well say no.
pub fn ask_to_keep() {
    let _ = persist();
}

pub fn item(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// The keys that are wanted, with their values.
pub fn items(is_wanted: &dyn Fn(&str) -> bool) -> Vec<(Rc<str>, Rc<str>)> {
    let Some(storage) = storage() else { return Vec::new() };
    // A single string crosses into WebAssembly far faster than thousands do.
    let keys = String::from(Object::keys(&storage).join("\n"));
    let item = |key: &str| Some((key.into(), storage.get_item(key).ok()??.into()));
    keys.lines().filter(|key| is_wanted(key)).filter_map(item).collect()
}

pub fn item_count() -> usize {
    storage().and_then(|storage| storage.length().ok()).unwrap_or(0) as usize
}

/// Writes the item, or removes it, and says whether the browser allowed that.
pub fn store(key: &str, value: Option<&str>) -> bool {
    storage().is_some_and(|storage| match value {
        Some(value) => storage.set_item(key, value).is_ok(),
        None => storage.remove_item(key).is_ok(),
    })
}

/// `onchange` hears when another tab has written, removed or cleared items.
pub fn listen(onchange: impl Fn() + Clone + 'static) -> EventListener {
    let mut timer = None;
    EventListener::new(&window(), "storage", move |_| {
        timer.replace(Timeout::new(SETTLE_MS, onchange.clone()));
    })
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
