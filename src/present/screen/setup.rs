//! Set up, and its two screens for a wooden board.

use super::{problem, table};
use crate::analysis::{BadgeRequest, Chance, is_possible};
use crate::game::{Action, Draft, Drawer, Edit, Place, Setting, State, Tool, View};
use crate::notation::{Notation, in_words};
use crate::present::scene::{Scene, finishes};
use crate::present::{Button, Group, Page, Panel, Status, alert, words};
use crate::solver::{Goal, Position, Problem, Triangle};

const NOTATIONS: [(&str, Notation); 3] =
    [("From 1", Notation::FromOne), ("From 0", Notation::FromZero), ("a1, a2, b2", Notation::Bell)];

pub fn set_up(state: &State, draft: &Draft) -> Page {
    let toggle = |icon, label, tool| {
        let next = if draft.tool == tool { Tool::EmptyHole } else { tool };
        Button::with_icon(icon, label, Edit::Tool(next)).pressed_if(draft.tool == tool)
    };
    let (has_flag, is_deeper) = (draft.problem().goal != Goal::Anywhere, state.drawer().is_some());
    let why_not = problem::why_not(draft.problem());
    let mut page = drafting(state, draft);
    match draft.tool {
        Tool::Pegs => page.offers = vec![fill(), Button::with_icon("clear", "Clear", Edit::Clear)],
        Tool::Goal => {
            let anywhere =
                Button::new("Finish anywhere", Edit::Goal(Goal::Anywhere)).pressed_if(!has_flag);
            page.offers = [anywhere].into_iter().chain(why_not).collect();
        }
        _ if why_not.is_some() => page.offers = Vec::from_iter(why_not),
        _ => page.choices = vec![sizes(draft)],
    }
    page.layout = if is_deeper { "split setup deeper" } else { "split setup" };
    page.heading = words::problem(draft.problem(), state.notation());
    page.status = status(state, draft);
    page.warning = alert::failure(state);
    page.toolbar = vec![
        undo(draft),
        toggle("flag", if has_flag { "Move the flag" } else { "Add a flag" }, Tool::Goal),
        toggle("edit", "Edit pegs", Tool::Pegs),
        Button::with_icon("done", "Done", Place::View(draft.opened_from)).primary(),
    ];
    page.panel = Panel::Settings(settings_groups(state, draft));
    if is_deeper {
        (page.progress, page.escape) =
            (Some(Default::default()), Some(Action::Go(Place::View(View::Setup))));
    } else {
        let settings = Button::new("More settings", Place::Drawer(Drawer::Settings));
        page.corner.insert(0, settings.class("tool narrow-only"));
    }
    page
}

fn settings_groups(state: &State, draft: &Draft) -> Vec<Group> {
    let counts = Button::with_icon("counts", "Ways to win", Edit::ShowCounts(!draft.shows_counts));
    let board = [Some(counts.pressed_if(draft.shows_counts)), table::classic_game(draft.problem())];
    let notations = NOTATIONS.map(|(name, notation)| {
        Button::new(name, Setting::Notation(notation)).pressed_if(notation == state.notation())
    });
    vec![
        Group::new("", "pair", board.into_iter().flatten().collect()),
        Group::new("Hole numbers", "segmented", notations.into()),
    ]
}

pub fn choosing_hole(state: &State, draft: &Draft) -> Page {
    Page {
        status: Status::titled("Which hole is empty?", "Tap the hole that is empty on your board."),
        offers: vec![table::copy_my_board().note("if it is half played".to_owned())],
        toolbar: vec![back()],
        ..drafting(state, draft)
    }
}

pub fn copying_board(state: &State, draft: &Draft) -> Page {
    let way = Button::with_icon("done", "Show the way", Edit::ShowTheWay).class("big");
    let has_pegs = draft.line().position().peg_count() > 0;
    let how = "Tap each hole that has one, or swipe across them.";
    Page {
        status: Status::titled("Where are your pegs?", how),
        toolbar: vec![back(), undo(draft), fill(), way.enabled_if(has_pegs).primary()],
        ..drafting(state, draft)
    }
}

