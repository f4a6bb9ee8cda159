//! Playing, coaching, Solve, practice and Set up, through the reducer.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;

use common::player::Player;
use common::*;
use peg_triangle::game::analysis::{Analyst, Pick};
use peg_triangle::game::{Action, Counting, Misstep, Settings, Tool, View};
use peg_triangle::solver::{Goal, Position};

const ENDS_IN_13: &str = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13";
const EIGHT_LEFT: &str = "4-1 13-4 10-8 7-9 6-13 1-6";

#[test]
fn a_win_by_hand_is_celebrated_named_and_linked() {
    let mut player = Player::open("");
    player.play(NO_4211).says("That was solution 4,211 of 6,816");
    assert!(player.scene().celebrating);
    player.accept("See it in the list");
    assert_eq!((player.view, player.watched_number()), (View::Solutions, Some(4_211)));
    assert_eq!(player.act(Action::Show(View::Play)).played(), NO_4211);
}

#[test]
fn the_verdict_follows_the_pegs_left_and_the_goal() {
    let mut player = Player::open("");
    player.play(ENDS_IN_13).says("One peg! A win at any table, though in hole 13");
    assert!(!player.scene().celebrating);
    player.act(Action::SetGoal(Goal::Anywhere)).says("Solved!").says("of 29,760");
    assert_eq!(player.goal_hole(), Some(hole(1)));
    Player::open("").play(EIGHT_LEFT).says("eight pegs left");
}

#[test]
fn an_illegal_jump_changes_nothing_and_a_stuck_peg_is_explained() {
    let mut player = Player::open("");
    assert_eq!(player.play("1-4 11-4").played(), "");
    player.act(Action::Misstep(Misstep::StuckPeg(hole(11)))).says("Peg 11 can’t jump");
}

#[test]
fn undo_and_redo_cross_a_restart() {
    let mut player = Player::open("");
    assert!(!player.can_undo());
    player.play("4-1 6-4").act(Action::Restart).act(Action::Restart);
    assert_eq!(player.played(), "");
    assert_eq!(player.act(Action::Undo).played(), "4-1 6-4");
    assert_eq!(player.act(Action::Undo).played(), "4-1");
    assert_eq!(player.act(Action::Redo).act(Action::Redo).played(), "");
    player.act(Action::Undo).act(Action::Seek(1)).play("13-4");
    assert_eq!((&*player.played(), player.can_redo()), ("4-1 13-4", false));
}

#[test]
fn solve_plays_on_from_the_position_without_a_celebration() {
    let mut player = Player::open("");
    player.play("6-1 13-6").act(Action::Solve).act(Action::Solve).watch_to_the_end();
    assert!(player.is_won() && player.played().starts_with("6-1 13-6"));
    let last = player.act(Action::Undo).line().upcoming().unwrap();
    player.act(Action::Jump(last));
    assert!(player.is_won() && !player.scene().celebrating);
}

#[test]
fn the_player_can_take_over_and_get_their_game_back() {
    let mut player = Player::open("");
    player.play("4-1").act(Action::Solve).act(Action::Tick).act(Action::Tick);
    assert_eq!(player.act(Action::StopWatching).played(), "4-1");
    player.act(Action::Solve).act(Action::Tick).play("13-6").act(Action::Tick);
    assert_eq!((&*player.played(), &player.watch), ("4-1 6-4 13-6", &None));
    assert_eq!(player.act(Action::Recover).played(), "4-1");
}

#[test]
fn solve_in_a_lost_game_offers_the_way_back_and_the_best_line() {
    let mut player = Player::open("goal=1&jumps=4-1,9-2");
    assert!(player.offers().is_empty(), "no spoilers unasked");
    player.act(Action::Solve).says("can’t be reached").says("one peg, in another hole");
    player.accept("Go back and solve");
    assert_eq!(player.played(), "4-1");
    assert!(player.watch_to_the_end().is_won());

    player
        .act(Action::StopWatching)
        .act(Action::Solve)
        .accept("Play to one peg")
        .says("misses the goal")
        .watch_to_the_end();
    assert!(player.played().starts_with("4-1 9-2") && player.position().peg_count() == 1);
}

#[test]
fn hints_come_in_three_grades() {
    let mut player = Player::open("jumps=4-1");
    let mut press = |words| {
        let scene = player.act(Action::Hint).says(words).scene();
        (scene.hinted_peg, scene.hinted_jump)
    };
    assert_eq!(press("can still be reached"), (None, None));
    assert_eq!(press("hole 6"), (Some(hole(6)), None));
    assert_eq!(press("6 over 5 to 4"), (Some(hole(6)), Some(jumps("6-4")[0])));
    assert_eq!(player.play("6-4").scene().hinted_peg, None);
}

#[test]
fn counts_appear_only_on_request() {
    let mut player = Player::open("jumps=4-1");
    assert!(player.jump_counts().is_empty());
    player.act(Action::Settings(Settings { show_counts: true, ..Settings::default() }));
    let expected: Vec<_> =
        jumps("6-4 9-2 11-4 13-4").into_iter().zip([1_848, 0, 0, 1_560]).collect();
    assert_eq!(player.jump_counts(), expected);
}

#[test]
fn the_review_names_the_losing_jump_and_rewinds_to_it() {
    let mut player = Player::open("");
    player.play(EIGHT_LEFT).says("Jump 3, 10-8, lost the game");
    let keeping = player.rescue().unwrap().keeping.clone();
    player.accept("Rewind to jump 3").says("Instead of 10-8, try");
    assert_eq!(player.played(), "4-1 13-4");
    assert_eq!(player.scene().hinted_jump, Some(keeping[0]));
}

