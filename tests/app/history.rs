//! Nothing that a player made is lost.

use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::present::{self, stage::Corner};
use peg_triangle::solver::Goal;

use crate::tab::*;

fn shows_way_back(tab: &Tab) -> bool {
    present::stage(tab).corner == Some(Corner::WayBack)
}

#[test]
fn undo_after_restart_survives_a_reload() {
    let mut tab = open("");
    tab.play(FIVE).act(Action::Restart).says("Undo brings back").reload();
    assert_eq!(tab.played(), "");
    assert_eq!(tab.act(Action::Undo).says("game before").played(), FIVE);
    assert_eq!(tab.act(Action::Redo).played(), "");
}

#[test]
fn two_restarts_keep_both_games() {
    let mut tab = open("");
    tab.play(FIVE).act(Action::Restart).play("6-1").act(Action::Restart);
    assert_eq!(tab.browser.games(), ["6-1", FIVE]);
    assert_eq!(tab.act(Action::Undo).act(Action::Undo).act(Action::Undo).played(), FIVE);
}

#[test]
fn two_take_overs_keep_the_first_game() {
    let mut tab = open("");
    tab.play("6-1");
    for _ in 0..2 {
        tab.act(Playback::Solve).ticks(2);
        let next = tab.line().upcoming().unwrap();
        assert!(shows_way_back(tab.act(Action::Jump(next))));
    }
    assert_eq!((tab.line().cursor(), tab.browser.games().len()), (7, 3));
    assert_eq!(tab.browser.games()[2], "6-1");
    assert_eq!(tab.act(Play::MyGame).line().cursor(), 4);
}

#[test]
fn a_bookmark_or_a_friends_link_sets_the_game_aside() {
    for link in ["start=1&goal=1", "solution=4211"] {
        let browser = Browser::default();
        browser.open("").play(FIVE);
        let mut tab = browser.open(link);
        assert!(shows_way_back(&tab));
        assert!(shows_way_back(tab.play("6-1")));
        assert_eq!(browser.games(), ["6-1", FIVE]);
        assert_eq!(tab.act(Play::MyGame).played(), FIVE);
    }
}

#[test]
fn a_link_that_is_only_looked_at_is_not_what_resumes() {
    let browser = Browser::default();
    browser.open("").play(FIVE);
    browser.open("start=4&jumps=1-4").act(Play::Hint).act(Playback::Solve).ticks(20);
    assert_eq!(browser.open("").played(), FIVE);
}

#[test]
fn a_new_first_jump_keeps_the_game_that_was_undone() {
    let mut tab = open("");
    tab.play(FIVE).act(Action::Seek(0)).play("6-1");
    assert_eq!(tab.browser.games(), ["6-1", FIVE]);
}

#[test]
fn a_branch_keeps_all_but_a_jump_or_two() {
    let mut tab = open("");
    tab.play(FIVE).act(Action::Seek(1)).play("13-4").act(Action::Undo).play("9-2");
    assert_eq!(tab.browser.games(), ["4-1 9-2", FIVE]);
}

#[test]
fn my_game_leads_past_a_branch_to_the_game_that_was_set_aside() {
    let mut tab = open("");
    tab.play("6-1").follow(&format!("jumps={}", FIRST.replace(' ', ",")));
    tab.act(Action::Seek(1)).play("13-4");
    assert_eq!(tab.act(Play::MyGame).played(), "6-1");
}

#[test]
fn trying_several_goals_keeps_one_copy_of_the_game() {
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).act(Edit::Tool(Tool::Goal));
    for number in [7, 10, 13] {
        tab.act(Touch::Tap(hole(number)));
    }
    assert_eq!(tab.browser.games(), ["4-1", "4-1"]);
}

#[test]
fn two_tabs_keep_each_others_games_and_settings() {
    let browser = Browser::default();
    let (mut one, mut two) = (browser.open(""), browser.open(""));
    one.play(FIVE);
    two.act(Action::Set(Setting::ShowCounts(true)));
    two.act(Action::Set(Setting::Notation(Notation::Bell)));
    one.play("12-5");
    let resumed = browser.open("");
    assert_eq!(resumed.line().cursor(), 6);
    assert!(resumed.settings.shows_counts() && resumed.settings.notation() == Notation::Bell);

    assert_eq!(one.hear().settings, resumed.settings);
    assert_eq!(present::earlier_games(two.hear())[0].detail, "After six jumps");
    assert_eq!(two.played(), "");
}

