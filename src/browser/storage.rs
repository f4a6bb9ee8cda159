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

    /// Storage, or a string. The bindings in web-sys copy each string, which is slow for thousands.
    type Unread;
    #[wasm_bindgen(method, js_name = getItem)]
    fn get_item(storage: &Unread, key: &JsValue) -> Option<Unread>;
    #[wasm_bindgen(method, js_name = startsWith)]
    fn starts_with(text: &Unread, start: &JsValue) -> bool;
}

pub fn item(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Every key with its value, except that the keys which begin with `group` come only if their values
/// begin with `start`.
pub fn items(group: &str, start: Option<&str>) -> Vec<(Rc<str>, Rc<str>)> {
    let Some(storage) = storage() else { return Vec::new() };
    let (group, start) = (JsValue::from(group), start.map(JsValue::from));
    let item = |key: JsValue| {
        let value = || storage.unchecked_ref::<Unread>().get_item(&key);
        let is_wanted = !key.unchecked_ref::<Unread>().starts_with(&group)
            || start.as_ref().is_some_and(|start| value().is_some_and(|it| it.starts_with(start)));
        is_wanted.then(|| Some((key.as_string()?.into(), value()?.as_string()?.into())))?
    };
    Object::get_own_property_names(&storage).iter().filter_map(item).collect()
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
