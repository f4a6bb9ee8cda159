//! Keeping the screen awake, where the browser allows it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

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
    _onvisibilitychange: EventListener,
}

impl WakeLock {
    pub fn acquire() -> Self {
        let held = Rc::new(RefCell::new(None));
        let acquire = move || {
            let held = held.clone();
            spawn_local(async move {
                held.replace(request("screen").await.ok().map(|it| Held(it.unchecked_into())));
            });
        };
        acquire();
        // The browser takes the lock away whenever the page is hidden.
        let listener = EventListener::new(&document(), "visibilitychange", move |_| acquire());
        Self { _onvisibilitychange: listener }
    }
}
