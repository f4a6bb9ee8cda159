//! All that a screen shows, as data. Each function in `screen` fills in one of these.

use super::{Button, Group, MapView, Scene, Status, Warning};
use crate::game::{Action, View};
use crate::solver::{Goal, Position};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The classes that lay the screen out. `layout.css` describes them.
    pub layout: &'static str,
    /// The screen takes the whole width of any window.
    pub is_wide: bool,
    pub has_calendar: bool,

    pub heading: String,
    /// Makes the heading a button that leads to a view, with these words at its end.
    pub heading_leads: Option<(&'static str, View)>,
    /// Without one there is no board, and there are no controls.
    pub scene: Option<Scene>,
    // These stand in the empty corners beside the apex.
    pub corner: Vec<Button>,
    pub figures: Vec<Figure>,
    /// The position that an argument is about, with its caption.
    pub inset: Option<(Position, Goal, String)>,
    pub menu: Vec<Button>,
    pub status: Status,
    /// A result's drawing, or the words that stand in its place.
    pub game_map: Option<Result<MapView, &'static str>>,

    pub warning: Option<Warning>,
    /// The progress of long work, in percent.
    pub waiting: Option<u8>,
    /// The few buttons that this moment needs. The last is the likeliest.
    pub offers: Vec<Button>,
    /// Redo and Restart, which stand on either side of the offers while they can act.
    pub sides: [Option<Button>; 2],
    /// The slider's step, and the length of its line. The pace is offered with it.
    pub track: Option<(usize, usize)>,
    pub choices: Vec<Group>,
    /// Each button keeps its place from one toolbar to the next.
    pub toolbar: Vec<Button>,
    pub panel: Panel,
    pub progress: Option<Progress>,

    /// What the left and the right arrow key do.
    pub arrows: Option<[Action; 2]>,
    pub escape: Option<Action>,
    /// A line is being followed, perhaps with both hands on a wooden board.
    pub keeps_awake: bool,
    /// The map is what prints, and not the card.
    pub prints_map: bool,
}

/// What stands beside the board, or under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Panel {
    #[default]
    None,
    Drawer,
    Puzzles,
    Solutions,
    Lessons,
    /// What a wide screen has room to say of the game.
    Welcome(Group),
    Settings(Vec<Group>),
}

/// What came of Save my progress or Restore progress, on a screen that has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub warning: Option<Warning>,
    pub notice: Option<String>,
}

/// A large number, such as the pegs that are left.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The colour of the holes that it counts, in the lesson on colours.
    pub colour: Option<&'static str>,
    pub value: String,
    pub unit: &'static str,
}

impl Figure {
    pub(super) fn count(count: usize, one: &'static str, many: &'static str) -> Self {
        Self { colour: None, value: count.to_string(), unit: if count == 1 { one } else { many } }
    }

    pub(super) fn pegs(position: Position) -> Self {
        Self::count(position.peg_count(), "peg left", "pegs left")
    }
}
