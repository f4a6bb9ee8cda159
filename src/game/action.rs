//! Everything that can happen.

use std::rc::Rc;

use super::effect::Delivery;
use super::line::Line;
use super::message::Errand;
use super::navigation::{Place, Stamp};
use super::puzzle::{Date, Grade, Puzzle};
use super::record::GameKey;
use super::settings::Setting;
use super::setup::Tool;
use super::slot::Ticket;
use crate::analysis::{Filter, Reply, Which};
use crate::import::Reading;
use crate::lessons::Lesson;
use crate::solver::{Goal, Hole, Jump, Problem, Triangle};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // These apply to whichever line is on the board: a game, a solution or a lesson.
    Jump(Jump),
    Undo,
    Redo,
    Restart,
    Seek(usize),

    /// Clears the message.
    Dismiss,
    Go(Place),
    /// Opens a lesson at a page, from 0.
    Learn(&'static Lesson, usize),
    Set(Setting),
    /// Gives up the long work that is being waited for.
    Cancel,
    /// Tries again whatever the worker failed to do.
    Retry,

    Touch(Touch),
    Play(Play),
    Playback(Playback),
    Edit(Edit),
    Browse(Browse),
    Event(Event),
}

/// On the board, by pointer or by key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// Picks up a peg or lands it. In Set up, it uses the tool.
    Tap(Hole),
    /// A drag begins.
    Lift(Hole),
    Drop {
        from: Hole,
        to: Hole,
    },
    PutBack,
}

/// About the player's own game.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Hint,
    /// Back to just before the jump that lost.
    Rewind,
    /// Back from a watched line, or from whatever set the game aside.
    MyGame,
    Reopen(GameKey),
    Puzzle(Puzzle),
    NextPuzzle(Grade),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Playback {
    Solve,
    /// Solve from the last chance of a lost game.
    Rescue,
    /// Show a line of the current problem. It plays unless it is at its end.
    Show(Line),
    Play,
    Pause,
    Practise,
    Peek,
}

/// In Set up.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Tool(Tool),
    ShowCounts(bool),
    Goal(Goal),
    Side(Triangle),
    Problem(Problem),
    Fill,
    Clear,
    Paste(Rc<str>),
    OtherReading(Reading),
}

/// In Solutions.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    Count,
    /// List a puzzle's solutions, which counts as help.
    Reveal,
    Pick(Which),
    Watch(u64),
    Random,
    /// What was typed in Go to.
    GoTo(String),
    Shortest,
    Filter(Filter),
    /// List one family, and close the drawer.
    Family(usize),
    NeedRows(u64),
    Export(Delivery),
    Check(Rc<str>),
    CheckAgainst(Problem),
    ExportMissing,
    FileTooLarge,
}

/// What comes from the browser, and not from the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The address has changed: by a link, or by Back or Forward.
    Arrived {
        link: String,
        stamp: Option<Stamp>,
    },
    /// Another tab has written or removed an item of storage.
    Stored {
        key: String,
        value: Option<String>,
    },
    Replied(Ticket, Reply),
    /// It is time for the next jump of a line that is playing.
    Tick,
    Today(Date),
    ErrandEnded {
        errand: Errand,
        done: bool,
    },
}

impl From<Touch> for Action {
    fn from(action: Touch) -> Self {
        Self::Touch(action)
    }
}

impl From<Play> for Action {
    fn from(action: Play) -> Self {
        Self::Play(action)
    }
}

impl From<Playback> for Action {
    fn from(action: Playback) -> Self {
        Self::Playback(action)
    }
}

impl From<Edit> for Action {
    fn from(action: Edit) -> Self {
        Self::Edit(action)
    }
}

impl From<Browse> for Action {
    fn from(action: Browse) -> Self {
        Self::Browse(action)
    }
}

impl From<Event> for Action {
    fn from(action: Event) -> Self {
        Self::Event(action)
    }
}
