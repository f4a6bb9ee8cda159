//! Browsing, filtering, downloading and checking.

use peg_triangle::analysis::{Filter, Which};
use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::present::solutions::{self, Contents, Load};
use peg_triangle::present::{self, about::about, families::family_cards, filters, report};
use sha2::{Digest, Sha256};

use crate::tab::*;

fn matching(tab: &Tab) -> u64 {
    solutions::panel(tab).list.unwrap().page.unwrap().matching
}

fn download(tab: &mut Tab) -> String {
    tab.act(Browse::Export(Delivery::Download)).files.pop().unwrap().1
}

fn verdict(tab: &Tab) -> report::Verdict {
    solutions::verdict(tab).unwrap().unwrap()
}

#[test]
fn it_opens_with_a_solution_and_a_glance_leaves_play_as_it_was() {
    let mut tab = open("jumps=6-1");
    tab.go(View::Solutions).says("Solution 1 of 6,816");
    assert_eq!(tab.go(View::Play).link(), "start=1&goal=1&jumps=6-1");
    tab.go(View::Solutions).act(Browse::GoTo("No. 4,211".into())).go(View::Play).says("4,211");
}

#[test]
fn next_and_previous_keep_to_the_filter_and_wrap() {
    let mut tab = open("view=solutions&opening=6-1");
    assert_eq!((matching(&tab), tab.solution_number()), (3_408, Some(3_409)));
    assert_eq!(tab.act(Browse::Pick(Which::Before(3_409))).solution_number(), Some(6_816));
    assert_eq!(tab.act(Browse::Pick(Which::After(6_816))).solution_number(), Some(3_409));
    tab.act(Browse::GoTo("7".into())).says("The filter hides it");
}

#[test]
fn go_to_names_what_is_wrong() {
    for (typed, words) in [("", "Type a"), ("six", "“six” is not"), ("0", "no solution 0")] {
        let mut tab = open("solution=9");
        assert!(tab.act(Browse::GoTo(typed.into())).trouble().contains(words));
        assert_eq!(tab.solution_number(), Some(9));
    }
}

#[test]
fn filters_are_named_and_each_can_be_removed() {
    let mut tab = open("view=solutions&opening=4-1&moves=10");
    let chips = filters::chips(tab.browsing.filter(), Notation::FromOne);
    assert_eq!([&*chips[0].0, &*chips[1].0], ["Opens 4-1", "10 moves"]);
    assert_eq!(matching(&tab), 681);
    assert_eq!(matching(tab.act(Browse::Filter(chips[0].1.clone()))), 1_362);
    let none = Filter { moves: Some(9), ..Filter::default() };
    assert_eq!(matching(tab.act(Browse::Filter(none))), 0);
}

#[test]
fn every_family_is_set_apart_from_every_other() {
    let mut tab = open("drawer=families");
    let cards = family_cards(&tab.analysis.groups.answer().unwrap().families, usize::MAX);
    let mut marks: Vec<_> = cards.into_iter().map(|card| card.distinctive).collect();
    marks.iter_mut().for_each(|jumps| jumps.sort());
    marks.sort();
    marks.dedup();
    assert_eq!(marks.len(), 8);
    let mut sizes: Vec<u64> = (1..=8).map(|it| matching(tab.act(Browse::Family(it)))).collect();
    sizes.sort();
    assert_eq!(sizes, [360, 360, 360, 360, 720, 720, 1_968, 1_968]);
}

#[test]
fn an_impossible_problem_has_one_explanation_and_no_list() {
    let mut tab = open("side=7&start=1&view=solutions");
    tab.says("shape forbids");
    assert_eq!(tab.offers(), ["Why not?"]);
    assert!(solutions::panel(&tab).list.is_none());
}

#[test]
fn shortest_plays_a_line_of_the_fewest_moves() {
    open("view=solutions").act(Browse::Shortest).ticks(13).says("in 10 moves");
}

#[test]
fn about_rounds_its_odds_explains_itself_and_has_examples() {
    let mut tab = open("drawer=about");
    let about = about(&tab).unwrap();
    assert!(about.facts[0].starts_with("3,016 positions can be reached, and 370"));
    assert_eq!(about.facts[1], "Random jumps win about 1 game in 3,900.");
    assert!(about.note.unwrap().contains("Only the 6,816 that end in hole 1"));
    assert_eq!(about.endings[0].games, "29,760");
    let most = about.endings.last().unwrap().example.clone();
    assert!(tab.act(Playback::Show(most)).ticks(6).says("leaves eight pegs").line().is_over());
}

#[test]
fn download_is_the_published_list_and_follows_the_filter() {
    let mut tab = open("view=solutions");
    let text = download(tab.act(Action::Set(Setting::Notation(Notation::FromZero))));
    assert_eq!(
        format!("{:x}", Sha256::digest(text)),
        "02b37eaff945d1c9b8089d40eae32f522d86a29c5c0c817a5e84ce34ca3840ef"
    );
    let text = download(&mut open("view=solutions&opening=6-1&moves=10"));
    assert_eq!(text.lines().filter(|line| line.starts_with("6-1 ")).count(), 681);
    assert_eq!(text.lines().count(), 681);
}

#[test]
fn with_no_line_on_the_board_print_gives_a_solution_but_spoils_no_puzzle() {
    assert_eq!(written(present::card(&open("")).line.jumps()), FIRST);
    assert!(present::card(&open("puzzle=2026-12-26")).line.jumps().is_empty());
}

#[test]
fn a_checked_file_lists_what_is_missing_repeated_and_wrong() {
    let mut tab = open("view=solutions");
    let all = download(&mut tab);
    let lines: Vec<&str> = all.lines().collect();
    let bad = FIRST.replace("10-3", "10-8");
    let file = [&lines[6..], &lines[10..13], &[&bad, "4-1 6-4 1-6"]].concat().join("\r\n");
    let report = verdict(tab.act(Browse::Check(file.into())));
    assert_eq!(report.headline, "6,810 of 6,816 found: 6 missing, 3 repeated, 2 wrong");

    let [missing, _, wrong] = &report.sections[..] else { panic!("{:?}", report.sections) };
    assert_eq!(missing.findings[5].shows, report::Shows::Solution(6));
    assert!(wrong.findings[0].text.starts_with("Line 6,814. Jump 5"));
    assert_eq!(tab.act(Browse::ExportMissing).files[0].1, lines[..6].join("\n") + "\n");
}

#[test]
fn a_file_that_fits_another_problem_offers_it() {
    let file = download(&mut open("goal=any&view=solutions"));
    let mut tab = open("view=setup");
    let other = verdict(tab.act(Edit::Paste(file.into()))).others[0].1;
    let report = verdict(tab.act(Browse::CheckAgainst(other)));
    assert_eq!(report.headline, "29,760 of 29,760 found, with no mistakes");
}

#[test]
fn a_few_pasted_solutions_are_checked_and_what_is_not_text_is_refused() {
    let all = download(&mut open("view=solutions"));
    let three = all.lines().take(3).collect::<Vec<_>>().join("\n");
    let mut tab = open("view=setup");
    assert!(verdict(tab.act(Edit::Paste(three.into()))).headline.starts_with("3 of 6,816"));
    let drawer = solutions::panel(tab.act(Browse::Check("\0\u{fffd}\0".into()))).drawer;
    assert!(matches!(drawer, Some(Contents::Check(Load::Refused(why))) if why.contains("text")));
}
