//! Moving along the line on the board, and the buttons of Play.

use super::{games, views};
use crate::game::action::Play;
use crate::game::board::{Awaited, Origin, Practice, Shown};
use crate::game::line::Line;
use crate::game::message::Notice;
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;
use crate::game::puzzle::{Grade, Puzzle};
use crate::game::state::State;
use crate::game::storage::Setting;

pub fn apply(state: &mut State, action: Play) {
    match action {
        Play::Hint => {
            if state.board.exercise().is_none() {
                games::note_help(state);
            }
            state.board.give_hint();
        }
        Play::Solve if state.board.watched().is_some() => watch(state, state.line().clone().at(0)),
        Play::Solve if state.game().line.is_over() => await_help(state, Awaited::Rescue),
        Play::Solve => await_help(state, Awaited::Solve),
        Play::Rescue => await_help(state, Awaited::Rescue),
        Play::Rewind => rewind(state),
        Play::Reveal => {
            games::note_help(state);
            if state.view() == View::Solutions {
                views::enter(state);
            }
        }
        Play::Show(line, _) if line.start() != state.problem().start => {}
        Play::Show(line, None) => watch(state, line),
        Play::Show(line, Some((from, to))) => {
            state.board.show(Shown::Watched(line.at_end(), Origin::Mistake(from, to)));
        }
        Play::Watch => {
            if state.storage.follows_along() && state.board.exercise().is_none() {
                state.storage.set(Setting::FollowAlong(false));
            }
            state.board.play();
        }
        Play::Pause => state.board.pause(),
        Play::FollowAlong => {
            state.storage.set(Setting::FollowAlong(true));
            let own = state.game().line.played().iter();
            seek(state, own.zip(state.line().jumps()).take_while(|(own, it)| own == it).count());
        }
        Play::Practise => {
            if let Some(line) = state.board.watched() {
                state.board.show(Shown::Practice(line.clone().at(0), Practice::default()));
                views::count_peek(state);
            }
        }
        Play::MyGame => my_game(state),
        Play::Reopen(game) => {
            views::to_game(state);
            games::begin(state, game);
        }
        Play::Puzzle(puzzle) => {
            if puzzle.is_daily() {
                views::go(state, Place::View(View::Puzzles));
            } else {
                views::to_game(state);
            }
            games::resume(state, puzzle);
        }
        Play::NextPuzzle(grade) => {
            let puzzle = next_puzzle(state, grade);
            views::to_game(state);
            puzzle.into_iter().for_each(|puzzle| games::begin(state, Game::of(puzzle)));
        }
    }
}

/// Puts `line` on the board, and plays it unless the player likes to follow along.
pub fn watch(state: &mut State, line: Line) {
    let plays = line.upcoming().is_some()
        && !(state.storage.follows_along() && state.view() != View::Solutions);
    games::note_help(state);
    games::note_answer(state, &line);
    state.board.show(Shown::Watched(line, Origin::Chosen));
    if plays {
        state.board.play();
    }
}

pub fn await_help(state: &mut State, awaited: Awaited) {
    games::note_help(state);
    state.board.wait_for(Some(awaited));
}

pub fn undo(state: &mut State) {
    let (game, step) = (state.game(), state.line().cursor());
    // A change of goal keeps the jumps, and is taken back before any of them is.
    let leaves_game =
        |earlier: &Game| step == 0 || (earlier.line == game.line && earlier.goal != game.goal);
    if !(state.board.shows_game() && state.earlier_game().is_some_and(leaves_game)) {
        return seek(state, step.saturating_sub(1));
    }
    if let Some(earlier) = state.history.undo(state.board.game()) {
        revisit(state, earlier, Notice::EarlierGame);
    }
}

pub fn redo(state: &mut State) {
    if !state.board.shows_game() || state.line().upcoming().is_some() {
        seek(state, state.line().cursor() + 1);
    } else if let Some(later) = state.history.redo(state.board.game()) {
        revisit(state, later, Notice::LaterGame);
    }
}

fn revisit(state: &mut State, game: Game, notice: Notice) {
    let left = games::switch(state, game);
    // One of a run of edits is enough to keep.
    if state.view() == View::Setup
        && left.is_draft_of(state.game())
        && state.game().is_worth_keeping()
    {
        state.storage.discard(&left, left.line.jumps().len());
    }
    games::save(state);
    state.say(notice);
}

pub fn restart(state: &mut State) {
    match state.board.shown() {
        Shown::Lesson(exercise) => views::open_step(state, exercise.step, exercise.problem()),
        Shown::Practice(..) => apply(state, Play::Practise),
        Shown::Watched(..) => seek(state, 0),
        Shown::Game if state.line().cursor() == 0 => {}
        Shown::Game => {
            if !state.line().is_over() {
                state.storage.note_try(state.board.game());
            }
            games::begin(state, state.game().restarted());
            state.say(Notice::Restarted);
        }
    }
}

pub fn seek(state: &mut State, step: usize) {
    let before = state.line().cursor();
    state.board.seek(step);
    if state.board.shows_game() && state.line().cursor() != before {
        games::save(state);
    }
    note_lesson(state);
}

pub fn tick(state: &mut State) {
    if state.alert().is_none() {
        state.message = None;
    }
    state.board.tick();
    note_lesson(state);
}

/// Ticks a lesson off once its last step is done.
pub fn note_lesson(state: &mut State) {
    if let Some(exercise) =
        state.board.exercise().filter(|it| it.step.ends_lesson() && it.is_done())
    {
        state.storage.note_lesson_finished(exercise.step.lesson());
    }
}

fn rewind(state: &mut State) {
    let Some(step) = state.rescue().map(|rescue| rescue.step) else {
        return;
    };
    state.board.show(Shown::Game);
    seek(state, step);
    if let Some(jump) = state.line().upcoming() {
        state.say(Notice::Rewound(jump));
    }
}

fn my_game(state: &mut State) {
    let is_blank = !state.game().is_worth_keeping() && state.game().puzzle.is_none();
    let has_nothing_else = state.board.shows_game() || is_blank;
    let set_aside = state.set_aside().filter(|_| has_nothing_else).cloned();
    if state.view() == View::Puzzles {
        return state.board.show(Shown::Game);
    }
    views::to_game(state);
    if let Some(game) = set_aside {
        // It is the player's by choice now, and no longer a new arrival.
        games::begin(state, Game { given: game.given.filter(|&given| given > 0), ..game });
    }
}

/// Any but the current puzzle, and an unsolved one while there are some.
fn next_puzzle(state: &mut State, grade: Grade) -> Option<Puzzle> {
    let others = (grade.positions().iter().map(|&start| Puzzle::Graded(grade, start)))
        .filter(|&puzzle| Some(puzzle) != state.game().puzzle);
    let (unsolved, solved): (Vec<_>, Vec<_>) =
        others.partition(|&puzzle| state.storage.solved(puzzle).is_none());
    state.rng.choice(if unsolved.is_empty() { solved } else { unsolved })
}
