//! A line that is watched, followed or practised, and its card.

use super::problem;
use super::table::{self, at_table};
use crate::analysis::Aim;
use crate::analysis::taught::Win;
use crate::game::{Action, Drawer, Line, Notice, Pace, Place, Play, Practice, Screen, State};
use crate::notation::in_words;
use crate::present::scene::{Scene, taught_shape};
use crate::present::{Button, Page, Status, sharing, words};
use crate::solver::{Jump, moves_in};

const OPEN_CARD: Action = Action::Go(Place::Drawer(Drawer::Card));

/// A solution that has been watched to its end leads on to all the others.
pub fn watching(state: &State, line: &Line) -> Page {
    let rescue = state.rescue().filter(|_| falls_short(state, line));
    let rescue =
        rescue.map(|it| Button::new(format!("Win from jump {}", it.step + 1), Play::Rescue));
    let mut page = along(state, line);
    page.offers = vec![rescue.or_else(|| start_again(state, line)).unwrap_or_else(follow_along)];
    if let Some(name) = table::solution_name(state).filter(|_| line.upcoming().is_none()) {
        page.status = Status::titled(format!("That was {name}."), "");
        page.offers = vec![table::see_all(state).map_or_else(follow_along, Button::primary)];
    }
    if line.upcoming().is_none() {
        page.status.unseen = latest_jump(state, line).to_string();
    }
    page.menu = vec![follow_along(), practise()];
    page.track = state.drawer().is_none().then_some((line.cursor(), line.jumps().len()));
    page.toolbar = player(state);
    at_table(state, page)
}

/// A win that is followed leads on to its card.
pub fn following(state: &State, line: &Line) -> Page {
    let (has_more, mut page) = (line.upcoming().is_some(), along(state, line));
    let [back, forward] = steps(line, [Action::Undo, Action::Redo]);
    name_part(&mut page, line);
    let refusal = "That isn’t this line’s jump. Move the peg that has the arrow.";
    page.status = page.status.refusing(state.notice(), refusal);
    page.menu = vec![Button::with_icon("play", "Watch", Play::Watch), practise()];
    page.offers = Vec::from_iter(start_again(state, line).or((!has_more).then(show_card)));
    page.toolbar = vec![back, forward.class("big").primary_if(has_more)];
    at_table(state, page)
}

/// Peek opens the card, and leaves an arrow on the board.
pub fn practising(state: &State, line: &Line, Practice { slips, peeks }: Practice) -> Page {
    let (goal, mut page) = (state.game().goal, along(state, line));
    let (slips, peeked) =
        (in_words(slips.into(), "wrong jump"), state.board().hint.and(line.upcoming()));
    let is_off_flag = line.end().peg_count() == 1 && !goal.is_met(line.end());
    let flag = if is_off_flag { " The last peg is not at the flag." } else { "" };
    let (took, made) = (in_words(peeks.into(), "peek"), format!("made {slips}.{flag}"));
    page.status = match (line.upcoming(), peeked) {
        (None, _) if peeks == 0 => Status::titled("Done from memory!", format!("You {made}")),
        (None, _) => Status::titled("Done.", format!("You took {took} and {made}")),
        (_, Some(_)) => progress(state, line),
        (_, None) => Status::titled(jump_name(line, line.cursor()), "Make it from memory."),
    };
    let has_won = state.notice() == Some(&Notice::Finished) && line.position().peg_count() == 1;
    let is_celebrating = has_won && peeks == 0;
    page.scene = Some(Scene { arrow: peeked, is_celebrating, ..Scene::of(state, goal) });
    name_part(&mut page, line);
    page.status =
        page.status.refusing(state.notice(), "That jump would lose. Try another, or Peek.");
    let next = line.upcoming().is_none().then(|| another_hole(state).unwrap_or_else(show_card));
    page.offers = Vec::from_iter(start_again(state, line).or(next));
    page.toolbar =
        vec![table::undo(state), Button::with_icon("peek", "Peek", OPEN_CARD), table::solve()];
    page.arrows = None;
    at_table(state, page)
}

