//! Taking in a file to check, chosen or dropped.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::callbacks::read_as_text;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use crate::game::{self, Browse, Errand};
use crate::import::MAX_FILE_BYTES;
use crate::ui::hooks::use_send;
use crate::ui::widgets::Icon;

/// Reads the first of some files, and sends its text to be checked.
#[hook]
fn use_file_reader() -> Callback<Option<FileList>> {
    let reading = use_mut_ref(|| None);
    let send = use_send();
    use_callback(send, move |files: Option<FileList>, send| {
        let Some(file) = files.and_then(|files| files.get(0)).map(gloo::file::File::from) else {
            return;
        };
        if file.size() > MAX_FILE_BYTES as u64 {
            return send.emit(Browse::FileTooLarge.into());
        }
        let send = send.clone();
        // This one call decodes UTF-8, and UTF-16 by its byte order mark.
        reading.replace(Some(read_as_text(&file, move |text| {
            let failed = game::Event::ErrandEnded { errand: Errand::ReadFile, done: false };
            send.emit(text.map_or(failed.into(), |text| Browse::Check(text.into()).into()));
        })));
    })
}

#[component]
pub fn FileField() -> Html {
    let read = use_file_reader();
    let onchange = move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        read.emit(field.files());
        // Otherwise choosing the same file again, once it is mended, would be no change.
        field.set_value("");
    };
    html! {
        <label class="button file">
            <Icon name="check" />
            {"Check a file"}
            <input type="file" {onchange} />
        </label>
    }
}

/// Checks a file that is dropped anywhere on the page.
#[hook]
pub fn use_file_drop() {
    let read = use_file_reader();
    use_effect_with(read, |read| {
        let listeners = ["dragover", "drop"].map(|kind| {
            let (read, options) = (read.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&window(), kind, options, move |event| {
                // Left alone, the browser would open the file in the app's place.
                event.prevent_default();
                if kind == "drop" {
                    let dropped = event.dyn_ref().and_then(DragEvent::data_transfer);
                    read.emit(dropped.and_then(|dropped| dropped.files()));
                }
            })
        });
        || drop(listeners)
    });
}
