//! What has gone wrong.

use super::words;
use crate::analysis::LIST_LIMIT;
use crate::game::{Alert, Errand, LinkError, State};
use crate::import::MAX_FILE_BYTES;
use crate::notation::{excerpt, grouped, in_words};

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub text: String,
    /// The worker failed, and may do better another time.
    pub can_retry: bool,
}

pub fn trouble(state: &State) -> Option<Trouble> {
    if let Some(alert) = state.alert() {
        return Some(Trouble { text: alert_text(alert), can_retry: false });
    }
    let text = "The solver stopped or couldn’t be loaded. Check your connection.";
    state.analysis.has_failed().then(|| Trouble { text: text.to_owned(), can_retry: true })
}

fn alert_text(alert: &Alert) -> String {
    match alert {
        Alert::Link(error) => link_text(error),
        Alert::Paste(error) => super::report::read_error(error),
        Alert::NotANumber(text) if text.trim().is_empty() => {
            "Type a solution’s number first.".to_owned()
        }
        Alert::NotANumber(text) => {
            format!("“{}” is not a solution’s number.", excerpt(text.trim()))
        }
        Alert::NoSuchSolution { number, total } => format!(
            "There is no solution {}: this problem has {}.",
            grouped(*number),
            in_words(*total, "solution")
        ),
        Alert::NoSuchFamily { number, total } => {
            format!("There is no family {number}: this problem has {total}.")
        }
        Alert::TooManyToGroup => format!(
            "Moves and families can only filter a list of up to {} solutions.",
            grouped(LIST_LIMIT)
        ),
        Alert::FileTooLarge => {
            format!("That is over the limit of {} MB.", MAX_FILE_BYTES / 1_000_000)
        }
        Alert::Refused(errand) => match errand {
            Errand::Copy => "The browser didn’t allow copying. The address bar holds the link.",
            Errand::Share => "The browser didn’t allow sharing. Try again, or copy it instead.",
            Errand::Download => "The browser didn’t allow the download.",
            Errand::ReadFile => "The browser couldn’t read that file.",
        }
        .to_owned(),
    }
}

fn link_text(error: &LinkError) -> String {
    let cause = match error {
        LinkError::BadJump { key, jump } => {
            let jump = super::report::bad_jump(jump);
            return format!("{jump} The link’s “{key}” is kept up to there.");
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
        LinkError::BadPegs(triangle) => format!(
            "“pegs” needs a 0 or 1 for each of the {} holes of side {}",
            triangle.holes().len(),
            triangle.side()
        ),
    };
    format!("This link can’t be read: {cause}.")
}
