//! The map: its figures, its symmetry, and the threads that are picked on it.

use fastrand::Rng;
use peg_triangle::analysis::{Filter, Pick};
use peg_triangle::game::*;
use peg_triangle::present::{self, solutions::solutions};

use crate::tab::*;

fn browse(link: &str) -> Tab {
    open(&format!("{link}&view=solutions"))
}

/// What the map sends when a finger reaches `spot`.
pub fn point_at(state: &State, spot: usize) -> Option<Browse> {
    let view = solutions(state).map?;
    Some(Browse::Spot(spot, view.map.bend(&view.thread, spot, view.lit.as_deref())?))
}

#[test]
fn the_figures_are_those_of_an_independent_count() {
    for (link, positions, jumps) in [
        ("start=1&goal=1", 370, 872),
        ("start=1&goal=any", 769, 2_000),
        ("start=2&goal=2", 164, 350),
        ("start=4&goal=4", 1_428, 4_056),
        ("start=4&goal=any", 1_548, 4_426),
        ("start=5&goal=13", 190, 394),
        ("pegs=111110111111011", 1_897, 5_678),
    ] {
        let map = browse(link).map().unwrap().clone();
        assert_eq!((map.spots.len(), map.strands.len()), (positions, jumps), "{link}");
    }
    let mut tab = open("solution=4211&step=6");
    tab.says("48 solutions pass through here: 6 ways to arrive, times 8 ways to finish.");
    let view = solutions(&tab).map.unwrap();
    let spots = &view.map.spots;
    let levels: Vec<_> =
        (0..14).map(|it| spots.iter().filter(|spot| spot.level == it).count()).collect();
    assert_eq!(levels, [1, 2, 4, 16, 36, 56, 70, 70, 56, 36, 16, 4, 2, 1]);
    let ways: Vec<_> = view
        .thread
        .iter()
        .map(|&it| format!("{}×{}", spots[it].ways_here, spots[it].ways_on))
        .collect();
    assert_eq!(
        ways.join(" "),
        "1×6816 1×3408 1×1848 1×616 2×117 3×42 6×8 30×6 90×4 210×2 562×1 1560×1 3408×1 6816×1"
    );
}

#[test]
fn a_symmetric_problem_gets_a_symmetric_map_and_the_same_one_every_time() {
    for link in ["start=1&goal=1", "start=4&goal=4", "start=1&goal=any", "start=5&goal=13"] {
        let map = browse(link).map().unwrap().clone();
        let curves = |side: i32| {
            // Spots on the axis are a fraction of a pixel apart.
            let x =
                |spot: usize| Some(side * map.spots[spot].x).filter(|x| x.abs() > 3).unwrap_or(0);
            let curve = |from: usize, to: usize| (map.spots[from].level, x(from), x(to));
            let mut curves: Vec<_> = map.strands.iter().map(|it| curve(it.from, it.to)).collect();
            curves.sort();
            curves
        };
        assert!(curves(1) == curves(-1), "{link}");
        assert_eq!(browse(link).map(), Some(&map));
    }
}

#[test]
fn every_point_picked_gives_a_real_solution_through_that_position() {
    let mut rng = Rng::with_seed(18);
    for link in ["start=1&goal=1", "start=4&goal=any", "side=4", "pegs=101100110100100"] {
        let mut tab = browse(link);
        let (map, all) = (tab.map().unwrap().clone(), tab.problem().solve().unwrap());
        for _ in 0..150 {
            let spot =
                map.nearest(rng.usize(..=map.depth()), rng.i32(-1_200..1_200), None).unwrap();
            let before = map.spots_along(tab.line().jumps());
            let action = point_at(&tab, spot).unwrap();
            tab.act(action);
            assert_eq!(all.number_of(tab.line().jumps()), tab.number());
            assert_eq!(all.count_from(tab.line().position()), Some(map.spots[spot].ways_on));
            let view = solutions(&tab).map.unwrap();
            assert_eq!(view.bead, Some(spot));
            assert!(
                !before.contains(&spot) || view.thread == before,
                "a point on the thread keeps it"
            );
        }
    }
}

