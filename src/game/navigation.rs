//! Where the player is in the app, and in the browser's history.

use std::mem;

use super::hand::Hand;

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
    Card,
    Explore,
    Check,
}

/// A drawer implies its view. Those of Play also open in Puzzles, over a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    View(View),
    Drawer(Drawer),
}

impl Place {
    pub fn view(self) -> View {
        match self {
            Self::View(view) => view,
            Self::Drawer(Drawer::Jumps | Drawer::Earlier | Drawer::Card) => View::Play,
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

/// What happens to the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AddressChange {
    /// A new entry, so that Back returns to the old one.
    Push,
    Replace,
    /// Goes back an entry, and replaces that one.
    Pop,
}

#[derive(Clone, Copy, Debug)]
pub struct Navigation {
    pub(super) place: Place,
    /// The same for all the history entries that follow from one link. 0 until the first arrival.
    visit: u32,
    /// The current entry was added by opening a drawer, so closing that takes it away again.
    is_drawer_entry: bool,
    /// The current entry was added by a choice in Solutions, so further choices add none.
    is_choice_entry: bool,
    pub(super) shows_list: bool,
}

impl Navigation {
    pub(super) fn new() -> Self {
        Self {
            place: Place::View(View::Play),
            visit: 0,
            is_drawer_entry: false,
            is_choice_entry: false,
            shows_list: false,
        }
    }

    /// What is kept with each history entry: enough to tell a step back from a link, and `hands`.
    pub(super) fn note(self, hands: &str) -> String {
        format!("{} {} {hands}", self.visit, self.is_drawer_entry)
    }

    /// The hands in a note. That of the board which was out comes first.
    pub(super) fn hands_in(note: Option<&str>) -> impl Iterator<Item = Hand> {
        note.unwrap_or_default().split(' ').skip(2).map_while(Hand::read)
    }

    /// Takes over the entry with this note, and says whether it belongs to the same visit.
    pub(super) fn arrive(&mut self, note: Option<&str>, new_visit: u32) -> bool {
        let (mut words, before) = (note.unwrap_or_default().split(' '), self.visit);
        self.visit = words.next().and_then(|visit| visit.parse().ok()).unwrap_or(new_visit);
        self.is_drawer_entry = words.next() == Some("true");
        self.is_choice_entry = false;
        self.visit == before
    }

    /// What the move from the drawer `left` to the current place does to the browser's history.
    pub(super) fn record_move(&mut self, left: Option<Drawer>, is_new_view: bool) -> AddressChange {
        let (change, is_drawer_entry) = match (left, self.place.drawer()) {
            _ if is_new_view => (AddressChange::Push, false),
            (None, Some(_)) => (AddressChange::Push, true),
            (Some(_), None) if self.is_drawer_entry => (AddressChange::Pop, false),
            _ => (AddressChange::Replace, self.is_drawer_entry),
        };
        self.is_drawer_entry = is_drawer_entry;
        self.is_choice_entry &= !is_new_view;
        change
    }

    /// However many solutions and filters are chosen, one Back returns to what was there before.
    pub(super) fn record_choice(&mut self) -> AddressChange {
        if mem::replace(&mut self.is_choice_entry, true) {
            return AddressChange::Replace;
        }
        // An open drawer has added an entry already, which now stays when that closes.
        if mem::take(&mut self.is_drawer_entry) {
            AddressChange::Replace
        } else {
            AddressChange::Push
        }
    }
}
