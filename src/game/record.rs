//! What is stored, one item under each key. `docs/formats.md` gives the format.

use super::link::{self, Fields};
use super::own_game::{Game, Help};
use super::settings::{Pace, Setting};
use crate::notation::Notation;

/// Holds the format's version, so no release reads or overwrites another's items.
const PREFIX: &str = "peg-triangle.2.";

const NOTATIONS: [(&str, Notation); 3] =
    [("from1", Notation::FromOne), ("from0", Notation::FromZero), ("bell", Notation::Bell)];
const COUNTS: [(&str, bool); 2] = [("0", false), ("1", true)];
const SPEEDS: [(&str, Pace); 5] = [
    ("0.15", Pace::Table),
    ("0.5", Pace::Slow),
    ("1", Pace::Normal),
    ("2", Pace::Fast),
    ("4", Pace::Fastest),
];
const HELP: [(&str, Help); 3] =
    [("none", Help::None), ("advice", Help::Advice), ("jumps", Help::GivenJumps)];

/// Where a game is stored. No two tabs make the same key, and newer keys sort later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey {
    pub(super) serial: u32,
    pub(super) tab: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// A game of the history, or its removal.
    Game(GameKey, Option<Game>),
    /// The game to resume, which may be too slight for the history.
    LastGame(Game),
    Setting(Setting),
    Score(String, u8),
    /// The version 1 record as it was when it was last imported.
    Imported(String),
}

impl Record {
    /// `None` for an item that is corrupt, or isn't ours.
    pub fn read(key: &str, value: Option<&str>) -> Option<Self> {
        let name = key.strip_prefix(PREFIX)?;
        Some(match name.split_once('.') {
            Some(("game", id)) => {
                let (serial, tab) = id.split_once('.')?;
                let key = GameKey { serial: serial.parse().ok()?, tab: tab.parse().ok()? };
                Self::Game(key, value.and_then(read_game))
            }
            Some(("score", name)) => Self::Score(name.to_owned(), value?.parse().ok()?),
            _ if name == "last" => Self::LastGame(read_game(value?)?),
            _ if name == "imported" => Self::Imported(value?.to_owned()),
            _ => Self::Setting(read_setting(name, value?)?),
        })
    }

    /// The key, and the value unless the item is to be removed.
    pub fn write(&self) -> (String, Option<String>) {
        let item = |name: &str, value: &str| (format!("{PREFIX}{name}"), Some(value.to_owned()));
        match self {
            Self::Game(GameKey { serial, tab }, game) => {
                (format!("{PREFIX}game.{serial}.{tab}"), game.as_ref().map(write_game))
            }
            Self::LastGame(game) => item("last", &write_game(game)),
            Self::Setting(Setting::Notation(it)) => item("notation", link::name_of(&NOTATIONS, it)),
            Self::Setting(Setting::ShowCounts(it)) => item("counts", link::name_of(&COUNTS, it)),
            Self::Setting(Setting::Pace(it)) => item("speed", link::name_of(&SPEEDS, it)),
            Self::Score(name, score) => item(&format!("score.{name}"), &score.to_string()),
            Self::Imported(record) => item("imported", record),
        }
    }
}

pub fn read_setting(name: &str, value: &str) -> Option<Setting> {
    match name {
        "notation" => link::named(&NOTATIONS, value).map(Setting::Notation),
        "counts" => link::named(&COUNTS, value).map(Setting::ShowCounts),
        "speed" => link::named(&SPEEDS, value).map(Setting::Pace),
        _ => None,
    }
}

pub fn read_game(text: &str) -> Option<Game> {
    let game = link::read(text).ok()??.link.game?;
    let help = Fields::new(text).choice("help", &HELP).ok()?.unwrap_or(Help::None);
    Some(Game { help, ..game })
}

fn write_game(game: &Game) -> String {
    format!("{}&help={}", link::write_game(game), link::name_of(&HELP, &game.help))
}