#[test]
fn a_bent_thread_keeps_as_much_of_itself_as_any_solution_could() {
    let tab = open("solution=4211");
    let map = tab.map().unwrap();
    let threads: Vec<_> =
        tab.problem().solve().unwrap().iter().map(|it| map.spots_along(&it)).collect();
    let kept =
        |thread: &Vec<usize>| thread.iter().zip(&threads[4_210]).filter(|it| it.0 == it.1).count();
    for spot in (0..map.spots.len()).step_by(7) {
        let most = threads.iter().filter(|thread| thread.contains(&spot)).map(kept).max();
        let bent = map.bend(&threads[4_210], spot, None).unwrap();
        assert_eq!(Some(kept(&map.spots_along(&bent))), most);
    }
}

#[test]
fn under_each_kind_of_filter_every_point_picked_gives_a_solution_that_matches() {
    let mut rng = Rng::with_seed(28);
    for link in ["family=4", "moves=10", "opening=6-1,4-6", "opening=4-1&moves=11&family=2"] {
        let mut tab = browse(link);
        let view = solutions(&tab).map.unwrap();
        let listed = tab.press("Download").window.files.pop().unwrap().1;
        for _ in 0..14 {
            let (level, x) = (rng.usize(..=13), rng.i32(-1_200..1_200));
            let spot = view.map.nearest(level, x, view.lit.as_deref()).unwrap();
            let action = point_at(&tab, spot).unwrap();
            tab.act(action);
            assert!(listed.contains(&written(tab.line().jumps())), "{link}");
            assert_eq!(solutions(&tab).map.unwrap().bead, Some(spot), "{link}");
        }
    }
}

#[test]
fn a_thread_from_before_a_new_opening_is_not_taken() {
    let mut tab = open("solution=1");
    let stale = point_at(&tab, 1).unwrap();
    tab.act(Browse::Filter(Filter { opening: jumps("6-1"), ..Filter::default() })).act(stale);
    assert_eq!(tab.number(), Some(3_409));
}

#[test]
fn one_back_undoes_any_number_of_taps_rows_and_filters() {
    let filter = Filter { family: Some(4), ..Filter::default() };
    let spot = point_at(&open("solution=4211"), 150).unwrap();
    let choices = [spot, Browse::Pick(Pick::Number(9)), Browse::Filter(filter)];
    for first in &choices {
        let mut tab = open("solution=4211&step=3");
        assert_eq!(tab.act(first.clone()).window.entry, 1, "{first:?}");
        for choice in &choices {
            assert_eq!(tab.act(choice.clone()).window.entry, 1, "{choice:?}");
        }
        assert_eq!(tab.back(1).link(), "start=1&goal=1&solution=4211&step=3");
    }
}

#[test]
fn a_link_remembers_the_list() {
    let mut tab = open("solution=7");
    assert!(!solutions(&tab).shows_list);
    let link = tab.act(Browse::ShowList(true)).link();
    assert_eq!(link, "start=1&goal=1&solution=7&list=1");
    assert!(solutions(&open(&link)).shows_list);
    assert!(!solutions(tab.follow("solution=8")).shows_list);
}

#[test]
fn while_a_solution_plays_the_status_gives_each_jump_and_the_end() {
    let mut tab = open("solution=1");
    tab.press("Watch").ticks(2).says("Jump 2 of 13. 6 over 5 to 4.");
    tab.ticks(13).says("Done");
}

#[test]
fn a_filter_lights_just_the_strands_of_its_solutions() {
    for link in ["family=1", "opening=4-1,6-4&moves=10", "opening=6-1"] {
        let mut tab = browse(link);
        let view = solutions(&tab).map.unwrap();
        let listed = tab.press("Download").window.files.pop().unwrap().1;
        let mut used: Vec<_> = listed.lines().flat_map(|it| view.map.thread(&jumps(it))).collect();
        used.sort();
        used.dedup();
        assert_eq!(view.lit, Some(used), "{link}");
    }
}

#[test]
fn a_lost_games_thread_leaves_the_map_at_the_losing_jump() {
    let view =
        present::page(open("").play(STRANDS_8).says("Jump 5 lost it")).game_map.unwrap().unwrap();
    assert_eq!((view.thread.len(), view.leaves, view.bead), (5, true, None));
}

#[test]
fn a_large_problem_says_why_it_has_only_the_list() {
    let large = solutions(browse("side=6").act(Browse::NeedRows(0..20)));
    assert!(large.is_list_only && large.summary.contains("over 2,500 positions"));
    assert_eq!(large.list.unwrap().listing.rows.len(), 20);
}
