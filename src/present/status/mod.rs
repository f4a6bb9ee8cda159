//! The words under the board, and what the player's last action did.

mod lesson;
mod own;
mod problem;
mod setup;
mod watch;

pub(super) use problem::{is_impossible, needs_count};

use super::alert::has_progress;
use super::words::{self, Status};
use super::{pasted, search};
use crate::analysis::taught::Win;
use crate::game::{GAME_LIMIT, Lesson, Misstep, Notice, Shown, State, Task, View};
use crate::notation::{grouped, in_words};

pub fn status(state: &State) -> Status {
    let usual = match state.board.shown() {
        Shown::Draft(draft) => setup::status(state, draft),
        Shown::Lesson(exercise) if exercise.step.lesson() == Lesson::Search => {
            search::status(state, exercise)
        }
        Shown::Lesson(exercise) => lesson::status(state, exercise),
        Shown::Game => problem::waiting(state)
            .or_else(|| problem::hopeless(state))
            .unwrap_or_else(|| own::status(state)),
        Shown::Watched(line, origin) => {
            problem::waiting(state).unwrap_or_else(|| watch::watching(state, line, *origin))
        }
        Shown::Practice(line, practice) => watch::practising(state, line, *practice),
    };
    match state.notice().and_then(|notice| notice_text(state, notice, &usual.text)) {
        Some(unseen) if progress_notice(state).is_some() => Status { unseen, ..usual },
        // Set up's title is a question, which a notice doesn't answer.
        Some(text) if state.view() == View::Setup => Status::plain(text),
        Some(text) => Status { text, ..usual },
        None => usual,
    }
}

/// What came of Save my progress or Restore progress, where it can stand beside them.
pub fn progress_notice(state: &State) -> Option<String> {
    let is_about_progress =
        |notice: &&Notice| matches!(notice, Notice::ProgressSaved | Notice::Restored { .. });
    notice_text(state, state.notice().filter(is_about_progress)?, "")
        .filter(|_| has_progress(state))
}

/// `None` where the `usual` text says it all.
fn notice_text(state: &State, notice: &Notice, usual: &str) -> Option<String> {
    let notation = state.record.notation();
    let text = match notice {
        Notice::Finished => return None,
        Notice::Misstep(_) if state.line().is_over() => return None,
        Notice::Restarted => "A fresh start. Undo brings back the last game.",
        Notice::EarlierGame => "Back to the game before. Redo returns.",
        Notice::LaterGame => "On to the game after.",
        Notice::WrongJump => &wrong_jump(state),
        Notice::PracticeEnded => &format!("Practice has ended. {usual}"),
        Notice::Copied => "Copied, with its link. Paste it anywhere.",
        Notice::Downloaded => "The download has begun.",
        Notice::ProgressSaved => "Your progress is in the file that is downloading.",
        &Notice::Restored { dropped, had_rivals } => &words::sentences([
            Some("Your progress is restored, and added to what was here.".to_owned()),
            had_rivals.then(|| "Where there were two results, the better one is kept.".to_owned()),
            (dropped > 0).then(|| made_room(dropped)),
        ]),
        Notice::OldestDropped => &made_room(1),
        Notice::Misstep(Misstep::NoPegChosen) => {
            "Pick a peg first, then the hole for it to land in."
        }
        Notice::Misstep(Misstep::StuckPeg) => {
            "That peg can’t jump just now. It needs a neighbour with an empty hole beyond."
        }
        Notice::Misstep(Misstep::OutOfReach(hole)) => {
            &format!("That peg can’t reach hole {}. Try a ringed hole.", notation.hole(*hole))
        }
        Notice::Rewound(jump) => {
            &format!("The dotted jump, {}, is the one to change.", words::spoken(*jump, notation))
        }
        Notice::Pasted(pasted) => &pasted::what_was_read(pasted),
    };
    Some(text.to_owned())
}

fn made_room(dropped: usize) -> String {
    let (limit, games) = (grouped(GAME_LIMIT as u64), in_words(dropped as u64, "game"));
    format!("This browser keeps {limit} games, so it let go of {games}: the oldest.")
}

fn wrong_jump(state: &State) -> String {
    let text = match state.board.exercise() {
        None if state.board.practice().is_some() => "That jump would lose. Try another, or Peek.",
        None => "That isn’t this line’s jump. Move the peg that has the arrow.",
        Some(exercise) if exercise.step.task() == Task::Win => {
            let parts = Win::beginning(exercise.line.start(), &[]).map_or(&[][..], |win| win.parts);
            let names: Vec<String> =
                parts.iter().map(|&(part, _)| words::part(part).to_owned()).collect();
            &format!(
                "That jump would lose. Remember {}, or press Hint.",
                words::list(&names, "and")
            )
        }
        Some(exercise) if exercise.step.task() == Task::Search => {
            "The computer chooses the jumps here. Press Step forward."
        }
        Some(exercise) if exercise.is_done() => "That’s all for this step. Press Next.",
        Some(_) => "That is a fair jump, but follow the arrow for now.",
    };
    text.to_owned()
}
