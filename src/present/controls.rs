//! The buttons under the status.

use super::alert::{Trouble, trouble};
use super::offers::{Offer, offers, waiting};
use super::sharing::{Sharing, daily_result};
use crate::game::{Action, Manner, Pace, Puzzle, State, Tool, View};
use crate::lessons::Task;
use crate::solver::Goal;

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub trouble: Option<Trouble>,
    /// The progress of long work, in percent.
    pub waiting: Option<u8>,
    pub offers: Vec<Offer>,
    pub daily_result: Option<Sharing>,
    pub toolbar: Toolbar,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Toolbar {
    None,
    Game(GameBar),
    Watch(WatchBar),
    /// The playback controls on one row, to leave room for the list.
    Browse(WatchBar),
    Practice(PracticeBar),
    Today(Puzzle),
    Lesson(LessonBar),
    Setup(SetupBar),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameBar {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub can_hint: bool,
    pub can_solve: bool,
    /// Solve is the primary button, unless an offer is or it would spoil a puzzle.
    pub solve_leads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchBar {
    pub step: usize,
    pub length: usize,
    pub playing: bool,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PracticeBar {
    pub has_begun: bool,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonBar {
    pub previous: Option<Action>,
    pub next: Option<Action>,
    pub has_begun: bool,
    pub is_done: bool,
    pub playing: bool,
    /// Whether there is a line to watch, and whether watching it is the page's task.
    pub can_watch: bool,
    pub watch_leads: bool,
    pub is_test: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetupBar {
    pub tool: Tool,
    pub shows_counts: bool,
    pub finishes_anywhere: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

pub fn controls(state: &State) -> Controls {
    let offers = offers(state);
    Controls {
        // Set up shows it by the Paste field.
        trouble: trouble(state).filter(|_| state.view() != View::Setup),
        waiting: waiting(state),
        daily_result: daily_result(state),
        toolbar: toolbar(state, offers.iter().any(|offer| offer.primary)),
        offers,
    }
}

fn toolbar(state: &State, offer_leads: bool) -> Toolbar {
    let (history, line) = (&state.history, state.line());
    let watch = WatchBar {
        step: line.cursor(),
        length: line.jumps().len(),
        playing: state.board.manner() == Some(Manner::Playing),
        pace: state.settings.pace(),
    };
    match (state.view(), state.board.manner()) {
        (View::Puzzles, _) => Toolbar::Today(Puzzle::Daily(state.today)),
        (View::Learn, _) => Toolbar::Lesson(lesson_bar(state)),
        (View::Setup, _) => Toolbar::Setup(SetupBar {
            tool: state.setup.tool(),
            shows_counts: state.setup.shows_counts(),
            finishes_anywhere: state.problem().goal == Goal::Anywhere,
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
        }),
        (_, Some(Manner::Practising(_))) => Toolbar::Practice(PracticeBar {
            has_begun: line.cursor() > 0,
            is_done: line.upcoming().is_none(),
        }),
        (View::Solutions, None) => Toolbar::None,
        (View::Play, Some(_)) if state.drawer().is_none() => Toolbar::Watch(watch),
        (_, Some(_)) => Toolbar::Browse(watch),
        (View::Play, None) => Toolbar::Game(GameBar {
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            can_restart: line.cursor() > 0,
            can_hint: !line.is_over(),
            can_solve: line.start().jumps().next().is_some(),
            solve_leads: !offer_leads && state.game().puzzle.is_none(),
        }),
    }
}

fn lesson_bar(state: &State) -> LessonBar {
    let (exercise, task) = (&state.exercise, state.exercise.page().task);
    let open = |(lesson, index)| Action::Learn(lesson, index);
    LessonBar {
        previous: exercise.previous_page().map(open),
        next: exercise.next_page().map(open),
        has_begun: exercise.has_begun(),
        is_done: exercise.is_done(),
        playing: exercise.is_playing(),
        can_watch: matches!(task, Task::Follow { .. } | Task::Watch { .. }),
        watch_leads: matches!(task, Task::Watch { .. }) && !exercise.is_done(),
        is_test: task == Task::Win,
    }
}
