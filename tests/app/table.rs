//! Someone at a wooden board, and the one win that is taught everywhere.

use peg_triangle::game::*;
use peg_triangle::present;

use crate::tab::*;

fn step_to_the_end(tab: &mut Tab) -> usize {
    while tab.has("Step forward") {
        assert!(scene(tab).arrow.is_some() && !tab.status().contains(" over "), "{}", tab.status());
        tab.press("Step forward");
    }
    tab.line().position().peg_count()
}

#[test]
fn a_half_played_board_is_followed_to_its_best_finish_after_two_taps() {
    let mut tab = open("");
    tab.press("Copy my board").tap(&[4, 8, 9, 10, 11, 12, 13, 14]).press("Show the way");
    tab.says("Jump 1 of 7. Bottom row, second from left: jump up and right.");
    assert_eq!(step_to_the_end(&mut tab), 1);
}

#[test]
fn a_lost_board_says_its_best_and_leads_to_a_win_in_two_more_taps() {
    for (pegs, words) in [
        (&[1, 2, 15][..], "can’t be won. At best it leaves two pegs"),
        (&[1, 15], "No peg can jump"),
    ] {
        let mut tab = open("");
        tab.press("Copy my board").tap(pegs).press("Show the way").says(words);
        tab.press("Start again and win").says("Which hole").tap(&[7]).says("Jump 1 of 13.");
        assert_eq!(step_to_the_end(&mut tab), 1);
    }
}

#[test]
fn a_swipe_marks_pegs_and_a_hole_passed_twice_stays_marked() {
    let mut tab = open("");
    tab.press("Copy my board");
    for number in [4, 5, 6, 5] {
        tab.act(Touch::Mark { holes: vec![hole(number)], has_peg: true });
    }
    assert_eq!(scene(&tab).position.to_string(), "000111000000000");
}

#[test]
fn following_along_belongs_to_its_line() {
    let mut tab = open("");
    tab.play("4-1").press("Solve").ticks(3).press("Follow along").ticks(3);
    assert_eq!(tab.says("Third row, right end: jump left.").played(), "4-1");
    assert_eq!(tab.reload().board().manner(), Some(Manner::Follow));
    assert_eq!(tab.press("My game").press("Solve").ticks(3).played(), "4-1 6-4 7-2 1-4");
}

#[test]
fn two_taps_lead_from_any_hole_to_the_taught_win_its_practice_its_card_and_another_hole() {
    for empty in 1..=15 {
        let mut tab = open("");
        tab.press("Win on my wooden board").tap(&[empty]).says("Jump 1 of 13. ").says(": jump ");
        let line = tab.line().clone();
        let other = line.start().jumps().find(|&jump| Some(jump) != line.upcoming()).unwrap();
        assert_eq!(tab.jump(other).says("Move the peg that has the arrow").played(), "");

        tab.play(&written(line.jumps())).says("Done. One peg");
        assert!(!scene(&tab).is_celebrating && tab.browser().games().is_empty());
        tab.press("Show a card");
        let parts = present::card(&tab).parts.into_iter().map(|(name, _)| name);
        assert!(parts.eq(match empty {
            5 | 8 | 9 => vec!["The spiral", "The pinches", "The shuttle"],
            _ => vec!["The bend", "The pinches", "The sweep", "The climb"],
        }));

        tab.press("Practise from memory").play(&written(&line.jumps()[..4]));
        assert!(!scene(tab.says("The pinches, 2 of ").says("from memory")).shape.is_empty());
        tab.play(&written(&line.jumps()[4..])).says("Done from memory!");
        tab.press("Try another hole").says("Which hole").follow(&format!("start={empty}&goal=any"));
        for &jump in line.jumps() {
            assert_eq!(scene(tab.press("Hint").press("Hint").press("Hint")).arrow, Some(jump));
            tab.jump(jump);
        }
    }
}

#[test]
fn the_taught_win_ends_at_the_classic_flag_and_gives_way_to_a_goal_that_it_misses() {
    assert_eq!(written(open("").press("Solve").line().jumps()), TAUGHT);
    assert_eq!(open("start=1&goal=13").press("Solve").number(), Some(1));
    assert_eq!(written(&open("jumps=6-1").press("Solve").line().jumps()[..4]), "6-1 4-6 10-3 1-6");
}

#[test]
fn the_wooden_board_is_offered_once_on_every_screen_of_play() {
    for link in
        ["", "jumps=4-1", "side=6", "solution=7&view=play", "jumps=4-1,13-4,10-8,7-9,6-13,1-6"]
    {
        let mut tab = open(link);
        let offers = tab.buttons().into_iter().filter(|it| it.label == "Win on my wooden board");
        assert_eq!(offers.count(), 1, "{link}");
        tab.press("Win on").tap(&[1]).says("The bend, 1 of 4.");
    }
}

#[test]
fn copy_my_board_is_always_at_hand_and_backing_out_changes_nothing() {
    let mut tab = open("");
    assert!(!tab.press("Copy my board").back(1).has("Undo"));
    assert_eq!(tab.play("4-1").press("Copy my board").browser().open("").played(), "4-1");
    assert_eq!(tab.go(View::Learn).go(View::Play).played(), "4-1");
}

#[test]
fn a_copied_board_with_no_solution_leads_to_the_classic_ones() {
    let mut tab = open("");
    tab.press("Copy my board").tap(&[1, 11, 15]).press("Show the way").go(View::Solutions);
    assert_eq!(tab.press("See the classic").total(), Some(6_816));
}

#[test]
fn my_game_outlasts_any_way_out_of_copy_my_board() {
    let ways: [fn(&mut Tab) -> &mut Tab; 6] = [
        |tab| tab.tap(&[5, 5]).go(View::Play),
        |tab| tab.tap(&[5]).press("Undo").go(View::Play),
        |tab| tab.tap(&[4, 5, 8]).press("Show the way").press("My game"),
        |tab| {
            tab.tap(&[1, 15]).press("Show the way").press("Start again").tap(&[7]).press("My game")
        },
        |tab| tab.tap(&[4, 5, 8]).reload().go(View::Play),
        |tab| tab.tap(&[4, 5, 8]).back(1),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        for game in ["", "4-1 6-4", STRANDS_8] {
            let mut tab = open("");
            let link = tab.play(game).link();
            assert_eq!(way(tab.press("Copy my board")).link(), link, "{index}");
            assert_eq!(tab.browser().open("").link(), link, "{index}");
            assert_eq!(tab.browser().games().concat(), game, "{index}");
        }
    }
}
