//! A line that is watched, followed or practised, and the card that ends a practice.

use super::problem;
use super::table::{self, at_table};
use crate::analysis::Aim;
use crate::game::{Action, Drawer, Line, Notice, Pace, Place, Play, Practice, State};
use crate::notation::in_words;
use crate::present::button::Button;
use crate::present::page::Page;
use crate::present::scene::Scene;
use crate::present::words::{self, Status};
use crate::solver::{Jump, moves_in};

pub fn watching(state: &State, line: &Line) -> Page {
    let rescue = state.rescue().filter(|_| falls_short(state, line));
    let rescue =
        rescue.map(|it| Button::new(format!("Win from jump {}", it.step + 1), Play::Rescue));
    let page = Page {
        menu: vec![practise()],
        offers: vec![rescue.or_else(|| start_again(state, line)).unwrap_or_else(follow_along)],
        track: state.drawer().is_none().then_some((line.cursor(), line.jumps().len())),
        toolbar: player(state),
        ..along(state, line)
    };
    at_table(state, page)
}

/// A win that is followed leads on to practice.
pub fn following(state: &State, line: &Line) -> Page {
    let (has_more, page) = (line.upcoming().is_some(), along(state, line));
    let next = (!has_more).then(|| Button::new("Practise from memory", Play::Practise).primary());
    let [back, forward] = steps(line, [Action::Undo, Action::Redo]);
    let page = Page {
        menu: vec![Button::with_icon("play", "Watch", Play::Watch), practise()],
        status: page.status.refusing(
            state.notice(),
            "That isn’t this line’s jump. Move the peg that has the arrow.",
        ),
        offers: Vec::from_iter(start_again(state, line).or(next)),
        toolbar: vec![back, forward.class("big").primary_if(has_more)],
        ..page
    };
    at_table(state, page)
}

/// A practice leads on to a card.
pub fn practising(state: &State, line: &Line, Practice { slips, peeks }: Practice) -> Page {
    let (slips, peeked) = (
        in_words(slips.into(), "wrong jump"),
        line.upcoming().filter(|_| state.board().hint.is_some()),
    );
    let status = match (line.upcoming(), peeked) {
        (None, _) if peeks == 0 => {
            Status::titled("Done from memory!", format!("You made {slips}."))
        }
        (None, _) => Status::titled(
            "Done.",
            format!("You took {} and made {slips}.", in_words(peeks.into(), "peek")),
        ),
        (_, Some(next)) => Status::titled(
            jump_name(line, line.cursor()),
            words::directions(next, line.start().triangle()),
        ),
        (_, None) => Status::titled(jump_name(line, line.cursor()), "Make it from memory."),
    };
    let has_won = state.notice() == Some(&Notice::Finished) && line.position().peg_count() == 1;
    let card = Button::new("Show a card to keep", Action::Go(Place::Drawer(Drawer::Card)));
    let peek = Button::with_icon("peek", "Peek", Play::Hint).enabled_if(line.upcoming().is_some());
    let page = Page {
        scene: Some(Scene {
            arrow: peeked,
            is_celebrating: has_won && peeks == 0,
            ..Scene::of(state, state.game().goal)
        }),
        status: status.refusing(state.notice(), "That jump would lose. Try another, or Peek."),
        offers: Vec::from_iter(
            start_again(state, line).or(line.upcoming().is_none().then(|| card.primary())),
        ),
        toolbar: vec![table::undo(state), peek, table::solve()],
        arrows: None,
        ..along(state, line)
    };
    at_table(state, page)
}

/// The card lies over the screen `under` it, and leads on to another hole.
pub fn card(state: &State, under: Page) -> Page {
    let offers = Vec::from_iter(problem::wooden("Try another hole", state).map(Button::primary));
    Page { layout: "compact keepsake", offers, toolbar: Vec::new(), ..under }
}

