//! The few buttons that this moment needs, above the toolbar.

use super::button::Button;
use super::status::{is_impossible, needs_count};
use super::{pasted, search, sharing};
use crate::analysis::{Aim, is_possible, is_slow_to_count, is_small_board};
use crate::game::{
    Action, Browse, Challenge, Drawer, Edit, Exercise, Game, Grade, Lesson, Line, Maker,
};
use crate::game::{
    Awaited, Manner, Notice, Place, Play, Puzzle, Searching, Shown, State, Tool, View,
};
use crate::import::Pasted;
use crate::notation::grouped;
use crate::solver::{Goal, Problem, Triangle};

/// The second is the likelier.
type Pair = [Option<Button>; 2];

pub fn offers(state: &State) -> Vec<Button> {
    let offers = match (state.notice(), state.board.shown()) {
        (Some(Notice::Pasted(pasted)), _) => after_paste(state, pasted),
        _ if waiting(state).is_some() => [None, None],
        (_, Shown::Lesson(exercise)) => [None, in_lesson(state, exercise)],
        (_, Shown::Draft(draft)) if draft.tool == Tool::WinFrom => {
            [None, Some(copy_my_board().note("if it is half played".to_owned()))]
        }
        (_, Shown::Draft(_)) => [None, why_not(state)],
        _ if needs_count(state) => {
            [None, Some(Button::new("Count the solutions", Browse::Count).primary())]
        }
        _ if state.view() == View::Solutions => in_solutions(state),
        _ if state.drawer() == Some(Drawer::Card) => {
            [None, wooden("Try another hole", state).map(Button::primary)]
        }
        _ if matches!(state.board.awaited(), Some(Awaited::Linked(..))) => {
            [None, Some(Button::new("Show the link’s jumps", Play::Reveal).helps_if(true))]
        }
        (_, Shown::Watched(line, _) | Shown::Practice(line, _)) => along_a_line(state, line),
        // The other of a result's two stands in the toolbar.
        (_, Shown::Game) if state.shows_result() => [None, after_the_game(state).1],
        (_, Shown::Game) => in_game(state),
    };
    offers.into_iter().flatten().collect()
}

/// How far the long work has got that the player is waiting for, in percent.
pub fn waiting(state: &State) -> Option<u8> {
    let slots = &state.work.slots;
    let is_slow = is_slow_to_count(state.problem().start);
    let is_shown = !matches!(state.view(), View::Learn | View::Setup);
    let lookup = slots.list.percent().filter(|&percent| percent > 0);
    slots.count.percent().or(lookup).filter(|_| is_slow && is_shown)
}

/// Whether the game that was set aside is of the problem on the board, which has no jumps yet.
pub(super) fn offers_to_go_on(state: &State) -> bool {
    let is_unplayed = state.board.shows_game() && state.line().jumps().is_empty();
    is_unplayed && set_aside(state).is_some_and(|game| game.problem() == state.problem())
}

/// The game that My game leads to, if that has anything in it.
pub(super) fn set_aside(state: &State) -> Option<&Game> {
    state.board.hand.set_aside().filter(|game| game.is_stored())
}

pub(super) fn copy_my_board() -> Button {
    Button::with_icon("copy", "Copy my board", Edit::Tool(Tool::Copy))
}

fn in_lesson(state: &State, exercise: &Exercise) -> Option<Button> {
    let classic = Button::new("Search the classic game", Action::Search(Searching::UseClassic));
    let turn = exercise.turned().map(|_| Button::new("Turn the board", Play::TurnBoard));
    turn.or(search::is_too_large(state).then_some(classic)).map(Button::primary)
}

fn in_solutions(state: &State) -> Pair {
    if !state.is_puzzle() && state.problem().start.sole_vacancy().is_some() {
        return if is_impossible(state) { when_impossible(state) } else { [None, None] };
    }
    let total = Problem::CLASSIC.solve().map_or(0, |solutions| solutions.count());
    let classic =
        Button::new(format!("See the classic {}", grouped(total)), Edit::Problem(Problem::CLASSIC));
    let can_reveal = state.hides_answers() && state.game().aim() == Aim::Goal;
    let reveal = can_reveal.then(|| Button::new("Show the answers", Play::Reveal).helps_if(true));
    let has_none = !state.offers_solutions() || is_impossible(state);
    [
        reveal.or_else(|| finish_anywhere(state).filter(|_| is_impossible(state))),
        Some(classic.primary_if(has_none)),
    ]
}

fn after_paste(state: &State, pasted: &Pasted) -> Pair {
    let other = pasted.other.as_ref().map(|(difference, reading)| {
        Button::new(pasted::other_reading(difference, reading), Edit::OtherReading(reading.clone()))
    });
    let watch = Button::new("Watch it", Play::Show(state.line().clone()));
    [other, state.line().upcoming().map(|_| watch.primary())]
}

