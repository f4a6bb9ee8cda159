//! Named values, and the writes that would bring local storage up to date with them.

use std::mem;
use std::rc::Rc;

/// Holds the format's version, so no release reads or overwrites another's items.
const PREFIX: &str = "peg-triangle.2.";

/// An item of local storage. With no value, it is one to remove.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: String,
    pub value: Option<String>,
}

impl Item {
    /// The key less its prefix, if the item is ours.
    pub(super) fn name(&self) -> Option<&str> {
        self.key.strip_prefix(PREFIX)
    }
}

#[derive(Clone, Default)]
pub struct Items {
    /// In the order of their names. Games aren't among them.
    values: Rc<Vec<(String, String)>>,
    unsaved: Vec<Item>,
    /// What the browser last refused.
    refused: Vec<Item>,
}

impl Items {
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(&self.values[self.find(name).ok()?].1)
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, value)| (&**name, &**value))
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.remember(name, Some(&value));
        self.write(name, Some(value));
    }

    /// Has an item written or removed, without keeping a copy here.
    pub fn write(&mut self, name: &str, value: Option<String>) {
        let key = format!("{PREFIX}{name}");
        self.unsaved.retain(|item| item.key != key);
        self.unsaved.push(Item { key, value });
    }

    /// Takes in another tab's value, unless ours `prevails`. Then that is written again.
    pub fn merge(
        &mut self,
        name: &str,
        theirs: Option<&str>,
        prevails: fn(&str, &str, &str) -> bool,
    ) {
        match self.get(name).zip(theirs) {
            Some((ours, theirs)) if prevails(name, ours, theirs) => {
                self.write(name, Some(ours.to_owned()));
            }
            _ => self.remember(name, theirs),
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Removals come last, so that nothing goes before what replaces it is safe.
    pub fn take_unsaved(&mut self) -> Vec<Item> {
        let (mut writes, removals): (Vec<_>, Vec<_>) =
            mem::take(&mut self.unsaved).into_iter().partition(|item| item.value.is_some());
        writes.extend(removals);
        writes
    }

    /// Queues `refused` again, and says whether it holds a name with `prefix` that it didn't before.
    pub fn put_back(&mut self, refused: Vec<Item>, prefix: &str) -> bool {
        let is_news = refused.iter().any(|item| {
            item.name().is_some_and(|name| name.starts_with(prefix)) && !self.refused.contains(item)
        });
        let is_outdated = |item: &Item| self.unsaved.iter().any(|newer| newer.key == item.key);
        let waiting: Vec<Item> =
            refused.iter().filter(|item| !is_outdated(item)).cloned().collect();
        self.unsaved.splice(..0, waiting);
        self.refused = refused;
        is_news
    }

    fn remember(&mut self, name: &str, value: Option<&str>) {
        let place = self.find(name);
        let values = Rc::make_mut(&mut self.values);
        match (place, value) {
            (Ok(index), Some(value)) => value.clone_into(&mut values[index].1),
            (Ok(index), None) => drop(values.remove(index)),
            (Err(index), Some(value)) => values.insert(index, (name.to_owned(), value.to_owned())),
            (Err(_), None) => {}
        }
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.values.binary_search_by(|(other, _)| other.as_str().cmp(name))
    }
}
