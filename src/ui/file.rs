//! Taking in a file, chosen or dropped.

use gloo::file::Blob;
use gloo::file::callbacks::read_as_text;
use wasm_bindgen::JsCast;
use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

use super::hooks::{use_send, use_window_event};
use super::text::icon;
use crate::browser;
use crate::game::{self, Action, Alert, BackupError, Browse, MAX_BACKUP_BYTES};
use crate::import::MAX_FILE_BYTES;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Check,
    Restore,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub purpose: Purpose,
}

#[component]
pub fn FileField(&Props { purpose }: &Props) -> Html {
    let send = use_send();
    let onfile = use_file_taker(send, purpose);
    let onchange = move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        onfile.emit(field.files());
        // Otherwise choosing the same file again, once it is mended, would be no change.
        field.set_value("");
    };
    let (name, label) = match purpose {
        Purpose::Check => ("check", "Check a file"),
        Purpose::Restore => ("upload", "Restore progress"),
    };
    html! {
        <label class="button">
            {icon(name)}
            <span class="label">{label}</span>
            <input type="file" {onchange} />
        </label>
    }
}

/// Takes a file that is dropped anywhere on the page.
#[hook]
pub fn use_file_drop(send: Callback<Action>) {
    let onfile = use_file_taker(send, Purpose::Check);
    let ondrag = Callback::from(move |event: Event| {
        let dragged = event.dyn_ref().and_then(DragEvent::data_transfer);
        if let Some(dragged) = dragged.filter(|it| it.types().includes(&"Files".into(), 0)) {
            // Left alone, the browser would open the file in the app's place.
            event.prevent_default();
            onfile.emit(dragged.files().filter(|_| event.type_() == "drop"));
        }
    });
    use_window_event("dragover", ondrag.clone());
    use_window_event("drop", ondrag);
}

#[hook]
fn use_file_taker(send: Callback<Action>, purpose: Purpose) -> Callback<Option<FileList>> {
    let reading = use_mut_ref(|| None);
    Callback::from(move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        let (send, head) =
            (send.clone(), Blob::from(file.clone()).slice(0, MAX_BACKUP_BYTES as u64));
        // This one call decodes UTF-8, and UTF-16 by its byte order mark.
        reading.replace(Some(read_as_text(&head, move |head| {
            let action =
                head.or(Err(Alert::FileUnreadable)).and_then(|head| take(file, head, purpose));
            send.emit(action.unwrap_or_else(|alert| game::Event::Outcome(alert.into()).into()));
        })));
    })
}

/// A progress file is restored wherever it is put. `head` has all of one that is within the limit.
fn take(file: File, head: String, purpose: Purpose) -> Result<Action, Alert> {
    let is_progress = purpose == Purpose::Restore || game::is_progress_file(&head);
    match file.size() as usize {
        ..=MAX_BACKUP_BYTES if is_progress => Ok(Action::RestoreProgress(head.into())),
        _ if is_progress => Err(Alert::Backup(BackupError::TooLarge)),
        ..=MAX_FILE_BYTES => {
            browser::file::choose(file);
            Ok(Browse::CheckFile.into())
        }
        _ => Err(Alert::FileTooLarge),
    }
}
