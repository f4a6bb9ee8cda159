//! Both ends of a Web Worker that takes one request at a time.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

/// Long work reports its progress far more often than this, even on a slow phone.
const SILENCE_LIMIT_MS: u32 = 20_000;

/// The page's end. Dropping it ends the worker, even in mid-task.
pub struct Worker {
    inner: web_sys::Worker,
    /// Those of the latest request.
    listeners: Option<[EventListener; 2]>,
}

impl Worker {
    pub fn spawn() -> Option<Self> {
        // The worker's files have no hash in their names, so the page's own keeps a cache honest.
        let release = document().query_selector("[data-wasm]").ok()??.get_attribute("data-wasm")?;
        let inner = web_sys::Worker::new(&format!("worker-start.js?{release}")).ok()?;
        Some(Self { inner, listeners: None })
    }

    /// `onreply` gets `None` when the worker fails, and after any long silence: even the one
    /// that follows its last reply.
    pub fn request<R: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        onreply: impl Fn(Option<R>) + Clone + 'static,
    ) {
        let (worker, request) = (self.inner.clone(), encode(request));
        // A new worker can't listen until its code has loaded, and says when it has.
        if self.listeners.is_some() {
            let _ = worker.post_message(&request);
        }
        let watchdog = {
            let onreply = onreply.clone();
            move || {
                let onreply = onreply.clone();
                Timeout::new(SILENCE_LIMIT_MS, move || onreply(None))
            }
        };
        let timer = Rc::new(RefCell::new(watchdog()));
        let onevent = move |event: &Event| {
            // An error is handled here, so it isn't to be reported as uncaught.
            event.prevent_default();
            *timer.borrow_mut() = watchdog();
            if event.dyn_ref().is_some_and(|message: &MessageEvent| message.data().is_null()) {
                let _ = worker.post_message(&request);
            } else {
                onreply(decode(event));
            }
        };
        self.listeners = Some(["message", "error"].map(|kind| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&self.inner, kind, options, onevent.clone())
        }));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}

/// In the worker: hands each of the page's requests to `onrequest`, from now on.
pub fn serve<R: DeserializeOwned>(mut onrequest: impl FnMut(Option<R>) + 'static) {
    EventListener::new(&scope(), "message", move |event| onrequest(decode(event))).forget();
    let _ = scope().post_message(&JsValue::NULL);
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
