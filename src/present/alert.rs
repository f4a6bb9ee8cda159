//! What has gone wrong.

use super::{Button, pasted, words};
use crate::game::{Action, Alert, BackupError, LinkError, MAX_BACKUP_BYTES, State};
use crate::import::MAX_FILE_BYTES;
use crate::notation::{excerpt, grouped, in_words};

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub text: String,
    /// The button mends the cause, or puts the warning away.
    pub button: Button,
}

pub(super) fn warning(state: &State) -> Option<Warning> {
    let button = Button::with_icon("close", "Dismiss", Action::Dismiss).class("bare");
    Some(Warning { text: alert_text(state, state.alert()?), button })
}

/// Work that has failed.
pub(super) fn failure(state: &State) -> Option<Warning> {
    let text = "The solver stopped or couldn’t be loaded. Check your connection.".to_owned();
    let button = Button::new("Try again", Action::Dismiss);
    state.work.has_failed().then_some(Warning { text, button })
}

fn alert_text(state: &State, alert: &Alert) -> String {
    let text = match alert {
        Alert::Link(error) => &link_text(error),
        Alert::Paste(error) => &pasted::read_error(error),
        Alert::NotANumber(text) => &format!("“{}” is not a solution’s number.", excerpt(text)),
        Alert::NoSuchSolution(number) => {
            let total = in_words(state.total().unwrap_or(0), "solution");
            &format!("There is no solution {}: this board has {total}.", grouped(*number))
        }
        Alert::FileTooLarge => &too_large(MAX_FILE_BYTES),
        Alert::FileUnreadable => words::UNREADABLE,
        Alert::Backup(error) => &format!("{} Nothing here has changed.", backup_text(*error)),
        Alert::NotSaved | Alert::NotRestored => {
            "This isn’t saved yet: the browser’s storage is full or blocked. \
             Keep this page open, and it will be saved once there is room."
        }
        Alert::NotShared(text) => &format!("The browser wouldn’t share or copy this:\n{text}"),
    };
    text.to_owned()
}

fn backup_text(error: BackupError) -> String {
    match error {
        BackupError::TooLarge => too_large(MAX_BACKUP_BYTES),
        BackupError::NotOurs => "That isn’t a file from Save my progress.".into(),
        BackupError::Newer => "That file is from a newer version. Reload and try again.".into(),
        BackupError::CutShort => "That file is cut short.".into(),
        BackupError::Damaged => "That file has been changed, and can’t be read.".into(),
    }
}

pub fn too_large(limit: usize) -> String {
    format!("That is over the limit of {} MB.", limit / 1_000_000)
}

fn link_text(error: &LinkError) -> String {
    let cause = match error {
        LinkError::BadJump { key, jump } => {
            return format!("{} The link’s “{key}” is kept up to there.", pasted::bad_jump(jump));
        }
        LinkError::TooLong(most) => {
            format!("it is over the limit of {} characters", grouped(*most))
        }
        LinkError::Repeated { key } => format!("“{key}” appears twice"),
        LinkError::OutOfRange { key, range, value } => {
            let most = match *range.end() {
                u64::MAX => "up".to_owned(),
                most => format!("to {}", grouped(most)),
            };
            let (least, value) = (range.start(), excerpt(value));
            format!("“{key}” must be a number from {least} {most}, not “{value}”")
        }
        LinkError::Unknown { key, known, value } => {
            format!("“{key}” must be {}, not “{}”", words::list(known, "or"), excerpt(value))
        }
        LinkError::UnknownPuzzle(name) => format!("there is no puzzle “{}”", excerpt(name)),
        LinkError::StartAndPegs => "it has both “start” and “pegs”".to_owned(),
        LinkError::BadPegs(holes) => format!("“pegs” needs a 0 or 1 for each of the {holes} holes"),
    };
    format!("This link can’t be read: {cause}.")
}
