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
    /// Asks the browser never to clear storage by itself. It may well say no.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    pub fn persist() -> Result<JsValue, JsValue>;

    // These leave strings in JavaScript. The usual bindings copy each, which is slow for thousands.
    type RawStorage;
    type RawString;
    #[wasm_bindgen(catch, method, js_name = getItem)]
    fn get_item(this: &RawStorage, key: &RawString) -> Result<Option<RawString>, JsValue>;
    #[wasm_bindgen(method, js_name = startsWith)]
    fn starts_with(this: &RawString, start: &JsValue) -> bool;
}

pub fn item(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// The keys with their values. A key that begins with `group` is left out, unless there is a `start`
/// and its value begins with that.
pub fn items(group: &str, start: Option<&str>) -> Vec<(Rc<str>, Rc<str>)> {
    let Some(storage) = storage() else { return Vec::new() };
    let (group, start, any) = (group.into(), start.map(JsValue::from), "".into());
    let item = |key: RawString| {
        let start = if key.starts_with(&group) { start.as_ref()? } else { &any };
        let value = storage.unchecked_ref::<RawStorage>().get_item(&key).ok()?;
        let value = value.filter(|value| value.starts_with(start))?;
        Some((key.as_string()?.into(), value.as_string()?.into()))
    };
    // `Object::keys` gives the same keys, more slowly.
    let keys = Object::get_own_property_names(&storage);
    keys.iter().map(JsCast::unchecked_into).filter_map(item).collect()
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
