//! Where the player is in the app, and in the browser's history.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum View {
    Play,
    Puzzles,
    Solutions,
    Learn,
    Setup,
}

/// A panel that opens within a view, and that Back closes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drawer {
    Jumps,
    Earlier,
    Card,
    Explore,
    Check,
    /// The part of Set up that a phone has no room for beside the board.
    Settings,
}

/// A drawer implies its view. Play's drawers also open in Puzzles, over a puzzle.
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
            Self::Drawer(Drawer::Settings) => View::Setup,
        }
    }

    pub fn drawer(self) -> Option<Drawer> {
        if let Self::Drawer(drawer) = self { Some(drawer) } else { None }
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Navigation {
    pub(super) view: View,
    /// The same for all the history entries that follow from one link.
    pub(super) visit: u32,
    /// The current entry was added by opening a drawer, so closing that takes it away again.
    pub(super) is_drawer_entry: bool,
    /// The current entry was added by a choice in Solutions, so further choices add none.
    #[serde(skip)]
    pub(super) is_choice_entry: bool,
}

impl Navigation {
    pub(super) fn new(view: View, rng: &mut Rng) -> Self {
        Self { view, visit: rng.u32(..), is_drawer_entry: false, is_choice_entry: false }
    }

    /// What a move from the drawer `left` to `opened` does to the browser's history.
    pub(super) fn record_move(
        &mut self,
        left: Option<Drawer>,
        opened: Option<Drawer>,
        is_new_view: bool,
    ) -> AddressChange {
        let (change, is_drawer_entry) = match (left, opened) {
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
        let has_entry = self.is_choice_entry || self.is_drawer_entry;
        // The entry that an open drawer has added becomes the choices', and stays when that closes.
        if !self.is_choice_entry {
            (self.is_choice_entry, self.is_drawer_entry) = (true, false);
        }
        if has_entry { AddressChange::Replace } else { AddressChange::Push }
    }
}
