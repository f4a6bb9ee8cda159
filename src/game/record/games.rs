//! Games as they are written in storage.

use std::collections::BinaryHeap;
use std::iter;
use std::rc::Rc;

use crate::game::{Date, Fields, Game, Maker, Name, link};

/// How many games are stored.
pub const GAME_LIMIT: usize = 5_000;

pub(super) const GAME: &str = "game.";
// The keys that a stored game has besides those of its link.
const DATE: &str = "date";
pub(super) const HELP: &str = "help";
const GIVEN: &str = "given";
pub(super) const OPEN: &str = "&open=1";
// A game in hand has these too.
const SERIAL: &str = "serial";
const ID: &str = "id";

/// A stored game's jumps are read only on demand, as there may be thousands. The older sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StoredGame {
    pub(super) date: Option<Date>,
    pub(super) name: Name,
    pub(super) text: Rc<str>,
}

impl StoredGame {
    pub(super) fn new(item: &str, text: &Rc<str>) -> Option<Self> {
        let date = text.rsplit_once('=').filter(|(key, _)| key.ends_with(DATE));
        let date = date.and_then(|(_, date)| Date::parse(date));
        Some(Self { date, name: name_in(item)?, text: text.clone() })
    }

    /// The game as it ended or was left, unless its item is corrupt.
    pub fn read(&self) -> Option<Game> {
        Some(Game { name: self.name, is_open: false, ..read_game(&self.text)?.at_end() })
    }
}

/// The name of the game that an item holds.
pub(super) fn name_in(item: &str) -> Option<Name> {
    let (serial, id) = item.strip_prefix(GAME)?.split_once('.')?;
    Some(Name { serial: Some(serial.parse().ok()?), id: id.parse().ok()? })
}

pub(super) fn item_of(name: Name) -> String {
    format!("{GAME}{}.{}", name.serial.unwrap_or_default(), name.id)
}

/// The order is worked out as it is needed, since most callers want only the first few.
pub(super) fn newest_first(games: Vec<StoredGame>) -> impl Iterator<Item = StoredGame> {
    let mut heap = BinaryHeap::from(games);
    iter::from_fn(move || heap.pop())
}

/// Of two texts under one name: the one that stays there, and the other if it is another game.
///
/// The choice rests on the texts alone, so the order in which they come makes no difference.
pub(super) fn merge_games(held: &str, new: &str) -> (String, Option<String>) {
    let (Some(one), Some(other)) = (read_game(held), read_game(new)) else {
        return (held.to_owned(), Some(new.to_owned()));
    };
    // Hint marks a game for good, but it can't take back a finish.
    let rank = |game: &Game, text: &str| {
        let is_truer = game.is_advised != game.line.end().is_stuck();
        let problem = link::write_game(&game.restarted());
        (problem, game.line.jumps().to_vec(), is_truer, text.replace(OPEN, ""))
    };
    let (stays, goes) =
        if rank(&one, held) < rank(&other, new) { (new, held) } else { (held, new) };
    if !one.continues(&other) && !other.continues(&one) {
        (stays.to_owned(), Some(goes.to_owned()))
    } else if one.is_open && other.is_open {
        (stays.to_owned(), None)
    } else {
        (stays.replace(OPEN, ""), None)
    }
}

pub(super) fn read_game(text: &str) -> Option<Game> {
    let (linked, fields) = (link::read(text).ok()??.0.game?, Fields::new(text));
    let help = fields.get(HELP).ok()?;
    let given = match (help, fields.count(GIVEN)) {
        (_, Some(given)) => linked.given & given as u32,
        (Some("all"), None) => linked.given,
        (Some("jumps"), None) => linked.given & 1,
        (_, None) => 0,
    };
    Some(Game {
        name: Name { serial: fields.count(SERIAL), id: fields.count(ID).unwrap_or(0) as u32 },
        date: fields.get(DATE).ok()?.and_then(Date::parse),
        given,
        is_advised: help == Some("hint"),
        is_open: text.contains(OPEN),
        ..linked
    })
}

/// The date comes last, where it is found without reading the rest.
pub(super) fn write_game(game: &Game) -> String {
    let help = match game.maker() {
        _ if game.is_advised => "hint",
        Maker::Player => "none",
        Maker::Both => "jumps",
        Maker::Other => "all",
    };
    let mut text = format!("{}&{HELP}={help}", link::write_game(game));
    text.extend((game.given != 0 && help != "all").then(|| format!("&{GIVEN}={}", game.given)));
    text.extend(game.is_open.then_some(OPEN));
    text.extend(game.date.map(|date| format!("&{DATE}={date}")));
    text
}

/// A regular expression for games that begin with `link`, which needs no escapes, dated from `since` on.
pub(super) fn pattern(link: &str, since: Option<Date>) -> String {
    let Some(since) = since else { return format!("^{link}") };
    // `[^ -x]` is any character after x. Dates are written in full, so they compare as text.
    let or_later = |rest, first| format!("(?:[^ -{first}]|{first}{rest})");
    format!("^{link}.*{DATE}={}", since.to_string().chars().rfold(String::new(), or_later))
}

/// A game in hand, with its name.
pub(super) fn write_held(game: &Game) -> String {
    let mut text = format!("{}&{ID}={}", write_game(game), game.name.id);
    text.extend(game.name.serial.map(|serial| format!("&{SERIAL}={serial}")));
    text
}
