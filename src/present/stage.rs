//! The board, and the words and figures around it.

use super::button::Button;
use super::map::{MapView, lost_game};
use super::offers::{copy_my_board, offers, offers_to_go_on};
use super::scene::{COLOUR_NAMES, Scene, scene};
use super::status::status;
use super::words::{self, Status};
use super::{learn, puzzles, sharing};
use crate::analysis::{Aim, proofs};
use crate::game::{
    Action, Browse, Drawer, Edit, Lesson, Place, Play, Setting, State, Step, Tool, View,
};
use crate::solver::{Problem, moves_in};

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub heading: String,
    /// The heading names the problem, and opens Set up.
    pub opens_setup: bool,
    pub scene: Scene,
    pub status: Status,
    // These stand in the empty corners beside the apex.
    pub way_back: Option<Button>,
    pub figures: Vec<Figure>,
    pub lost_map: Option<MapView>,
    pub menu: Vec<Button>,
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
    let is_wooden = state.tool().is_some_and(Tool::is_for_wooden_board);
    let (scene, notation) = (scene(state), state.record.notation());
    let is_renumbered = !scene
        .position
        .triangle()
        .holes()
        .map(|hole| notation.hole(hole))
        .eq(scene.labels.iter().cloned());
    let heading = match (state.board.exercise(), state.view()) {
        (Some(exercise), _) => learn::heading(exercise.step),
        _ if is_wooden => "Your wooden board".to_owned(),
        _ if is_renumbered => "Numbered as in your file".to_owned(),
        (_, View::Setup) => words::problem(state.shown_problem(), notation),
        _ => puzzles::summary(state.game(), notation, state.today),
    };
    let (way_back, lost_map) = (way_back(state), lost_game(state));
    let has_room = way_back.is_none() && lost_map.is_none() && state.drawer().is_none();
    Stage {
        heading,
        opens_setup: !is_wooden
            && !is_renumbered
            && !state.is_puzzle()
            && state.view() != View::Learn,
        scene,
        status: status(state),
        way_back,
        figures: if has_room { figures(state) } else { Vec::new() },
        lost_map,
        menu: menu(state),
    }
}

fn way_back(state: &State) -> Option<Button> {
    let is_watching = state.board.watched().is_some() && state.view() != View::Solutions;
    let has_set_aside = state.board.hand.set_aside().is_some()
        && state.view() == View::Play
        && !offers_to_go_on(state);
    (is_watching || has_set_aside)
        .then(|| Button::with_icon("return", "My game", Play::MyGame).class("tool"))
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
    let classic = Button::with_icon("flag", "Classic game", Edit::Problem(Problem::CLASSIC));
    let solutions = Button::with_icon("list", "See the solutions", Browse::Puzzle);
    let (is_puzzle, has_goal) = (state.is_puzzle(), state.game().aim() == Aim::Goal);
    let buttons = [
        has_goal.then_some(counts),
        (is_puzzle && has_goal).then_some(solutions),
        Some(open("list", "Review the jumps", Drawer::Jumps)),
        Some(open("earlier", "Earlier games", Drawer::Earlier)),
        (state.problem() != Problem::CLASSIC && !is_puzzle).then_some(classic),
        Some(copy_my_board()).filter(|copy| !is_puzzle && !offers(state).contains(copy)),
        Some(sharing::share(state)),
    ];
    buttons.into_iter().flatten().collect()
}