#[test]
fn two_tabs_that_play_on_from_one_game_both_keep_theirs() {
    let browser = Browser::default();
    let mut one = browser.open("");
    one.play("4-1");
    let mut two = browser.open("");
    one.play("6-4");
    two.play("13-4");
    assert_eq!(browser.games(), ["4-1 13-4", "4-1 6-4"]);
}

#[test]
fn fill_keeps_a_copied_board_and_its_drafts_do_not_crowd_the_history() {
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).act(Edit::Tool(Tool::Pegs));
    for number in [7, 8, 9] {
        tab.act(Touch::Tap(hole(number)));
    }
    let copied = tab.line().position();
    tab.act(Edit::Fill);
    let stored: Vec<_> = tab.browser.stored_games().iter().map(|it| it.line.end()).collect();
    assert_eq!((stored.len(), stored[0]), (2, copied));
    assert_eq!(tab.act(Action::Undo).line().position(), copied);
}

#[test]
fn undo_takes_back_a_change_of_goal_before_any_jump() {
    let mut tab = open("");
    tab.play("4-1 6-4").act(Edit::Goal(Goal::Anywhere)).act(Action::Undo);
    assert_eq!((tab.problem().goal, &*tab.played()), (Goal::Hole(hole(1)), "4-1 6-4"));
    assert_eq!(tab.act(Action::Undo).played(), "4-1");
}

#[test]
fn back_returns_to_a_practice_or_a_paused_solve() {
    let mut tab = open("");
    tab.act(Playback::Solve).act(Playback::Practise).play("6-1 4-1 6-4 1-6 7-2");
    let link = tab.link();
    tab.go(View::Solutions).travel(-1);
    assert_eq!((tab.address(), tab.board.practice().unwrap().slips), (&*link, 1));
    assert_eq!(tab.played(), "4-1 6-4 1-6 7-2");

    let mut tab = open("jumps=6-1");
    let link = tab.act(Playback::Solve).ticks(3).act(Playback::Pause).link();
    tab.go(View::Solutions).act(Browse::Random).travel(-1);
    assert_eq!((tab.address(), tab.line().cursor(), tab.view()), (&*link, 4, View::Play));
}

#[test]
fn back_changes_the_view_and_keeps_the_game() {
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).go(View::Play).play("6-4").travel(-2);
    assert_eq!(tab.address(), "start=1&goal=1&jumps=4-1,6-4");
}

#[test]
fn going_far_back_and_then_forward_overwrites_no_newer_entry() {
    let mut tab = open("start=4");
    tab.follow("jumps=4-1").go(View::Solutions).go(View::Play).play("6-4 1-6");
    let newest = tab.address().to_owned();
    assert_eq!(tab.travel(-3).address(), "start=4&goal=4");
    assert_eq!(tab.travel(1).travel(1).travel(1).address(), newest);
}

#[test]
fn a_jump_is_in_the_address_at_once_even_after_scrubbing() {
    let mut tab = open("");
    tab.act(Playback::Solve);
    for step in (0..200).map(|it| it % 13).chain([2]) {
        tab.act(Action::Seek(step));
    }
    assert_eq!(tab.play("1-6").reload().played(), "4-1 6-4 1-6");
}

#[test]
fn a_reload_while_watching_keeps_undone_jumps() {
    let mut tab = open("");
    tab.play("4-1 6-4").act(Action::Undo).act(Playback::Solve).wait().reload();
    assert_eq!(tab.act(Play::MyGame).act(Action::Redo).played(), "4-1 6-4");
}

