//! Set up and Paste.

use peg_triangle::analysis::Chance;
use peg_triangle::game::*;
use peg_triangle::present::scene;
use peg_triangle::solver::{Goal, Triangle};

use crate::tab::*;

fn paste(link: &str, text: &str) -> Tab {
    let mut tab = open(link);
    tab.go(View::Setup).act(Edit::Paste(text.into()));
    tab
}

#[test]
fn no_start_gets_an_impossible_goal() {
    for number in 1..=15 {
        let mut tab = open("view=setup");
        assert!(tab.act(Touch::Tap(hole(number))).go(View::Solutions).total() > Some(0));
    }
    let mut tab = open("view=setup");
    assert_eq!(tab.act(Touch::Tap(hole(5))).go(View::Solutions).total(), Some(1_550));
}

#[test]
fn a_chosen_goal_stays_while_it_is_possible_and_comes_back() {
    let mut tab = open("view=setup");
    tab.act(Edit::Goal(Goal::Hole(hole(13))));
    for (start, goal) in [(5, 13), (2, 2), (1, 13)] {
        assert_eq!(tab.act(Touch::Tap(hole(start))).problem().goal, Goal::Hole(hole(goal)));
    }
}

#[test]
fn a_goal_left_over_from_a_paste_does_not_follow_an_edited_board() {
    let mut tab = paste("", FIRST);
    tab.go(View::Setup).act(Edit::Tool(Tool::Pegs)).act(Touch::Tap(hole(4)));
    assert_eq!(tab.problem().goal, Goal::Anywhere);
}

#[test]
fn the_figures_describe_the_position_that_is_drawn() {
    let mut tab = open("jumps=4-1,9-2&view=setup");
    tab.says("easiest start is hole 4, 6 or 13");
    assert!(scene(&tab).chances.is_empty(), "counts appear on request");
    let starts = scene(tab.act(Edit::ShowCounts(true)));
    assert_eq!((starts.position.peg_count(), starts.chances[0]), (14, Chance::Solutions(6_816)));

    let goals = scene(tab.act(Edit::Tool(Tool::Goal)));
    assert_eq!((goals.position.peg_count(), goals.chances[0]), (12, Chance::NONE));
    for hole in goals.ringed {
        tab.act(Touch::Tap(hole));
        assert!(tab.game().aim().is_met(tab.problem(), tab.advice().unwrap().line()));
    }
}

#[test]
fn it_opens_on_a_position_with_several_gaps_as_it_is() {
    let mut tab = open("puzzle=2026-12-26");
    assert_eq!(scene(tab.go(View::Setup)).position, tab.problem().start);
}

#[test]
fn undo_takes_back_each_change() {
    let mut tab = open("view=setup");
    tab.act(Touch::Tap(hole(4))).act(Edit::Side(Triangle::new(6).unwrap())).act(Edit::Clear);
    for link in ["side=6&start=1&goal=1", "start=4&goal=4", "start=1&goal=1"] {
        assert_eq!(tab.act(Action::Undo).link(), format!("{link}&view=setup"));
    }
}

#[test]
fn a_pasted_game_opens_in_play_and_keeps_the_old_one() {
    let mut tab = paste("start=4&jumps=1-4", &format!("My win\n{FIRST}"));
    assert_eq!(tab.says("Read 13 jumps").take("Watch it").ticks(13).played(), FIRST);
    assert_eq!(tab.browser.games(), [FIRST, "1-4"]);
}

#[test]
fn a_pasted_link_opens() {
    let tab = paste("", "See (https://example.com/#start=4&amp;goal=any&amp;jumps=1-4,6-1).");
    assert_eq!(tab.link(), "start=4&goal=any&jumps=1-4,6-1");
}

#[test]
fn the_other_reading_of_a_picture_is_one_tap_away() {
    let mut tab = paste("", "110110100101100");
    let first = tab.problem().start;
    let label = tab.offers().remove(0);
    assert_ne!(tab.take(&label).problem().start, first);
}

#[test]
fn a_refused_paste_loses_nothing() {
    let tab = paste("jumps=6-1", &FIRST.replace("10-3", "10-8"));
    assert!(tab.trouble().starts_with("Jump "), "{}", tab.trouble());
    assert_eq!((tab.view(), &*tab.played()), (View::Setup, "6-1"));
}
