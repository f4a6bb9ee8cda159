//! The page's copy of the record. It is for drawing: changes are made against storage itself.

use std::mem;
use std::rc::Rc;

use super::change::{Change, Items, Saved, Storage, games_in, key, named_from};
use super::games::{GAME, StoredGame, newest_first, read_game, serial_in, write_game};
use crate::game::link;
use crate::game::own_game::Game;

/// The game that the player last changed, with its cursor. A fresh visit resumes it.
pub(super) const LAST: &str = "last";
/// What that was before a puzzle took its place.
const LAST_IN_PLAY: &str = "last.play";

#[derive(Clone, Default)]
pub struct Record {
    /// What storage held when it was last read, with this page's changes.
    pub(super) items: Rc<Items>,
    unsaved: Vec<Change>,
}

/// Two copies are the same until either changes, which is all that a component needs to know.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.items, &other.items)
    }
}

impl Record {
    /// The stored games, newest first, less those that were later played on from.
    pub fn earlier_games(&self) -> Vec<StoredGame> {
        let mut names_by_signature = Items::new();
        let is_new = |game: &StoredGame| {
            let signature: Rc<str> = game.signature().into();
            let nearest = names_by_signature.range(signature.clone()..).next();
            let is_listed = nearest.is_some_and(|(newer, _)| newer.starts_with(&*signature));
            names_by_signature.insert(signature, game.name.clone());
            !is_listed
        };
        newest_first(games_in(&self.items, "")).filter(is_new).collect()
    }

    /// Every stored game, newest first.
    pub fn games(&self) -> impl Iterator<Item = Game> + use<> {
        newest_first(games_in(&self.items, "")).filter_map(|game| game.read())
    }

    /// The stored games that are `game`, or have grown out of it, newest first.
    pub(in crate::game) fn games_from(&self, game: &Game) -> impl Iterator<Item = Game> {
        let link = link::write_game(&game.at_end());
        let games = newest_first(games_in(&self.items, &link)).filter_map(|stored| stored.read());
        games.filter(|stored| stored.continues(game))
    }

    /// Whether the browser has refused something, which is still waiting to be written.
    pub fn is_behind(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(in crate::game) fn last_game(&self) -> Option<Game> {
        read_game(&self.get(LAST)?)
    }

    pub(in crate::game) fn last_in_play(&self) -> Option<Game> {
        let last = self.last_game().filter(|game| game.puzzle.is_none());
        last.or_else(|| read_game(&self.get(LAST_IN_PLAY)?))
    }

    pub(in crate::game) fn resume_from(&mut self, game: &Game) {
        if let Some(own) = game.puzzle.and_then(|_| self.last_in_play()) {
            self.change(Change::Choose(LAST_IN_PLAY.into(), write_game(&own).into()));
        }
        self.change(Change::Choose(LAST.into(), write_game(game).into()));
    }

    /// Stores `game` under a new name, which it returns.
    pub(in crate::game) fn add_game(&mut self, game: &Game, random: u32) -> Rc<str> {
        let newest = named_from(&self.items, GAME).filter_map(|(name, _)| serial_in(name)).max();
        let serial = newest.map_or(1, |serial| serial.saturating_add(1));
        let name: Rc<str> = format!("{GAME}{serial}.{random}").into();
        self.change(Change::Merge(name.clone(), write_game(&game.at_end()).into()));
        name
    }

    /// Shows the change at once, and queues it for storage.
    pub(in crate::game) fn change(&mut self, change: Change) {
        change.apply(&mut self.items);
        self.unsaved.push(change);
    }

    pub(in crate::game) fn take_unsaved(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }

    /// Takes in what storage made of some changes. Those that it refused are queued again.
    pub(in crate::game) fn acknowledge(&mut self, saved: Saved) {
        for (key, value) in saved.items {
            self.items.store(&key, value.as_deref());
        }
        saved.refused.into_iter().for_each(|change| self.change(change));
    }

    /// Takes in all that storage now holds.
    pub(in crate::game) fn refresh(&mut self, items: Items) {
        self.items = Rc::new(items);
        self.take_unsaved().into_iter().for_each(|change| self.change(change));
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.items.item(&key(name))
    }
}
