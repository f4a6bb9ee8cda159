//! One string in local storage. Storage that is blocked or full is as good as none.

use gloo::utils::window;
use web_sys::Storage;

const KEY: &str = "peg-triangle";

pub fn load() -> String {
    storage().and_then(|storage| storage.get_item(KEY).ok()?).unwrap_or_default()
}

pub fn save(record: &str) {
    if let Some(storage) = storage() {
        let _ = storage.set_item(KEY, record);
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
