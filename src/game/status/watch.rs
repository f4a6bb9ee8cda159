//! Words about a line that is being watched or practised.

use super::pegs_in;
use crate::game::analysis::Filter;
use crate::game::{Mode, State, View, Watch};
use crate::notation::in_words;
use crate::solver::study::moves_in;

impl State {
    pub(super) fn watch_text(&self, watch: &Watch) -> String {
        let (step, length) = (watch.line.cursor(), watch.line.jumps().len());
        let end = self.problem().start.after(watch.line.jumps());
        let title = watch.number.map_or("A solution".to_owned(), |number| {
            format!("Solution {}", self.out_of_total(number))
        });
        let latest = watch
            .line
            .played()
            .last()
            .map(|&jump| format!("Jump {step} of {length}: {}.", self.spoken(jump)));
        match (watch.mode, watch.line.upcoming(), latest) {
            (Mode::Practice { slips, .. }, None, _) => {
                format!("Done from memory, with {}.", in_words(slips.into(), "slip"))
            }
            (Mode::Practice { peeking: true, .. }, Some(jump), _) => {
                format!("Next is {}.", self.spoken(jump))
            }
            (Mode::Practice { .. }, ..) => {
                format!("{title}, from memory. Make jump {} of {length}.", step + 1)
            }
            (_, _, latest) if !self.problem().goal.is_met(end) => {
                format!(
                    "This line misses the goal, but gets down to {}. {}",
                    pegs_in(end),
                    latest.unwrap_or_default()
                )
            }
            (_, None, _) => format!("{title}: one peg left."),
            (_, _, None) => {
                let hidden = self.view == View::Solutions
                    && self.rows().is_some_and(|rows| rows.marked.is_none())
                    && self.filter != Filter::default();
                let aside = if hidden { " The filter hides it from the list." } else { "" };
                format!(
                    "{title}, in {}.{aside}",
                    in_words(moves_in(watch.line.jumps()) as u64, "move")
                )
            }
            (_, _, Some(latest)) if self.view == View::Solutions => format!("{title}. {latest}"),
            (_, _, Some(latest)) => format!("{latest} Move a peg to take over."),
        }
    }
}
