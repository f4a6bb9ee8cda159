//! Both ends of a Web Worker that exchanges serialised messages.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

/// The page's end. Dropping it ends the worker, even in mid-task.
pub struct Worker {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `onmessage` gets `None` when the worker fails.
    pub fn spawn<M: DeserializeOwned>(
        onmessage: impl Fn(Option<M>) + Clone + 'static,
    ) -> Option<Self> {
        // The worker's files have no hash in their names, so the page's own keeps a cache honest.
        let release = document().query_selector("[data-wasm]").ok()??.get_attribute("data-wasm")?;
        let inner = web_sys::Worker::new(&format!("worker-start.js?{release}")).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let onmessage = onmessage.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&inner, kind, options, move |event| {
                // A worker's error is handled here, so it isn't to be reported as uncaught.
                event.prevent_default();
                onmessage(decode(event));
            })
        });
        Some(Self { inner, _listeners: listeners })
    }

    pub fn post(&self, message: &impl Serialize) {
        let _ = self.inner.post_message(&encode(message));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}

/// In the worker: hands each of the page's messages to `onmessage`, from now on.
pub fn serve<M: DeserializeOwned>(mut onmessage: impl FnMut(Option<M>) + 'static) {
    EventListener::new(&scope(), "message", move |event| onmessage(decode(event))).forget();
}

/// In the worker: sends `message` to the page.
pub fn reply(message: &impl Serialize) {
    let _ = scope().post_message(&encode(message));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn encode(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default().as_slice().into()
}

fn decode<M: DeserializeOwned>(event: &Event) -> Option<M> {
    let bytes: Uint8Array = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    postcard::from_bytes(&bytes.to_vec()).ok()
}
