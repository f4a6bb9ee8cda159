//! The one record that version 1 stored: its settings and its last game, as a query string.
//!
//! It is never written or removed, because a tab may still be running that release.

use super::link::Fields;
use super::own_game::Game;
use super::record::{read_game, read_setting};
use super::settings::Setting;

pub const KEY: &str = "peg-triangle";

#[derive(Default)]
pub struct VersionOne {
    pub settings: Vec<Setting>,
    pub game: Option<Game>,
}

impl VersionOne {
    /// What `record` says that `imported`, an earlier state of it, did not.
    pub fn changes(record: &str, imported: &str) -> Self {
        let (mut new, old) = (Self::read(record), Self::read(imported));
        new.settings.retain(|setting| !old.settings.contains(setting));
        new.game.take_if(|game| old.game.as_ref() == Some(game));
        new
    }

    fn read(record: &str) -> Self {
        let fields = Fields::new(record);
        if fields.get("version") != Ok(Some("1")) {
            return Self::default();
        }
        let setting = |name| read_setting(name, fields.get(name).ok()??);
        Self {
            settings: ["notation", "counts", "speed"].into_iter().filter_map(setting).collect(),
            game: read_game(record),
        }
    }
}
