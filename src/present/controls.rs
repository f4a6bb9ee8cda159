//! The buttons under the status. Each keeps its place from one toolbar to the next.

use super::alert::{Warning, warning};
use super::button::{Button, Group};
use super::offers::{after_the_game, offers, waiting};
use super::setup::choices;
use crate::game::{
    Action, Draft, Drawer, Edit, Exercise, Manner, Origin, Place, Play, Searching, Shown,
};
use crate::game::{State, Step, Task, Tool, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub warning: Option<Warning>,
    /// The progress of long work, in percent.
    pub waiting: Option<u8>,
    pub offers: Vec<Button>,
    /// Redo and Restart, which stand on either side of the offers while they can act.
    pub sides: [Option<Button>; 2],
    /// The goal and the board's size, in Set up.
    pub choices: Vec<Group>,
    pub toolbar: Vec<Button>,
}

pub fn controls(state: &State) -> Controls {
    let offers = offers(state);
    let mut toolbar = match state.board.shown() {
        _ if state.drawer() == Some(Drawer::Card) => Vec::new(),
        Shown::Draft(draft) => setup(draft),
        Shown::Lesson(exercise) => lesson(state, exercise),
        Shown::Watched(..) => watching(state),
        Shown::Practice(..) => practice(state),
        Shown::Game if state.view() == View::Solutions => Vec::new(),
        Shown::Game if state.shows_result() => result(state),
        Shown::Game => game(state),
    };
    if offers.iter().any(|offer| offer.is_primary) {
        toolbar.iter_mut().for_each(|button| button.is_primary = false);
    }
    Controls {
        // Set up shows it beside the field that it is about.
        warning: warning(state).filter(|_| state.tool().is_none_or(Tool::is_for_wooden_board)),
        waiting: waiting(state),
        sides: if offers.len() < 2 && waiting(state).is_none() {
            sides(state)
        } else {
            [None, None]
        },
        offers,
        choices: state.board.draft().map(choices).unwrap_or_default(),
        toolbar,
    }
}

/// Whether the line on the board has a slider.
pub fn has_track(state: &State) -> bool {
    state.board.manner() == Some(Manner::Watch) && !is_compact(state)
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

fn sides(state: &State) -> [Option<Button>; 2] {
    let line = state.line();
    let (can_redo, can_restart) = match state.board.shown() {
        Shown::Game if state.view() != View::Solutions && !state.shows_result() => {
            (line.upcoming().is_some() || state.board.hand.has_later_game(), line.cursor() > 0)
        }
        Shown::Watched(..) | Shown::Practice(..) if !is_compact(state) => {
            (false, line.cursor() > 0)
        }
        _ => (false, false),
    };
    let redo = Button::with_icon("redo", "Redo", Action::Redo).class("side");
    [can_redo.then_some(redo), can_restart.then(|| restart().class("side"))]
}

fn undo(state: &State) -> Button {
    Button::with_icon("undo", "Undo", Action::Undo)
        .enabled_if(state.line().cursor() > 0 || state.has_earlier_game())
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

/// None is green, as the likeliest next step is a jump.
fn game(state: &State) -> Vec<Button> {
    let help =
        |button: Button| button.helps_if(state.hides_answers()).enabled_if(!state.line().is_over());
    vec![undo(state), help(Button::with_icon("hint", "Hint", Play::Hint)), help(solve())]
}

fn result(state: &State) -> Vec<Button> {
    let (other, next) = after_the_game(state);
    let is_offered = next.is_some_and(|next| next.action == Some(Action::Restart));
    [Some(undo(state)), (!is_offered).then(restart), other].into_iter().flatten().collect()
}

fn watching(state: &State) -> Vec<Button> {
    let (has_begun, has_more) = (state.line().cursor() > 0, state.line().upcoming().is_some());
    let back = Button::with_icon("back", "Step back", Action::Undo).enabled_if(has_begun);
    let forward = Button::with_icon("forward", "Step forward", Action::Redo).enabled_if(has_more);
    match state.board.manner() {
        Some(Manner::Follow) => vec![back, forward.class("big").primary_if(has_more)],
        _ => vec![back, watch_or_pause(state).primary(), forward],
    }
}

fn practice(state: &State) -> Vec<Button> {
    let has_more = state.line().upcoming().is_some();
    vec![undo(state), Button::with_icon("peek", "Peek", Play::Hint).enabled_if(has_more), solve()]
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
        Task::Win => Some(Button::with_icon("hint", "Hint", Play::Hint).enabled_if(!is_done)),
        Task::Watch { .. } => Some(watch_or_pause(state).primary_if(!is_done)),
        _ => exercise.is_scripted().then(|| watch_or_pause(state)),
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
        _ => {
            [undo(state).enabled_if(exercise.has_begun()), again].into_iter().chain(help).collect()
        }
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
    let toggle = |icon, label, tool| {
        let next = if draft.tool == tool { Tool::EmptyHole } else { tool };
        Button::with_icon(icon, label, Edit::Tool(next)).pressed_if(draft.tool == tool)
    };
    match draft.tool {
        Tool::WinFrom => vec![Button::with_icon("return", "Back", Edit::Discard)],
        Tool::Copy => {
            let has_pegs = draft.line().position().peg_count() > 0;
            let way = Button::with_icon("done", "Show the way", Edit::ShowTheWay).class("big");
            vec![
                undo,
                Button::with_icon("fill", "Fill", Edit::Fill),
                way.enabled_if(has_pegs).primary(),
            ]
        }
        Tool::EmptyHole | Tool::Goal | Tool::Pegs => vec![
            undo,
            toggle("flag", "Move the flag", Tool::Goal),
            toggle("edit", "Edit pegs", Tool::Pegs),
            Button::with_icon("done", "Done", Action::Go(Place::View(draft.opened_from))).primary(),
        ],
    }
}
