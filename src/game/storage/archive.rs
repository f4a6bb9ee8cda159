//! The stored games. A game never changes under its key, so no tab can overwrite another's.

use std::rc::Rc;

use fastrand::Rng;

use super::items::Items;
use crate::game::link::{self, Fields};
use crate::game::own_game::Game;
use crate::game::puzzle::{Date, Puzzle};

/// How many games are stored.
pub const CAPACITY: usize = 100;

const GAME: &str = "game.";
/// The keys that a stored game has besides those of its link.
const DATE: &str = "date";
const HELP: &str = "help";
const NO_HELP: &str = "none";
const GIVEN_JUMPS: &str = "jumps";

#[derive(Clone)]
pub struct Archive {
    /// The oldest first.
    stored: Vec<Rc<Stored>>,
    rng: Rng,
}

struct Stored {
    /// A serial number, which gives the order, and a random one, which makes the key unique.
    key: (u64, u32),
    game: Game,
    /// How many of its jumps come from another tab or an earlier visit.
    inherited: usize,
}

impl Stored {
    fn read(name: &str, value: &str) -> Option<Self> {
        let game = read_game(value)?;
        Some(Self { key: read_key(name)?, inherited: game.line.jumps().len(), game })
    }

    fn name(&self) -> String {
        format!("{GAME}{}.{}", self.key.0, self.key.1)
    }
}

impl Archive {
    pub fn new(seed: u64) -> Self {
        Self { stored: Vec::new(), rng: Rng::with_seed(seed) }
    }

    /// The newest first.
    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.stored.iter().rev().map(|stored| &stored.game)
    }

    /// The name and value of each game, the newest first.
    pub fn items(&self) -> impl Iterator<Item = (String, String)> {
        self.stored.iter().rev().map(|stored| (stored.name(), write_game(&stored.game)))
    }

    /// Stores `game` as the newest, in place of those that it has grown out of.
    pub fn put(&mut self, game: &Game, items: &mut Items) {
        if !game.is_worth_keeping() {
            return;
        }
        // Jumps that the player didn't make never take the place of the player's own.
        let is_outgrown = |old: &Stored| {
            game.continues(&old.game) && (old.game.has_given_jumps() || !game.has_given_jumps())
        };
        let inherited = (self.stored.iter().filter(|old| is_outgrown(old)))
            .fold(0, |most, old| most.max(old.inherited));
        let serial = self.stored.last().map_or(1, |newest| newest.key.0.saturating_add(1));
        let new = Stored { key: (serial, self.rng.u32(..)), game: game.clone(), inherited };
        items.write(&new.name(), Some(write_game(game)));
        self.remove(is_outgrown, items);
        self.stored.push(Rc::new(new));
        while self.stored.len() > CAPACITY {
            items.write(&self.stored.remove(0).name(), None);
        }
    }

    /// Removes `game`, unless it has jumps after `step` that weren't made in this tab.
    pub fn discard(&mut self, game: &Game, step: usize, items: &mut Items) {
        self.remove(|old| old.game.is_same_as(game) && old.inherited <= step, items);
    }

    /// Takes in another tab's item, and says whether it is named as a game.
    pub fn merge(&mut self, name: &str, value: Option<&str>) -> bool {
        let key = read_key(name);
        self.stored.retain(|stored| Some(stored.key) != key);
        if let Some(new) = value.and_then(|value| Stored::read(name, value)) {
            let place = self.stored.partition_point(|stored| stored.key < new.key);
            self.stored.insert(place, Rc::new(new));
        }
        name.starts_with(GAME)
    }

    /// Adds a game from a file, unless one holds it already. Says whether there was room.
    pub fn restore(&mut self, name: &str, value: &str, items: &mut Items) -> bool {
        let Some(new) = Stored::read(name, value) else { return true };
        if self.stored.iter().any(|old| old.key == new.key || old.game.continues(&new.game)) {
            return true;
        }
        let has_room = self.stored.len() < CAPACITY;
        if has_room {
            items.write(name, Some(value.to_owned()));
            self.merge(name, Some(value));
        }
        has_room
    }

    fn remove(&mut self, is_unwanted: impl Fn(&Stored) -> bool, items: &mut Items) {
        for stored in self.stored.extract_if(.., |stored| is_unwanted(stored)) {
            items.write(&stored.name(), None);
        }
    }
}

pub fn read_key(name: &str) -> Option<(u64, u32)> {
    let (serial, random) = name.strip_prefix(GAME)?.split_once('.')?;
    Some((serial.parse().ok()?, random.parse().ok()?))
}

pub fn read_game(text: &str) -> Option<Game> {
    let (game, fields) = (link::read(text).ok()??.0.game?, Fields::new(text));
    Some(Game {
        given: game.given.filter(|_| fields.get(HELP) == Ok(Some(GIVEN_JUMPS))),
        date: fields.get(DATE).ok()?.and_then(Date::parse),
        ..game
    })
}

pub fn write_game(game: &Game) -> String {
    let help = if game.has_given_jumps() { GIVEN_JUMPS } else { NO_HELP };
    let date = game.date.map(|date| format!("&{DATE}={date}")).unwrap_or_default();
    format!("{}&{HELP}={help}{date}", link::write_game(game))
}

/// The puzzle of a stored game that had help. Games are where help was first recorded.
pub fn helped_puzzle(text: &str) -> Option<Puzzle> {
    let fields = Fields::new(text);
    fields.get(HELP).ok()?.filter(|&help| help != NO_HELP)?;
    read_game(text)?.puzzle
}
