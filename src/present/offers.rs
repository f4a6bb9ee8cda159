//! The few buttons that this moment needs.

use super::button::Button;
use super::status::{is_impossible, needs_count};
use super::{report, search, sharing};
use crate::analysis::{Aim, is_possible, is_slow_to_count};
use crate::game::{Action, Browse, Challenge, Edit, Exercise, Grade, Lesson, Line, Notice, Place};
use crate::game::{Maker, Play, Puzzle, Searching, Shown, State, Tool, View};
use crate::import::Pasted;
use crate::notation::grouped;
use crate::solver::{Goal, Problem, Triangle};

pub fn offers(state: &State) -> Vec<Button> {
    if let Some(Notice::Pasted(pasted)) = state.notice() {
        return after_paste(state, pasted).into_iter().flatten().collect();
    }
    let offers = match (state.view(), state.board.shown()) {
        _ if waiting(state).is_some() => [None, None],
        (View::Learn, _) => {
            let classic =
                Button::new("Search the classic game", Action::Search(Searching::UseClassic));
            [None, search::is_too_large(state).then(|| classic.primary())]
        }
        (View::Setup, _) => [why_not(state), None],
        _ if needs_count(state) => {
            [None, Some(Button::new("Count the solutions", Browse::Count).primary())]
        }
        (View::Solutions, _) => in_solutions(state),
        (_, Shown::Watched(line, _)) => while_watching(state, line),
        (_, Shown::Game) => in_game(state),
        (_, Shown::Practice(..) | Shown::Lesson(_) | Shown::Draft(_)) => [None, None],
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
    is_unplayed
        && state.board.hand.set_aside().is_some_and(|game| game.problem() == state.problem())
}

fn in_solutions(state: &State) -> [Option<Button>; 2] {
    let is_full_board =
        state.game().puzzle.is_none() && state.problem().start.sole_vacancy().is_some();
    if is_full_board {
        return if is_impossible(state) { when_impossible(state) } else { [None, None] };
    }
    let total = Problem::CLASSIC.solve().map_or(0, |solutions| solutions.count());
    let classic =
        Button::new(format!("See the classic {}", grouped(total)), Edit::Problem(Problem::CLASSIC));
    let can_reveal = state.hides_answers() && state.game().aim() == Aim::Goal;
    let reveal = can_reveal.then(|| Button::new("Show the answers", Play::Reveal));
    let has_none = !state.offers_solutions() || is_impossible(state);
    [
        reveal.or_else(|| finish_anywhere(state).filter(|_| is_impossible(state))),
        Some(classic.primary_if(has_none)),
    ]
}

fn after_paste(state: &State, pasted: &Pasted) -> [Option<Button>; 2] {
    let other = pasted.other.as_ref().map(|(difference, reading)| {
        Button::new(report::other_reading(difference, reading), Edit::OtherReading(reading.clone()))
    });
    let line = state.line();
    [
        other,
        line.upcoming().map(|_| Button::new("Watch it", Play::Show(line.clone(), None)).primary()),
    ]
}

fn while_watching(state: &State, line: &Line) -> [Option<Button>; 2] {
    let (follows, is_done) = (state.record.follows_along(), line.upcoming().is_none());
    let is_best = state.advice().is_some_and(|advice| advice.best == line.jumps());
    let better = match state.rescue() {
        _ if !is_best || line.end().peg_count() == 1 => None,
        Some(rescue) if !follows => {
            Some(Button::new(format!("Win from jump {}", rescue.step + 1), Play::Rescue))
        }
        _ => start_again(state).map(|button| button.primary_if(is_done)),
    };
    let next = match (follows, is_done) {
        (false, _) => Some(Button::with_icon("steps", "Follow along", Play::FollowAlong)),
        (true, true) if better.is_none() => {
            Some(Button::new("Practise from memory", Play::Practise).primary())
        }
        (true, _) => None,
    };
    [next, better]
}

fn in_game(state: &State) -> [Option<Button>; 2] {
    let (game, line) = (state.game(), state.line());
    if line.is_over() && line.cursor() > 0 {
        return after_the_game(state);
    }
    if is_impossible(state) {
        return when_impossible(state);
    }
    if state.board.hint().is_some() {
        return [None, rewind(state)];
    }
    if offers_to_go_on(state) {
        return [None, Some(Button::new("Go on with my game", Play::MyGame).primary())];
    }
    [(game.puzzle.is_none() && line.jumps().is_empty()).then(copy_my_board), None]
}

pub(super) fn copy_my_board() -> Button {
    Button::with_icon("copy", "Copy my board", Edit::Tool(Tool::Copy)).class("copy")
}

/// For a wooden board that can't be won as it stands.
fn start_again(state: &State) -> Option<Button> {
    let is_classic = state.line().start().triangle() == Triangle::CLASSIC;
    (is_classic && state.game().puzzle.is_none())
        .then(|| Button::new("Start again and win", Edit::Tool(Tool::WinFrom)))
}

fn why_not(state: &State) -> Option<Button> {
    let (problem, is_marking) = (state.shown_problem(), state.tool().is_some_and(Tool::marks_pegs));
    let step =
        Exercise::argument_against(problem).filter(|_| !is_marking && !problem.start.is_stuck())?;
    Some(Button::new("Why not?", Action::Learn(step)))
}

fn when_impossible(state: &State) -> [Option<Button>; 2] {
    [why_not(state), finish_anywhere(state).or_else(|| start_again(state)).map(Button::primary)]
}

fn finish_anywhere(state: &State) -> Option<Button> {
    let anywhere = Problem { goal: Goal::Anywhere, ..state.problem() };
    (anywhere != state.problem() && is_possible(anywhere))
        .then(|| Button::new("Finish anywhere", Edit::Goal(Goal::Anywhere)))
}

fn after_the_game(state: &State) -> [Option<Button>; 2] {
    let game = state.game();
    let watch = || Button::with_icon("play", "Watch", Play::Show(game.line.clone().at(0), None));
    if game.maker == Maker::Other {
        return [Some(Button::new("Try it myself", Action::Restart)), Some(watch().primary())];
    }
    if game.is_won() || (game.aim() == Aim::Goal && game.line.position().peg_count() == 1) {
        let see = state.solution().filter(|_| game.puzzle.is_none()).map(|solution| {
            let label = format!("See solution {}", grouped(solution.row.number));
            Button::new(label, Action::Go(Place::View(View::Solutions)))
        });
        let rewind = || rewind(state).map(|button| button.primary_if(false));
        let watch = (game.maker == Maker::Helped).then(watch);
        let other = sharing::daily_result(state).or(watch).or(see).or_else(rewind);
        return [other, Some(next_puzzle(state))];
    }
    let again = Button::new("Try again", Action::Restart).primary();
    if state.hides_answers() {
        return [Some(Button::new("Where did I lose?", Play::Reveal)), Some(again)];
    }
    let is_full_board = game.line.start().sole_vacancy().is_some();
    let learn = Button::new("Learn to win", Action::Learn(state.record.step_in(Lesson::Win)));
    let other =
        start_again(state).map(|start_again| if is_full_board { learn } else { start_again });
    [other, rewind(state).or(state.advice().map(|_| again))]
}

fn rewind(state: &State) -> Option<Button> {
    let rescue = state.rescue()?;
    Some(Button::new(format!("Rewind to jump {}", rescue.step + 1), Play::Rewind).primary())
}

fn next_puzzle(state: &State) -> Button {
    let is_unsolved = |&puzzle: &Puzzle| state.record.solved(puzzle).is_none();
    let today = Puzzle::Daily(state.today);
    let action = match state.game().puzzle {
        _ if is_unsolved(&today) => Play::Puzzle(today),
        Some(Puzzle::Graded(grade, _)) => Play::NextPuzzle(grade),
        Some(Puzzle::Challenge(_)) => (Challenge::all().map(Puzzle::Challenge).find(is_unsolved))
            .map_or(Play::NextPuzzle(Grade::Hard), Play::Puzzle),
        Some(Puzzle::Daily(_)) | None => Play::NextPuzzle(Grade::Medium),
    };
    Button::new("Next puzzle", action).primary()
}
