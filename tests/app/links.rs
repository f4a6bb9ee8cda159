//! Links keep their meaning in every release.

use peg_triangle::game::*;

use crate::tab::*;

#[test]
fn links_open_and_are_written_back_in_full() {
    for (link, written) in [
        ("", "start=1&goal=1"),
        ("utm=1&utm=2", "start=1&goal=1"),
        ("start=4", "start=4&goal=4"),
        ("start=5", "start=5&goal=any"),
        ("start=8", "start=8&goal=any"),
        ("start=9", "start=9&goal=any"),
        ("start=4&amp;goal=any&amp;amp;jumps=1-4", "start=4&goal=any&jumps=1-4"),
        ("puzzle=strand-10", "start=5&goal=any&puzzle=strand-10&view=puzzles"),
        ("puzzle=strand-10&start=1", "start=1&goal=1"),
        ("drawer=earlier", "start=1&goal=1&drawer=earlier"),
        (
            "solution=7&slips=2&peeks=1&view=play",
            "start=1&goal=1&solution=7&slips=2&peeks=1&view=play",
        ),
        ("side=4", "side=4&start=2&goal=any"),
        ("side=5&view=play", "start=1&goal=1"),
        ("side=6&start=5", "side=6&start=5&goal=5"),
        ("side=7", "side=7&start=2&goal=any"),
        ("pegs=011111111111111", "start=1&goal=any"),
        ("pegs=101011111111111", "pegs=101011111111111&goal=any"),
        ("START=4&Goal=ANY&jumps=1-4%2C6-1,", "start=4&goal=any&jumps=1-4,6-1"),
        ("jumps=4-1,6-4&step=2", "start=1&goal=1&jumps=4-1,6-4"),
        ("jumps=4-1,6-4&step=0", "start=1&goal=1&jumps=4-1,6-4&step=0"),
        ("solution=6,816&step=0", "start=1&goal=1&solution=6816"),
        (
            "view=play&step=3&solution=9&jumps=6-1",
            "start=1&goal=1&jumps=6-1&solution=9&step=3&view=play",
        ),
        (
            "solution=1&family=8&moves=10&opening=6-1",
            "start=1&goal=1&solution=1&opening=6-1&moves=10&family=8",
        ),
        (
            "side=7&solution=422164782932465379",
            "side=7&start=2&goal=any&solution=422164782932465379",
        ),
        ("jumps=4-1,9-2&step=1&own=4-1", "start=1&goal=1&jumps=4-1,9-2&step=1&own=4-1"),
    ] {
        let tab = open(link);
        assert_eq!((&*tab.link(), &*tab.warning()), (written, ""), "{link}");
    }
}

#[test]
fn filters_never_change_what_a_number_means() {
    let tab = open("solution=4211&step=13&opening=4-1&moves=10");
    assert_eq!(
        (&*tab.played(), tab.view()),
        ("6-1 4-6 10-3 14-5 12-14 1-6 11-4 2-7 15-13 6-4 7-2 13-4 4-1", View::Solutions)
    );
}

#[test]
fn a_bad_link_names_the_cause_and_leaves_a_playable_board() {
    for (link, cause) in [
        ("side=8", "“side” must be a number from 4 to 7, not “8”"),
        ("start=16", "“start” must be a number from 1 to 15"),
        ("goal=0", "“goal” must be a number from 1 to 15"),
        ("start=1&start=2", "“start” appears twice"),
        ("start=1&pegs=011111111111111", "both “start” and “pegs”"),
        ("side=6&pegs=011111111111111", "each of the 21 holes"),
        ("pegs=0111111111111x1", "a 0 or 1"),
        ("jumps=4-1&step=2", "“step” must be a number from 0 to 1"),
        ("solution=0", "“solution” must be a number from 1 up"),
        ("solution=abc1", "“solution” must be"),
        ("solution=99999999999999999999", "“solution” must be"),
        ("solution=6817", "no solution 6,817: this board has 6,816"),
        ("view=solutions&family=9", "no family 9: this board has 8"),
        ("puzzle=2026-02-30", "no puzzle “2026-02-30”"),
        ("lesson=win&page=99", "“page” must be a number from 1 to 9"),
        ("side=6&view=solutions&moves=10", "only filter a list of up to 200,000"),
        ("moves=14", "“moves” must be"),
        ("view=<b>", "not “<b>”"),
        (&format!("jumps={}", "4-1,".repeat(100_000)), "over the limit"),
    ] {
        let mut tab = open(link);
        assert!(tab.warning().contains(cause), "{}", tab.warning());
        assert_eq!(tab.play("4-1").played(), "4-1");
    }
}

#[test]
fn an_illegal_jump_keeps_those_before_it() {
    for (jumps, cause) in
        [("7-9", "starts from an empty hole"), ("1-2", "not a straight jump"), ("é", "“é”")]
    {
        let tab = open(&format!("jumps=4-1,6-4,1-6,7-2,{jumps},10-3&step=6"));
        assert_eq!(tab.played(), "4-1 6-4 1-6 7-2");
        assert!(tab.warning().starts_with("Jump 5") && tab.warning().contains(cause));
    }
}

#[test]
fn a_link_to_a_lesson_or_to_puzzles_leaves_the_game_alone() {
    let mut tab = open("");
    tab.play("4-1").follow("lesson=win&page=2");
    assert_eq!(tab.window.address(), "start=1&goal=1&jumps=4-1&lesson=win&page=2");
    assert_eq!(tab.follow("view=puzzles").go(View::Play).played(), "4-1");
}

#[test]
fn back_closes_a_drawer_and_keeps_what_was_chosen_in_it() {
    let mut tab = open("view=solutions");
    tab.press("Explore").press("12 moves").back(1);
    assert_eq!(
        (tab.drawer(), tab.view(), tab.solutions.filter.moves),
        (None, View::Solutions, Some(12))
    );
}

#[test]
fn released_drawers_and_lesson_pages_open_where_their_content_is() {
    for name in ["filter", "families", "about"] {
        assert_eq!(open(&format!("drawer={name}")).drawer(), Some(Drawer::Explore));
    }
    let step = |link: String| open(&link).learn.step().unwrap();
    for (lesson, pages) in
        Lesson::NAMES.map(|(_, lesson)| lesson).into_iter().zip([3, 9, 2, 3, 4, 5])
    {
        for page in 1..=pages {
            assert_eq!(step(format!("lesson={}&page={page}", lesson.name())).lesson(), lesson);
        }
    }
    let steps = [4, 8, 9].map(|page| step(format!("lesson=win&page={page}")));
    assert_eq!(steps, [Step::Ending, Step::InnerHole, Step::YourTurn]);
}

#[test]
fn a_link_never_mixes_two_problems_on_the_board() {
    for link in ["view=puzzles&own=4-1", "view=puzzles&own=4-1&jumps=6-1", "lesson=win&own=4-1"] {
        let mut tab = open("side=6");
        tab.follow(link).go(View::Play);
        assert_eq!(tab.line().start(), tab.problem().start, "{link}");
    }
}
