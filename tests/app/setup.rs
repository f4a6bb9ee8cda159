//! Set up and Paste.

use peg_triangle::analysis::Chance;
use peg_triangle::game::*;
use peg_triangle::present;
use peg_triangle::solver::{Goal, Problem, Triangle};

use crate::tab::*;

fn drafted(tab: &Tab) -> Problem {
    tab.setup.as_ref().unwrap().problem()
}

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
    for (start, goal) in [(5, 13), (11, 11), (1, 13)] {
        assert_eq!(drafted(tab.act(Touch::Tap(hole(start)))).goal, Goal::Hole(hole(goal)));
    }
}

#[test]
fn a_goal_left_over_from_a_paste_does_not_follow_an_edited_board() {
    let mut tab = paste("", FIRST);
    tab.go(View::Setup).act(Edit::Tool(Tool::Pegs)).act(Touch::Tap(hole(4)));
    assert_eq!(drafted(&tab).goal, Goal::Anywhere);
}

#[test]
fn the_figures_describe_the_position_that_is_drawn() {
    let mut tab = open("jumps=4-1,9-2&view=setup");
    assert!(scene(&tab).badges.is_empty(), "counts appear on request");
    let starts = scene(tab.act(Edit::ShowCounts(true)));
    assert_eq!((starts.position.peg_count(), starts.badges[0].1), (14, Chance::Solutions(29_760)));
    tab.says("ways to leave one peg anywhere");

    let goals = scene(tab.act(Edit::Tool(Tool::Goal)));
    assert_eq!((goals.position.peg_count(), goals.badges[0].1), (12, Chance::NONE));
    for hole in goals.ringed {
        tab.act(Touch::Tap(hole)).press("Done");
        assert!(tab.game().is_won_by(&tab.advice().unwrap().best));
        tab.act(Edit::Tool(Tool::Goal));
    }
}

#[test]
fn it_opens_on_a_position_with_several_gaps_as_it_is() {
    let mut tab = open("pegs=101100110100100");
    assert_eq!(scene(tab.go(View::Setup)).position, tab.problem().start);
}

#[test]
fn undo_takes_back_each_change() {
    let mut tab = open("view=setup");
    tab.act(Touch::Tap(hole(4))).act(Edit::Side(Triangle::new(6).unwrap())).act(Edit::Clear);
    for link in ["side=6&start=1&goal=1", "start=4&goal=any", "start=1&goal=1"] {
        assert_eq!(drafted(tab.press("Undo")), open(link).problem());
    }
    assert!(!tab.has("Undo"));
    assert_eq!(tab.press("Redo").press("Done").link(), "start=4&goal=any");
}

#[test]
fn a_pasted_game_opens_in_play_and_keeps_the_old_one() {
    let mut tab = open("start=4");
    tab.play("1-4").go(View::Setup).act(Edit::Paste(format!("My win\n{FIRST}").into()));
    assert_eq!(tab.says("Read 13 jumps").press("Watch it").ticks(13).played(), FIRST);
    assert_eq!(tab.press("My game").press("My game").played(), "1-4");
    assert_eq!(written(tab.press("Redo").line().jumps()), FIRST);
}

#[test]
fn a_pasted_link_opens() {
    let tab = paste("", "See (https://example.com/#start=4&amp;goal=any&amp;jumps=1-4,6-1).");
    assert_eq!(tab.link(), "start=4&goal=any&jumps=1-4,6-1");
    for text in [
        "#1 is at https://a.example/#top or https://b.example/#start=2&jumps=7-2. Neat?",
        "<a href=\"/#start=2&amp;jumps=7-2\">",
    ] {
        assert_eq!(paste("", text).link(), "start=2&goal=2&jumps=7-2", "{text}");
    }
}

#[test]
fn the_other_reading_of_a_picture_is_one_tap_away() {
    let mut tab = paste("", "110110100101100");
    let first = tab.problem().start;
    let label = tab.offers().remove(0);
    assert_ne!(tab.press(&label).problem().start, first);
}

