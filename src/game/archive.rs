//! The history's dealings with storage: making keys, and noting what has to be written.

use std::mem;

use super::own_game::Game;
use super::record::{GameKey, Record};

#[derive(Clone, Debug)]
pub struct Archive {
    last_key: GameKey,
    unsaved: Vec<Record>,
}

impl Archive {
    /// `tab` tells this tab's keys from those of any other.
    pub fn new(tab: u32) -> Self {
        Self { last_key: GameKey { serial: 0, tab }, unsaved: Vec::new() }
    }

    /// Makes every new key sort after `key`.
    pub fn note_key(&mut self, key: GameKey) {
        self.last_key.serial = self.last_key.serial.max(key.serial);
    }

    /// Stores `game` under `key`, or under a new one.
    pub fn put(&mut self, key: Option<GameKey>, game: &Game) -> GameKey {
        let key = key.unwrap_or_else(|| {
            self.last_key.serial = self.last_key.serial.saturating_add(1);
            self.last_key
        });
        self.unsaved.push(Record::Game(key, Some(game.clone())));
        key
    }

    pub fn remove(&mut self, key: Option<GameKey>) {
        self.unsaved.extend(key.map(|key| Record::Game(key, None)));
    }

    pub fn set_last_game(&mut self, game: &Game) {
        self.unsaved.push(Record::LastGame(game.clone()));
    }

    /// What has to be written since this was last asked, in order.
    pub fn take_unsaved(&mut self) -> Vec<Record> {
        mem::take(&mut self.unsaved)
    }
}
