//! Browsing, exploring and downloading.

use fastrand::Rng;
use peg_triangle::analysis::Filter;
use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::present::{self, solutions::solutions};
use peg_triangle::solver::moves_in;
use sha2::{Digest, Sha256};

use crate::tab::*;

fn matching(tab: &Tab) -> u64 {
    tab.listing().unwrap().matching
}

pub fn download(tab: &mut Tab) -> String {
    tab.press("Download").window.files.pop().unwrap().1
}

fn facts(tab: &Tab, heading: &str) -> Vec<String> {
    labels(&tab.groups().iter().find(|group| group.heading.starts_with(heading)).unwrap().buttons)
}

#[test]
fn it_opens_with_a_solution_and_a_glance_leaves_play_as_it_was() {
    let mut tab = open("jumps=6-1");
    tab.go(View::Solutions).says("Solution 1 of 6,816");
    assert_eq!(tab.go(View::Play).link(), "start=1&goal=1&jumps=6-1");
    tab.go(View::Solutions).go_to(4_211).go(View::Play).go(View::Solutions);
    assert_eq!(tab.number(), Some(4_211));
}

#[test]
fn its_sentences_are_worked_out_for_the_problem() {
    for (link, words) in [
        ("start=1", "Each thread from top to bottom is one of the 6,816 solutions."),
        ("start=4&goal=any", "one of the 85,258 solutions"),
        ("pegs=110000000000000", "just one solution"),
        ("opening=4-1", "3,408 of 6,816 match the filter: opens 4-1."),
        ("opening=4-1&moves=10&family=1", "filter: opens 4-1, 10 moves, family 1."),
        ("moves=9", "0 of 6,816 match the filter: 9 moves."),
        (&format!("opening={}", FIRST.replace(' ', ",")), "1 of 6,816 matches the"),
    ] {
        let summary = solutions(&open(&format!("{link}&view=solutions"))).summary;
        assert!(summary.contains(words), "{summary}");
    }
}

#[test]
fn go_to_names_what_is_wrong_and_says_when_the_filter_hides_a_solution() {
    let mut tab = open("solution=9");
    assert!(tab.go_to(0).warning().contains("no solution 0"));
    assert_eq!(tab.number(), Some(9));
    let mut tab = open("view=solutions&opening=6-1");
    assert_eq!((matching(&tab), tab.number()), (3_408, Some(3_409)));
    tab.go_to(7).says("doesn’t match the filter");
}

#[test]
fn explore_removes_a_part_of_the_filter_and_clear_filter_all_of_it() {
    let mut tab = open("drawer=filter&opening=4-1&moves=10");
    assert_eq!((matching(&tab), solutions(&tab).list.unwrap().is_by_moves), (681, true));
    assert_eq!(matching(tab.press("Take back 4-1")), 1_362);
    assert_eq!(matching(tab.press("6 over 3").press("Clear filter")), 6_816);
    assert!(!solutions(&tab).list.unwrap().is_by_moves);
}

#[test]
fn families_stand_in_order_and_the_other_facts_count_within_one() {
    let mut tab = open("drawer=families");
    let numbers: Vec<_> = facts(&tab, "Families").iter().map(|it| it[7..8].to_owned()).collect();
    assert_eq!(numbers, ["1", "2", "3", "4", "5", "6", "7", "8"]);
    assert_eq!(facts(&tab, "Families")[0], "Family 1: 360 solutions");
    assert_eq!(matching(tab.press("Family 1")), 360);
    assert_eq!(facts(&tab, "First jump"), ["4 over 2 to 1: 360", "6 over 3 to 1: 0"]);
    assert_eq!(
        facts(&tab, "Moves"),
        ["10 moves: 126", "11 moves: 164", "12 moves: 70", "Shortest"]
    );
    assert!(!tab.has("6 over 3"));
    assert_eq!(matching(tab.press("Family 1")), 6_816);
}

#[test]
fn the_parts_of_any_filter_add_up_and_each_leads_to_what_it_promises() {
    let mut rng = Rng::with_seed(5);
    for link in ["start=1", "start=2&goal=any"] {
        let mut tab = open(&format!("{link}&drawer=filter"));
        let all = tab.problem().solve().unwrap();
        for _ in 0..12 {
            let mut opening = all.get(rng.u64(1..=all.count())).unwrap();
            opening.truncate(rng.usize(..5));
            let (moves, family) =
                (rng.bool().then(|| rng.usize(10..13)), rng.bool().then(|| rng.usize(1..9)));
            let filter = Filter { opening, moves, family };
            let mut length = |filter: Filter| matching(tab.act(Browse::Filter(filter)));
            let any_moves = length(Filter { moves: None, ..filter.clone() });
            let any_family = length(Filter { family: None, ..filter.clone() });
            let listed = length(filter);
            let parts = tab.work.slots.breakdown.answer().unwrap().clone();
            assert_eq!(parts.next_jumps.iter().map(|it| it.1).sum::<u64>(), listed);
            assert_eq!(parts.by_moves.iter().map(|it| it.1).sum::<u64>(), any_moves);
            assert_eq!(parts.families.iter().map(|it| it.count).sum::<u64>(), any_family);

            let facts = tab.groups().into_iter().take(3).flat_map(|group| group.buttons);
            let open = facts.filter(|it| {
                it.action.is_some() && it.note.is_some() && it.is_pressed != Some(true)
            });
            if let Some(fact) = rng.choice(open.collect::<Vec<_>>()) {
                let length = matching(tab.act(fact.action.unwrap()));
                assert_eq!(
                    fact.note.unwrap().split(' ').next().unwrap().replace(',', ""),
                    length.to_string()
                );
            }
        }
    }
}

