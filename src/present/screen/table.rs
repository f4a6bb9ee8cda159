//! What the screens of Play and Puzzles have in common: the heading, the menu and the drawers.

use super::problem;
use crate::analysis::{Aim, is_slow_to_count, is_small_board};
use crate::game::{Action, Awaited, Browse, Drawer, Edit, Game, Notice};
use crate::game::{Place, Play, Setting, State, Tool, View};
use crate::import::Pasted;
use crate::notation::grouped;
use crate::present::{Button, Page, Panel, Status, alert, pasted, puzzles, sharing, words};
use crate::solver::Problem;

pub const SET_UP: (&str, View) = ("Set up", View::Setup);

/// Completes the `page` of a screen at which a game is played. Its menu gains the usual items.
pub fn at_table(state: &State, page: Page) -> Page {
    let (notation, has_drawer) = (state.notation(), state.drawer().is_some());
    let (layout, panel) = match state.is_puzzle() {
        _ if has_drawer => ("compact", Panel::Drawer),
        // The challenges are slow to count and draw, so they follow the first screen, as games do.
        true if state.record.is_partial() => ("split puzzles", Panel::None),
        true => ("split puzzles", Panel::Puzzles),
        false => ("full", page.panel),
    };
    let heading = match state.is_puzzle() {
        true => puzzles::summary(state.game(), notation, state.today),
        false => format!("Leave one peg, {}", words::goal(state.problem().goal, notation)),
    };
    let (waiting, board) = (problem::progress(state), state.board());
    let offers = pressing_offers(state).unwrap_or(page.offers);
    let is_asked = board.hint.is_some() || board.awaited.is_some() || state.shows_counts();
    let mut menu = [page.menu, menu(state)].concat();
    menu.retain(|item| offers.iter().all(|offer| offer.label != item.label));
    Page {
        layout: if page.layout.is_empty() { layout } else { page.layout },
        has_calendar: state.is_puzzle() && !has_drawer,
        heading,
        heading_leads: (!state.is_puzzle()).then_some(SET_UP),
        figures: page.figures.into_iter().filter(|_| !has_drawer).collect(),
        menu,
        status: awaited(state).unwrap_or(page.status),
        // Nobody has asked for a result's map, or for advice that isn't shown.
        warning: alert::failure(state).filter(|_| is_asked && !state.hides_answers()),
        waiting,
        sides: if offers.len() < 2 && waiting.is_none() { page.sides } else { [None, None] },
        offers,
        progress: (panel == Panel::Puzzles).then(Default::default),
        panel,
        escape: has_drawer.then_some(Action::Go(Place::View(state.view()))),
        ..page
    }
}

/// Why what the player asked for isn't on the board yet.
fn awaited(state: &State) -> Option<Status> {
    match state.board().awaited.as_ref()? {
        Awaited::Linked(..) | Awaited::Solution(..) if state.hides_answers() => Some(
            Status::plain("The link has jumps for this puzzle. They stay hidden until you ask."),
        ),
        Awaited::Solution(..) => problem::uncounted(state),
        _ if state.work.has_failed() => problem::uncounted(state),
        _ => Some(Status::thinking()),
    }
}

/// The offers that come before a screen's own.
fn pressing_offers(state: &State) -> Option<Vec<Button>> {
    let awaited = &state.board().awaited;
    let wants_count = matches!(awaited, Some(Awaited::Solution(..)))
        || (state.shows_game()
            && state.shows_counts()
            && is_slow_to_count(state.line().position()));
    match (state.notice(), awaited) {
        (Some(Notice::Pasted(pasted)), _) => Some(after_paste(state, pasted)),
        _ if problem::progress(state).is_some() => Some(Vec::new()),
        (_, Some(Awaited::Linked(..) | Awaited::Solution(..))) if state.hides_answers() => {
            Some(vec![Button::new("Show the link’s jumps", Play::Reveal).helps_if(true)])
        }
        _ if wants_count && problem::needs_count(state) => Some(vec![problem::count()]),
        _ => None,
    }
}

