//! Games as they are stored. A stored game never changes under its name.

use std::collections::BinaryHeap;
use std::iter;
use std::rc::Rc;

use crate::game::link::{self, Fields, name_of, named};
use crate::game::own_game::{Game, Maker};
use crate::game::puzzle::Date;

/// How many games are stored.
pub const GAME_LIMIT: usize = 5_000;

pub(super) const GAME: &str = "game.";
// The keys that a stored game has besides those of its link.
const DATE: &str = "date";
pub(super) const HELP: &str = "help";
const MAKERS: [(&str, Maker); 3] =
    [("none", Maker::Player), ("jumps", Maker::Helped), ("all", Maker::Other)];

/// Its jumps are read only on demand, as there may be thousands. The older sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StoredGame {
    pub(super) date: Option<Date>,
    /// Gives the order within a day.
    pub(super) serial: u64,
    pub(super) name: Rc<str>,
    pub(super) text: Rc<str>,
}

impl StoredGame {
    pub(super) fn new(name: &str, text: &Rc<str>) -> Option<Self> {
        let date = text.rsplit_once('=').filter(|(key, _)| key.ends_with(DATE));
        let date = date.and_then(|(_, date)| Date::parse(date));
        Some(Self { date, serial: serial_in(name)?, name: name.into(), text: text.clone() })
    }

    /// The game as it ended or was left, unless its item is corrupt.
    pub fn read(&self) -> Option<Game> {
        let game = read_game(&self.text)?;
        Some(Game { line: game.line.at_end(), ..game })
    }

    /// Whose it is, its problem and its jumps. A game that grew out of it has a longer form of this.
    pub(super) fn signature(&self) -> String {
        let is_helped = self.text.contains("help=jumps");
        let (link, _) = self.text.split_once("&help=").unwrap_or((&self.text, ""));
        let (link, _) = link.split_once("&step=").unwrap_or((link, ""));
        format!("{is_helped} {link},")
    }
}

/// A name has a serial number, and a random one that makes it unique.
pub(super) fn serial_in(name: &str) -> Option<u64> {
    let (serial, random) = name.strip_prefix(GAME)?.split_once('.')?;
    random.parse::<u32>().ok().and(serial.parse().ok())
}

/// The order is worked out as it is needed, since most callers want only the first few.
pub(super) fn newest_first(games: Vec<StoredGame>) -> impl Iterator<Item = StoredGame> {
    let mut heap = BinaryHeap::from(games);
    iter::from_fn(move || heap.pop())
}

pub fn read_game(text: &str) -> Option<Game> {
    let (link, _) = link::read(text).ok()??;
    let fields = Fields::new(text);
    Some(Game {
        maker: named(&MAKERS, fields.get(HELP).ok()?.unwrap_or_default()).unwrap_or(Maker::Player),
        date: fields.get(DATE).ok()?.and_then(Date::parse),
        ..link.game?
    })
}

pub fn write_game(game: &Game) -> String {
    let date = game.date.map(|date| format!("&{DATE}={date}")).unwrap_or_default();
    format!("{}&{HELP}={}{date}", link::write_game(game), name_of(&MAKERS, &game.maker))
}
