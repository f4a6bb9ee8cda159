//! What the player's last action has to be told. `present` puts it into words.

use std::rc::Rc;

use super::link::LinkError;
use crate::import::{Pasted, ReadError};
use crate::solver::{Hole, Jump};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Notice(Notice),
    Alert(Alert),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Restarted,
    EarlierGame,
    LaterGame,
    /// To just before this jump, which lost.
    Rewound(Jump),
    /// The player's own jump ended the game, and may have met a challenge for the first time.
    Finished {
        ticks_a_challenge: bool,
    },
    Misstep(Misstep),
    /// A legal jump, but not one that the practice or the lesson accepts.
    WrongJump,
    Pasted(Rc<Pasted>),
    Done(Errand),
}

/// A tap or a drag that makes no jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    StuckPeg(Hole),
    NoPegChosen,
    OutOfReach(Hole),
}

/// Something that the browser is asked to do, and may refuse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Copy,
    Share,
    Download,
    ReadFile,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    Link(LinkError),
    Paste(ReadError),
    /// What was typed in Go to.
    NotANumber(String),
    NoSuchSolution {
        number: u64,
        total: u64,
    },
    NoSuchFamily {
        number: usize,
        total: usize,
    },
    /// A link filters by moves or family, on a list past the limit for that.
    TooManyToGroup,
    FileTooLarge,
    Refused(Errand),
}

impl From<Notice> for Message {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

impl From<Alert> for Message {
    fn from(alert: Alert) -> Self {
        Self::Alert(alert)
    }
}
