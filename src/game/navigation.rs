//! Where the player is in the app, and in the browser's history.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Play,
    Puzzles,
    Solutions,
    Learn,
    Setup,
}

/// A panel that opens within a view, and that Back closes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawer {
    Jumps,
    Earlier,
    Filter,
    Families,
    About,
    Check,
}

/// A drawer implies its view, so it can't be open in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    View(View),
    Drawer(Drawer),
}

impl Place {
    pub fn view(self) -> View {
        match self {
            Self::View(view) => view,
            Self::Drawer(Drawer::Jumps | Drawer::Earlier) => View::Play,
            Self::Drawer(_) => View::Solutions,
        }
    }

    pub fn drawer(self) -> Option<Drawer> {
        match self {
            Self::View(_) => None,
            Self::Drawer(drawer) => Some(drawer),
        }
    }
}

/// Kept with each entry of the browser's history, to tell a step back from a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    /// The same for all the entries that follow from one link.
    pub visit: u32,
    /// How often the game had changed in that visit.
    pub revision: u32,
}

impl Stamp {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (visit, revision) = text.split_once('.')?;
        Some(Self { visit: visit.parse().ok()?, revision: revision.parse().ok()? })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.visit, self.revision)
    }
}

#[derive(Clone, Debug)]
pub struct Navigation {
    place: Place,
    stamp: Stamp,
}

impl Navigation {
    pub(super) fn new(stamp: Stamp) -> Self {
        Self { place: Place::View(View::Play), stamp }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub(super) fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub(super) fn go(&mut self, place: Place) {
        self.place = place;
    }

    pub(super) fn note_new_revision(&mut self) {
        self.stamp.revision = self.stamp.revision.saturating_add(1);
    }

    /// Whether the game in hand is the one in that entry, or has grown out of it.
    pub(super) fn supersedes(&self, entry: Stamp) -> bool {
        entry.visit == self.stamp.visit && entry.revision <= self.stamp.revision
    }
}
