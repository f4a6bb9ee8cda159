//! Keys of local storage, with their values.

use std::collections::BinaryHeap;
use std::rc::Rc;

pub type Item = (Rc<str>, Rc<str>);

/// A list in the order of its keys. It is quicker to copy than a tree, and far less code to download.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Items(Vec<Item>);

impl Items {
    pub fn get(&self, key: &str) -> Option<&Rc<str>> {
        self.starting(key).first().filter(|item| *item.0 == *key).map(|item| &item.1)
    }

    /// The items whose keys begin with `start`.
    pub fn starting(&self, start: &str) -> &[Item] {
        let rest = &self.0[self.index_of(start)..];
        &rest[..rest.partition_point(|item| item.0.starts_with(start))]
    }

    /// Writes the item, or removes it.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        let index = self.index_of(key);
        if self.get(key).is_some() {
            self.0.remove(index);
        }
        if let Some(value) = value {
            self.0.insert(index, (key.into(), value.into()));
        }
    }

    fn index_of(&self, key: &str) -> usize {
        self.0.partition_point(|item| *item.0 < *key)
    }
}

impl From<Vec<Item>> for Items {
    fn from(items: Vec<Item>) -> Self {
        Self(BinaryHeap::from(items).into_sorted_vec())
    }
}