/// What every line has, however one goes along it.
fn along(state: &State, line: &Line) -> Page {
    let can_restart = line.cursor() > 0 && state.drawer().is_none();
    Page {
        scene: Some(Scene { arrow: arrow(state), ..Scene::of(state, state.game().goal) }),
        corner: Some(table::my_game()),
        status: match shortfall(state, line) {
            Some(shortfall) => Status::titled(shortfall, progress(state, line).to_string()),
            None => progress(state, line),
        },
        sides: [None, can_restart.then(|| table::restart().class("side"))],
        arrows: Some([Action::Undo, Action::Redo]),
        keeps_awake: line.upcoming().is_some(),
        ..Page::default()
    }
}

pub fn player(state: &State) -> Vec<Button> {
    let [back, forward] = steps(state.line(), [Action::Undo, Action::Redo]);
    vec![back, watch_or_pause(state).primary(), forward]
}

pub fn steps(line: &Line, [back, forward]: [Action; 2]) -> [Button; 2] {
    [
        Button::with_icon("back", "Step back", back).enabled_if(line.cursor() > 0),
        Button::with_icon("forward", "Step forward", forward).enabled_if(line.upcoming().is_some()),
    ]
}

pub fn watch_or_pause(state: &State) -> Button {
    match state.line().upcoming() {
        _ if state.board().is_playing => Button::with_icon("pause", "Pause", Play::Pause),
        Some(_) => Button::with_icon("play", "Watch", Play::Watch),
        None => Button::with_icon("play", "Replay", Play::Watch),
    }
}

pub fn follow_along() -> Button {
    Button::with_icon("steps", "Follow along", Play::FollowAlong)
}

fn practise() -> Button {
    Button::with_icon("hand", "Practise", Play::Practise)
}

/// Whether the line is the best that there is, and still leaves several pegs.
fn falls_short(state: &State, line: &Line) -> bool {
    line.end().peg_count() > 1 && state.advice().is_some_and(|advice| advice.best == line.jumps())
}

fn start_again(state: &State, line: &Line) -> Option<Button> {
    let button =
        problem::wooden("Start again and win", state).filter(|_| falls_short(state, line))?;
    Some(button.primary_if(line.upcoming().is_none()))
}

/// The line's next jump, unless it plays too fast for an arrow to be read.
pub fn arrow(state: &State) -> Option<Jump> {
    state
        .line()
        .upcoming()
        .filter(|_| !state.board().is_playing || state.record.pace() <= Pace::Slow)
}

/// How a line falls short of what the game asks, if it does.
pub fn shortfall(state: &State, line: &Line) -> Option<String> {
    let (game, pegs) = (state.game(), line.end().peg_count());
    let is_best =
        !game.line.is_over() && state.advice().is_some_and(|advice| advice.best == line.jumps());
    (!game.is_won_by(line.jumps())).then(|| match pegs {
        1 if game.aim() == Aim::Goal => "A win, though not at the flag.".to_owned(),
        _ if is_best => words::beyond_winning(pegs),
        _ => format!("This game leaves {}.", words::pegs(pegs)),
    })
}

/// `Jump 3 of 13.`
pub fn jump_name(line: &Line, step: usize) -> String {
    format!("Jump {} of {}.", step + 1, line.jumps().len())
}

pub fn progress(state: &State, line: &Line) -> Status {
    let (step, pegs) = (line.cursor(), line.end().peg_count());
    let is_changed =
        state.rescue().is_some_and(|rescue| rescue.plan == line.jumps() && rescue.step == step);
    let Some(next) = line.upcoming() else {
        return Status::titled(
            "Done.",
            match (state.game().aim(), pegs) {
                (Aim::Moves(_), 1) => format!("That took {} moves.", moves_in(line.jumps())),
                (_, 1) => "One peg is left, and that’s a win.".to_owned(),
                _ => format!("{} are left.", words::capitalised(&words::pegs(pegs))),
            },
        );
    };
    match words::directions(next, line.start().triangle()) {
        _ if is_changed => Status::titled(
            jump_name(line, step),
            "Up to here it is your game. Now it makes a better jump.",
        ),
        _ if arrow(state).is_none() => Status::titled(jump_name(line, step.saturating_sub(1)), ""),
        directions => Status::titled(jump_name(line, step), directions),
    }
}
