use crate::analysis::Filter;
use crate::game::board::Manner;
use crate::game::line::Line;
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;
use crate::lessons::Lesson;

/// All that a link can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// A link to a lesson or to Puzzles need not name a game.
    pub game: Option<Game>,
    pub shown: Shown,
    pub filter: Filter,
    pub place: Place,
    /// A lesson and its page, from 0.
    pub lesson: Option<(&'static Lesson, usize)>,
}

/// What is on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    OwnGame,
    /// A watched line that has no number.
    Line(Line, Manner),
    Solution {
        number: u64,
        step: usize,
        manner: Manner,
    },
}

impl Link {
    /// The view of a link that doesn't name one.
    pub(super) fn implied_view(shown: &Shown, has_lesson: bool) -> View {
        match shown {
            _ if has_lesson => View::Learn,
            Shown::Solution { .. } => View::Solutions,
            Shown::OwnGame | Shown::Line(..) => View::Play,
        }
    }
}
