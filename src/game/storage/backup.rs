//! Progress as a text file: a title with the version, a line for each item, and their number.

use super::Storage;
use super::archive::{read_game, read_key};
use super::progress::is_result;
use super::settings::is_setting;

/// Several times what ten years of daily play come to.
pub const MAX_BACKUP_BYTES: usize = 2_000_000;

const TITLE: &str = "peg-triangle-progress";
const VERSION: &str = "2";
const END: &str = "end";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupError {
    NotOurs,
    NewerVersion,
    CutShort,
    Damaged,
}

impl Storage {
    pub(in crate::game) fn backup(&self) -> String {
        let items = self.items.all().map(|(name, value)| (name.to_owned(), value.to_owned()));
        let items = items.chain(self.archive.items()).filter(|(name, value)| is_sound(name, value));
        let lines: Vec<String> = items.map(|(name, value)| format!("{name} {value}\n")).collect();
        format!("{TITLE} {VERSION}\n{}{END} {}\n", lines.concat(), lines.len())
    }

    /// Merges a file in, and returns how many of its games found no room.
    ///
    /// What is here stays: a result gives way only to a better one, and a setting or a game never.
    pub(in crate::game) fn restore(&mut self, text: &str) -> Result<usize, BackupError> {
        let text = text.to_ascii_lowercase();
        let mut left_out = 0;
        for [name, value] in read(&text)? {
            if is_result(name) {
                self.improve(name, value.to_owned());
            } else if !is_setting(name) {
                left_out += usize::from(!self.archive.restore(name, value, &mut self.items));
            } else if self.items.get(name).is_none() {
                self.items.set(name, value.to_owned());
            }
        }
        Ok(left_out)
    }
}

/// It goes by words and not by lines, as a mail program may fold those, or add its own around them.
fn read(text: &str) -> Result<Vec<[&str; 2]>, BackupError> {
    let mut bodies =
        text.split(TITLE).skip(1).map(|body| body.split_whitespace().collect::<Vec<_>>());
    let has_version = |words: &Vec<&str>| words.first().is_some_and(|it| it.parse::<u32>().is_ok());
    let words = bodies.find(has_version).ok_or(BackupError::NotOurs)?;
    if words[0] != VERSION {
        return Err(BackupError::NewerVersion);
    }
    let end = words.iter().position(|&word| word == END).ok_or(BackupError::CutShort)?;
    let (items, rest) = words[1..end].as_chunks();
    let count = words.get(end + 1).ok_or(BackupError::CutShort)?;
    let is_whole = rest.is_empty() && count.parse() == Ok(items.len());
    if is_whole && items.iter().all(|[name, value]| is_sound(name, value)) {
        Ok(items.to_vec())
    } else {
        Err(BackupError::Damaged)
    }
}

/// Whether it is a result, a setting or a game, and can be read.
fn is_sound(name: &str, value: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_graphic());
    let is_game = || read_key(name).is_some() && read_game(value).is_some();
    is_word(name)
        && is_word(value)
        && (is_setting(name) || (is_result(name) && value.parse::<u32>().is_ok()) || is_game())
}
