//! The one way in which storage is written: by changes, each made against what it holds just then.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::games::{GAME, GAME_LIMIT, StoredGame, newest_first};
use super::outcome::{Deed, Outcome};

/// Holds the format's version, so no release reads or overwrites another's items.
const PREFIX: &str = "peg-triangle.2.";

/// Keys of local storage, with their values.
pub type Items = BTreeMap<Rc<str>, Rc<str>>;

/// The browser's local storage, or a page's copy of it.
pub trait Storage {
    fn item(&self, key: &str) -> Option<String>;
    fn items(&self) -> Items;
    fn item_count(&self) -> usize;
    /// Writes the item or removes it, and says whether that was allowed.
    fn store(&mut self, key: &str, value: Option<&str>) -> bool;
}

/// Each names an item without its prefix, or else the subject of an outcome.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A game, a page of a lesson, or its tick. Of two values, the greater stays.
    Merge(Rc<str>, Rc<str>),
    MergeOutcome(Rc<str>, Outcome),
    /// It counts on from the stored outcome, which another tab may have changed.
    Count(Rc<str>, Deed),
    /// Removes the entry that this page made for a game in hand, after writing its successor.
    Retract(Rc<str>),
    /// A setting.
    Choose(Rc<str>, Rc<str>),
    /// A setting from elsewhere, which gives way to one that is here.
    Suggest(Rc<str>, Rc<str>),
}

/// How a [`save`] went.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    /// What storage now holds under each key that the changes are about.
    pub(super) items: Vec<(String, Option<String>)>,
    /// The first change that storage refused, and those after it, which weren't tried.
    pub(super) refused: Vec<Change>,
    /// How many of the oldest games went, to keep within the limit.
    pub dropped: usize,
}

pub fn save(mut changes: Vec<Change>, storage: &mut dyn Storage) -> Saved {
    let count_before = storage.item_count();
    let made = changes.iter().take_while(|change| change.apply(storage)).count();
    let may_be_over = storage.item_count() > count_before.max(GAME_LIMIT);
    let dropped = if may_be_over { drop_oldest(storage) } else { Vec::new() };

    let names = changes.iter().flat_map(Change::names).chain(dropped.iter().cloned());
    let items = names.map(|name| (key(&name), storage.item(&key(&name)))).collect();
    Saved { items, refused: changes.split_off(made), dropped: dropped.len() }
}

/// Returns the names of the games that went.
fn drop_oldest(storage: &mut dyn Storage) -> Vec<String> {
    let oldest = newest_first(games_in(&storage.items(), "")).skip(GAME_LIMIT);
    let names = oldest.map(|game| game.name.to_string());
    names.filter(|name| storage.store(&key(name), None)).collect()
}

impl Change {
    /// Says whether storage allowed it. One that it refuses leaves no trace.
    pub(super) fn apply(&self, storage: &mut dyn Storage) -> bool {
        let held = |name: &str| storage.item(&key(name));
        let rank = |value: &str| (value.parse::<u32>().ok(), value.to_owned());
        match self {
            Self::Merge(name, value)
                if held(name).is_some_and(|held| rank(&held) >= rank(value)) =>
            {
                true
            }
            Self::Suggest(name, _) if held(name).is_some() => true,
            Self::Merge(name, value) | Self::Suggest(name, value) | Self::Choose(name, value) => {
                storage.store(&key(name), Some(value))
            }
            Self::MergeOutcome(subject, outcome) => merge_outcome(storage, subject, |_| *outcome),
            Self::Count(subject, deed) => merge_outcome(storage, subject, |held| held.after(*deed)),
            Self::Retract(name) => storage.store(&key(name), None),
        }
    }

    fn names(&self) -> Vec<String> {
        match self {
            Self::MergeOutcome(subject, _) | Self::Count(subject, _) => {
                Outcome::names(subject).into()
            }
            Self::Merge(name, _)
            | Self::Retract(name)
            | Self::Choose(name, _)
            | Self::Suggest(name, _) => vec![name.to_string()],
        }
    }
}

fn merge_outcome(
    storage: &mut dyn Storage,
    subject: &str,
    new: impl Fn(Outcome) -> Outcome,
) -> bool {
    let held = Outcome::read(subject, |name| storage.item(&key(name)));
    let mut write = |outcome: Outcome| {
        Outcome::names(subject).iter().zip(outcome.values()).all(|(name, value)| {
            let is_there = storage.item(&key(name)).and_then(|text| text.parse().ok()) == value;
            is_there || storage.store(&key(name), value.map(|value| value.to_string()).as_deref())
        })
    };
    let is_written = write(held.merge(new(held)));
    if !is_written {
        // Half of one outcome and half of another is something that nobody did.
        write(held);
    }
    is_written
}

pub fn is_game_key(key: &str) -> bool {
    key.strip_prefix(PREFIX).is_some_and(|name| name.starts_with(GAME))
}

pub(super) fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// The name and value of each item whose name begins with `start`.
pub(super) fn named_from<'a>(
    items: &'a Items,
    start: &str,
) -> impl Iterator<Item = (&'a str, &'a Rc<str>)> + use<'a> {
    let first: Rc<str> = key(start).into();
    let items = items.range(first.clone()..).take_while(move |(key, _)| key.starts_with(&*first));
    items.map(|(key, value)| (&key[PREFIX.len()..], value))
}

/// The games whose links begin with `link`, in no order.
pub(super) fn games_in(items: &Items, link: &str) -> Vec<StoredGame> {
    let games = named_from(items, GAME).filter(|(_, text)| text.starts_with(link));
    games.filter_map(|(name, text)| StoredGame::new(name, text)).collect()
}

impl Storage for Rc<Items> {
    fn item(&self, key: &str) -> Option<String> {
        self.get(key).map(|value| value.to_string())
    }

    fn items(&self) -> Items {
        Items::clone(self)
    }

    fn item_count(&self) -> usize {
        self.len()
    }

    fn store(&mut self, key: &str, value: Option<&str>) -> bool {
        match value {
            _ if self.get(key).map(AsRef::as_ref) == value => None,
            Some(value) => Rc::make_mut(self).insert(key.into(), value.into()),
            None => Rc::make_mut(self).remove(key),
        };
        true
    }
}
