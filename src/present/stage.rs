//! The board, and the words and figures around it.

use super::offers::has_way_back;
use super::puzzles;
use super::scene::{Scene, scene};
use super::sharing::{Sharing, sharing};
use super::status::{Status, status};
use crate::game::{State, View};
use crate::lessons::Overlay;
use crate::solver::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub heading: Heading,
    pub scene: Scene,
    pub corner: Option<Corner>,
    pub status: Status,
    /// Only Play has a menu beside the board.
    pub menu: Option<PlayMenu>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Heading {
    /// The problem in one line, which opens Set up.
    Problem(String),
    Plain(String),
}

/// What stands in the empty corner beside the apex.
#[derive(Clone, Debug, PartialEq)]
pub enum Corner {
    WayBack,
    PegsLeft(usize),
    /// The pegs on each colour of the colour rule.
    Thirds([usize; 3]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayMenu {
    pub shows_counts: bool,
    pub is_classic: bool,
    pub sharing: Sharing,
}

pub fn stage(state: &State) -> Stage {
    let scene = scene(state);
    let position = scene.position;
    let heading = match state.view() {
        View::Play | View::Solutions | View::Setup => {
            Heading::Problem(puzzles::summary(state, state.game()))
        }
        View::Puzzles => Heading::Plain(puzzles::date(state.today)),
        View::Learn => {
            let (lesson, page) = (state.exercise.lesson(), state.exercise.index() + 1);
            Heading::Plain(format!("{}: step {page} of {}", lesson.title, lesson.pages.len()))
        }
    };
    let corner = if has_way_back(state) {
        Some(Corner::WayBack)
    } else if scene.overlay == Overlay::Thirds {
        let pegs_on = |colour| position.pegs().filter(|peg| peg.colour() == colour).count();
        Some(Corner::Thirds([0, 1, 2].map(pegs_on)))
    } else {
        let playing = state.view() == View::Play && state.drawer().is_none();
        playing.then_some(Corner::PegsLeft(position.peg_count()))
    };
    let menu = (state.view() == View::Play).then(|| PlayMenu {
        shows_counts: state.settings.shows_counts(),
        is_classic: state.problem() == Problem::CLASSIC,
        sharing: sharing(state),
    });
    Stage { heading, scene, corner, status: status(state), menu }
}
