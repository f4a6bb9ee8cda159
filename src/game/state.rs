use std::rc::Rc;

use super::analysis::{Answer, Filter, Question, is_quick_to_count};
use super::games::Games;
use super::watch::Wish;
use super::{Action, Game, Line, Settings, Watch};
use crate::notation::Pasted;
use crate::solver::{Goal, Hole, Position, Problem};

/// All that the app knows. Views only read it, and change it through [`State::apply`].
#[derive(Clone, Debug, Default)]
pub struct State {
    pub view: View,
    pub settings: Settings,
    pub watch: Option<Watch>,
    pub filter: Filter,
    /// The place in the list of the top row in view, and how many rows to draw.
    pub first_row: u64,
    pub(super) row_count: u64,
    pub drawer: Option<Drawer>,
    /// How often More families has been pressed.
    pub more_families: usize,
    /// How many solutions have been put on the board. Each brings its row into view.
    pub picks: usize,
    pub downloading: bool,
    pub tool: Tool,
    pub counting: Counting,
    pub alert: Option<Alert>,
    /// Whether the printed card is wanted.
    pub printing: bool,

    pub(super) games: Games,
    /// The game to resume: the last that the player changed, rather than merely opened.
    pub(super) saved: Game,
    /// The goal that the switch in Play goes back to from "anywhere".
    pub(super) last_goal_hole: Option<Hole>,
    pub(super) coaching: Coaching,
    pub(super) notice: Option<Notice>,
    pub(super) wish: Option<Wish>,
    /// The latest answer of each kind, with the question that it answers.
    pub(super) answers: Vec<Rc<(Question, Answer)>>,
    /// Set when a worker fails, so that it isn't restarted until the player asks for something.
    pub stalled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Play,
    Solutions,
    Setup,
}

/// A tool laid over the list of solutions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawer {
    Filter,
    Families,
    About,
    TakeAway,
}

/// What a tap on the board does in Set up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Start,
    Goal,
    Pegs,
}

/// The count of a problem that is too large to count unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Counting {
    #[default]
    Idle,
    Running {
        percent: u8,
    },
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub text: String,
    pub about_paste: bool,
}

/// How much has been said about the position on the board, from nothing to everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) enum Coaching {
    #[default]
    Quiet,
    /// The player has just won, unaided.
    Celebrating,
    Prospects,
    Peg,
    Jump,
}

/// A remark that stands until the player's next action.
#[derive(Clone, Debug)]
pub(super) enum Notice {
    Text(String),
    Pasted { pasted: Pasted, text: String },
}

impl State {
    pub fn game(&self) -> &Game {
        &self.games.current
    }

    pub fn problem(&self) -> Problem {
        self.game().problem
    }

    /// The line on the board: the one being watched, or else the player's own.
    pub fn line(&self) -> &Line {
        self.watch.as_ref().map_or(&self.game().line, |watch| &watch.line)
    }

    pub fn position(&self) -> Position {
        self.problem().start.after(self.line().played())
    }

    pub fn is_over(&self) -> bool {
        self.position().jumps().next().is_none()
    }

    pub fn is_won(&self) -> bool {
        self.problem().goal.is_met(self.position())
    }

    pub fn can_undo(&self) -> bool {
        self.games.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.games.can_redo()
    }

    /// Whether a game with jumps in it was replaced, and can be brought back.
    pub fn can_recover(&self) -> bool {
        self.games.replaced().is_some_and(|game| !game.is_blank())
    }

    pub fn is_practising(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| watch.mode.slips().is_some())
    }

    /// Whether the problem is small enough to be counted unasked.
    pub fn is_quick(&self) -> bool {
        is_quick_to_count(self.problem().start)
    }

    /// Whether the problem's solutions have numbers, or can have them without being asked.
    pub fn is_countable(&self) -> bool {
        self.is_quick() || self.counting == Counting::Done
    }

    /// Whether a link named a solution that has no number until Count is pressed.
    pub fn awaits_count(&self) -> bool {
        matches!(self.wish, Some(Wish::Show { .. })) && !self.is_countable()
    }

    pub fn breaks_colour_rule(&self) -> bool {
        self.dead_start_text().is_none() && !self.problem().obeys_colour_rule()
    }

    /// How many rows of the list to draw: enough for a phone, until the list asks for more.
    pub fn row_count(&self) -> u64 {
        self.row_count.max(14)
    }

    pub fn watched_number(&self) -> Option<u64> {
        self.watch.as_ref()?.number
    }

    /// What turns the goal from "anywhere" into a hole.
    pub fn aim_at_hole(&self) -> Action {
        self.goal_hole().map_or(Action::Tool(Tool::Goal), |hole| Action::SetGoal(Goal::Hole(hole)))
    }

    /// The hole that the goal switch offers beside "anywhere".
    pub fn goal_hole(&self) -> Option<Hole> {
        let Problem { start, goal } = self.problem();
        if let Goal::Hole(hole) = goal {
            return Some(hole);
        }
        let allowed = |&hole: &Hole| Problem { start, goal: Goal::Hole(hole) }.obeys_colour_rule();
        self.last_goal_hole.or(start.sole_vacancy().filter(allowed))
    }
}
