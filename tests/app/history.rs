//! Nothing that a player made is lost: by Restart, a link, Back or another tab.

use peg_triangle::analysis::Filter;
use peg_triangle::game::*;
use peg_triangle::solver::Problem;

use crate::tab::*;

const SIX: &str = "4-1 6-4 1-6 7-2 10-3 12-5";

#[test]
fn undo_after_restart_survives_a_reload() {
    let mut tab = open("");
    tab.play(FIVE).press("Restart").says("Undo brings back").reload();
    assert_eq!(tab.played(), "");
    assert_eq!(tab.press("Undo").says("game before").played(), FIVE);
    assert_eq!(tab.press("Redo").played(), "");
}

#[test]
fn two_restarts_keep_both_games() {
    let mut tab = open("");
    tab.play(FIVE).press("Restart").play("6-1").press("Restart");
    assert_eq!(tab.browser().games(), ["6-1", FIVE]);
    assert_eq!(tab.press("Undo").press("Undo").press("Undo").played(), FIVE);
}

#[test]
fn after_two_take_overs_my_game_leads_back_through_both() {
    let mut tab = open("");
    let first = tab.play("6-1").press("Solve").ticks(2).take_over().played();
    tab.press("Solve").ticks(2).take_over();
    assert_eq!((tab.line().cursor(), tab.browser().games().len()), (7, 3));
    assert_eq!(tab.press("My game").played(), first);
    assert_eq!(tab.press("My game").played(), "6-1");
    assert!(!tab.has("My game"));
}

#[test]
fn back_from_a_link_is_my_game_ready_to_play_on() {
    let mut tab = open("");
    tab.play("4-1 6-4 1-6").follow("start=4&goal=any&jumps=1-4").back(1);
    assert_eq!((&*tab.played(), tab.has("My game")), ("4-1 6-4 1-6", false));
    assert_eq!(tab.win().record.best(Problem::CLASSIC), Some(0));
}

#[test]
fn a_bookmark_offers_to_go_on_with_a_game_of_its_problem() {
    let browser = Browser::default();
    browser.open("").play(FIVE).follow("start=4").play("1-4");
    let mut tab = browser.open("start=1&goal=1");
    assert_eq!((&*tab.played(), tab.offers()), ("", vec!["Go on with my game".to_owned()]));
    assert_eq!(tab.press("Go on").played(), FIVE);
}

#[test]
fn a_friends_link_sets_the_game_aside() {
    let browser = Browser::default();
    browser.open("").play(FIVE);
    let mut tab = browser.open("solution=4211");
    tab.play("4-1");
    assert_eq!(browser.games(), ["4-1", FIVE]);
    assert_eq!(tab.press("My game").played(), FIVE);
}

#[test]
fn a_link_that_is_only_looked_at_is_not_what_resumes() {
    let browser = Browser::default();
    browser.open("").play(FIVE);
    browser.open("start=4&jumps=1-4").press("Hint").press("Solve").ticks(20);
    browser.open("view=puzzles");
    assert_eq!(browser.open("").played(), FIVE);
}

#[test]
fn my_own_jumps_never_come_back_as_given() {
    let detours: [fn(&mut Tab); 3] = [
        |tab| {
            tab.browser().open("").play("7-2");
            tab.reload();
        },
        |tab| _ = tab.follow("").play("7-2").back(1),
        |tab| _ = tab.follow("start=4").play("1-4").follow("jumps=4-1,6-4"),
    ];
    for detour in detours {
        let mut tab = open("");
        detour(tab.play("4-1 6-4 1-6"));
        assert_eq!(tab.win().record.best(Problem::CLASSIC), Some(0));
    }
}

#[test]
fn a_branch_keeps_all_but_a_jump_or_two() {
    let mut tab = open("");
    tab.play(FIVE).act(Action::Seek(1)).play("13-4").press("Undo").play("9-2");
    assert_eq!(tab.browser().games(), ["4-1 9-2", FIVE]);
}

#[test]
fn my_game_leads_past_a_branch_to_the_game_that_was_set_aside() {
    let mut tab = open("");
    tab.play("6-1").follow(&format!("jumps={}", FIRST.replace(' ', ",")));
    tab.act(Action::Seek(1)).play("13-4");
    assert_eq!(tab.press("My game").played(), "6-1");
}

#[test]
fn a_tab_never_drops_the_jumps_that_another_made() {
    for (more, undone) in [("", 2), ("14-12", 2)] {
        let browser = Browser::default();
        browser.open("").play(SIX);
        let mut other = browser.open("");
        other.play(more);
        (0..undone).for_each(|_| _ = other.press("Undo"));
        let jump = other.line().position().jumps().find(|&it| Some(it) != other.line().upcoming());
        other.jump(jump.unwrap());
        assert!(browser.games().iter().any(|game| game.starts_with(SIX)), "{:?}", browser.games());
    }
}

