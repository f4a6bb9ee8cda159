//! Records from elsewhere: the progress file, and what earlier releases stored.
//!
//! The file is a title with the version, a line for each item, and their number.

use super::change::{Change, named_from, outcome_in};
use super::copy::{LAST, Record};
use super::games::{GAME, HELP, OPEN, StoredGame, name_in, newest_first, read_game, write_held};
use super::items::Items;
use super::outcome::{Outcome, PREFIXES};
use super::progress::{FINISHED, FURTHEST_PAGE};
use super::settings::SETTINGS;
use crate::game::link::Fields;

/// Room for the most games that are stored, and for decades of results.
pub const MAX_BACKUP_BYTES: usize = 2_000_000;
/// A text is taken for a progress file if the title is within this many bytes of its start.
const HEAD_BYTES: usize = 64_000;

const TITLE: &str = "peg-triangle-progress";
const VERSION: &str = "2";
const END: &str = "end";
/// A setting that older files have, and that no longer exists.
const PASSED_OVER: &str = "follow";

/// Version 1 kept its settings and its last game here, as a query string.
const VERSION_1_KEY: &str = "peg-triangle";
/// This item is there once version 1's record has been taken over.
const IMPORTED: &str = "imported";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    NotOurs,
    Newer,
    CutShort,
    Damaged,
}

/// Whether `text` begins like a progress file, whole or not.
pub fn is_progress_file(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(HEAD_BYTES)];
    body(&String::from_utf8_lossy(head).to_ascii_lowercase()).is_some()
}

impl Record {
    pub(in crate::game) fn backup(&self) -> String {
        let items = named_from(&self.items, "").filter(|(name, value)| is_sound(name, value));
        let lines: Vec<String> =
            items.map(|(name, value)| format!("{name} {}\n", value.replace(OPEN, ""))).collect();
        format!("{TITLE} {VERSION}\n{}{END} {}\n", lines.concat(), lines.len())
    }

    /// Says whether the file and the record had different results for one puzzle or problem.
    pub(in crate::game) fn restore(&mut self, text: &str) -> Result<bool, BackupError> {
        let items = read(text)?;
        let outcome = |subject| Outcome::read(subject, |name| Some(items.get(name)?.to_string()));
        let is_rival =
            |it| ![Outcome::default(), outcome(it)].contains(&outcome_in(&self.items, it));
        let has_rivals = items.starting("").iter().filter_map(|it| subject_of(&it.0)).any(is_rival);
        for (name, value) in items.starting("") {
            self.change(match (subject_of(name), value.parse()) {
                (Some(subject), _) => Change::MergeOutcome(subject.into(), outcome(subject)),
                _ if SETTINGS.contains(&&**name) => Change::Suggest(name.clone(), value.clone()),
                (None, Ok(number)) => Change::Raise(name.clone(), number),
                (None, Err(_)) => continue,
            });
        }
        // Where not all the games fit, the newest do.
        let games = items.starting(GAME).iter().filter_map(|it| StoredGame::new(&it.0, &it.1));
        for game in newest_first(games.collect()) {
            self.change(Change::Restored(game.name, game.text));
        }
        self.note_undated_help();
        Ok(has_rivals)
    }

    /// Before games had dates, a puzzle's help was recorded only in its games.
    pub(in crate::game) fn note_undated_help(&mut self) {
        let undated = named_from(&self.items, GAME).filter(|(_, text)| !text.contains("&date="));
        let helped = undated.filter(|(_, text)| Fields::new(text).get(HELP) != Ok(Some("none")));
        let puzzles: Vec<_> = helped.filter_map(|(_, text)| read_game(text)?.puzzle).collect();
        puzzles.into_iter().for_each(|puzzle| self.note_help(puzzle));
    }

    /// `id` is for the name of its game.
    pub(in crate::game) fn import_version_1(&mut self, id: u32) {
        let record = self.items.get(VERSION_1_KEY).cloned().unwrap_or_default();
        let fields = Fields::new(&record);
        if fields.get("version") != Ok(Some("1")) || self.get(IMPORTED).is_some() {
            return;
        }
        for name in SETTINGS {
            if let Ok(Some(value)) = fields.get(name) {
                self.change(Change::Suggest(name.into(), value.into()));
            }
        }
        if let Some(mut game) = read_game(&record) {
            game.name.id = id;
            if game.is_worth_keeping() {
                self.add_game(&mut game, false);
            }
            self.change(Change::Suggest(LAST.into(), write_held(&game).into()));
        }
        // This comes last, so that a full storage leaves the import to be tried again.
        self.change(Change::Choose(IMPORTED.into(), "1".into()));
    }
}

/// The words after the title. A mail program may fold the lines, or add its own around them.
fn body(text: &str) -> Option<&str> {
    let version = |body: &str| body.split_whitespace().next()?.parse::<u32>().ok();
    text.split(TITLE).skip(1).find(|body| version(body).is_some())
}

/// The file's items, by their names.
fn read(text: &str) -> Result<Items, BackupError> {
    let text = (text.len() <= MAX_BACKUP_BYTES).then(|| text.to_ascii_lowercase());
    let text = text.ok_or(BackupError::TooLarge)?;
    let words: Vec<&str> = body(&text).ok_or(BackupError::NotOurs)?.split_whitespace().collect();
    if words[0] != VERSION {
        return Err(BackupError::Newer);
    }
    let end = words.iter().position(|&word| word == END).ok_or(BackupError::CutShort)?;
    let (pairs, rest) = words[1..end].as_chunks();
    let count = words.get(end + 1).ok_or(BackupError::CutShort)?;
    let is_whole = rest.is_empty() && count.parse() == Ok(pairs.len());
    let pairs = pairs.iter().filter(|[name, _]| *name != PASSED_OVER);
    if !is_whole || !pairs.clone().all(|[name, value]| is_sound(name, value)) {
        return Err(BackupError::Damaged);
    }
    Ok(Vec::from_iter(pairs.map(|&[name, value]| (name.into(), value.into()))).into())
}

/// What the outcome is about, if the item is part of one.
fn subject_of(name: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix))
}

/// Whether it is a result, a setting or a game, and can be read.
fn is_sound(name: &str, value: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
    let is_result =
        subject_of(name).is_some() || name.starts_with(FINISHED) || name.starts_with(FURTHEST_PAGE);
    let is_game = || name_in(name).is_some() && read_game(value).is_some();
    is_word(name)
        && is_word(value)
        && (SETTINGS.contains(&name) || (is_result && value.parse::<u32>().is_ok()) || is_game())
}
