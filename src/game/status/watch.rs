//! Words about a line that is being watched or practised.

use super::pegs_in;
use crate::game::{Mode, State, View, Watch};
use crate::notation::in_words;
use crate::solver::study::moves_in;

impl State {
    pub(super) fn watch_text(&self, watch: &Watch) -> String {
        let (step, length) = (watch.line.cursor(), watch.line.jumps().len());
        let end = self.problem().start.after(watch.line.jumps());
        let title = match watch.number {
            Some(number) => format!("Solution {}", self.out_of_total(number)),
            None if self.problem().goal.is_met(end) => "A solution".to_owned(),
            None => format!("A way down to {}", pegs_in(end)),
        };
        match (watch.mode, watch.line.upcoming(), watch.line.played().last()) {
            (Mode::Practice { slips, .. }, None, _) => {
                format!("Done from memory, with {}.", in_words(slips.into(), "slip"))
            }
            (Mode::Practice { peeking: true, .. }, Some(jump), _) => {
                format!("Next is {}.", self.spoken(jump))
            }
            (Mode::Practice { .. }, ..) => {
                format!("{title}, from memory. Make jump {} of {length}.", step + 1)
            }
            (_, None, _) => format!("{title}: {} left.", pegs_in(end)),
            (_, _, None) => {
                format!("{title}, in {}.", in_words(moves_in(watch.line.jumps()) as u64, "move"))
            }
            (_, _, Some(&jump)) if self.view == View::Solutions => {
                format!("{title}. Jump {step}: {}.", self.spoken(jump))
            }
            (_, _, Some(&jump)) => {
                format!("Jump {step} of {length}: {}. Move a peg to take over.", self.spoken(jump))
            }
        }
    }
}
