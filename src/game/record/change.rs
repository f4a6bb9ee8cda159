//! The one way in which storage is written: by changes, each made against what it holds just then.

use std::rc::Rc;

use super::games::{GAME, GAME_LIMIT, StoredGame, item_of, merge_games, newest_first};
use super::items::{Item, Items};
use super::outcome::{Deed, Outcome};
use crate::game::own_game::Name;

/// Holds the format's version, so no release reads or overwrites another's items.
const PREFIX: &str = "peg-triangle.2.";
/// While restored games are written, this item holds room for what the player does next.
const RESERVE: &str = "reserve";
const RESERVE_BYTES: usize = 5_000;

/// The browser's local storage, or a page's copy of it.
pub trait Storage {
    fn item(&self, key: &str) -> Option<String>;
    /// Writes the item or removes it, and says whether that was allowed.
    fn store(&mut self, key: &str, value: Option<&str>) -> bool;
}

/// The storage that is saved to, which also has to keep within the limit on games.
pub trait Archive: Storage {
    fn items(&self) -> Items;
    fn item_count(&self) -> usize;
}

/// Each names an item without its prefix, or else the subject of an outcome.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The furthest page of a lesson, or its tick. Of two numbers, the greater stays.
    Raise(Rc<str>, u32),
    MergeOutcome(Rc<str>, Outcome),
    /// A deed counts on from the stored outcome, which another tab may have changed.
    Count(Rc<str>, Deed),
    Game(Name, Rc<str>),
    /// A game from a progress file.
    Restored(Name, Rc<str>),
    /// Removes a game's old entry, after writing its successor, unless another tab has touched it.
    Retract(Name, Rc<str>),
    /// A setting.
    Choose(Rc<str>, Rc<str>),
    /// A setting from elsewhere, which gives way to one that is here.
    Suggest(Rc<str>, Rc<str>),
}

/// How a [`save`] went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    /// What storage now holds under each key that was tried.
    pub(super) items: Vec<(String, Option<String>)>,
    /// The changes that storage refused, and those that had to wait for them.
    pub(super) refused: Vec<Change>,
    /// How many of the oldest games went, to keep within the limit.
    pub dropped: usize,
}

pub fn save(changes: Vec<Change>, storage: &mut dyn Archive) -> Saved {
    let (count_before, mut names, mut refused) = (storage.item_count(), Vec::new(), Vec::new());
    for queue in [Queue::Results, Queue::Play, Queue::RestoredGames] {
        let mut waiting = changes.iter().filter(|change| change.queue() == queue);
        let reserves = queue == Queue::RestoredGames && waiting.clone().next().is_some();
        let has_room = !reserves || storage.store(&key(RESERVE), Some(&" ".repeat(RESERVE_BYTES)));
        let first_refused = waiting.find(|change| {
            let is_made = (has_room || change.is_held(storage)) && change.apply(storage);
            names.extend(change.names(storage));
            !is_made
        });
        refused.extend(first_refused.into_iter().chain(waiting).cloned());
    }
    // Every save removes it, as a tab may have died while it was there.
    storage.store(&key(RESERVE), None);
    // The page's copy makes a refused change again, and must not count a try twice.
    let results = refused.iter().filter(|change| change.queue() == Queue::Results);
    names.extend(results.flat_map(|change| change.names(storage)));
    let may_be_over = storage.item_count() > count_before.max(GAME_LIMIT);
    let dropped = if may_be_over { drop_oldest(storage) } else { Vec::new() };
    let items = names.iter().chain(&dropped).map(|name| (key(name), storage.item(&key(name))));
    Saved { items: items.collect(), refused, dropped: dropped.len() }
}

/// Where storage is short of room, a refused change holds up only those of its own queue.
#[derive(Clone, Copy, PartialEq)]
enum Queue {
    Results,
    Play,
    RestoredGames,
}

/// Returns the names of the items that went.
fn drop_oldest(storage: &mut dyn Archive) -> Vec<String> {
    let oldest = newest_first(games_in(storage.items().starting(""), "")).skip(GAME_LIMIT);
    oldest.map(|game| item_of(game.name)).filter(|name| storage.store(&key(name), None)).collect()
}

