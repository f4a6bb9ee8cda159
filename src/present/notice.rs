//! What the player's last action did.

use super::{pasted, words};
use crate::game::Misstep::{NoPegChosen, OutOfReach, StuckPeg};
use crate::game::{GAME_LIMIT, Notice};
use crate::notation::{Notation, grouped, in_words};

/// `None` where each screen has its own words for it.
pub(super) fn text(notice: &Notice, notation: Notation) -> Option<String> {
    let text = match notice {
        Notice::Finished | Notice::WrongJump => return None,
        Notice::Restarted => "A new game. Undo brings back the last game.",
        Notice::EarlierGame => "This is the game before. Redo goes forward again.",
        Notice::LaterGame => "This is the game after.",
        Notice::Copied => "Copied, with its link. Paste it anywhere.",
        Notice::Downloaded => "The download has begun.",
        Notice::ProgressSaved => "Your progress is in the file that is downloading.",
        &Notice::Restored { dropped, had_rivals } => &words::sentences([
            Some("Your progress is restored, and added to what was here.".to_owned()),
            had_rivals.then(|| "Where there were two results, the better one is kept.".to_owned()),
            (dropped > 0).then(|| made_room(dropped)),
        ]),
        Notice::OldestDropped => &made_room(1),
        Notice::Misstep(NoPegChosen) => "Pick a peg first, then the hole for it to land in.",
        Notice::Misstep(StuckPeg) => {
            "That peg can’t jump. It needs a peg next to it, and then an empty hole."
        }
        Notice::Misstep(OutOfReach(hole)) => {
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
    format!("This browser keeps {limit} games. It has removed {games}, the oldest.")
}
