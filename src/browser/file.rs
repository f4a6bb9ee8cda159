//! The file that was chosen last. The page passes it on, so a large one costs the page nothing.

use std::cell::RefCell;

use web_sys::{File, FileReaderSync};

thread_local! {
    static CHOSEN: RefCell<Option<File>> = const { RefCell::new(None) };
}

pub fn choose(file: File) {
    CHOSEN.set(Some(file));
}

pub fn chosen() -> Option<File> {
    CHOSEN.with_borrow(Clone::clone)
}

/// In a worker. This one lossy call decodes UTF-8, and UTF-16 by its byte order mark.
pub fn read(file: &File) -> Option<String> {
    FileReaderSync::new().ok()?.read_as_text(file).ok()
}
