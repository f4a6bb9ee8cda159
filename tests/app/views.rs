//! Each view keeps its own state, and hands something to another only when asked to.

use peg_triangle::analysis::{Job, WorkerId};
use peg_triangle::game::*;

use crate::tab::*;

#[test]
fn the_chosen_solution_outlasts_an_unchanged_set_up_and_a_filter_that_it_matches() {
    let mut tab = open("solution=3408&step=5&opening=4-1");
    tab.go(View::Setup).press("Done").go(View::Learn).go(View::Solutions).press("Clear filter");
    assert_eq!((tab.number(), tab.line().cursor()), (Some(3_408), 5));
    assert_eq!(tab.press("Explore").press("6 over 3").number(), Some(3_409));
}

#[test]
fn a_solution_goes_to_play_only_by_follow_along() {
    let mut tab = open("solution=4211");
    assert!(tab.go(View::Play).shows_game());
    tab.go(View::Solutions).press("Follow along").says("Jump 1 of 13");
    assert_eq!((tab.view(), tab.number()), (View::Play, Some(4_211)));
}

#[test]
fn a_page_that_is_reread_stays_open_and_previous_reads_no_lesson_to_its_end() {
    let mut tab = open("lesson=rules&page=3");
    tab.press("Watch").ticks(2).go(View::Learn).press("The rules").go(View::Play).go(View::Learn);
    assert_eq!(tab.learn.step(), Some(Step::Jump));
    tab.go(View::Learn).press("A simple rule").press("Previous");
    assert_eq!((tab.learn.step(), tab.record.step_in(Lesson::Win)), (Some(Step::Bend), Step::Bend));
}

#[test]
fn a_board_is_copied_only_by_show_the_way_and_opens_again_as_it_was_copied() {
    let mut tab = open("");
    let marked = scene(tab.play("4-1").press("Copy my board").tap(&[4, 5, 8])).position;
    assert_eq!(scene(tab.reload().says("Where are your pegs?")).position, marked);
    assert_eq!(tab.go(View::Play).played(), "4-1");
    assert_eq!(tab.press("Copy my board").tap(&[1]).press("Back").played(), "4-1");
    tab.press("Copy my board").tap(&[4, 5, 8]).press("Show the way").reload();
    assert_eq!(scene(tab.press("Copy my board")).position, marked);
    assert_eq!(scene(tab.press("Undo")).position.peg_count(), 0);
}

#[test]
fn a_draft_that_ends_as_it_began_or_is_only_asked_about_leaves_my_game() {
    for (link, jumps, taps) in
        [("", "4-1 6-4 1-6", &[1][..]), ("", "4-1", &[4, 1]), ("start=4", "1-4", &[4])]
    {
        let mut tab = open(link);
        let link = tab.play(jumps).link();
        assert_eq!(tab.go(View::Setup).tap(taps).press("Done").link(), link);
    }
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).press("Move the flag").tap(&[2]).press("Why not?");
    assert_eq!(tab.exercise().unwrap().goal, peg_triangle::solver::Goal::Hole(hole(2)));
    assert_eq!(tab.go(View::Play).link(), "start=1&goal=1&jumps=4-1");
}

#[test]
fn a_shortest_that_is_cancelled_ends_its_worker_and_keeps_the_count() {
    let mut tab = open("side=7&pegs=0000001111111111111111100000&view=solutions");
    tab.press("Count").worker_is_prompt = false;
    assert_eq!(tab.press("Shortest").page().waiting, Some(0));
    tab.act(Action::Cancel).go_to(5);
    assert!(matches!(tab.window.jobs[..], [(WorkerId::Counts, _, Job::List(_))]));
    assert_eq!((tab.answer_all().number(), tab.window.stops), (Some(5), 1));
}

#[test]
fn a_puzzles_solutions_outlast_midnight_and_lead_back_to_those_of_my_game() {
    let mut tab = open("start=4");
    tab.play("1-4").go(View::Puzzles).win().press("See the solutions");
    assert!(tab.act(Event::Today(date(2026, 12, 27))).is_puzzle());
    assert_eq!(tab.press("See my game’s").total(), Some(51_452));
    assert_eq!(tab.go(View::Play).played(), "1-4");
}

#[test]
fn a_link_to_the_open_page_of_a_lesson_brings_its_own_problem() {
    let mut tab = open("start=1&goal=2&lesson=colours&page=2");
    let problem = tab.follow("start=4&goal=5&lesson=colours&page=2").problem();
    assert_eq!(tab.exercise().unwrap().problem(), problem);
}

#[test]
fn a_card_that_was_worked_out_on_side_7_stays_for_the_printer() {
    let card = peg_triangle::present::card(
        open("side=7&pegs=0000001111111111111111100000").press("Print"),
    );
    assert_eq!(card.line.end().peg_count(), 1);
}
