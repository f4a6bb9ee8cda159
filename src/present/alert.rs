//! What has gone wrong.

use super::button::Button;
use super::{pasted, words};
use crate::analysis::{Filter, LIST_LIMIT};
use crate::game::{Action, Alert, BackupError, Browse, LinkError, State, View};
use crate::notation::{excerpt, grouped, in_words};

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub text: String,
    /// It mends the cause, or puts the warning away.
    pub button: Button,
}

/// Whether the view has Save my progress and Restore progress, whose messages stand beside them.
pub(super) fn has_progress(state: &State) -> bool {
    let is_set_up = state.tool().is_some_and(|tool| !tool.is_for_wooden_board());
    is_set_up || (state.view() == View::Puzzles && state.drawer().is_none())
}

pub fn progress_warning(state: &State) -> Option<Warning> {
    any_warning(state)
        .filter(|_| has_progress(state) && state.alert().is_some_and(Alert::is_about_progress))
}

pub fn warning(state: &State) -> Option<Warning> {
    any_warning(state).filter(|_| progress_warning(state).is_none())
}

fn any_warning(state: &State) -> Option<Warning> {
    if let Some(alert) = state.alert() {
        let button = Button::with_icon("close", "Dismiss", Action::Dismiss).class("bare");
        return Some(Warning { text: alert_text(state, alert), button });
    }
    // Nobody has asked for a result's map, the challenges' figures, or advice that isn't shown.
    let is_asked = matches!(state.view(), View::Solutions | View::Learn | View::Setup)
        || state.board.hint().is_some()
        || (state.board.awaited().is_some() && !state.hides_answers())
        || state.shows_counts();
    if state.work.has_failed() && is_asked {
        let text = "The solver stopped or couldn’t be loaded. Check your connection.".to_owned();
        return Some(Warning { text, button: Button::new("Try again", Action::Dismiss) });
    }
    let without = Filter { opening: state.board.filter.opening.clone(), ..Filter::default() };
    Some(Warning {
        text: unfit_filter(state)?,
        button: Button::new("Clear", Browse::Filter(without)),
    })
}

/// A link may ask for a family that doesn't exist, or for filters on a list too long for them.
fn unfit_filter(state: &State) -> Option<String> {
    let families = state.work.slots.breakdown.answer()?.families.len();
    if state.total()? > LIST_LIMIT {
        let limit = grouped(LIST_LIMIT);
        return (state.board.filter.needs_catalogue()).then(|| {
            format!("Moves and families can only filter a list of up to {limit} solutions.")
        });
    }
    let number = state.board.filter.family.filter(|&number| number > families)?;
    Some(format!("There is no family {number}: this board has {families}."))
}

fn alert_text(state: &State, alert: &Alert) -> String {
    match alert {
        Alert::Link(error) => link_text(error),
        Alert::Paste(error) => pasted::read_error(error),
        Alert::NotANumber(text) if text.trim().is_empty() => {
            "Type a solution’s number first.".to_owned()
        }
        Alert::NotANumber(text) => {
            format!("“{}” is not a solution’s number.", excerpt(text.trim()))
        }
        Alert::NoSuchSolution(number) => {
            let total = in_words(state.total().unwrap_or(0), "solution");
            format!("There is no solution {}: this board has {total}.", grouped(*number))
        }
        Alert::FileTooLarge(limit) => too_large(*limit),
        Alert::FileUnreadable => words::UNREADABLE.to_owned(),
        Alert::Backup(error) => {
            let cause = match error {
                BackupError::NotOurs => "That isn’t a file from Save my progress.",
                BackupError::NewerVersion => {
                    "That file is from a newer version. Reload and try again."
                }
                BackupError::CutShort => "That file is cut short.",
                BackupError::Damaged => "That file has been changed, and can’t be read.",
            };
            format!("{cause} Nothing here has changed.")
        }
        Alert::NotSaved | Alert::NotRestored => {
            "This isn’t saved yet: the browser’s storage is full or blocked. \
             Keep this page open, and it will be saved once there is room."
                .to_owned()
        }
        Alert::NotShared(text) => format!("The browser wouldn’t share or copy this:\n{text}"),
        Alert::DownloadRefused => "The browser didn’t allow the download.".to_owned(),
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
        LinkError::TooLong { limit } => {
            format!("it is over the limit of {} characters", grouped(*limit as u64))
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
            let known: Vec<String> = known.iter().map(|&name| name.to_owned()).collect();
            format!("“{key}” must be {}, not “{}”", words::list(&known, "or"), excerpt(value))
        }
        LinkError::UnknownPuzzle(name) => format!("there is no puzzle “{}”", excerpt(name)),
        LinkError::StartAndPegs => "it has both “start” and “pegs”".to_owned(),
        LinkError::BadPegs(triangle) => {
            format!("“pegs” needs a 0 or 1 for each of the {}", words::board(*triangle))
        }
    };
    format!("This link can’t be read: {cause}.")
}
