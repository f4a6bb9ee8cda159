//! The buttons under the status. Each keeps its place from one toolbar to the next.

use super::alert::{Warning, warning};
use super::button::Button;
use super::offers::{offers, waiting};
use super::setup::tools;
use crate::game::{Action, Draft, Edit, Exercise, Origin, Place, Play, Shown, State, Task};
use crate::game::{Searching, Step, Tool, View};
use crate::solver::Goal;

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub warning: Option<Warning>,
    /// The progress of long work, in percent.
    pub waiting: Option<u8>,
    pub offers: Vec<Button>,
    /// What a tap on the board sets, in Set up.
    pub tools: Vec<Button>,
    pub toolbar: Vec<Button>,
}

pub fn controls(state: &State) -> Controls {
    let offers = offers(state);
    let mut toolbar = match state.board.shown() {
        Shown::Draft(draft) => setup(draft),
        Shown::Game if state.view() == View::Solutions => Vec::new(),
        Shown::Game => game(state),
        Shown::Watched(..) => watching(state),
        Shown::Practice(..) => practice(state),
        Shown::Lesson(exercise) => lesson(state, exercise),
    };
    if offers.iter().any(|offer| offer.is_primary) {
        toolbar.iter_mut().for_each(|button| button.is_primary = false);
    }
    Controls {
        // Set up shows it beside the field that it is about.
        warning: warning(state).filter(|_| state.view() != View::Setup),
        waiting: waiting(state),
        offers,
        tools: tools(state),
        toolbar,
    }
}

/// Whether the line on the board has a slider.
pub fn has_track(state: &State) -> bool {
    matches!(state.board.shown(), Shown::Watched(..)) && !is_compact(state)
}

/// The time from one step of a line or a search to the next, were it playing.
pub fn tick_millis(state: &State) -> u32 {
    match state.run().zip(state.search()) {
        Some((run, search)) => (1_000.0 / run.steps_a_second(search)) as u32,
        None => state.record.pace().millis(),
    }
}

/// Whether the arrow keys step along the line.
pub fn arrows_step(state: &State) -> bool {
    matches!(state.board.shown(), Shown::Watched(..) | Shown::Lesson(_))
}

/// Whether a line is being followed, perhaps with both hands on a wooden board.
pub fn keeps_awake(state: &State) -> bool {
    let is_preview = matches!(state.board.shown(), Shown::Watched(_, Origin::Preview));
    !is_preview && state.board.watched().is_some_and(|line| line.upcoming().is_some())
}

fn is_compact(state: &State) -> bool {
    state.view() == View::Solutions || state.drawer().is_some()
}

fn undo(state: &State) -> Button {
    let has_earlier = state.board.shows_game() && state.board.hand.earlier_game().is_some();
    Button::with_icon("undo", "Undo", Action::Undo)
        .enabled_if(state.line().cursor() > 0 || has_earlier)
}

fn redo(state: &State) -> Button {
    let has_more = state.line().upcoming().is_some() || state.board.hand.has_later_game();
    Button::with_icon("redo", "Redo", Action::Redo).enabled_if(state.board.shows_game() && has_more)
}

fn restart() -> Button {
    Button::with_icon("restart", "Restart", Action::Restart)
}

fn watch_or_pause(state: &State) -> Button {
    match state.line().upcoming() {
        _ if state.board.is_playing() => Button::with_icon("pause", "Pause", Play::Pause),
        Some(_) => Button::with_icon("play", "Watch", Play::Watch),
        None => Button::with_icon("play", "Replay", Play::Watch),
    }
}

fn solve() -> Button {
    Button::with_icon("solve", "Solve", Play::Solve)
}

fn game(state: &State) -> Vec<Button> {
    let line = state.line();
    let can_solve = !line.start().is_stuck();
    vec![
        undo(state),
        redo(state).class("redo"),
        restart().enabled_if(line.cursor() > 0),
        Button::with_icon("hint", "Hint", Play::Hint).enabled_if(!line.is_over()),
        // It would spoil a puzzle.
        solve().enabled_if(can_solve).primary_if(can_solve && state.game().puzzle.is_none()),
    ]
}

fn watching(state: &State) -> Vec<Button> {
    let (has_begun, has_more) = (state.line().cursor() > 0, state.line().upcoming().is_some());
    let back = Button::with_icon("back", "Step back", Action::Undo).enabled_if(has_begun);
    let forward = Button::with_icon("forward", "Step forward", Action::Redo).enabled_if(has_more);
    let watch = watch_or_pause(state);
    if is_compact(state) {
        return vec![back, watch.primary(), forward];
    }
    if state.record.follows_along() {
        return vec![watch, back, forward.class("big").primary_if(has_more)];
    }
    let practise = Button::with_icon("hand", "Practise", Play::Practise);
    vec![back, forward, restart().enabled_if(has_begun), practise, watch.primary()]
}

