//! Ways for text to leave the page: the share sheet, the clipboard and a file.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, ShareData};

use super::clock;

/// How long a download may take to begin before its data is released.
const DOWNLOAD_GRACE_MS: u32 = 60_000;
/// Nobody sees a share sheet and closes it in less time.
const QUICKEST_CLOSE_MS: f64 = 300.0;

// The bindings in web-sys throw where the page lacks these, as it does on plain HTTP.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
}

/// Says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    settled(write_text(text)).await.is_ok()
}

/// Says whether the share sheet opened.
pub async fn share(text: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    // Closing the sheet is no refusal. Having nothing to share to gives the same error, but at once.
    let began = clock::now();
    let was_closed = |error: JsValue| {
        error.unchecked_into::<Error>().name() == "AbortError"
            && clock::now() - began > QUICKEST_CLOSE_MS
    };
    settled(open_share_sheet(&data)).await.map_or_else(was_closed, |_| true)
}

/// No browser says whether it has let a download begin.
pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("text/plain")));
    let Ok(anchor) = document().create_element("a") else { return };
    _ = anchor.set_attribute("href", &url);
    _ = anchor.set_attribute("download", name);
    anchor.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(url)).forget();
}

async fn settled(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}
