//! Playing, hints, the end of a game, Solve and Practise.

use peg_triangle::analysis::Chance;
use peg_triangle::game::*;
use peg_triangle::notation::{Notation, in_words};
use peg_triangle::present;
use peg_triangle::solver::{Goal, Problem};

use crate::tab::*;

const ENDS_IN_13: &str = "4-1 6-4 7-2 1-4 15-6 3-10 13-6 6-15 15-13 12-14 4-13 14-12 11-13";
/// One peg can't be left after its last jump, but could before.
const LOST: &str = "jumps=4-1,13-4,10-8,7-9,6-13";
const LEAVES_5: &str = "4-1 9-2 12-5 3-8 10-3 1-6 14-12 11-13 7-9";

fn arrow(tab: &Tab) -> String {
    written(scene(tab).arrow.as_slice())
}

#[test]
fn an_illegal_jump_changes_nothing() {
    assert_eq!(open("").play("4-1 4-1 15-28 7-9").link(), "start=1&goal=1&jumps=4-1");
}

#[test]
fn taps_lift_and_land_a_peg_and_each_misstep_is_explained() {
    let mut tab = open("");
    for (number, lifted, words) in [
        (1, None, "Pick a peg first"),
        (6, Some(6), "Jump a peg"),
        (6, None, "Jump a peg"),
        (5, None, "That peg can’t jump"),
        (4, Some(4), "Jump a peg"),
        (1, None, "4 over 2 to 1"),
        (6, Some(6), "It can land in hole 4."),
        (2, Some(6), "can’t reach hole 2"),
    ] {
        assert_eq!(scene(tab.tap(&[number]).says(words)).lifted, lifted.map(hole));
    }
    assert_eq!(scene(tab.press("Undo").press("Redo")).lifted, None);
}

#[test]
fn a_drag_is_refused_as_a_tap_is_and_pauses_playback() {
    let drop = |from, to| Touch::Drop { from: hole(from), to: hole(to) };
    let mut tab = open("");
    tab.act(Touch::Lift(hole(2)))
        .says("That peg can’t jump")
        .act(drop(2, 1))
        .says("That peg can’t jump");
    assert_eq!(tab.act(drop(4, 2)).says("can’t reach").played(), "");
    assert_eq!(tab.act(drop(4, 1)).played(), "4-1");
    assert_eq!(tab.press("Solve").act(Touch::Lift(hole(6))).ticks(3).played(), "4-1");
}

#[test]
fn a_win_is_celebrated_and_leads_to_its_solution_or_todays_puzzle() {
    let mut tab = open("");
    tab.play(TAUGHT).says("Solved! That was solution 252 of 6,816. Challenge: start with 1 empty");
    assert!(scene(&tab).is_celebrating);
    tab.press("See solution 252").says("Solution 252 of 6,816").go(View::Play);
    assert_eq!(tab.press("Next puzzle").game().puzzle, Some(Puzzle::Daily(date(2026, 12, 26))));
}

#[test]
fn one_peg_anywhere_is_a_win_and_is_never_called_lost() {
    let mut tab = open("");
    for jump in jumps(ENDS_IN_13) {
        tab.press("Hint").says("You can still win").jump(jump);
        let review = labels(&present::past::jumps(&tab)[0].buttons).concat();
        assert!(!(tab.status() + &review).contains("lost"), "{jump}");
    }
    assert!(
        scene(tab.says("One peg: you win!").says("Now try to finish at the flag.")).is_celebrating
    );
    tab.act(Edit::Goal(Goal::Anywhere)).says("Solved!");
    assert_eq!(tab.record.best(tab.problem()), Some(0));
}

#[test]
fn a_loss_gives_a_rank_the_jump_that_lost_and_the_best_so_far() {
    let mut tab = open("");
    tab.play(STRANDS_8).says("Stuck with eight pegs. Jump 5 lost it");
    assert!(!scene(&tab).is_celebrating);
    assert_eq!(
        tab.press("Rewind").says("6 over 9 to 13, is the one").played(),
        "4-1 13-4 10-8 7-9"
    );
    assert_eq!(scene(&tab).mistake, Some((hole(6), hole(13))));
    let best = crate::daily::lose(tab.press("Restart").play(FIVE)).line().position().peg_count();
    tab.press("Restart")
        .play(LEAVES_5)
        .says(&format!("Your best so far is {}.", in_words(best as u64, "peg")));
    tab.press("Restart").play(ENDS_IN_13).press("Restart").play(LEAVES_5).says("won here before");
}

#[test]
fn a_look_at_the_prospects_or_at_a_solution_is_no_help() {
    let mut tab = open("");
    tab.press("Hint")
        .press("Solve")
        .press("My game")
        .go(View::Solutions)
        .go(View::Play)
        .play(FIRST);
    assert!(!tab.status().contains("help") && scene(&tab).is_celebrating);
    assert_eq!(tab.record.best(tab.problem()), Some(0));
}

