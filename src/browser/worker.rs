//! Both ends of a Web Worker that takes one request at a time, perhaps with a file.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, File, MessageEvent};

/// Long work reports its progress far more often than this, even on a slow phone.
const SILENCE_LIMIT_SECONDS: u32 = 20;

/// The page's end. Dropping it ends the worker, even in mid-task.
pub struct Worker {
    inner: web_sys::Worker,
    /// The listeners of the latest request.
    listeners: Option<([EventListener; 2], Interval)>,
}

impl Worker {
    pub fn spawn() -> Option<Self> {
        // The worker's files have no hash in their names, so the page's own keeps a cache honest.
        let inner =
            web_sys::Worker::new(&format!("worker-start.js?{}", super::address::release())).ok()?;
        Some(Self { inner, listeners: None })
    }

    /// `onreply` gets `None` when the worker fails, and after any long silence: even the one
    /// that follows its last reply.
    pub fn request<R: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        file: Option<File>,
        onreply: impl Fn(Option<R>) + Clone + 'static,
    ) {
        let (worker, message) = (self.inner.clone(), Array::of2(&encode(request), &file.into()));
        // A new worker can't listen until its code has loaded, and says when it has.
        if self.listeners.is_some() {
            let _ = worker.post_message(&message);
        }
        // Ticks are counted, and not the clock, as a phone that sleeps stops the worker too.
        let silence = Rc::new(Cell::new(0));
        let watchdog = Interval::new(1_000, {
            let (silence, onreply) = (silence.clone(), onreply.clone());
            move || {
                if !document().hidden()
                    && silence.replace(silence.get() + 1) == SILENCE_LIMIT_SECONDS
                {
                    onreply(None);
                }
            }
        });
        let onevent = move |event: &Event| {
            // An error is handled here, so it isn't to be reported as uncaught.
            event.prevent_default();
            silence.set(0);
            match event.dyn_ref().map(MessageEvent::data) {
                Some(data) if data.is_null() => drop(worker.post_message(&message)),
                data => onreply(data.and_then(decode)),
            }
        };
        let listeners = ["message", "error"].map(|kind| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&self.inner, kind, options, onevent.clone())
        });
        self.listeners = Some((listeners, watchdog));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}

/// In the worker: hands each of the page's requests to `onrequest`, from now on.
pub fn serve<R: DeserializeOwned>(mut onrequest: impl FnMut(Option<R>, Option<File>) + 'static) {
    let listener = EventListener::new(&scope(), "message", move |event| {
        let message: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        onrequest(decode(message.get(0)), message.get(1).dyn_into().ok());
    });
    listener.forget();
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

fn decode<M: DeserializeOwned>(data: JsValue) -> Option<M> {
    postcard::from_bytes(&data.dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}
