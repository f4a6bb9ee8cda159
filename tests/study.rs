//! Best lines, fewest moves, statistics and families, against published figures and a naive search.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;

use std::collections::HashSet;

use common::naive::Naive;
use common::*;
use fastrand::Rng;
use peg_triangle::solver::moves_in;
use peg_triangle::solver::study::{
    Catalogue, SPARE_BYTES, Statistics, Symmetry, best_line, finishes, last_winnable, mirror_of,
    shortest,
};
use peg_triangle::solver::{Goal, Jump, Problem};

fn wins(problem: Problem, jumps: &[Jump]) -> bool {
    problem.goal.is_met(replay(problem.start, jumps))
}

fn after(problem: Problem, jumps: &[Jump]) -> Problem {
    Problem { start: replay(problem.start, jumps), ..problem }
}

/// Positions of side 7 with 14 or 15 pegs, which a naive search can afford.
fn mid_games(seed: u64, games: usize) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(seed);
    (0..games).map(move |round| {
        let opening = problem(7, 2, [None, Some(3), Some(15)][round % 3]);
        after(opening, &random_game(opening.start, 12 + round % 2, &mut rng))
    })
}

/// Returns whether the problem can be won.
fn check_best_line(naive: &mut Naive, problem: Problem) -> bool {
    let end = replay(problem.start, &best_line(problem));
    assert_eq!(problem.goal.is_met(end), naive.count(problem.start) > 0, "{problem:?}");
    assert_eq!(end.peg_count(), naive.fewest_pegs(problem.start), "{problem:?}");
    problem.goal.is_met(end)
}

#[test]
fn best_lines_match_a_naive_search_in_every_position_of_side_5() {
    for goal in [Goal::Anywhere, Goal::Hole(hole(1))] {
        let mut naive = Naive::new(5, goal);
        for bits in 0..1 << 15 {
            check_best_line(&mut naive, Problem { start: position(5, bits), goal });
        }
    }
    assert_eq!(text(&best_line(Problem::CLASSIC)), FIRST);
}

#[test]
fn best_lines_match_a_naive_search_on_side_7() {
    let check = |problem: Problem| check_best_line(&mut Naive::new(7, problem.goal), problem);
    let outcomes: HashSet<bool> = mid_games(1, 24).map(check).collect();
    assert_eq!(outcomes.len(), 2, "both won and lost positions were tried");
}

#[test]
fn the_best_line_finds_a_rare_win() {
    let problem = after(problem(7, 4, Some(2)), &jumps("6-4 12-5 13-6 20-9 26-13 17-19"));
    assert_eq!(problem.solve().unwrap().count(), 94_304);
    assert!(wins(problem, &best_line(problem)));
}

#[test]
fn the_last_winnable_step_matches_a_naive_search() {
    let mut rng = Rng::with_seed(2);
    let small =
        [Problem::CLASSIC, problem(5, 5, Some(5)), problem(5, 1, Some(2)), problem(4, 2, None)];
    let mut answers = HashSet::new();
    for problem in small.repeat(10).into_iter().chain(mid_games(1, 6)) {
        let mut naive = Naive::new(problem.start.triangle().side(), problem.goal);
        let game = random_game(problem.start, rng.usize(..14), &mut rng);
        let expected =
            (0..=game.len()).rfind(|&step| naive.count(replay(problem.start, &game[..step])) > 0);
        assert_eq!(last_winnable(problem, &game), expected, "{problem:?} {game:?}");
        answers.insert(expected);
    }
    assert!(answers.contains(&None) && answers.len() > 3, "{answers:?}");
    assert_eq!(last_winnable(Problem::CLASSIC, &jumps(FIRST)), Some(13));
}

/// How many problems with one empty hole and one goal hole have a solution, up to symmetry.
fn solvable_problems(side: u8) -> usize {
    let mut seen = HashSet::new();
    let mut solvable = 0;
    for empty in triangle(side).holes() {
        let start = problem(side, empty.number(), None).start;
        for goal in finishes(start).into_iter().map(Goal::Hole) {
            let problem = Problem { start, goal };
            solvable += usize::from(!seen.contains(&problem));
            seen.extend(Symmetry::all().map(|symmetry| symmetry.problem(problem)));
        }
    }
    solvable
}