#[test]
fn a_win_that_solve_set_up_is_not_celebrated_or_recorded() {
    let mut tab = open("");
    assert!(
        !scene(tab.press("Solve").ticks(2).take_over().finish().says("with help")).is_celebrating
    );
    assert!(tab.has("Watch") && !tab.status().contains("Solved"));
    assert!(tab.press("Restart").open_drawer(Drawer::Earlier).has("Finished, with help"));
    assert_eq!(tab.reload().record.best(Problem::CLASSIC), None);
}

#[test]
fn hint_gives_a_little_more_at_each_press() {
    let mut tab = open("");
    tab.play("6-1").press("Undo").press("Hint").says("can still win");
    assert_eq!(scene(tab.press("Hint").says("peg in hole 4")).ringed, [hole(4)]);
    assert_eq!(tab.press("Hint").status(), "Try 4 over 2 to 1.");
    assert_eq!(arrow(&tab), "4-1");
    assert_eq!(arrow(tab.play("4-1")), "");
}

#[test]
fn hint_in_a_lost_game_offers_the_rewind() {
    let mut tab = open(LOST);
    assert!(tab.offers().is_empty(), "no spoiler until it is asked for");
    tab.press("Hint").says("can’t be won. At best it leaves").says("Jump 5 lost it");
    assert_eq!(tab.press("Rewind to jump 5").line().cursor(), 4);
}

#[test]
fn the_ways_to_win_are_shown_by_peg_and_then_by_landing_hole() {
    let mut tab = open("jumps=4-1");
    let badge = |(number, count)| (hole(number), Chance::Solutions(count));
    let by_peg = [(6, 1_848), (9, 0), (11, 0), (13, 1_560)];
    assert_eq!(scene(tab.press("Show ways to win")).badges, by_peg.map(badge));
    assert_eq!(scene(tab.tap(&[13])).badges, [badge((4, 1_560))]);
}

#[test]
fn solve_plays_at_once_and_leaves_the_players_game_as_it_was() {
    let mut tab = open("jumps=4-1");
    assert_eq!(
        tab.press("Solve").ticks(20).says("That was solution 252 of 6,816.").played(),
        TAUGHT
    );
    assert!(tab.page().status.unseen.starts_with("Jump 13 of 13. "));
    assert!(!scene(&tab).is_celebrating);
    assert_eq!(tab.press("My game").played(), "4-1");
}

#[test]
fn solve_and_a_helped_win_lead_to_all_the_solutions_on_that_thread() {
    let (mut watched, mut helped) = (open(""), open(""));
    watched.press("Solve").ticks(13);
    helped.press("Hint").press("Hint").play(TAUGHT);
    for tab in [&mut watched, &mut helped] {
        let green = tab.buttons().into_iter().filter(|button| button.is_primary);
        assert_eq!(labels(&Vec::from_iter(green)), ["See all 6,816"]);
        assert_eq!((tab.press("See all").view(), tab.number()), (View::Solutions, Some(252)));
    }
}

#[test]
fn a_practice_that_ends_off_its_flag_says_so() {
    open("").press("Solve").press("Practise").play(ENDS_IN_13).says("not at the flag");
    assert!(!open("").press("Solve").press("Practise").play(FIRST).status().contains("flag"));
}

#[test]
fn the_next_jump_is_an_arrow_when_a_line_is_paused_or_slow() {
    let mut tab = open("");
    assert_eq!(arrow(tab.press("Solve").ticks(1)), "");
    assert_eq!(arrow(tab.press("Pause")), "6-4");
    assert_eq!(arrow(tab.act(Action::Set(Setting::Pace(Pace::Slowest))).press("Watch")), "6-4");
}

#[test]
fn restart_in_playback_goes_to_the_lines_start_paused() {
    let mut tab = open("jumps=6-1");
    tab.press("Solve").ticks(4).press("Restart").ticks(1);
    assert_eq!((tab.line().cursor(), tab.line().jumps().len()), (0, 13));
    assert_eq!(written(tab.game().line.played()), "6-1");
}

#[test]
fn solve_in_a_lost_game_does_its_best_and_offers_a_win() {
    let mut tab = open(LOST);
    tab.press("Solve").says("can’t be won").press("Win from jump 5");
    assert_eq!(tab.says("makes a better jump").ticks(12).line().position().peg_count(), 1);
    open("").play(STRANDS_8).act(Play::Solve).says("Jump 5 of 13. Up to here it is your game");
}

#[test]
fn practice_counts_wrong_jumps_and_peeks() {
    let mut tab = open("solution=1&view=play");
    tab.press("Practise").play(FIRST).says("from memory! You made no wrong jumps");
    tab.press("Restart").play("4-1 13-4 10-8 7-9 6-13").says("That jump would lose");
    while let Some(jump) = tab.line().upcoming() {
        tab.press("Peek").press("Back to practice").press("Peek").press("Back to practice");
        assert_eq!(arrow(&tab), jump.to_string());
        tab.act(Action::Redo).jump(jump);
    }
    tab.says("You took nine peeks and made one wrong jump.");
}

