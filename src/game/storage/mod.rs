//! All that outlasts the page: this tab's copy of local storage. `docs/formats.md` gives the format.

mod archive;
mod backup;
mod items;
mod progress;
mod settings;
mod version_one;

pub use archive::CAPACITY;
pub use backup::{BackupError, MAX_BACKUP_BYTES};
pub use items::Item;
pub use progress::{Best, Solved};
pub use settings::{Pace, Setting};

use self::archive::Archive;
use self::items::Items;
use super::own_game::Game;

/// The game that the player last changed, which may be too slight for the archive.
const LAST: &str = "last";

#[derive(Clone)]
pub struct Storage {
    items: Items,
    archive: Archive,
}

impl Storage {
    /// From every key and value in local storage. `seed` makes this tab's keys its own.
    pub(super) fn open(stored: &[(String, String)], seed: u64) -> Self {
        let mut storage = Self { items: Items::default(), archive: Archive::new(seed) };
        for (key, value) in stored {
            storage.merge(&Item { key: key.clone(), value: Some(value.clone()) });
        }
        if let Some((_, record)) = stored.iter().find(|(key, _)| key == version_one::KEY) {
            storage.import_version_one(record);
        }
        storage
    }

    /// The stored games, newest first.
    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.archive.games()
    }

    /// Whether the browser has refused something, which is still waiting to be written.
    pub fn is_behind(&self) -> bool {
        self.items.has_unsaved()
    }

    pub(super) fn holds(&self, game: &Game) -> bool {
        self.games().any(|stored| stored.continues(game))
    }

    pub(super) fn last_game(&self) -> Option<Game> {
        archive::read_game(self.items.get(LAST)?)
    }

    /// Stores a game that the player has just changed.
    pub(super) fn save(&mut self, game: &Game) {
        self.archive.put(game, &mut self.items);
        self.items.set(LAST, archive::write_game(game));
    }

    /// Stores a game that is being left, unless a stored game holds it already.
    pub(super) fn keep(&mut self, game: &Game) {
        if !self.holds(game) {
            self.archive.put(game, &mut self.items);
        }
    }

    /// Removes a game whose jumps after `step` the player has given up on purpose.
    pub(super) fn discard(&mut self, game: &Game, step: usize) {
        self.archive.discard(game, step, &mut self.items);
    }

    /// Takes in an item that another tab wrote or removed.
    pub(super) fn merge(&mut self, item: &Item) {
        let Some(name) = item.name() else { return };
        let value = item.value.as_deref();
        if !self.archive.merge(name, value) {
            self.items.merge(name, value, progress::prevails);
        }
        if let Some(puzzle) = value.and_then(archive::helped_puzzle) {
            self.note_help(puzzle);
        }
    }

    /// What has to be written, in order.
    pub(super) fn take_unsaved(&mut self) -> Vec<Item> {
        self.items.take_unsaved()
    }

    /// Takes back what the browser refused, and says whether a result is newly among it.
    pub(super) fn put_back(&mut self, refused: Vec<Item>) -> bool {
        self.items.put_back(refused, progress::SCORE)
    }
}
