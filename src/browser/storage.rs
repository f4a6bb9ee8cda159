//! Local storage. Storage that is blocked or full is as good as none.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{Storage, StorageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<JsValue, JsValue>;
}

/// Asks the browser never to clear storage by itself. It may well say no.
pub fn ask_to_keep() {
    let _ = persist();
}

/// Every key, with its value.
pub fn items() -> Vec<(String, String)> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let keys = (0..).map_while(|index| storage.key(index).ok()?);
    keys.filter_map(|key| Some((key.clone(), storage.get_item(&key).ok()??))).collect()
}

/// Writes the item, or removes it, and says whether the browser allowed that.
pub fn store(key: &str, value: Option<&str>) -> bool {
    storage().is_some_and(|storage| match value {
        Some(value) => storage.set_item(key, value).is_ok(),
        None => storage.remove_item(key).is_ok(),
    })
}

/// `onchange` hears of each item that another tab writes or removes.
pub fn listen(onchange: impl Fn(String, Option<String>) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if let Some(key) = event.key() {
            onchange(key, event.new_value());
        }
    })
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