#[test]
fn a_look_at_the_line_is_a_peek_and_a_look_at_another_tab_is_none() {
    let mut tab = open("");
    tab.press("Solve").press("Practise").press("Review the jumps").go(View::Play).play("4-1");
    tab.go(View::Solutions).go(View::Learn).go(View::Play).play("6-4");
    assert_eq!(
        (tab.board().practice(), &*tab.played()),
        (Some(Practice { slips: 0, peeks: 1 }), "4-1 6-4")
    );
}

#[test]
fn a_board_with_no_game_in_it_says_so() {
    for (pegs, words) in [
        ("000000000000000", "empty"),
        ("111111111111111", "full"),
        ("100000000000000", "already won"),
        ("100000000000001", "No peg can jump"),
    ] {
        let mut tab = open(&format!("pegs={pegs}"));
        tab.says(words).act(Play::Solve).says(words).act(Play::Hint).says(words);
    }
}

#[test]
fn share_gives_the_jumps_and_their_link() {
    let shared = open("").play("4-1 6-4").press("Share").window.shared.clone();
    assert_eq!(shared, [("4-1 6-4".to_owned(), "start=1&goal=1&jumps=4-1,6-4".to_owned())]);
}

#[test]
fn practice_that_begins_beside_its_jumps_begins_with_a_peek() {
    let mut tab = open("");
    tab.press("Solve").press("Review the jumps").act(Play::Practise);
    assert_eq!(tab.board().practice(), Some(Practice { slips: 0, peeks: 1 }));
}

#[test]
fn practice_goes_on_from_any_jump_that_still_wins() {
    let mut tab = open("");
    tab.press("Solve").press("Practise").play("4-1 6-4 15-6").says("Jump 4 of 13");
    while let Some(jump) = tab.line().upcoming() {
        tab.jump(jump);
    }
    assert!(tab.says("no wrong jumps").played().starts_with("4-1 6-4 15-6"));
}

#[test]
fn while_playing_no_button_is_green_and_redo_and_restart_come_only_to_act() {
    let mut tab = open("");
    let sides = |tab: &Tab| labels(&Vec::from_iter(present::page(tab).sides.into_iter().flatten()));
    assert!(sides(&tab).is_empty() && tab.buttons().iter().all(|button| !button.is_primary));
    assert_eq!(sides(tab.play("4-1 6-4")), ["Restart"]);
    assert_eq!(
        (&*present::page(&tab).status.text, written(scene(&tab).last_jump.as_slice())),
        ("", "6-4".into())
    );
    assert_eq!(sides(tab.press("Undo")), ["Redo", "Restart"]);
    assert_eq!(labels(&present::page(&tab).toolbar), ["Undo", "Hint", "Solve"]);
}

#[test]
fn the_ways_to_win_and_a_results_map_have_the_goal_that_hint_has() {
    let mut tab = open("");
    tab.press("Show ways to win");
    for jump in jumps(ENDS_IN_13) {
        assert!(
            scene(&tab).badges.iter().any(|&(_, chance)| chance != Chance::NONE),
            "before {jump}"
        );
        tab.jump(jump);
    }
    assert!(!present::page(&tab).game_map.unwrap().unwrap().leaves);
    tab.press("Undo").says("ways to leave one peg anywhere");

    let mut tab = open("puzzle=moves-9");
    tab.press("Hint").play("4-13 11-4 2-7 13-11 11-4 10-8").open_drawer(Drawer::Jumps);
    let review = labels(&tab.groups()[0].buttons).concat();
    assert!(review.contains("lost it") && !review.contains("flag"), "{review}");
}

#[test]
fn the_words_are_true_where_they_once_were_not() {
    let mut tab = open("pegs=100000000000000&view=solutions");
    assert_eq!(present::solutions::solutions(tab.says("already won")).summary, "");
    open("solution=1&step=2&opening=4-1")
        .says("Without the filter, 1,848 solutions")
        .says("6 over 5 to 4.");
    open("jumps=4-1,13-4,10-8,7-9,6-13,1-6").says("Someone else’s game. Eight pegs are left.");
    open("pegs=100000000000011&view=setup").press("Add a flag").says("no game ends with one peg");
    open("").press("Win on").tap(&[1, 1]).says("Third row, left end");
    assert!(open("").play(STRANDS_8).press("Rewind").status().ends_with("is the one to change."));
}

#[test]
fn a_result_advises_the_flag_only_where_a_game_can_end_there() {
    let mut tab = open("start=5&goal=5");
    let anywhere = Problem { goal: Goal::Anywhere, ..tab.problem() };
    for jump in anywhere.solve().unwrap().iter().next().unwrap() {
        tab.jump(jump);
    }
    assert!(!tab.says("One peg: you win!").status().contains("flag"));
}

#[test]
fn a_lifted_peg_names_its_landings_as_the_board_does() {
    let mut tab = open("");
    tab.act(Action::Set(Setting::Notation(Notation::FromZero))).tap(&[4]);
    assert_eq!(tab.page().status.unseen, "It can land in hole 0.");
}
