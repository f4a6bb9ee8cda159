//! Keeping the screen awake, where the browser allows it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// The screen stays awake until this is dropped.
pub struct WakeLock {
    _listeners: [EventListener; 2],
}

impl WakeLock {
    pub fn acquire() -> Self {
        let held = Rc::new(RefCell::new(None));
        let acquire = move || {
            let held = held.clone();
            spawn_local(async move {
                if let Ok(promise) = request("screen")
                    && let Ok(sentinel) = JsFuture::from(promise).await
                {
                    held.replace(Some(Held(sentinel.unchecked_into())));
                }
            });
        };
        acquire();
        // The browser takes the lock away whenever the page is hidden, and Safari grants it only
        // after a tap.
        let listeners = ["visibilitychange", "pointerup"].map(|kind| {
            let acquire = acquire.clone();
            EventListener::new(&document(), kind, move |_| acquire())
        });
        Self { _listeners: listeners }
    }
}