#[test]
fn a_refused_paste_loses_nothing() {
    let tab = paste("jumps=6-1", &FIRST.replace("10-3", "10-8"));
    assert!(tab.warning().starts_with("Jump "), "{}", tab.warning());
    assert_eq!((tab.view(), &*tab.played()), (View::Setup, "6-1"));
}

#[test]
fn pasted_jumps_that_continue_my_game_keep_its_goal() {
    let mut tab = open("");
    tab.play("4-1 6-4").go(View::Setup).act(Edit::Paste("1-6 7-2".into()));
    assert_eq!(tab.link(), "start=1&goal=1&jumps=4-1,6-4,1-6,7-2&step=2");
}

#[test]
fn only_our_links_are_taken_for_links() {
    assert_eq!(paste("", "#lesson=win&page=2").exercise().unwrap().step, Step::Ending);
    for other in [
        "https://example.com/rules.pdf#page=2&view=fit",
        "https://example.com/#solution",
        "https://example.com/#top",
        "# My game",
    ] {
        assert_eq!(
            written(paste("", &format!("{other}\n{FIRST}")).line().jumps()),
            FIRST,
            "{other}"
        );
    }
}

#[test]
fn an_impossible_goal_offers_the_argument_that_rules_it_out() {
    for (link, step) in [
        ("start=1&goal=2", Step::Colours),
        ("start=1&goal=5", Step::Score),
        ("start=5&goal=7&view=setup", Step::Score),
        ("side=7&start=1", Step::Colours),
    ] {
        let mut tab = open(link);
        let problem = tab.problem();
        for exercise in
            [tab.press("Why not?").exercise().cloned(), tab.reload().exercise().cloned()]
        {
            assert_eq!(exercise.map(|it| (it.step, it.problem())), Some((step, problem)), "{link}");
        }
    }
    let mut tab = open("start=5&goal=5");
    tab.says("No game from this start")
        .press("Finish anywhere")
        .go(View::Solutions)
        .says("of 1,550");
}

#[test]
fn done_or_a_tab_takes_the_draft_and_back_or_escape_drops_it() {
    let after = |leave: fn(&mut Tab) -> &mut Tab| {
        let mut tab = open("");
        leave(tab.play("4-1").go(View::Setup).tap(&[4]));
        assert_eq!(tab.browser().games(), ["4-1"]);
        [tab.go(View::Play).link(), tab.browser().open("").link()]
    };
    assert_eq!(after(|tab| tab.press("Done")), ["start=4&goal=any"; 2]);
    assert_eq!(after(|tab| tab.go(View::Puzzles)), ["start=4&goal=any"; 2]);
    assert_eq!(after(|tab| tab.back(1)), ["start=1&goal=1&jumps=4-1"; 2]);
    assert_eq!(after(|tab| tab.act(Edit::Discard)), ["start=1&goal=1&jumps=4-1"; 2]);
}

#[test]
fn from_every_hole_solve_plays_the_taught_win_and_a_flag_can_be_added() {
    for empty in 1..=15 {
        let mut tab = open("view=setup");
        let taught = present::card(&open(&format!("start={empty}&goal=any"))).line;
        assert_eq!(tab.tap(&[empty]).press("Done").press("Solve").line().jumps(), taught.jumps());
        let last = scene(tab.go(View::Setup).act(Edit::Tool(Tool::Goal))).ringed[0];
        tab.act(Touch::Tap(last)).press("Done");
        assert!(tab.problem().goal != Goal::Anywhere && tab.total() > Some(0), "{empty}");
    }
}

#[test]
fn done_returns_to_the_view_that_it_came_from() {
    let mut tab = open("view=solutions");
    assert_eq!(
        tab.go(View::Setup).tap(&[5]).press("Done").says("of 1,550").view(),
        View::Solutions
    );
    assert_eq!(tab.go(View::Setup).act(Edit::Discard).view(), View::Solutions);
}
