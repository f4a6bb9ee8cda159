//! What the player's last action has to be told. `present` puts it into words.

use std::rc::Rc;

use super::{BackupError, LinkError, Misstep};
use crate::import::{Pasted, ReadError};
use crate::solver::Jump;

#[derive(Clone, Debug, derive_more::From, PartialEq)]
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
    /// The player's own jump ended the game.
    Finished,
    Misstep(Misstep),
    /// A legal jump, but not one that the practice or the lesson accepts.
    WrongJump,
    Pasted(Rc<Pasted>),
    Copied,
    Downloaded,
    ProgressSaved,
    /// A file of progress was merged in, and so many of the oldest games made room.
    Restored {
        dropped: usize,
        /// Of two results for one puzzle or problem, the better was kept.
        had_rivals: bool,
    },
    /// A new game has passed the limit.
    OldestDropped,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    Link(LinkError),
    Paste(ReadError),
    /// What was typed in Go to.
    NotANumber(String),
    NoSuchSolution(u64),
    FileTooLarge,
    FileUnreadable,
    Backup(BackupError),
    /// Storage refused a result.
    NotSaved,
    NotRestored,
    /// The text that could be neither shared nor copied.
    NotShared(String),
}
