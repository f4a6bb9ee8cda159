//! The board, and the words and figures around it.

use super::button::Button;
use super::map::{MapView, map_view};
use super::offers::{copy_my_board, offers_to_go_on, set_aside};
use super::scene::{COLOUR_NAMES, Scene, scene};
use super::status::status;
use super::words::{self, Status};
use super::{learn, puzzles, sharing};
use crate::analysis::{Aim, proofs};
use crate::game::{
    Action, Browse, Draft, Drawer, Edit, Lesson, Manner, Place, Play, Setting, Shown,
};
use crate::game::{State, Step, Tool, View};
use crate::solver::{Goal, Position, Problem, moves_in};

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub heading: String,
    /// The heading names the task, and opens Set up.
    pub opens_setup: bool,
    pub scene: Scene,
    pub status: Status,
    // These stand in the empty corners beside the apex.
    pub corner: Option<Button>,
    pub figures: Vec<Figure>,
    /// The position that an argument is about, with its caption.
    pub inset: Option<(Position, Goal, String)>,
    pub menu: Vec<Button>,
    /// A result's drawing, which has its room from the moment that it is asked for.
    pub game_map: Option<Option<MapView>>,
}

/// A large number, such as the pegs that are left.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The colour of the holes that it counts, in the lesson on colours.
    pub colour: Option<&'static str>,
    pub value: String,
    pub unit: &'static str,
}

pub fn stage(state: &State) -> Stage {
    let (scene, notation) = (scene(state), state.record.notation());
    let usual_labels = scene.position.triangle().holes().map(|hole| notation.hole(hole));
    let is_renumbered = !usual_labels.eq(scene.labels.iter().cloned());
    let (heading, opens_setup) = match state.board.shown() {
        Shown::Lesson(exercise) => (learn::heading(exercise.step), false),
        Shown::Draft(draft) if draft.tool.is_for_wooden_board() => {
            ("Your wooden board".to_owned(), false)
        }
        Shown::Draft(draft) => (words::problem(draft.problem(), notation), false),
        _ if is_renumbered => ("Numbered as in your file".to_owned(), false),
        _ if state.view() == View::Play => {
            (format!("Leave one peg, {}", words::goal(state.problem().goal, notation)), true)
        }
        _ => (puzzles::summary(state.game(), notation, state.today), !state.is_puzzle()),
    };
    let corner = corner(state);
    let has_room = corner.is_none() && state.drawer().is_none() && !state.shows_result();
    let is_drawn = is_result_screen(state) && state.work.slots.breakdown.request().is_some();
    Stage {
        heading,
        opens_setup,
        scene,
        status: status(state),
        corner,
        figures: if has_room { figures(state) } else { Vec::new() },
        inset: inset(state),
        menu: state.board.draft().map_or_else(|| menu(state), setup_menu),
        game_map: is_drawn.then(|| map_view(state)),
    }
}

/// Whether a result has the whole screen. A puzzle that ended earlier leaves room for the others.
pub fn is_result_screen(state: &State) -> bool {
    state.shows_result()
        && state.drawer().is_none()
        && (!state.is_puzzle() || state.board.has_just_ended())
}

fn corner(state: &State) -> Option<Button> {
    let is_watching = state.board.watched().is_some() && state.view() != View::Solutions;
    let has_set_aside = set_aside(state).is_some()
        && matches!(state.view(), View::Play | View::Puzzles)
        && !offers_to_go_on(state);
    let button = match state.board.draft() {
        Some(draft) => draft.can_redo().then(|| Button::with_icon("redo", "Redo", Action::Redo)),
        None => (is_watching || has_set_aside)
            .then(|| Button::with_icon("return", "My game", Play::MyGame)),
    };
    Some(button?.class("tool"))
}

fn inset(state: &State) -> Option<(Position, Goal, String)> {
    let exercise =
        state.board.exercise().filter(|lesson| lesson.step == Step::Score && lesson.is_done())?;
    let (_, needed) = proofs::score_gap(exercise.problem())?;
    Some((needed, exercise.goal, format!("scores {}", words::signed(proofs::score(needed)))))
}

fn figures(state: &State) -> Vec<Figure> {
    let (line, position) = (state.line(), state.line().position());
    let figure = |count: usize, one, many| {
        let unit = if count == 1 { one } else { many };
        vec![Figure { colour: None, value: count.to_string(), unit }]
    };
    match state.board.exercise().map(|exercise| exercise.step) {
        Some(Step::Colours) => (COLOUR_NAMES.into_iter().zip(proofs::colour_counts(position)))
            .map(|(name, count)| Figure {
                colour: Some(name),
                value: count.to_string(),
                unit: if count % 2 == 0 { "even" } else { "odd" },
            })
            .collect(),
        Some(Step::Score) => vec![Figure {
            colour: None,
            value: words::signed(proofs::score(position)),
            unit: "score",
        }],
        Some(Step::FewestMoves) => figure(moves_in(line.played()), "move", "moves"),
        Some(step) if step.lesson() == Lesson::Search => Vec::new(),
        _ if state.is_choosing() || state.view() == View::Solutions => Vec::new(),
        _ => figure(position.peg_count(), "peg left", "pegs left"),
    }
}

fn menu(state: &State) -> Vec<Button> {
    if !matches!(state.view(), View::Play | View::Puzzles) {
        return Vec::new();
    }
    let open =
        |icon, label, drawer| Button::with_icon(icon, label, Action::Go(Place::Drawer(drawer)));
    let counts = Action::Set(Setting::ShowCounts(!state.shows_counts()));
    let counts =
        Button::with_icon("counts", "Show ways to win", counts).pressed_if(state.shows_counts());
    let (is_puzzle, has_goal) = (state.is_puzzle(), state.game().aim() == Aim::Goal);
    let manner = state.board.manner();
    let buttons = [
        (manner == Some(Manner::Follow)).then(|| Button::with_icon("play", "Watch", Play::Watch)),
        matches!(manner, Some(Manner::Watch | Manner::Follow))
            .then(|| Button::with_icon("hand", "Practise", Play::Practise)),
        (has_goal && manner.is_none()).then(|| counts.helps_if(state.hides_answers())),
        (is_puzzle && has_goal)
            .then(|| Button::with_icon("list", "See the solutions", Browse::Puzzle)),
        Some(open("list", "Review the jumps", Drawer::Jumps)),
        Some(open("earlier", "Earlier games", Drawer::Earlier)),
        classic(state.problem()).filter(|_| !is_puzzle),
        (!is_puzzle).then(copy_my_board),
        Some(sharing::share(state)),
        Some(sharing::print(state)),
    ];
    buttons.into_iter().flatten().collect()
}

fn setup_menu(draft: &Draft) -> Vec<Button> {
    let counts = Button::with_icon("counts", "Ways to win", Edit::ShowCounts(!draft.shows_counts));
    let buttons = match draft.tool {
        Tool::Copy | Tool::WinFrom => return Vec::new(),
        Tool::Pegs => vec![
            Button::with_icon("fill", "Fill", Edit::Fill),
            Button::with_icon("clear", "Clear", Edit::Clear),
        ],
        Tool::EmptyHole | Tool::Goal => vec![counts.pressed_if(draft.shows_counts)],
    };
    buttons.into_iter().chain(classic(draft.problem())).collect()
}

fn classic(problem: Problem) -> Option<Button> {
    (problem != Problem::CLASSIC)
        .then(|| Button::with_icon("flag", "Classic game", Edit::Problem(Problem::CLASSIC)))
}
