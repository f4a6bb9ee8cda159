//! The grades and the challenges.

use std::cmp::Reverse;

use fastrand::Rng;
use peg_triangle::game::*;
use peg_triangle::present::{self, puzzles};
use peg_triangle::solver::study::Symmetry;
use peg_triangle::solver::{Position, Triangle};

use crate::tab::*;

fn solved(tab: &Tab) -> Vec<String> {
    let buttons = puzzles::groups(tab).into_iter().skip(1).flat_map(|group| group.buttons);
    let is_ticked = |button: &present::Button| matches!(button.icon, Some("solved" | "helped"));
    buttons.filter(is_ticked).map(|button| button.name.unwrap_or(button.label)).collect()
}

#[test]
fn the_grades_differ_under_random_play() {
    let mut rng = Rng::with_seed(12);
    let mut wins = |mut position: Position| {
        while let Some(jump) = rng.choice(position.jumps().collect::<Vec<_>>()) {
            position = position.play(jump).unwrap();
        }
        position.peg_count() == 1
    };
    let [easy, medium, hard] = Grade::ALL.map(|grade| {
        assert!(grade.positions().len() > 150);
        grade.positions().iter().cycle().take(4_000).filter(|&&start| wins(start)).count()
    });
    assert!(easy > 3 * medium && medium > 5 * hard && hard > 0, "{easy} {medium} {hard}");
}

#[test]
fn next_puzzle_repeats_none_until_all_are_solved_and_help_is_shown() {
    let (mut tab, total) = (open("view=puzzles"), Grade::Easy.positions().len());
    tab.act(Play::NextPuzzle(Grade::Easy)).press("Hint");
    for _ in 0..total {
        assert!(matches!(
            tab.win().press("Next puzzle").game().puzzle,
            Some(Puzzle::Graded(Grade::Easy, _))
        ));
    }
    assert!(!tab.line().is_over());
    let easy = puzzles::groups(tab.reload()).remove(0).buttons.remove(0);
    assert_eq!(easy.note, Some(format!("{} solved alone, 1 with help", total - 1)));
    assert_eq!(easy.name, easy.note.map(|note| format!("Next puzzle: easy {note}")));
}

#[test]
fn two_tabs_keep_the_better_result() {
    let browser = Browser::default();
    let (mut one, mut two) = (browser.open("puzzle=4-to-4"), browser.open("puzzle=4-to-4"));
    let puzzle = one.win().game().puzzle.unwrap();
    two.press("Hint").win();
    one.sync();
    assert_eq!(browser.open("").record.solved(puzzle), Some(Solved::Alone));
}

#[test]
fn the_twelve_pairs_are_all_that_can_be_solved_and_come_easiest_first() {
    let triangle = Triangle::CLASSIC;
    let mut pairs = Vec::new();
    for (empty, last) in
        triangle.holes().flat_map(|it| triangle.holes().map(move |last| (it, last)))
    {
        let mut images =
            Symmetry::all().map(|by| (by.hole(triangle, empty), by.hole(triangle, last)));
        let count = Challenge::Finish { empty, last }.problem().solve().unwrap().count();
        if count > 0 && images.all(|image| (empty, last) <= image) {
            pairs.push((Reverse(count), empty, last));
        }
    }
    pairs.sort();
    let derived = pairs.into_iter().map(|(_, empty, last)| Challenge::Finish { empty, last });
    assert!(Challenge::all().filter(|it| matches!(it, Challenge::Finish { .. })).eq(derived));
    assert_eq!(Challenge::all().count(), 18);
}

#[test]
fn solve_and_hint_serve_each_challenges_own_aim() {
    for puzzle in Challenge::all().map(Puzzle::Challenge) {
        let mut tab = open("");
        let line = written(tab.act(Play::Puzzle(puzzle)).press("Solve").line().jumps());
        tab.press("My game").play(&line).says("Solved, with help");
        assert_eq!(tab.record.solved(puzzle), Some(Solved::WithHelp));
    }
    let mut tab = open("puzzle=strand-10");
    tab.play("12-5 10-8").press("Hint").says("Jump 2 lost it").press("Rewind");
    tab.press("Hint").press("Hint").press("Hint").says("Try 3 over 5 to 8.");
}

#[test]
fn nothing_answers_for_one_peg_where_the_aim_is_another() {
    for name in ["strand-8", "moves-9"] {
        let mut tab = open("");
        tab.press("Show ways to win").follow(&format!("puzzle={name}")).press("Hint");
        assert!(scene(&tab).badges.is_empty() && !tab.has("Show ways"));
        assert!(!tab.press("Solve").status().contains("Solution "));
        let solutions = present::solutions::solutions(tab.act(Browse::Open(None)));
        assert_eq!((solutions.list, solutions.map, solutions.explore), (None, None, None));
        tab.follow(&format!("puzzle={name}&view=solutions")).says("has no list");
        assert!(!tab.has("Shortest") && !tab.has("Download") && !tab.has("Show the answers"));
    }
}

#[test]
fn a_turned_win_in_play_ticks_its_challenge() {
    assert_eq!(
        solved(open("start=15").win().says("Challenge: start with 1 empty, finish in 1")),
        ["Start with 1 empty, finish in 1. Solved 1 to 1 6,816 solutions"]
    );
    assert_eq!(solved(open("").play("6-1 13-6 7-9 10-8 4-13 1-4")), ["Get stuck with 8 pegs"]);
    assert_eq!(solved(open("side=4&start=3").win()), ["Win with 10 holes"]);
    assert!(solved(open("jumps=4-1").play(&FIRST[4..])).is_empty(), "a link gave the first jump");
}

#[test]
fn help_in_play_does_not_count_against_a_challenge_that_was_not_open() {
    let corner = open("puzzle=1-to-1").game().puzzle.unwrap();
    let mut tab = open("");
    tab.press("Hint").press("Solve").press("My game").play(TAUGHT);
    assert_eq!(tab.record.solved(corner), Some(Solved::Alone));
}

#[test]
fn neither_back_nor_a_checked_file_nor_a_filter_spoils_a_puzzle() {
    let mut tab = open("start=4&goal=4&solution=1&view=solutions");
    tab.go(View::Puzzles).act(Play::Puzzle(open("puzzle=4-to-4").game().puzzle.unwrap()));
    assert!(tab.back(1).says("Solution 1").back(-1).hides_answers());
    assert!(tab.act(Browse::CheckFile).go(View::Puzzles).hides_answers());
    assert!(tab.act(Browse::Filter(Default::default())).shows_game());
}
