//! Where the player is in the app, and in the browser's history.

use super::effect::AddressChange;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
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
    Explore,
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
            Self::Drawer(Drawer::Explore | Drawer::Check) => View::Solutions,
        }
    }

    pub fn drawer(self) -> Option<Drawer> {
        match self {
            Self::View(_) => None,
            Self::Drawer(drawer) => Some(drawer),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Navigation {
    pub(super) place: Place,
    /// The same for all the history entries that follow from one link.
    visit: u32,
    /// The current entry was added by opening a drawer, so closing that takes it away again.
    is_drawer_entry: bool,
}

impl Navigation {
    pub(super) fn new(visit: u32) -> Self {
        Self { place: Place::View(View::Play), visit, is_drawer_entry: false }
    }

    /// What is kept with each history entry, to tell a step back from a link.
    pub(super) fn note(self) -> String {
        format!("{} {}", self.visit, self.is_drawer_entry)
    }

    /// Takes over the entry with this note, and says whether it belongs to the same visit.
    pub(super) fn arrive(&mut self, note: Option<&str>, new_visit: u32) -> bool {
        let (visit, is_drawer_entry) = note.and_then(|it| it.split_once(' ')).unwrap_or_default();
        let before = self.visit;
        self.visit = visit.parse().unwrap_or(new_visit);
        self.is_drawer_entry = is_drawer_entry == "true";
        self.visit == before
    }

    /// What the move from `left` to the current place does to the browser's history.
    ///
    /// `is_step` asks for an entry even though the place is the same.
    pub(super) fn record_move(&mut self, left: Place, is_step: bool) -> AddressChange {
        let is_same_view = left.view() == self.place.view();
        let (change, is_drawer_entry) = match (left.drawer(), self.place.drawer()) {
            _ if !is_same_view => (AddressChange::Push, false),
            (None, Some(_)) => (AddressChange::Push, true),
            (None, None) if is_step => (AddressChange::Push, false),
            (Some(_), None) if self.is_drawer_entry => (AddressChange::Pop, false),
            _ => (AddressChange::Replace, self.is_drawer_entry),
        };
        self.is_drawer_entry = is_drawer_entry;
        change
    }
}