#[test]
fn shortest_is_the_shortest_of_those_listed_and_says_so() {
    open("view=solutions")
        .press("Shortest")
        .says("It takes 10 moves, and none of the 6,816 listed");
    let mut tab = open("view=solutions&moves=12&opening=6-1");
    tab.press("Shortest").says("12 moves, and none of the 1,181 listed takes fewer");
    assert!(tab.solution().unwrap().index.is_some());

    let mut tab = open("side=6&view=solutions&opening=6-1");
    tab.act(Browse::Shortest).ticks(1);
    assert_eq!((&*tab.played(), moves_in(tab.line().jumps())), ("6-1", 10));
}

#[test]
fn an_impossible_problem_has_one_explanation_and_no_list() {
    let mut tab = open("side=7&start=1&view=solutions");
    assert_eq!(tab.says("can’t get down to one peg").offers(), ["Why not?"]);
    assert_eq!(solutions(&tab).list, None);
}

#[test]
fn every_game_is_counted_by_its_ending_and_has_an_example() {
    let mut tab = open("drawer=about");
    assert!(
        tab.groups()[3]
            .note
            .as_ref()
            .unwrap()
            .contains("3,016 positions. Solutions pass through 370")
    );
    assert!(tab.groups()[3].note.as_ref().unwrap().contains("in hole 1 about once in 3,929 games"));
    assert_eq!(facts(&tab, "Every game")[0], "1 peg left: 29,760");
    assert!(tab.press("8 pegs left").ticks(6).says("leaves eight pegs").line().is_over());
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
fn with_no_line_on_the_board_print_gives_the_taught_win() {
    assert_eq!(written(present::card(&open("")).line.jumps()), TAUGHT);
    assert_eq!(written(present::card(&open("solution=1&step=4")).line.jumps()), FIRST);
}

#[test]
fn print_always_gives_a_whole_win() {
    for (link, begins, length) in [
        ("side=6", "", 19),
        ("side=6&jumps=4-1,6-4", "4-1 6-4", 19),
        ("jumps=6-1,4-6", "6-1 4-6", 13),
        ("jumps=4-1,13-4,10-8,7-9,6-13", "4-1 13-4 10-8 7-9", 13),
    ] {
        let mut tab = open(link);
        assert_eq!(tab.press("Print").window.prints, 1, "{link}");
        let line = present::card(&tab).line;
        assert_eq!((line.jumps().len(), line.end().peg_count()), (length, 1), "{link}");
        assert!(written(line.jumps()).starts_with(begins), "{link}");
    }
}

#[test]
fn a_puzzle_prints_its_answer_only_as_help() {
    let mut tab = open("puzzle=2026-12-26");
    assert!(present::card(&tab).line.jumps().is_empty());
    assert_eq!(present::card(tab.press("Print")).line.end().peg_count(), 1);
    assert_eq!(tab.win().record.solved(Puzzle::Daily(date(2026, 12, 26))), Some(Solved::WithHelp));
}

#[test]
fn the_last_jump_of_an_opening_can_be_taken_back() {
    let mut tab = open("opening=4-1,6-4&drawer=filter");
    assert_eq!(matching(tab.press("Take back 6-4")), 3_408);
}

#[test]
fn a_move_is_written_as_the_holes_that_its_peg_visits() {
    assert_eq!(Notation::default().moves(&jumps("4-1 13-4 4-6 6-15")), ["4-1", "13-4-6-15"]);
}

#[test]
fn each_challenge_gives_its_figures_and_once_solved_its_map() {
    let mut tab = open("view=puzzles");
    let tiles = tab.groups().into_iter().find(|group| group.layout == "boards").unwrap().buttons;
    let tile = |label: &str| tiles.iter().find(|tile| tile.label == label).unwrap();
    let (classic, inner) = (tile("1 to 1"), tile("5 to 13"));
    assert_eq!(classic.note.as_deref(), Some("6,816 solutions"));
    assert_eq!(inner.note.as_deref(), Some("1,550 solutions"));
    let name = "Start with 5 empty, finish in 13. 5 to 13 1,550 solutions";
    assert_eq!(inner.name.as_deref(), Some(name));
    assert!(!tab.act(inner.action.clone().unwrap()).says("takes 11 moves").has("See its map"));
    tab.win().press("See its map").says("of 1,550");
}

#[test]
fn rows_claim_no_moves_from_a_filter_that_the_list_is_too_long_for() {
    let view = peg_triangle::present::solutions::solutions(&open("side=6&moves=12&view=solutions"));
    assert!(!view.list.unwrap().is_by_moves);
}