#[test]
fn two_tabs_that_play_on_from_one_game_both_keep_theirs() {
    let browser = Browser::default();
    let mut one = browser.open("");
    one.play("4-1");
    let mut two = browser.open("");
    one.play("6-4");
    two.sync().play("13-4");
    assert_eq!(browser.games(), ["4-1 6-4", "4-1 13-4"]);
}

#[test]
fn trying_several_goals_begins_one_game() {
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).press("Move the flag").tap(&[7, 10, 13]).press("Done");
    assert_eq!(tab.link(), "start=1&goal=13&jumps=4-1");
    assert_eq!(tab.browser().games(), ["4-1", "4-1"]);
}

#[test]
fn a_board_that_was_made_by_hand_is_one_undo_away_once_it_is_replaced() {
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).press("Edit pegs").tap(&[7, 8, 9]).press("Done");
    let made = tab.line().position();
    assert_eq!(tab.press("Classic game").press("Undo").line().position(), made);
    assert_eq!((tab.press("Undo").played(), tab.browser().games().len()), ("4-1".into(), 2));
}

#[test]
fn undo_through_a_game_changes_nothing_in_the_record() {
    let mut tab = open("");
    let games = tab.play(FIRST).press("Restart").browser().stored_games();
    for mut tab in [tab.browser().open(""), tab] {
        (0..14).for_each(|_| _ = tab.press("Undo"));
        assert_eq!((tab.line().cursor(), tab.browser().stored_games()), (0, games.clone()));
        assert_eq!(tab.open_drawer(Drawer::Earlier).press("Won: solution 1").played(), FIRST);
    }
}

#[test]
fn a_reopened_game_stays_when_it_is_played_another_way() {
    for more in ["", "12-5"] {
        let mut tab = open("drawer=earlier");
        tab.play(FIVE).press("Restart").press("After five").play(more).act(Action::Seek(4));
        let grown = format!("{FIVE} {more}");
        assert_eq!(tab.play("13-4").browser().games(), ["4-1 6-4 1-6 7-2 13-4", grown.trim()]);
    }
}

#[test]
fn the_same_jump_on_two_boards_is_two_games() {
    let mut tab = open("start=2");
    tab.play("7-2").go(View::Setup).press("10 holes").press("Done").play("7-2").go(View::Setup);
    assert_eq!(tab.act(Action::Undo).act(Action::Undo).browser().games(), ["7-2", "7-2"]);
}

#[test]
fn a_reload_shows_this_tabs_boards_though_another_has_gone_further() {
    let mut one = open("");
    let first = scene(one.go(View::Puzzles)).jumps[0];
    one.jump(first).go(View::Play).play("4-1 6-4");
    one.browser().open("").play("1-6 7-2").go(View::Puzzles).press("Restart").win();
    assert_eq!((one.reload().played(), one.has("Redo")), ("4-1 6-4".into(), false));
    assert_eq!(one.go(View::Puzzles).played(), first.to_string());
}

#[test]
fn a_friends_finished_game_is_theirs_and_is_not_stored() {
    let mut tab = open(&format!("jumps={}", FIRST.replace(' ', ",")));
    tab.says("Someone else’s game. One peg is left. That was solution 1")
        .reload()
        .says("Someone else’s");
    assert_eq!(tab.press("Watch").ticks(2).played(), "4-1 6-4");
    assert!(tab.press("My game").press("Restart").browser().games().is_empty());
}

#[test]
fn changing_view_keeps_both_games_the_filter_and_redo() {
    let mut tab = open("");
    tab.play(FIVE).press("Restart").play("6-1").press("Undo").press("Undo");
    tab.go(View::Solutions).act(Browse::Filter(Filter { moves: Some(10), ..Filter::default() }));
    tab.go(View::Puzzles).act(Play::NextPuzzle(Grade::Hard));
    let puzzle = tab.jump(scene(&tab).jumps[0]).game().clone();
    assert_eq!(tab.view(), View::Puzzles);
    for view in [View::Learn, View::Play, View::Setup, View::Puzzles, View::Solutions] {
        tab.go(view);
    }
    assert_eq!(tab.listing().unwrap().matching, 1_362);
    assert_eq!(*tab.go(View::Puzzles).game(), puzzle);
    assert_eq!(tab.go(View::Play).played(), FIVE);
    assert_eq!(tab.press("Redo").press("Redo").played(), "6-1");
}

#[test]
fn back_returns_to_a_practice_or_a_paused_solve() {
    let mut tab = open("");
    let link = tab.press("Solve").press("Practise").play("4-1 13-4 10-8 7-9 6-13").link();
    tab.go(View::Learn).back(1);
    assert_eq!((tab.window.address(), tab.board().practice().unwrap().slips), (&*link, 1));
    assert_eq!(tab.played(), "4-1 13-4 10-8 7-9");

    let mut tab = open("jumps=6-1");
    let link = tab.press("Solve").ticks(3).press("Pause").link();
    tab.go(View::Solutions).go_to(9).back(2);
    assert_eq!((tab.window.address(), tab.line().cursor(), tab.view()), (&*link, 4, View::Play));
}