/// The card lies over the screen `under` it, and leads on to practice.
pub fn card(state: &State, mut under: Page) -> Page {
    let next = match state.screen_at_table() {
        Screen::Practising(line, _) if line.upcoming().is_some() => {
            Some(Button::new("Back to practice", Place::View(state.view())))
        }
        Screen::Watching(_) | Screen::Following(_) => {
            Some(Button::new("Practise from memory", Play::Practise))
        }
        _ => another_hole(state),
    };
    under.toolbar = vec![sharing::print(state), sharing::share(state)];
    under.toolbar.extend(next.map(|next| next.class("big").primary()));
    under.menu.retain(|item| item.label != "Print" && item.label != "Share");
    (under.layout, under.offers) = ("compact keepsake", Vec::new());
    under
}

/// Where the line is the taught win, its part heads the status and is lit on the board.
fn name_part(page: &mut Page, line: &Line) {
    let Some(win) = line.upcoming().and(Win::beginning(line.start(), line.jumps())) else { return };
    if let Some(index) = win.parts.iter().position(|(_, steps)| steps.contains(&line.cursor())) {
        let name = words::capitalised(words::part(win.parts[index].0));
        let title = format!("{name}, {} of {}.", index + 1, win.parts.len());
        page.status = Status::titled(title, page.status.to_string());
        page.scene.iter_mut().for_each(|scene| scene.shape = taught_shape(line));
    }
}

fn show_card() -> Button {
    Button::new("Show a card to keep", OPEN_CARD).primary()
}

fn another_hole(state: &State) -> Option<Button> {
    problem::wooden("Try another hole", state).map(Button::primary)
}

/// What every line has, however one goes along it.
fn along(state: &State, line: &Line) -> Page {
    let can_restart = line.cursor() > 0 && state.drawer().is_none();
    Page {
        scene: Some(Scene { arrow: arrow(state), ..Scene::of(state, state.game().goal) }),
        corner: vec![table::my_game()],
        status: match shortfall(state, line) {
            Some(shortfall) if line.upcoming().is_none() => Status::titled(shortfall, ""),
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
    let is_slow = !state.board().is_playing || state.record.pace() <= Pace::Slow;
    state.line().upcoming().filter(|_| is_slow)
}

/// How a line falls short of what the game asks, if it does.
pub fn shortfall(state: &State, line: &Line) -> Option<String> {
    let (game, pegs) = (state.game(), line.end().peg_count());
    (!game.is_won_by(line.jumps())).then(|| match pegs {
        1 if game.aim() == Aim::Goal => "A win, but not at the flag.".to_owned(),
        _ if falls_short(state, line) && !game.line.is_over() => words::beyond_winning(pegs),
        _ => format!("This game leaves {}.", words::pegs(pegs)),
    })
}

/// `Jump 3 of 13.`
fn jump_name(line: &Line, step: usize) -> String {
    format!("Jump {} of {}.", step + 1, line.jumps().len())
}

/// The jump that has just been made.
pub fn latest_jump(state: &State, line: &Line) -> Status {
    let spoken = line.played().last().map(|&jump| words::spoken(jump, state.notation()) + ".");
    Status::titled(jump_name(line, line.cursor().saturating_sub(1)), spoken.unwrap_or_default())
}

pub fn progress(state: &State, line: &Line) -> Status {
    let (step, pegs) = (line.cursor(), line.end().peg_count());
    let is_changed =
        state.rescue().is_some_and(|rescue| rescue.plan == line.jumps() && rescue.step == step);
    let text = match (line.upcoming(), state.game().aim(), pegs) {
        (None, Aim::Moves(_), 1) => &format!("That took {} moves.", moves_in(line.jumps())),
        (None, _, 1) => "One peg is left, and that’s a win.",
        (None, ..) => &words::pegs_left(pegs),
        _ if is_changed => "Up to here it is your game. Now it makes a better jump.",
        _ if arrow(state).is_none() => return latest_jump(state, line),
        (Some(next), ..) => &words::directions(next, line.start().triangle()),
    };
    Status::titled(line.upcoming().map_or("Done.".into(), |_| jump_name(line, step)), text)
}