fn after_paste(state: &State, pasted: &Pasted) -> Vec<Button> {
    let other = pasted.other.as_ref().map(|(difference, reading)| {
        Button::new(pasted::other_reading(difference, reading), Edit::OtherReading(reading.clone()))
    });
    let watch = Button::new("Watch it", Play::Show(state.line().clone()));
    other.into_iter().chain(state.line().upcoming().map(|_| watch.primary())).collect()
}

fn menu(state: &State) -> Vec<Button> {
    let open = |icon, label, drawer| Button::with_icon(icon, label, Place::Drawer(drawer));
    let counts = Setting::ShowCounts(!state.shows_counts());
    let counts =
        Button::with_icon("counts", "Show ways to win", counts).pressed_if(state.shows_counts());
    let (is_puzzle, has_goal) = (state.is_puzzle(), state.game().aim() == Aim::Goal);
    let buttons = [
        (has_goal && state.shows_game()).then(|| counts.helps_if(state.hides_answers())),
        (is_puzzle && has_goal)
            .then(|| Button::with_icon("list", "See the solutions", Browse::Open(None))),
        Some(open("list", "Review the jumps", Drawer::Jumps)),
        Some(open("earlier", "Earlier games", Drawer::Earlier)),
        classic_game(state.problem()).filter(|_| !is_puzzle),
        (!is_puzzle).then(win_on_my_board),
        (!is_puzzle).then(copy_my_board),
        sharing::daily_result(state),
        Some(sharing::share(state)),
        Some(sharing::print(state)),
    ];
    buttons.into_iter().flatten().collect()
}

/// The game that My game leads to, if that has anything in it.
pub fn set_aside(state: &State) -> Option<&Game> {
    state.table().hand.set_aside().filter(|game| game.is_stored())
}

pub fn my_game() -> Button {
    Button::with_icon("return", "My game", Play::MyGame).class("tool")
}

pub fn undo(state: &State) -> Button {
    Button::with_icon("undo", "Undo", Action::Undo)
        .enabled_if(state.line().cursor() > 0 || state.has_earlier_game())
}

pub fn redo() -> Button {
    Button::with_icon("redo", "Redo", Action::Redo)
}

pub fn restart() -> Button {
    Button::with_icon("restart", "Restart", Action::Restart)
}

pub fn solve() -> Button {
    Button::with_icon("solve", "Solve", Play::Solve)
}

pub fn rewind(state: &State) -> Option<Button> {
    let label = format!("Rewind to jump {}", state.rescue()?.step + 1);
    Some(Button::with_icon("back", &label, Play::Rewind))
}

pub fn classic_game(problem: Problem) -> Option<Button> {
    (problem != Problem::CLASSIC)
        .then(|| Button::with_icon("flag", "Classic game", Edit::Problem(Problem::CLASSIC)))
}

pub fn win_on_my_board() -> Button {
    Button::with_icon("steps", "Win on my wooden board", Edit::Tool(Tool::WinFrom))
}

/// Leads from the solution on the board to all the others.
pub fn see_all(state: &State) -> Option<Button> {
    let total = state.solution().and(state.total()).filter(|&total| total > 1)?;
    let label =
        if total < 1_000_000 { &format!("See all {}", grouped(total)) } else { "See them all" };
    Some(Button::with_icon("list", label, Browse::Open(Some(state.line().clone()))))
}

/// `solution 252 of 6,816`
pub fn solution_name(state: &State) -> Option<String> {
    let [number, total] = [state.solution()?.row.number, state.total()?].map(grouped);
    Some(format!("solution {number} of {total}"))
}

pub fn copy_my_board() -> Button {
    Button::with_icon("copy", "Copy my board", Edit::Tool(Tool::Copy))
}

/// For a puzzle that has been solved, or given up.
pub fn its_map(state: &State) -> Option<Button> {
    let is_open =
        state.is_puzzle() && state.offers_solutions() && is_small_board(state.problem().start);
    is_open.then(|| Button::with_icon("list", "See its map", Browse::Open(None)))
}
