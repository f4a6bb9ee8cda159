//! Everything that can happen.

use std::ops::Range;
use std::rc::Rc;

use super::{Date, Game, Grade, Items, Line, Message, Place, Puzzle};
use super::{Run, Saved, Searching, Setting, Step, Tool, Touch};
use crate::analysis::{Filter, Pick, Reply, Ticket};
use crate::import::{Question, Reading};
use crate::solver::{Goal, Hole, Jump, Problem, Triangle};

#[derive(Clone, Debug, derive_more::From, PartialEq)]
pub enum Action {
    // These apply to whichever line is on the board: a game, a solution, a lesson or a draft.
    Undo,
    Redo,
    Restart,
    #[from(skip)]
    Seek(usize),

    /// Does only what every action does: clears the message, and tries failed work again.
    Dismiss,
    /// Gives up the long work that is being waited for.
    Cancel,
    Go(Place),
    Set(Setting),
    /// Sends some words, and a link's fragment, to the share sheet.
    Share(String, String),
    Print,
    SaveProgress,
    #[from(skip)]
    RestoreProgress(Rc<str>),

    Touch(Touch),
    Play(Play),
    Edit(Edit),
    Browse(Browse),
    Learn(Study),
    /// The search's own component takes these, and the reducer never sees one.
    Search(Searching),
    Event(Event),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    /// In practice, Hint is a peek.
    Hint,
    Solve,
    /// Solve from the last chance of a lost game.
    Rescue,
    /// Back to just before the jump that lost.
    Rewind,
    /// Stop keeping a puzzle's answers back, which counts as help.
    Reveal,
    /// Play a line of the current problem.
    Show(Line),
    Watch,
    Pause,
    /// Step through the line by hand, as one does beside a wooden board. Solutions hands it to Play.
    FollowAlong,
    Practise,
    /// Back from a watched line, or from whatever set the game aside.
    MyGame,
    Reopen(Game),
    Puzzle(Puzzle),
    NextPuzzle(Grade),
}

/// Changing the problem: in the draft while Set up is open, and otherwise at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Takes up a tool, in Set up.
    Tool(Tool),
    ShowCounts(bool),
    Goal(Goal),
    Side(Triangle),
    Problem(Problem),
    Fill,
    Clear,
    /// Leaves Set up, and drops the draft.
    Discard,
    /// A copied board is complete.
    ShowTheWay,
    Paste(Rc<str>),
    OtherReading(Reading),
}

/// In Solutions.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    /// Hands Solutions the problem of the game in hand, and perhaps a line of it.
    Open(Option<Line>),
    Count,
    Pick(Pick),
    Shortest,
    /// A spot of the map, and a thread through it.
    Spot(usize, Vec<Jump>),
    /// In place of the map, where there is room for only one.
    ShowList(bool),
    Filter(Filter),
    NeedRows(Range<u64>),
    Download,
    DownloadMissing,
    /// Check the file that was just chosen or dropped.
    CheckFile,
    CheckAgain(Question),
    /// The solution with this number, which the checked file lacks.
    Missing(u64),
    /// A game of the checked file, and the jump that it goes on with if that can't be played.
    Finding(Line, Option<(Hole, Hole)>),
}

impl Browse {
    /// Whether it chooses a solution or a filter. One Back undoes any number of those.
    pub(super) fn is_choice(&self) -> bool {
        use Browse::*;
        matches!(self, Spot(..) | Pick(_) | Shortest | Filter(_) | Missing(_))
    }
}

/// In Learn.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Open(Step),
    /// Turns the board so that the bend is at the top.
    TurnBoard,
    /// In place of a problem that is too large to search.
    SearchClassic,
}

/// What comes from the browser, and not from the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The address has changed: by a link, or by Back or Forward to an entry with our note.
    Arrived(String, Vec<u8>),
    /// All that storage holds, now that another tab may have changed it.
    Stored(Items),
    Saved(Saved),
    Replied(Ticket, Reply),
    /// How far the search's component has got.
    Searched(Run),
    /// A line that is playing is due to make its next jump.
    Tick,
    Today(Date),
    /// The first screen has been up for a moment, so there is time to work ahead.
    Idle,
    /// How sharing ended, or why a file or a field could not be read.
    Outcome(Message),
}
