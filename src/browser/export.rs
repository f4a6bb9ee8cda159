//! Ways for text to leave the page: the clipboard, the share sheet, a file and paper.
//!
//! Browsers allow these only soon after a tap, so each begins at once and is awaited later.

use gloo::file::{File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Error, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlElement, ShareData};

/// How long a download may take to begin before its data is released.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

// The bindings in web-sys throw where the page lacks these, as it does on plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn sheet_accepts(data: &ShareData) -> Result<bool, JsValue>;
}

/// Resolves to whether the browser allowed it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = write_text(text);
    async { settled(writing).await.is_ok() }
}

pub fn can_share_links() -> bool {
    sheet_accepts(&link_data("text", "https://example.com")) == Ok(true)
}

pub fn can_share_files() -> bool {
    sheet_accepts(&file_data("file.txt", "")) == Ok(true)
}

pub fn share_link(text: &str, url: &str) -> impl Future<Output = bool> + use<> {
    share(&link_data(text, url))
}

pub fn share_file(name: &str, text: &str) -> impl Future<Output = bool> + use<> {
    share(&file_data(name, text))
}

pub fn download(name: &str, text: &str) -> bool {
    let url = ObjectUrl::from(text_file(name, text));
    let clicked = document().create_element("a").and_then(|anchor| {
        anchor.set_attribute("href", &url)?;
        anchor.set_attribute("download", name)?;
        anchor.unchecked_ref::<HtmlElement>().click();
        Ok(())
    });
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(url)).forget();
    clicked.is_ok()
}

/// `window.print` leaves no time to draw after its `beforeprint`, so one is sent ahead of it.
pub fn print() {
    let _ = Event::new("beforeprint").and_then(|event| window().dispatch_event(&event));
    Timeout::new(50, || drop(window().print())).forget();
}

fn share(data: &ShareData) -> impl Future<Output = bool> + use<> {
    let sharing = open_share_sheet(data);
    // Closing the sheet rejects the promise too, but is no refusal.
    let was_closed = |error: JsValue| error.unchecked_into::<Error>().name() == "AbortError";
    async move { settled(sharing).await.map_or_else(was_closed, |_| true) }
}

async fn settled(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

fn link_data(text: &str, url: &str) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    data
}

fn file_data(name: &str, text: &str) -> ShareData {
    let data = ShareData::new();
    let file = text_file(name, text);
    let file: &web_sys::File = file.as_ref();
    data.set_files(&Array::of1(file));
    data
}

fn text_file(name: &str, text: &str) -> File {
    File::new_with_options(name, text, Some("text/plain"), None)
}