#[test]
fn the_published_numbers_of_problems_can_be_solved() {
    assert_eq!([4, 5, 6].map(solvable_problems), [1, 12, 29]);
    assert_eq!(finishes(Problem::CLASSIC.start), [1, 7, 10, 13].map(hole));
}

#[test]
fn symmetries_take_solutions_to_solutions() {
    let problem = problem(6, 2, Some(6));
    let solution = best_line(problem);
    let mut images = HashSet::new();
    for symmetry in Symmetry::all() {
        let image = symmetry.jumps(triangle(6), &solution);
        assert!(wins(symmetry.problem(problem), &image));
        images.insert(symmetry.problem(problem));
    }
    assert_eq!(images.len(), 6);
}

#[test]
fn a_mirror_keeps_both_start_and_goal() {
    let mirror = mirror_of(Problem::CLASSIC).unwrap();
    assert_eq!(mirror.hole(triangle(5), hole(4)), hole(6));
    assert_eq!(mirror_of(problem(5, 1, Some(7))), None);
    assert_eq!(mirror_of(problem(5, 2, None)), None);
}

fn fewest_moves(side: u8, start: u8, goal: Option<u8>) -> usize {
    let problem = problem(side, start, goal);
    let solution = shortest(problem, &[], &mut |_| {}).unwrap();
    assert!(wins(problem, &solution));
    moves_in(&solution)
}

#[test]
fn fewest_moves_match_bells_catalogue() {
    for (side, start, goal, moves) in [
        (5, 1, 1, 10),
        (5, 1, 13, 10),
        (5, 1, 7, 11),
        (5, 5, 13, 11),
        (5, 13, 1, 9),
        (5, 13, 13, 9),
        (5, 13, 5, 10),
        (6, 1, 1, 10),
        (6, 1, 5, 11),
        (6, 13, 13, 9),
    ] {
        assert_eq!(fewest_moves(side, start, Some(goal)), moves, "side {side}, {start} to {goal}");
    }
    assert_eq!(fewest_moves(4, 2, None), 5);
}

/// The statistics, once their examples and their progress have been checked.
fn statistics(problem: Problem) -> Statistics {
    let mut reports = Vec::new();
    let statistics = Statistics::of(problem, &mut |percent| reports.push(percent));
    assert!(reports.is_sorted() && reports.last() == Some(&100), "{reports:?}");
    for ending in &statistics.endings {
        let end = replay(problem.start, &ending.example);
        assert_eq!((end.peg_count(), end.jumps().count()), (ending.pegs, 0));
    }
    assert_eq!(wins(problem, &statistics.endings[0].example), statistics.winning > 0);
    statistics
}

fn games_by_pegs(statistics: &Statistics) -> Vec<(usize, u64)> {
    let exact = |games: Option<u128>| u64::try_from(games.unwrap()).unwrap();
    statistics.endings.iter().map(|ending| (ending.pegs, exact(ending.games))).collect()
}

fn one_in(statistics: &Statistics) -> String {
    format!("{:.1}", 1.0 / statistics.random_win)
}

#[test]
fn statistics_match_the_published_ones() {
    let classic = statistics(Problem::CLASSIC);
    assert_eq!((classic.reachable, classic.winning, &*one_in(&classic)), (3_016, 370, "3929.3"));

    for (start, games, odds) in [
        (1, [29_760, 139_614, 259_578, 123_664, 14_844, 844, 324, 2, 0, 0], "145.7"),
        (2, [14_880, 70_481, 133_919, 65_832, 8_740, 522, 168, 1, 0, 0], "291.5"),
        (4, [85_258, 290_954, 510_556, 233_060, 27_878, 1_458, 404, 0, 0, 0], "141.1"),
        (5, [1_550, 20_686, 62_736, 46_728, 5_688, 374, 82, 0, 0, 2], "579.3"),
    ] {
        let statistics = statistics(problem(5, start, None));
        let expected: Vec<_> = (1..).zip(games).filter(|&(_, games)| games > 0).collect();
        assert_eq!((games_by_pegs(&statistics), &*one_in(&statistics)), (expected, odds));
    }

    let side_6 = statistics(problem(6, 1, None));
    let games = games_by_pegs(&side_6);
    assert_eq!((side_6.reachable, games[0]), (291_987, (1, 43_419_942_138)));
    assert_eq!(games.last().unwrap().0, 12);
}