#[test]
fn back_changes_the_view_and_keeps_the_game() {
    let mut tab = open("");
    tab.play("4-1").go(View::Setup).go(View::Puzzles).go(View::Play).play("6-4").back(1);
    assert_eq!(tab.game().puzzle, Some(Puzzle::Daily(tab.today)));
    assert_eq!(tab.back(2).window.address(), "start=1&goal=1&jumps=4-1,6-4");
}

#[test]
fn a_drawer_that_is_opened_and_closed_leaves_no_dead_steps() {
    let mut tab = open("");
    tab.go(View::Solutions);
    for _ in 0..3 {
        tab.press("Explore").go(View::Solutions);
    }
    tab.press("Explore").reload().go(View::Solutions);
    assert_eq!(tab.back(1).view(), View::Play);
    assert_eq!(open("drawer=about").go(View::Solutions).window.entry, 0);
}

#[test]
fn going_far_back_and_then_forward_overwrites_no_newer_entry() {
    let mut tab = open("start=4");
    tab.follow("jumps=4-1").go(View::Solutions).go(View::Play).play("6-4 1-6");
    let newest = tab.window.address().to_owned();
    assert_eq!(tab.back(3).window.address(), "start=4&goal=4");
    assert_eq!(tab.back(-1).back(-1).back(-1).window.address(), newest);
}

#[test]
fn a_reload_while_watching_keeps_undone_jumps() {
    let mut tab = open("");
    tab.play("4-1 6-4").press("Undo").press("Solve").reload();
    assert_eq!(tab.press("My game").press("Redo").played(), "4-1 6-4");
}

#[test]
fn earlier_games_are_told_apart_and_reopen_as_they_ended() {
    let mut tab = open("drawer=earlier");
    assert!(tab.groups()[0].note.as_ref().unwrap().starts_with("No earlier games"));
    for game in [FIRST, STRANDS_8, FIRST] {
        tab.play(game).press("Restart");
    }
    tab.play("6-1 4-6 1-4").press("Undo").press("Restart");
    let classic = "Hole 1 empty, last peg in hole 1\n26 December 2026";
    let results =
        ["After three jumps", "Won: solution 1", "Ended with eight pegs", "Won: solution 1"];
    assert_eq!(labels(&tab.groups()[0].buttons), results.map(|it| format!("{it}: {classic}")));
    assert_eq!(tab.press("After three").played(), "6-1 4-6 1-4");
}

#[test]
fn a_visit_to_puzzles_leaves_nothing_to_undo() {
    let mut tab = open("");
    assert!(!tab.go(View::Puzzles).go(View::Play).has("Undo"));
}

#[test]
fn back_past_a_link_to_a_lesson_leaves_the_game_as_it_now_is() {
    assert_eq!(open("").play(FIVE).press("Restart").follow("lesson=win").back(1).played(), "");
    let mut tab = open("");
    tab.play("4-1 6-4").follow("lesson=win").go(View::Play).play("1-6 7-2 10-3");
    assert_eq!(tab.back(2).played(), FIVE);
}

#[test]
fn a_fresh_visit_has_plays_board_though_a_puzzle_was_played_last() {
    let mut tab = open("view=setup");
    let link = tab.press("Edit pegs").tap(&[7, 8]).press("Done").link();
    let mut later = tab.go(View::Puzzles).win().browser().open("");
    assert_eq!((later.view(), later.go(View::Play).link()), (View::Puzzles, link));
}

#[test]
fn my_own_game_stays_mine_when_i_paste_its_jumps() {
    let mut tab = open("");
    tab.play(FIVE).go(View::Setup).act(Edit::Paste(FIVE.into())).press("My game");
    assert_eq!(tab.win().record.best(Problem::CLASSIC), Some(0));
}

#[test]
fn my_game_leads_back_from_a_copied_board_after_a_reload() {
    let mut tab = open("");
    tab.play(FIVE).press("Copy my board").tap(&[4, 5, 8]).press("Show the way").reload();
    assert_eq!(tab.press("My game").played(), FIVE);
}

#[test]
fn a_result_with_a_way_back_keeps_restart_under_more() {
    let mut tab = open("");
    let page = tab.play("6-1").follow(&format!("jumps={}", FIRST.replace(' ', ","))).page();
    assert_eq!(labels(&page.corner), ["My game"]);
    assert_eq!(labels(&page.toolbar), ["Undo", "Watch"]);
    assert_eq!(tab.press("Restart").played(), "");
}
