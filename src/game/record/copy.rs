//! The page's copy of the record. It is for drawing: changes are made against storage itself.

use std::mem;
use std::rc::Rc;

use super::change::{Change, Saved, Storage, games_in, key};
use super::games::{StoredGame, newest_first, pattern, read_game, write_game, write_held};
use super::items::{Item, Items};
use crate::game::{Date, Game, Name, link};

/// The game that the player last changed, with its cursor. A fresh visit resumes it.
pub(super) const LAST: &str = "last";
/// What that was before a puzzle took its place.
const LAST_IN_PLAY: &str = "last.play";
const SAMPLED_ITEMS: u32 = 100;
const ALL: u32 = u32::MAX;

/// Of the first so many items stored when the page opened, gives those whose values match a pattern.
pub type Reader = Rc<dyn Fn(u32, &str) -> Vec<Item>>;

#[derive(Clone, Default)]
pub struct Record {
    /// What storage held when it was last read, with this page's changes.
    pub(super) items: Rc<Items>,
    unsaved: Vec<Change>,
    /// Until storage has been read whole, `items` has only this page's games, and this has the rest.
    pub(in crate::game) read: Option<Reader>,
}

/// Two copies are the same until either changes, which is all that a component needs to know.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.items, &other.items)
    }
}

impl Record {
    /// Every entry, newest first.
    pub fn earlier_games(&self) -> Vec<StoredGame> {
        newest_first(self.games(ALL, "", None)).collect()
    }

    /// The stored games that are `game`, or have grown out of it, newest first. There may be thousands,
    /// so those that are older than the newest of a sample are read only if they are asked for.
    pub fn games_from(&self, game: &Game) -> impl Iterator<Item = Game> {
        let link = link::write_game(&game.at_end());
        let sample = self.is_partial().then(|| self.games(SAMPLED_ITEMS, &link, None));
        let since = sample.and_then(|games| newest_first(games).next()?.date);
        let passes = if since.is_some() { &[true, false][..] } else { &[true] };
        let games = passes.iter().flat_map(move |&is_recent| {
            let games = self.games(ALL, &link, since.filter(|_| is_recent));
            newest_first(games).filter(move |stored| (stored.date >= since) == is_recent)
        });
        games.filter_map(|stored| stored.read()).filter(|stored| stored.continues(game))
    }

    /// The newest game of the same puzzle, or of none, that is older than `game` and not `held`.
    /// Every first screen asks, for Undo's sake, so this alone waits for the games to be read.
    pub(in crate::game) fn game_before(&self, game: &Game, held: &[Name]) -> Option<Game> {
        let link = game.puzzle.map(|_| link::write_game(&game.restarted())).unwrap_or_default();
        let mut games = games_in(self.items.starting(""), &link);
        games.retain(|stored| {
            let is_older = !game.is_stored() || (stored.date, stored.name) < (game.date, game.name);
            is_older && !held.contains(&stored.name)
        });
        newest_first(games).find_map(|stored| stored.read().filter(|it| it.puzzle == game.puzzle))
    }

    /// Whether the page is only just opening, so that storage hasn't been read whole yet.
    pub fn is_partial(&self) -> bool {
        self.read.is_some()
    }

    /// Whether the browser has refused something, which is still waiting to be written.
    pub fn is_behind(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Whether any of that is the player's own doing, and not a game from a file.
    pub(in crate::game) fn is_behind_play(&self) -> bool {
        self.unsaved.iter().any(|change| !matches!(change, Change::Restored(..)))
    }

    pub(in crate::game) fn last_game(&self) -> Option<Game> {
        self.resumed(LAST)
    }

    pub(in crate::game) fn last_in_play(&self) -> Option<Game> {
        let last = self.last_game().filter(|game| game.puzzle.is_none());
        last.or_else(|| self.resumed(LAST_IN_PLAY))
    }

    pub(in crate::game) fn resume_from(&mut self, game: &Game) {
        if let Some(own) = game.puzzle.and_then(|_| self.last_in_play()) {
            self.change(Change::Choose(LAST_IN_PLAY.into(), write_held(&own).into()));
        }
        self.change(Change::Choose(LAST.into(), write_held(game).into()));
    }

    /// Gives `game` a new entry, after all the others.
    pub(in crate::game) fn add_game(&mut self, game: &mut Game, is_open: bool) {
        let newest = self.games(ALL, "", None).iter().filter_map(|stored| stored.name.serial).max();
        game.name.serial = Some(newest.map_or(1, |serial| serial.saturating_add(1)));
        game.is_open = is_open;
        self.store_game(game);
    }

    /// Merges `game` into its entry, if it has one.
    pub(in crate::game) fn store_game(&mut self, game: &Game) {
        if game.is_stored() {
            self.change(Change::Game(game.name, write_game(&game.at_end()).into()));
        }
    }

    /// Stores `game` for good. Another tab may have taken its entry away meanwhile.
    pub(in crate::game) fn leave_game(&mut self, game: &mut Game) {
        if mem::take(&mut game.is_open) && !game.is_stored() && self.entry_of(game).is_none() {
            return self.add_game(game, false);
        }
        self.store_game(game);
    }

    /// Removes the entry of `game`, unless that game has ever been left.
    pub(in crate::game) fn retract_game(&mut self, game: &Game) {
        if game.is_open {
            self.change(Change::Retract(game.name, write_game(&game.at_end()).into()));
        }
    }

    /// Shows the change at once, and queues it for storage.
    pub(in crate::game) fn change(&mut self, change: Change) {
        change.apply(&mut self.items);
        self.unsaved.push(change);
    }

    pub(in crate::game) fn take_unsaved(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }

    /// Whether storage made of some changes just what this copy has.
    pub(in crate::game) fn expects(&self, Saved { items, refused, dropped }: &Saved) -> bool {
        let is_held = |(key, value): &(String, Option<String>)| self.items.item(key) == *value;
        refused.is_empty() && *dropped == 0 && items.iter().all(is_held)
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
        (self.items, self.read) = (Rc::new(items), None);
        self.take_unsaved().into_iter().for_each(|change| self.change(change));
    }

    /// The games that begin with `link`: this page's, and those others that `count` and `since` allow.
    fn games(&self, count: u32, link: &str, since: Option<Date>) -> Vec<StoredGame> {
        let mut unread = self.read.as_ref().map_or(vec![], |it| it(count, &pattern(link, since)));
        unread.retain(|(key, _)| self.items.get(key).is_none());
        games_in(&[&unread, self.items.starting("")].concat(), link)
    }

    /// The tab that wrote the item may be gone, and so have left the game.
    fn resumed(&self, item: &str) -> Option<Game> {
        let game = read_game(&self.get(item)?)?;
        let is_unnamed = game.name == Name::default() && game.is_worth_keeping();
        let found = is_unnamed.then(|| self.entry_of(&game)).flatten();
        let name = if game.is_stored() { game.name } else { found.unwrap_or_default() };
        Some(Game { name, is_open: is_unnamed && found.is_none(), ..game })
    }

    /// Before games had names, a game in hand didn't say which entry was its own, and some had none.
    fn entry_of(&self, game: &Game) -> Option<Name> {
        self.games_from(game).find(|stored| game.continues(stored)).map(|entry| entry.name)
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.items.item(&key(name))
    }
}