#[test]
fn solve_after_the_last_jump_says_so_and_then_goes_back() {
    let mut player = Player::open("");
    player.play(EIGHT_LEFT).act(Action::Solve).says("can’t be reached");
    assert_eq!(player.act(Action::Solve).played(), "4-1 13-4");
}

#[test]
fn practice_refuses_wrong_jumps_and_counts_them() {
    let mut player = Player::open("jumps=6-1");
    player.act(Action::Practise).says("from memory");
    let solution = text(player.line().jumps());
    player.play("6-1").says("Not that one").act(Action::Redo);
    assert_eq!(player.played(), "");
    assert_eq!(player.act(Action::Peek).scene().hinted_jump, Some(jumps("4-1")[0]));
    player.play(&solution).says("with one slip");
    assert!(player.scene().celebrating);
    assert_eq!(player.act(Action::StopWatching).played(), "6-1");
}

#[test]
fn browsing_leaves_the_game_alone() {
    let mut player = Player::open("jumps=4-1,6-4&step=1");
    player.act(Action::Show(View::Solutions)).act(Action::Pick(Pick::Before(0)));
    assert_eq!(player.act(Action::Resume).watch_to_the_end().played(), LAST);
    assert_eq!(player.act(Action::Show(View::Play)).link(), "start=1&goal=1&jumps=4-1,6-4&step=1");
}

#[test]
fn set_up_maps_starts_and_goals_and_explains_an_impossible_pair() {
    let counts = |player: &Player| -> Vec<u64> {
        player.scene().hole_chances.iter().map(|chance| chance.count().unwrap()).collect()
    };
    let mut player = Player::open("view=setup&jumps=4-1");
    assert_eq!(counts(&player)[..5], [6_816, 720, 720, 51_452, 0]);
    player.act(Action::Choose(hole(5))).says("every line was tried");
    assert_eq!(player.possible_goals(), [hole(13)]);
    player.act(Action::Choose(hole(4))).act(Action::Tool(Tool::Goal));
    assert_eq!(counts(&player)[..4], [0, 0, 8_064, 51_452]);
    player.act(Action::Choose(hole(1))).says("shape forbids it");
    assert_eq!(player.possible_goals(), [3, 4, 9, 12, 15].map(hole));
    assert_eq!(player.act(Action::Undo).link(), "start=1&goal=1&jumps=4-1&view=setup");
}

#[test]
fn any_edited_position_gets_a_sensible_message() {
    let mut player = Player::open("view=setup");
    player.act(Action::Tool(Tool::Pegs)).act(Action::Choose(hole(1))).says("full");
    player.act(Action::SetPegs(Position::empty(triangle(5)))).says("empty");
    player.act(Action::Choose(hole(1))).says("already solved");
    player.act(Action::Choose(hole(15))).says("No peg can jump");
    player.act(Action::Choose(hole(15))).act(Action::Choose(hole(2))).says("one solution");
    assert_eq!(player.link(), "pegs=110000000000000&goal=any&view=setup");
    assert_eq!(player.act(Action::Solve).watch_to_the_end().played(), "1-4");
}

#[test]
fn side_7_solves_without_a_count_and_counts_late_positions_unasked() {
    let mut player = Player::open("side=7&goal=3");
    player.act(Action::Solve).watch_to_the_end();
    assert!(player.is_won() && player.total().is_none() && player.counting == Counting::Idle);
    assert!(player.act(Action::Scrub(3)).outlook().unwrap().choices.is_empty());
    assert!(player.act(Action::Scrub(12)).outlook().unwrap().chance().count() > Some(0));
}

#[test]
fn an_answer_for_a_position_that_was_left_is_dropped() {
    let mut state = Player::open("side=6").state;
    state.apply(Action::Jump(jumps("4-1")[0]));
    let question = state.open_questions().remove(0);
    let answer = Analyst::default().answer(&question, &mut |_| {});
    state.apply(Action::Jump(jumps("6-4")[0]));
    state.apply(Action::Solve);
    state.apply(Action::Answered((question, answer).into()));
    assert_eq!((state.outlook(), &state.watch), (None, &None));
}

#[test]
fn each_worker_fails_alone_and_play_goes_on() {
    let mut state = Player::open("side=7").state;
    state.apply(Action::Count);
    state.apply(Action::WorkerFailed);
    state.apply(Action::Jump(jumps("7-2")[0]));
    assert!(state.stalled && state.line().cursor() == 1 && state.counting != Counting::Idle);
    state.apply(Action::Hint);
    state.apply(Action::CountFailed);
    assert!(!state.stalled && state.alert.is_some() && state.counting == Counting::Idle);
}

#[test]
fn a_request_outlives_taps_that_have_nothing_to_do_with_it() {
    let mut state = Player::open("side=7&solution=5").state;
    state.apply(Action::Lift);
    assert!(state.link().contains("solution=5"));

    let mut player = Player::open("view=solutions");
    player.state.apply(Action::Download);
    assert_eq!(player.act(Action::Pick(Pick::Number(3))).downloaded.lines().count(), 6_816);
}

#[test]
fn a_jump_in_solutions_goes_to_play_and_can_be_taken_back() {
    let mut player = Player::open("jumps=4-1,6-4,1-6&solution=7");
    assert_eq!(player.play("6-1").link(), "start=1&goal=1&jumps=6-1");
    assert_eq!(player.act(Action::Undo).act(Action::Undo).played(), "4-1 6-4 1-6");
    assert_eq!(player.act(Action::Show(View::Solutions)).play("7-2").view, View::Play);
}

#[test]
fn playback_is_announced_again_after_a_remark() {
    let mut player = Player::open("");
    player.act(Action::Solve).act(Action::Notice("Copied.")).act(Action::Tick).says("Jump 1 of 13");
}
