//! The few buttons that this moment needs.

use super::status::is_impossible;
use crate::analysis::{Aim, is_possible, is_quick};
use crate::game::{Action, Awaited, Browse, Challenge, Edit, Grade, Notice, Play, Playback};
use crate::game::{Puzzle, State, View};
use crate::import::Pasted;
use crate::lessons;
use crate::solver::{Goal, Problem, Triangle};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub action: Action,
    /// The likeliest next step. At most one offer is.
    pub primary: bool,
}

fn offer(label: impl Into<String>, action: impl Into<Action>) -> Offer {
    Offer { label: label.into(), action: action.into(), primary: false }
}

fn primary(label: impl Into<String>, action: impl Into<Action>) -> Offer {
    Offer { primary: true, ..offer(label, action) }
}

pub fn offers(state: &State) -> Vec<Offer> {
    if !matches!(state.view(), View::Play | View::Solutions) || waiting(state).is_some() {
        return Vec::new();
    }
    if let Some(Notice::Pasted(pasted)) = state.notice() {
        return after_paste(state, pasted);
    }
    if state.view() == View::Solutions && state.hides_answers() {
        return vec![offer("Show the answers", Browse::Reveal)];
    }
    if lacks_count(state) {
        let primary = state.board.watch().is_none();
        return vec![Offer { primary, ..offer("Count the solutions", Browse::Count) }];
    }
    let offers = match state.board.watch() {
        Some(watch) if state.board.practice().is_some() => {
            [None, (watch.line.cursor() == 0).then(|| offer("Watch it first", Playback::Play))]
        }
        Some(watch) => {
            let is_best_line = state.advice().is_some_and(|it| it.line() == watch.line.jumps());
            let rescue = state.rescue().filter(|_| is_best_line);
            let label = |step| format!("Show a win from jump {}", step + 1);
            [None, rescue.map(|rescue| offer(label(rescue.step), Playback::Rescue))]
        }
        None if state.problem().start.jumps().next().is_none() => [None, None],
        None if is_impossible(state) => when_impossible(state.problem()),
        None if state.view() != View::Play => [None, None],
        None if state.game().line.is_over() => after_the_game(state),
        None => [None, rewind(state).filter(|_| state.board.hint().is_some())],
    };
    offers.into_iter().flatten().collect()
}

/// How far the long work has got that the player is waiting for, in percent.
pub fn waiting(state: &State) -> Option<u8> {
    let analysis = &state.analysis;
    let slow = !is_quick(state.problem().start);
    let shown = matches!(state.view(), View::Play | View::Solutions);
    analysis.count.percent().or(analysis.shortest.percent()).filter(|_| slow && shown)
}

/// Whether My game has somewhere to go.
pub fn has_way_back(state: &State) -> bool {
    match state.view() {
        View::Play => state.history.has_set_aside() || state.board.watch().is_some(),
        View::Solutions | View::Setup => state.history.has_set_aside(),
        View::Puzzles | View::Learn => false,
    }
}

fn lacks_count(state: &State) -> bool {
    let own_game = state.board.watch().is_none();
    let wants_badges =
        own_game && state.settings.shows_counts() && !is_quick(state.game().line.position());
    let wanted = state.view() == View::Solutions
        || matches!(state.board.awaited(), Some(Awaited::Solution { .. }))
        || wants_badges;
    wanted && state.total().is_none() && !state.analysis.may_count(state.problem())
}

fn after_paste(state: &State, pasted: &Pasted) -> Vec<Offer> {
    let other = pasted.other.as_ref().map(|(difference, reading)| {
        let label = super::report::other_reading(difference, reading);
        offer(label, Edit::OtherReading(reading.clone()))
    });
    let line = &state.game().line;
    let watch = line.upcoming().map(|_| primary("Watch it", Playback::Show(line.clone())));
    other.into_iter().chain(watch).collect()
}

fn when_impossible(problem: Problem) -> [Option<Offer>; 2] {
    let why = offer("Why not?", Action::Learn(&lessons::COLOURS, 0));
    let anywhere =
        problem.goal != Goal::Anywhere && is_possible(Problem { goal: Goal::Anywhere, ..problem });
    [
        (!problem.obeys_colour_rule()).then_some(why),
        anywhere.then(|| primary("Finish anywhere", Edit::Goal(Goal::Anywhere))),
    ]
}

fn after_the_game(state: &State) -> [Option<Offer>; 2] {
    let game = state.game();
    let table_win = game.aim() == Aim::Goal && game.line.position().peg_count() == 1;
    if game.is_won() || table_win {
        return [rewind(state).map(|it| Offer { primary: false, ..it }), Some(next_puzzle(state))];
    }
    let start = game.line.start();
    let at_the_table = game.puzzle.is_none()
        && start.triangle() == Triangle::CLASSIC
        && start.sole_vacancy().is_some();
    let learn = at_the_table.then(|| offer("Learn to win", Action::Learn(&lessons::WIN, 0)));
    let again = || state.advice().map(|_| primary("Play again", Action::Restart));
    [learn, rewind(state).or_else(again)]
}

fn rewind(state: &State) -> Option<Offer> {
    let rescue = state.rescue()?;
    Some(primary(format!("Rewind to jump {}", rescue.step + 1), Play::Rewind))
}

fn next_puzzle(state: &State) -> Offer {
    let mut challenges = Challenge::all().iter().map(|&challenge| Puzzle::Challenge(challenge));
    let action = match state.game().puzzle {
        Some(Puzzle::Graded(grade, _)) => Play::NextPuzzle(grade),
        Some(Puzzle::Challenge(_)) => (challenges.find(|&it| state.progress.solved(it).is_none()))
            .map_or(Play::NextPuzzle(Grade::Hard), Play::Puzzle),
        Some(Puzzle::Daily(_)) | None => Play::NextPuzzle(Grade::Medium),
    };
    primary("Next puzzle", action)
}