fn drafting(state: &State, draft: &Draft) -> Page {
    Page {
        layout: "full",
        heading: "Your wooden board".to_owned(),
        scene: Some(scene(state, draft)),
        corner: Vec::from_iter(draft.can_redo().then(|| table::redo().class("tool"))),
        escape: Some(Edit::Discard.into()),
        ..Page::default()
    }
}

fn undo(draft: &Draft) -> Button {
    Button::with_icon("undo", "Undo", Action::Undo).enabled_if(draft.can_undo())
}

fn fill() -> Button {
    Button::with_icon("fill", "Fill", Edit::Fill)
}

fn back() -> Button {
    Button::with_icon("return", "Back", Edit::Discard)
}

/// Each tool draws the position that its figures are about.
fn scene(state: &State, draft: &Draft) -> Scene {
    let Problem { start, goal } = draft.problem();
    let (full, mut scene) = (Position::full(start.triangle()), Scene::of(state, goal).choosing());
    match draft.tool {
        Tool::EmptyHole if start.sole_vacancy().is_some() => scene.position = start,
        Tool::EmptyHole => scene.position = full,
        Tool::WinFrom => (scene.position, scene.goal) = (full, Goal::Anywhere),
        Tool::Goal => scene.ringed = finishes(state).unwrap_or_default(),
        Tool::Pegs | Tool::Copy => scene.is_marking = true,
    }
    if let Some(chances) = state.work.slots.badges.answer().filter(|_| draft.shows_counts) {
        scene.badges = start.triangle().holes().zip(chances.iter().copied()).collect();
    }
    scene
}

fn sizes(draft: &Draft) -> Group {
    let boards = Triangle::all().map(|triangle| {
        Button::new(words::board(triangle), Edit::Side(triangle))
            .pressed_if(triangle == draft.line().start().triangle())
    });
    Group::new("", "segmented", boards.collect())
}

fn status(state: &State, draft: &Draft) -> Status {
    let badges = &state.work.slots.badges;
    if state.work.slots.paste.percent().is_some() {
        return Status::plain("Reading…");
    }
    if draft.shows_counts && badges.percent().is_some() {
        return Status::thinking();
    }
    let (title, text) = match draft.tool {
        Tool::EmptyHole if !is_possible(draft.problem()) => {
            ("Which hole is empty?", "From this start, the goal can’t be reached.")
        }
        Tool::EmptyHole => ("Which hole is empty?", "Tap it."),
        Tool::Goal => ("Where should the last peg end?", &*goals(state, draft).unwrap_or_default()),
        _ => ("Where are the pegs?", "Tap a hole to add or remove one, or swipe across several."),
    };
    let counted = badges.answer().filter(|_| draft.shows_counts).map(|chances| {
        let goal = match badges.request() {
            Some(&BadgeRequest::Starts(_, goal)) => words::goal(goal, state.notation()),
            _ => "in each hole".to_owned(),
        };
        match chances.contains(&Chance::Uncounted) {
            true => format!("A tick means that one peg can be left {goal}."),
            false => format!("The numbers are the ways to leave one peg {goal}."),
        }
    });
    Status::titled(title, counted.unwrap_or(text.to_owned()))
}

fn goals(state: &State, draft: &Draft) -> Option<String> {
    let possible = finishes(state)?;
    let holes = in_words(possible.len() as u64, "ringed hole");
    Some(match draft.problem().goal {
        _ if possible.is_empty() => "From here no game ends with one peg.".to_owned(),
        Goal::Hole(flag) if !possible.contains(&flag) => {
            format!("It can’t end at the flag, only in the {holes}.")
        }
        _ => format!("It can end in the {holes}."),
    })
}