#[test]
fn statistics_match_a_naive_search() {
    let jumpless =
        [0, 1, 0x7fff].map(|bits| Problem { start: position(5, bits), ..Problem::CLASSIC });
    for problem in mid_games(1, 9).chain(jumpless) {
        let expected =
            Naive::new(problem.start.triangle().side(), problem.goal).census(problem.start);
        let statistics = statistics(problem);
        assert_eq!(statistics.reachable, expected.reachable);
        assert_eq!(games_by_pegs(&statistics), Vec::from_iter(expected.games));
        let error = (statistics.random_win - expected.random_win).abs();
        assert!(error <= expected.random_win * 1e-6, "{problem:?}");
    }
}

#[test]
fn the_classic_solutions_fall_into_eight_families_in_the_order_of_their_first() {
    let Catalogue { entries, family_count } = Catalogue::of(&Problem::CLASSIC.solve().unwrap());
    let taking = |moves| entries.iter().filter(|entry| entry.moves == moves).count();
    assert_eq!([10, 11, 12].map(taking), [1_362, 3_092, 2_362]);

    let first = |family| entries.iter().position(|entry| entry.family == family);
    assert!((1..=family_count).map(first).is_sorted());
    let size = |family| entries.iter().filter(|entry| entry.family == family).count();
    let mut sizes = Vec::from_iter((1..=family_count).map(size));
    sizes.sort_unstable();
    assert_eq!(sizes, [360, 360, 360, 360, 720, 720, 1_968, 1_968]);
}

#[test]
fn other_problems_have_their_known_numbers_of_families() {
    let edited = |pegs: &str| Problem { start: pegs.parse().unwrap(), goal: Goal::Anywhere };
    for (problem, count) in [
        (problem(5, 1, None), 64),
        (problem(5, 4, Some(4)), 52),
        (problem(5, 4, None), 146),
        (edited("111010111111111"), 380),
        (edited("111110111101110"), 576),
    ] {
        assert_eq!(Catalogue::of(&problem.solve().unwrap()).family_count, count);
    }
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn every_problem_that_the_colours_allow_on_side_7_can_be_solved() {
    assert_eq!(solvable_problems(7), 27);
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn fewest_moves_on_side_7() {
    for (start, goals, moves) in [
        (2, &[3, 4, 15, 24, 27][..], 12),
        (2, &[9, 12, 16, 19], 13),
        (4, &[2, 6, 8, 11, 14, 18, 21, 23, 26], 12),
    ] {
        for &goal in goals {
            assert_eq!(fewest_moves(7, start, Some(goal)), moves, "{start} to {goal}");
        }
    }
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn statistics_on_side_7() {
    for (start, reachable, over_64_bits) in [(2, 40_182_824, 0), (4, 47_892_422, 1)] {
        let problem = problem(7, start, None);
        let Statistics { endings, reachable: found, .. } = statistics(problem);
        assert_eq!((found, endings.last().unwrap().pegs), (reachable, 15));
        // One sweep runs forward and the other back.
        assert_eq!(endings[0].games, Some(problem.solve().unwrap().count().into()));
        let huge = endings.iter().filter(|ending| ending.games.unwrap() > u64::MAX.into());
        assert_eq!(huge.count(), over_64_bits);
    }
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn a_whole_count_on_side_7_is_small_enough_to_keep() {
    let solutions = problem(7, 4, None).solve().unwrap();
    assert!((SPARE_BYTES / 4..SPARE_BYTES).contains(&solutions.bytes()));
}
