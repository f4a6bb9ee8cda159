//! What the player's last action did.

use crate::analysis::taught::Win;
use crate::game::{Misstep, Notice, State, Task};
use crate::notation::in_words;
use crate::present::{report, words};

/// `None` where the `usual` text says it all.
pub fn text(state: &State, notice: &Notice, usual: &str) -> Option<String> {
    let notation = state.storage.notation();
    let text = match notice {
        Notice::Finished { .. } => return None,
        Notice::Misstep(_) if state.line().is_over() => return None,
        Notice::Restarted => "A fresh start. Undo brings back the last game.",
        Notice::EarlierGame => "Back to the game before. Redo returns.",
        Notice::LaterGame => "On to the game after.",
        Notice::WrongJump => &wrong_jump(state),
        Notice::PracticeEnded => &format!("Practice has ended. {usual}"),
        Notice::Copied => "Copied, with its link. Paste it anywhere.",
        Notice::Downloaded => "The download has begun.",
        Notice::Restored { left_out: 0 } => {
            "Your progress is restored, and added to what was here."
        }
        Notice::Restored { left_out } => {
            let games = in_words(*left_out as u64, "older game");
            &format!("Your progress is restored, but there was no room for {games}.")
        }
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
        Notice::Pasted(pasted) => &report::what_was_read(pasted),
    };
    Some(text.to_owned())
}

fn wrong_jump(state: &State) -> String {
    let text = match state.board.exercise() {
        None => "Not that jump. Try another, or Peek.",
        Some(exercise) if exercise.step.task() == Task::Win => {
            let parts = Win::beginning(exercise.line.start(), &[]).map_or(&[][..], |win| win.parts);
            let names: Vec<String> = parts.iter().map(|it| words::part(it.0).to_owned()).collect();
            &format!(
                "That jump would lose. Remember {}, or press Hint.",
                words::list(&names, "and")
            )
        }
        Some(exercise) if exercise.is_done() => "That’s all for this step. Press Next.",
        Some(_) => "That is a fair jump, but follow the arrow for now.",
    };
    text.to_owned()
}
