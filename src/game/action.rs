use std::rc::Rc;

use super::analysis::{Answer, Filter, Pick, Question};
use super::{Drawer, Settings, Tool, View};
use crate::notation::Notation;
use crate::solver::{Goal, Hole, Jump, Position, Triangle};

/// Everything that can change the state.
#[derive(Clone, Debug)]
pub enum Action {
    // Play
    Jump(Jump),
    /// The player picked up a peg.
    Lift,
    Misstep(Misstep),
    Undo,
    Redo,
    Restart,
    /// Go to this step of the player's own line.
    Seek(usize),
    /// Bring back the game that was last replaced.
    Recover,
    SetGoal(Goal),

    // Coach
    Hint,
    /// Go back to the last winnable position.
    Rewind,
    Solve,
    RewindAndSolve,

    // Playback and practice
    Pause,
    Resume,
    Tick,
    /// Go to this step of the line being watched.
    Scrub(usize),
    StopWatching,
    TakeOver,
    /// Practise the solution on the board, or else a shortest one.
    Practise,
    Peek,

    // Solutions
    Pick(Pick),
    Shortest,
    GoTo(String),
    Filter(Filter),
    /// The list has scrolled to this place.
    Scroll(u64),
    /// The list has room for this many rows.
    Fit(u64),
    Drawer(Option<Drawer>),
    MoreFamilies,
    Download,
    Count,
    CancelCount,

    // Set up
    Tool(Tool),
    /// Apply the current tool to a hole.
    Choose(Hole),
    SetPegs(Position),
    SetTriangle(Triangle),
    /// Read text, preferring this notation where two fit.
    Paste(String, Notation),

    // The app as a whole
    Show(View),
    Settings(Settings),
    /// Open a link's fragment.
    Open(String),
    /// Back or Forward reached this fragment, which the app itself wrote earlier.
    Revisit(String),
    /// The page is about to be printed.
    Print,
    Notice(&'static str),
    Alert(&'static str),
    DismissAlert,

    // Analysis
    Progress(u8),
    Answered(Rc<(Question, Answer)>),
    WorkerFailed,
    CountFailed,
}

/// A tap that can't be a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    StuckPeg(Hole),
    NoPegChosen,
    OutOfReach(Hole),
}

impl Action {
    /// Whether it leaves messages and pending requests as they are.
    pub(super) fn is_background(&self) -> bool {
        matches!(
            self,
            Self::Tick
                | Self::Scroll(_)
                | Self::Fit(_)
                | Self::Progress(_)
                | Self::Answered(_)
                | Self::WorkerFailed
                | Self::CountFailed
        )
    }

    /// Whether the player still wants what they last asked for, if it hasn't arrived yet.
    pub(super) fn keeps_wish(&self) -> bool {
        matches!(
            self,
            Self::Lift
                | Self::Misstep(_)
                | Self::Count
                | Self::CancelCount
                | Self::Drawer(_)
                | Self::Download
                | Self::Settings(_)
                | Self::Notice(_)
                | Self::DismissAlert
        )
    }

    /// Whether it asks nothing of the solver, and so is no reason to restart a failed worker.
    pub(super) fn is_plain_play(&self) -> bool {
        matches!(
            self,
            Self::Jump(_)
                | Self::Lift
                | Self::Misstep(_)
                | Self::Undo
                | Self::Redo
                | Self::DismissAlert
        )
    }
}
