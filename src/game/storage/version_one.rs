//! The one record that version 1 stored: its settings and its last game, as a query string.
//!
//! It is never written or removed, because a tab may still be running that release.

use super::Storage;
use super::archive::read_game;
use super::settings::{COUNTS, NOTATION, SPEED};
use crate::game::link::Fields;

pub const KEY: &str = "peg-triangle";

/// The record as it was when it was last imported.
const IMPORTED: &str = "imported";

impl Storage {
    /// Takes over whatever `record` says that it didn't at the last import.
    pub(super) fn import_version_one(&mut self, record: &str) {
        let imported = self.items.get(IMPORTED).unwrap_or_default().to_owned();
        let (new, old) = (Fields::new(record), Fields::new(&imported));
        if record == imported || new.get("version") != Ok(Some("1")) {
            return;
        }
        for name in [NOTATION, COUNTS, SPEED] {
            if let Ok(Some(value)) = new.get(name)
                && old.get(name) != Ok(Some(value))
            {
                self.items.set(name, value.to_owned());
            }
        }
        if let Some(game) = read_game(record).filter(|it| Some(it) != read_game(&imported).as_ref())
        {
            self.save(&game);
        }
        // This comes last, so that a full storage leaves the import to be tried again.
        self.items.set(IMPORTED, record.to_owned());
    }
}
