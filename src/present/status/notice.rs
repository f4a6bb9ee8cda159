//! What the player's last action did.

use crate::game::{Errand, Misstep, Notice, State, View};
use crate::lessons::{self, Task};
use crate::present::report::what_was_read;

/// `None` where the usual status says it all.
pub fn text(state: &State, notice: &Notice) -> Option<String> {
    let notation = state.settings.notation();
    let text = match notice {
        Notice::Finished { .. } => return None,
        Notice::Misstep(_) if state.line().is_over() => return None,
        Notice::Restarted => "A fresh start. Undo brings back the last game.",
        Notice::EarlierGame => "Back to the game before. Redo returns.",
        Notice::LaterGame => "On to the game after.",
        Notice::WrongJump if state.view() != View::Learn => "Not that jump. Try another, or Peek.",
        Notice::WrongJump if state.exercise.page().task == Task::Win => {
            let start = state.exercise.line().start();
            &format!("That jump would lose. Remember: {}.", lessons::reminder(start))
        }
        Notice::WrongJump if state.exercise.is_done() => "That’s all for this step. Press Next.",
        Notice::WrongJump => "That is a fair jump, but follow the arrow for now.",
        Notice::Done(Errand::Copy) => "Copied.",
        Notice::Done(Errand::Download) => "The download has begun.",
        Notice::Done(Errand::Share | Errand::ReadFile) => return None,
        Notice::Misstep(Misstep::NoPegChosen) => {
            "Pick a peg first, then the hole for it to land in."
        }
        Notice::Misstep(Misstep::StuckPeg(hole)) => &format!(
            "Peg {} can’t jump just now. It needs a neighbour with an empty hole beyond.",
            notation.hole(*hole)
        ),
        Notice::Misstep(Misstep::OutOfReach(hole)) => {
            &format!("That peg can’t reach hole {}. Try a ringed hole.", notation.hole(*hole))
        }
        Notice::Rewound(jump) => &format!(
            "The dotted jump, {}, is the one that lost. Try another.",
            notation.jump(*jump)
        ),
        Notice::Pasted(pasted) => &what_was_read(pasted),
    };
    Some(text.to_owned())
}
