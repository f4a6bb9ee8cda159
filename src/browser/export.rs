//! Ways for text to leave the page: the clipboard, the share sheet, a file and paper.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShareData};
use yew::Callback;

/// How long a download may take to begin before its data is released.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    // The web-sys binding throws where the page has no clipboard, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Copies `text`, and tells `ondone` whether the browser allowed it.
pub fn copy(text: &str, ondone: Callback<bool>) {
    match write_text(text) {
        Ok(promise) => when_settled(&promise, &ondone),
        Err(_) => ondone.emit(false),
    }
}

pub fn can_share() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

pub fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    // Closing the share sheet rejects the promise, and is no error.
    when_settled(&window().navigator().share_with_data(&data), &Callback::noop());
}

pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("text/plain")));
    if let Ok(anchor) = document().create_element("a") {
        let _ = anchor.set_attribute("href", &url);
        let _ = anchor.set_attribute("download", name);
        anchor.unchecked_ref::<HtmlElement>().click();
    }
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(url)).forget();
}

/// Opens the print dialog once the page has had a turn to draw what is to be printed.
pub fn print_soon() {
    Timeout::new(0, || drop(window().print())).forget();
}

/// Tells `ondone` whether the promise was kept. Awaiting it would add 1 kB to the download.
fn when_settled(promise: &Promise, ondone: &Callback<bool>) {
    let [kept, broken] = [true, false].map(|kept| {
        let ondone = ondone.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |_| ondone.emit(kept))
    });
    let _ = promise.then2(&kept, &broken);
    kept.forget();
    broken.forget();
}
