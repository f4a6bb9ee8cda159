use crate::analysis::Filter;
use crate::game::board::Practice;
use crate::game::lesson::Step;
use crate::game::line::Line;
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;

/// All that a link can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// A link to a lesson or to Puzzles need not name a game.
    pub game: Option<Game>,
    /// The line that is on the board in the game's place, and how its practice is going.
    pub watched: Option<(LinkedLine, Option<Practice>)>,
    pub filter: Filter,
    pub place: Place,
    pub step: Option<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkedLine {
    Jumps(Line),
    Solution { number: u64, step: usize },
}

impl Link {
    /// The view that it opens if it doesn't name one.
    pub(super) fn implied_view(&self) -> View {
        match self.watched {
            _ if self.step.is_some() => View::Learn,
            Some((LinkedLine::Solution { .. }, _)) => View::Solutions,
            _ => View::Play,
        }
    }
}