fn practice(state: &State) -> Vec<Button> {
    let is_done = state.line().upcoming().is_none();
    let peek = Button::with_icon("peek", "Peek", Play::Hint).enabled_if(!is_done);
    vec![
        undo(state),
        redo(state),
        restart().primary_if(is_done),
        peek.primary_if(!is_done),
        solve(),
    ]
}

fn lesson(state: &State, exercise: &Exercise) -> Vec<Button> {
    let (step, task, is_done) = (exercise.step, exercise.step.task(), exercise.is_done());
    let previous =
        Button::with_icon("left", "Previous", Action::Learn(step.previous().unwrap_or(step)));
    let again = match task {
        Task::Win | Task::Guess => Button::with_icon("restart", "New hole", Action::Restart),
        _ => restart().enabled_if(exercise.has_begun()),
    };
    let help = match task {
        Task::Win => Button::with_icon("hint", "Hint", Play::Hint).enabled_if(!is_done),
        Task::Watch { .. } => watch_or_pause(state).primary_if(!is_done),
        _ if exercise.is_scripted() => watch_or_pause(state),
        _ => Button::with_icon("play", "Watch", Play::Watch).enabled_if(false),
    };
    let next = match step.next() {
        Some(next) if step.ends_lesson() => {
            Button::with_icon("right", "Next lesson", Action::Learn(next))
        }
        Some(next) => Button::with_icon("right", "Next", Action::Learn(next)),
        None => Button::with_icon("right", "Done", Action::Go(Place::View(View::Play))),
    };
    let own = match task {
        Task::Search | Task::Sum => searching(state, exercise),
        _ => vec![undo(state).enabled_if(exercise.has_begun()), again, help],
    };
    let previous = previous.enabled_if(step.previous().is_some()).class("once");
    [vec![previous], own, vec![next.primary_if(is_done).class("once")]].concat()
}

fn searching(state: &State, exercise: &Exercise) -> Vec<Button> {
    let back = Button::with_icon("back", "Step back", Action::Undo);
    let forward = Button::with_icon("forward", "Step forward", Action::Redo);
    let Some(run) = state.run() else {
        let (has_begun, has_more) = (exercise.has_begun(), exercise.line.upcoming().is_some());
        return vec![
            back.enabled_if(has_begun).primary_if(has_begun),
            forward.enabled_if(has_more),
        ];
    };
    let has_more = state.search().is_some() && !run.has_ended;
    let is_stepped = exercise.step == Step::SmallSearch;
    let play = match state.board.is_playing() {
        true => Button::with_icon("pause", "Pause", Play::Pause),
        false => Button::with_icon("play", "Run", Action::Search(Searching::Run)),
    };
    vec![
        back.enabled_if(run.steps > 0),
        play.enabled_if(state.search().is_some()).primary_if(has_more && !is_stepped),
        forward.enabled_if(has_more).primary_if(has_more && is_stepped),
        Button::with_icon("skip", "Skip to the end", Action::Search(Searching::SkipToEnd))
            .enabled_if(has_more),
    ]
}

fn setup(draft: &Draft) -> Vec<Button> {
    let undo = Button::with_icon("undo", "Undo", Action::Undo).enabled_if(draft.can_undo());
    let fill = Button::with_icon("fill", "Fill", Edit::Fill);
    let [third, fourth] = match draft.tool {
        Tool::WinFrom => return vec![Button::with_icon("return", "Back", Edit::Discard)],
        Tool::Copy => {
            let has_pegs = draft.line().position().peg_count() > 0;
            let way = Button::with_icon("done", "Show the way", Edit::ShowTheWay).class("big");
            return vec![undo, fill, way.enabled_if(has_pegs).primary()];
        }
        Tool::Pegs => [fill, Button::with_icon("clear", "Clear", Edit::Clear)],
        Tool::EmptyHole | Tool::Goal => [
            Button::with_icon("flag", "Finish anywhere", Edit::Goal(Goal::Anywhere))
                .pressed_if(draft.problem().goal == Goal::Anywhere),
            Button::with_icon("counts", "Ways to win", Edit::ShowCounts(!draft.shows_counts))
                .pressed_if(draft.shows_counts),
        ],
    };
    let redo = Button::with_icon("redo", "Redo", Action::Redo).enabled_if(draft.can_redo());
    let done = Button::with_icon("done", "Done", Action::Go(Place::View(View::Play)));
    vec![undo, redo, third, fourth, done.primary()]
}
