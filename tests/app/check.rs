//! A checked file's report, as the app shows it. `tests/check.rs` tests the checker itself.

use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::present::report::{Check, check};
use peg_triangle::solver::Problem;

use crate::solutions::download;
use crate::tab::*;

fn checked(text: &str) -> Tab {
    let mut tab = open("view=setup");
    tab.act(Edit::Paste(text.into()));
    tab
}

fn verdict(tab: &Tab) -> String {
    let Check::Ready { lines, .. } = check(tab) else { panic!("{:?}", check(tab)) };
    lines[1].clone()
}

#[test]
fn a_report_lists_what_is_missing_repeated_and_wrong_and_draws_the_bad_jump() {
    let all = download(&mut open("view=solutions"));
    let lines: Vec<&str> = all.lines().collect();
    let bad = FIRST.replace("10-3", "10-8");
    let mut tab =
        checked(&[&lines[6..], &lines[10..13], &[&bad, "4-1 6-4 1-6"]].concat().join("\r\n"));
    assert_eq!(verdict(&tab), "6,810 of 6,816 found: 6 missing, 3 repeated, 2 wrong");

    tab.press("Solution 6").says("Solution 6 of");
    assert_eq!(tab.press("Line 6,814").says("Jump 5 is wrong").played(), "4-1 6-4 1-6 7-2");
    assert_eq!(scene(&tab).mistake, Some((hole(10), hole(8))));
    assert_eq!(tab.press("Download the missing").window.files[0].1, lines[..6].join("\n") + "\n");
}

#[test]
fn a_file_of_another_problem_leaves_the_board_alone_until_a_finding_is_tapped() {
    let all = download(&mut open("start=2&goal=2&view=solutions"));
    let mut tab = checked(all.split_once('\n').unwrap().1);
    assert!(verdict(&tab).starts_with("719 of 720 found"));
    assert_eq!(tab.problem(), Problem::CLASSIC);
    assert_eq!(
        tab.press("Download the missing").window.files[0].1.trim(),
        all.lines().next().unwrap()
    );

    tab.press("Solution 1").says("Solution 1 of 720");
    assert!(!tab.has("Check for the board’s"));
    assert!(verdict(&tab).starts_with("719 of 720 found"));
}

#[test]
fn such_a_file_is_checked_for_the_boards_problem_in_a_tap() {
    let mut tab = checked(&download(&mut open("start=2&goal=2&view=solutions")));
    assert!(verdict(tab.press("Check for the board’s puzzle")).starts_with("0 of 6,816 found"));
    assert!(verdict(tab.press("Check for: 15 holes, hole 2")).starts_with("720 of 720 found"));
}

#[test]
fn the_board_and_the_missing_solutions_are_numbered_as_the_file_is_and_a_closed_report_opens_again()
{
    let mut source = open("view=solutions");
    let all = download(source.act(Action::Set(Setting::Notation(Notation::FromZero))));
    let mut tab = checked(&all.lines().take(3).collect::<Vec<_>>().join("\n"));
    assert_eq!(scene(&tab).labels[0], "0");
    assert!(all.ends_with(&tab.press("Download the missing").window.files[0].1));
    assert_eq!(scene(tab.go(View::Solutions)).labels[0], "1");
    assert!(verdict(tab.press("Last report")).starts_with("3 of 6,816"));
}

#[test]
fn a_file_that_cannot_be_read_is_refused_and_its_worker_is_ended() {
    let mut tab = open("");
    assert!(
        matches!(check(tab.act(Browse::CheckFile)), Check::Refused(why) if why.contains("couldn’t read"))
    );
    assert_eq!(tab.window.stops, 1);
}

#[test]
fn a_report_outlasts_a_visit_to_puzzles() {
    let mut tab = checked(&[FIRST, TAUGHT].join("\n"));
    assert!(tab.go(View::Puzzles).go(View::Solutions).has("Last report"));
}