#[test]
fn the_oldest_games_go_only_past_the_capacity() {
    let mut tab = open("");
    tab.play(FIVE);
    for _ in 0..CAPACITY {
        tab.act(Action::Restart).play("6-1");
    }
    assert_eq!(tab.browser.games().last().unwrap(), FIVE);
    let oldest = present::earlier_games(&tab).last().unwrap().key;
    assert_eq!(tab.act(Play::Reopen(oldest)).played(), FIVE);
    tab.act(Action::Restart);
    assert_eq!(tab.browser.games().len(), CAPACITY);
    assert!(tab.browser.games().contains(&FIVE.to_owned()), "it was in use a moment ago");
}

/// As version 1 stores it. Every later release must open it whole.
const VERSION_1: &str =
    "version=1&notation=bell&counts=1&speed=0.5&side=6&start=4&goal=any&jumps=1-4,6-1&step=1";

#[test]
fn a_version_1_record_opens_whole_and_is_left_as_it_was() {
    let browser = Browser::default();
    browser.set("peg-triangle", VERSION_1);
    for mut tab in [browser.open(""), browser.open("")] {
        let settings = (tab.settings.notation(), tab.settings.shows_counts(), tab.settings.pace());
        assert_eq!(settings, (Notation::Bell, true, Pace::Slow));
        assert_eq!(tab.link(), "side=6&start=4&goal=any&jumps=1-4,6-1&step=1");
        assert_eq!(tab.reload().browser.games(), ["1-4 6-1"]);
    }
    assert_eq!(browser.items()["peg-triangle"], VERSION_1);
}

#[test]
fn a_tab_that_still_runs_version_1_adds_its_game_and_damages_nothing() {
    let browser = Browser::default();
    browser.set("peg-triangle", VERSION_1);
    browser.open("start=1").play(FIVE).act(Action::Set(Setting::Notation(Notation::FromZero)));
    browser
        .set("peg-triangle", "version=1&notation=bell&counts=1&speed=2&start=1&goal=1&jumps=6-1");
    let tab = browser.open("");
    assert_eq!((tab.settings.notation(), tab.settings.pace()), (Notation::FromZero, Pace::Fast));
    assert_eq!(browser.games(), ["6-1", FIVE, "1-4 6-1"]);
}

/// As version 2 stores them. Every later release must open them whole.
const VERSION_2: [(&str, &str); 6] = [
    ("peg-triangle.2.game.1.7", "start=1&goal=1&jumps=4-1,6-4&step=1&help=advice"),
    ("peg-triangle.2.last", "start=4&goal=4&puzzle=4-to-4&help=none"),
    ("peg-triangle.2.notation", "from0"),
    ("peg-triangle.2.score.2026-12-26", "1"),
    ("peg-triangle.2.score.start=1&goal=1", "2"),
    ("peg-triangle.2.speed", "0.15"),
];

#[test]
fn version_2_items_open_whole() {
    let browser = Browser::default();
    VERSION_2.iter().for_each(|(key, value)| browser.set(key, value));
    let mut tab = browser.open("");
    assert_eq!((tab.settings.notation(), tab.settings.pace()), (Notation::FromZero, Pace::Table));
    assert_eq!(tab.link(), "start=4&goal=4&puzzle=4-to-4");
    assert_eq!(tab.progress.solved(Puzzle::Daily(tab.today)), Some(Solved::WithHelp));
    tab.act(Action::Undo);
    assert_eq!((&*tab.played(), tab.game().help), ("4-1", Help::Advice));
    assert_eq!(tab.progress.best(tab.problem()), Some(Best::PegsLeft(2)));
}

#[test]
fn corrupt_and_newer_items_are_passed_over_and_left_alone() {
    let browser = Browser::default();
    let items = [
        ("peg-triangle", "version=7&start=4"),
        ("peg-triangle.2.game.1.1", "side=99"),
        ("peg-triangle.2.game.x", "{\"%ff"),
        ("peg-triangle.2.speed", "fast"),
        ("peg-triangle.3.last", "start=4"),
    ];
    items.iter().for_each(|(key, value)| browser.set(key, value));
    assert_eq!(browser.open("").play("4-1").link(), "start=1&goal=1&jumps=4-1");
    assert!(items.iter().all(|(key, value)| browser.items()[*key] == *value));
}