/// A win that is followed leads on to practice, that to a card, and the card to another hole.
fn along_a_line(state: &State, line: &Line) -> Pair {
    let is_done = line.upcoming().is_none();
    let is_best = state.advice().is_some_and(|advice| advice.best == line.jumps());
    let better = match (state.rescue(), state.board.manner()) {
        _ if !is_best || line.end().peg_count() == 1 => None,
        (Some(rescue), Some(Manner::Watch)) => {
            Some(Button::new(format!("Win from jump {}", rescue.step + 1), Play::Rescue))
        }
        _ => wooden("Start again and win", state).map(|button| button.primary_if(is_done)),
    };
    let card = Action::Go(Place::Drawer(Drawer::Card));
    let next = match state.board.manner() {
        Some(Manner::Watch) => Some(Button::with_icon("steps", "Follow along", Play::FollowAlong)),
        _ if !is_done => None,
        Some(Manner::Follow) => Some(Button::new("Practise from memory", Play::Practise).primary()),
        _ => Some(Button::new("Show a card to keep", card).primary()),
    };
    [None, better.or(next)]
}

fn in_game(state: &State) -> Pair {
    let offer = match state.line().jumps() {
        _ if is_impossible(state) => return when_impossible(state),
        _ if state.board.hint().is_some() => rewind(state),
        _ if offers_to_go_on(state) => {
            Some(Button::new("Go on with my game", Play::MyGame).primary())
        }
        [] if state.is_puzzle() => sharing::daily_result(state).or_else(|| its_map(state)),
        [] => wooden("Win on my wooden board", state),
        _ => None,
    };
    [None, offer]
}

/// For a puzzle that has been solved, or given up.
fn its_map(state: &State) -> Option<Button> {
    let is_open =
        state.is_puzzle() && state.offers_solutions() && is_small_board(state.problem().start);
    is_open.then(|| Button::with_icon("list", "See its map", Browse::Puzzle))
}

/// Asks for the empty hole of a wooden board, and leads to the taught win.
fn wooden(label: &str, state: &State) -> Option<Button> {
    let is_classic = state.line().start().triangle() == Triangle::CLASSIC;
    (is_classic && !state.is_puzzle()).then(|| Button::new(label, Edit::Tool(Tool::WinFrom)))
}

fn why_not(state: &State) -> Option<Button> {
    let (problem, is_marking) = (state.shown_problem(), state.tool().is_some_and(Tool::marks_pegs));
    let step =
        Exercise::argument_against(problem).filter(|_| !is_marking && !problem.start.is_stuck())?;
    Some(Button::new("Why not?", Action::Learn(step)))
}

fn when_impossible(state: &State) -> Pair {
    let other = finish_anywhere(state).or_else(|| wooden("Start again and win", state));
    [why_not(state), other.map(Button::primary)]
}

fn finish_anywhere(state: &State) -> Option<Button> {
    let anywhere = Problem { goal: Goal::Anywhere, ..state.problem() };
    (anywhere != state.problem() && is_possible(anywhere))
        .then(|| Button::new("Finish anywhere", Edit::Goal(Goal::Anywhere)))
}

/// A result's quieter button, and its green one.
pub(super) fn after_the_game(state: &State) -> (Option<Button>, Option<Button>) {
    let game = state.game();
    let watch = Button::with_icon("play", "Watch", Play::Show(game.line.clone().at(0)));
    let has_one_peg = game.aim() == Aim::Goal && game.line.position().peg_count() == 1;
    let (other, next) = match game.maker() {
        Maker::Other => (None, Some(watch)),
        Maker::Both if has_one_peg && !state.is_puzzle() => (None, Some(watch)),
        maker if game.is_won() || has_one_peg => {
            let see = state.solution().filter(|_| !state.is_puzzle()).map(|solution| {
                let label = format!("See solution {}", grouped(solution.row.number));
                Button::with_icon("list", &label, Action::Go(Place::View(View::Solutions)))
            });
            let other = sharing::daily_result(state).or((maker == Maker::Both).then_some(watch));
            (
                other.or(see).or_else(|| its_map(state)).or_else(|| rewind(state)),
                Some(next_puzzle(state)),
            )
        }
        _ if state.hides_answers() => {
            let reveal = Button::with_icon("peek", "Where did I lose?", Play::Reveal);
            (Some(reveal.helps_if(true)), Some(Button::new("Restart", Action::Restart)))
        }
        _ => {
            let learn = Action::Learn(state.record.step_in(Lesson::Win));
            let learn = wooden("", state).map(|_| Button::with_icon("hint", "Learn to win", learn));
            let restart = state.advice().map(|_| Button::new("Restart", Action::Restart));
            (learn, rewind(state).or(restart))
        }
    };
    (other, next.map(Button::primary))
}

fn rewind(state: &State) -> Option<Button> {
    let label = format!("Rewind to jump {}", state.rescue()?.step + 1);
    Some(Button::with_icon("back", &label, Play::Rewind))
}

fn next_puzzle(state: &State) -> Button {
    let is_unsolved = |&puzzle: &Puzzle| state.record.solved(puzzle).is_none();
    let today = Puzzle::Daily(state.today);
    let action = match state.game().puzzle {
        Some(Puzzle::Graded(grade, _)) => Play::NextPuzzle(grade),
        Some(Puzzle::Challenge(_)) => (Challenge::all().map(Puzzle::Challenge).find(is_unsolved))
            .map_or(Play::NextPuzzle(Grade::Hard), Play::Puzzle),
        _ if is_unsolved(&today) => Play::Puzzle(today),
        _ => Play::NextPuzzle(Grade::Medium),
    };
    Button::new("Next puzzle", action)
}