impl Change {
    /// Says whether storage allowed it. One that it refuses leaves no trace.
    pub(super) fn apply(&self, storage: &mut dyn Storage) -> bool {
        let held = |name: &str| storage.item(&key(name));
        match self {
            Self::Raise(name, number) => {
                held(name).and_then(|held| held.parse().ok()) >= Some(*number)
                    || storage.store(&key(name), Some(&number.to_string()))
            }
            Self::MergeOutcome(subject, outcome) => merge_outcome(storage, subject, *outcome),
            Self::Count(subject, deed) => {
                let outcome = outcome_in(storage, subject).after(*deed);
                merge_outcome(storage, subject, outcome)
            }
            Self::Game(name, text) | Self::Restored(name, text) => merge_game(storage, *name, text),
            Self::Retract(name, text) => {
                held(&item_of(*name)).as_deref() != Some(text)
                    || storage.store(&key(&item_of(*name)), None)
            }
            Self::Suggest(name, _) if held(name).is_some() => true,
            Self::Suggest(name, value) | Self::Choose(name, value) => {
                storage.store(&key(name), Some(value))
            }
        }
    }

    fn is_held(&self, storage: &dyn Storage) -> bool {
        let held = |name| storage.item(&key(&item_of(name)));
        matches!(self, Self::Restored(name, text) if held(*name).as_deref() == Some(text))
    }

    fn queue(&self) -> Queue {
        match self {
            Self::Raise(..) | Self::MergeOutcome(..) | Self::Count(..) => Queue::Results,
            Self::Restored(..) => Queue::RestoredGames,
            _ => Queue::Play,
        }
    }

    fn names(&self, storage: &dyn Storage) -> Vec<String> {
        match self {
            Self::MergeOutcome(of, _) | Self::Count(of, _) => Outcome::names(of).into(),
            Self::Game(name, _) | Self::Restored(name, _) | Self::Retract(name, _) => {
                let next = (1..).map(|count| item_of(name.moved_on(count)));
                let taken = next.take_while(|item| storage.item(&key(item)).is_some());
                taken.chain([item_of(*name)]).collect()
            }
            Self::Raise(name, _) | Self::Choose(name, _) | Self::Suggest(name, _) => {
                vec![name.to_string()]
            }
        }
    }
}

/// Of two different games under one name, one moves on to the next name.
fn merge_game(storage: &mut dyn Storage, name: Name, text: &str) -> bool {
    let key = key(&item_of(name));
    match storage.item(&key) {
        None => storage.store(&key, Some(text)),
        Some(held) if held == text => true,
        Some(held) => {
            let (stays, moves) = merge_games(&held, text);
            moves.is_none_or(|other| merge_game(storage, name.moved_on(1), &other))
                && (stays == held || storage.store(&key, Some(&stays)))
        }
    }
}

fn merge_outcome(storage: &mut dyn Storage, subject: &str, new: Outcome) -> bool {
    let held = outcome_in(storage, subject);
    let mut write = |outcome: Outcome| {
        let parts = Vec::from_iter(Outcome::names(subject).into_iter().zip(outcome.values()));
        // Removals come last, as full storage may not take an item back.
        let added = parts.iter().filter(|(_, value)| value.is_some());
        added.chain(parts.iter().filter(|(_, value)| value.is_none())).all(|(name, value)| {
            let is_there = storage.item(&key(name)).and_then(|text| text.parse().ok()) == *value;
            is_there || storage.store(&key(name), value.map(|value| value.to_string()).as_deref())
        })
    };
    let is_written = write(held.merge(new));
    if !is_written {
        // Half of one outcome and half of another is something that nobody did.
        write(held);
    }
    is_written
}

pub(super) fn outcome_in(storage: &dyn Storage, subject: &str) -> Outcome {
    Outcome::read(subject, |name| storage.item(&key(name)))
}

/// How the key of every game begins.
pub fn games_key() -> String {
    key(GAME)
}

pub(super) fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// The name and value of each item whose name begins with `start`.
pub(super) fn named_from<'a>(
    items: &'a Items,
    start: &str,
) -> impl Iterator<Item = (&'a str, &'a Rc<str>)> + use<'a> {
    items.starting(&key(start)).iter().map(|(key, value)| (&key[PREFIX.len()..], value))
}

/// The games whose links begin with `link`, in no order.
pub(super) fn games_in(items: &[Item], link: &str) -> Vec<StoredGame> {
    let games = items.iter().filter(|(_, text)| text.starts_with(link));
    games.filter_map(|(key, text)| StoredGame::new(key.strip_prefix(PREFIX)?, text)).collect()
}

impl Storage for Rc<Items> {
    fn item(&self, key: &str) -> Option<String> {
        self.get(key).map(|value| value.to_string())
    }

    fn store(&mut self, key: &str, value: Option<&str>) -> bool {
        if self.get(key).map(AsRef::as_ref) != value {
            Rc::make_mut(self).set(key, value);
        }
        true
    }
}
