//! State to and from the address's fragment. `docs/formats.md` gives the format.

mod fields;
mod read;
mod write;

pub(super) use fields::Fields;
pub(super) use read::read;
pub(super) use write::write_game;

use super::analysis::Filter;
use super::{Game, Mode, View, Watch};

const VIEWS: [(&str, View); 3] =
    [("play", View::Play), ("solutions", View::Solutions), ("setup", View::Setup)];

pub(super) struct Link {
    pub game: Game,
    pub shown: Shown,
    pub filter: Filter,
    pub view: View,
    /// Why a part of the link was left out.
    pub warning: Option<String>,
}

/// What the link puts on the board.
pub(super) enum Shown {
    Own,
    /// A watched line that has no number.
    Line(Watch),
    Solution {
        number: u64,
        step: usize,
        mode: Mode,
    },
}
