//! The public solver against published counts and a naive search.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::naive::Naive;
use common::*;
use fastrand::Rng;
use peg_triangle::solver::{Goal, IllegalJump, Position, Problem};
use sha2::{Digest, Sha256};

fn count(problem: Problem) -> u64 {
    problem.solve().unwrap().count()
}

fn check_counts(rows: &[(u8, u8, Option<u8>, u64)]) {
    for &(side, start, goal, expected) in rows {
        assert_eq!(count(problem(side, start, goal)), expected, "side {side}, {start} to {goal:?}");
    }
}

#[test]
fn reference_counts_on_sides_4_to_6() {
    let rows = [
        (4, 1, None, 0),
        (4, 2, None, 14),
        (4, 2, Some(3), 14),
        (4, 5, None, 0),
        (5, 1, None, 29_760),
        (5, 1, Some(1), 6_816),
        (5, 1, Some(7), 3_408),
        (5, 1, Some(10), 3_408),
        (5, 1, Some(13), 16_128),
        (5, 2, None, 14_880),
        (5, 2, Some(2), 720),
        (5, 2, Some(6), 8_064),
        (5, 2, Some(11), 3_408),
        (5, 2, Some(14), 2_688),
        (5, 4, None, 85_258),
        (5, 4, Some(3), 8_064),
        (5, 4, Some(4), 51_452),
        (5, 4, Some(9), 1_550),
        (5, 4, Some(12), 8_064),
        (5, 4, Some(15), 16_128),
        (5, 5, None, 1_550),
        (5, 5, Some(13), 1_550),
        (6, 1, None, 43_419_942_138),
        (6, 1, Some(1), 1_918_789_380),
        (6, 1, Some(5), 1_806_469_052),
        (6, 1, Some(7), 7_215_428_314),
        (6, 1, Some(10), 7_215_428_314),
        (6, 1, Some(13), 13_925_983_138),
        (6, 1, Some(17), 5_668_921_970),
        (6, 1, Some(20), 5_668_921_970),
        (6, 2, None, 82_905_434_589),
        (6, 2, Some(2), 7_813_945_502),
        (6, 2, Some(6), 12_144_237_460),
        (6, 2, Some(8), 34_757_978_061),
        (6, 2, Some(11), 8_084_636_960),
        (6, 2, Some(14), 3_080_105_796),
        (6, 2, Some(18), 11_355_608_840),
        (6, 2, Some(21), 5_668_921_970),
    ];
    check_counts(&rows);

    for &(side, start, ..) in rows.iter().filter(|row| row.2.is_none()) {
        for goal in triangle(side).holes().map(|hole| Some(hole.number())) {
            if !rows.iter().any(|row| (row.0, row.1, row.2) == (side, start, goal)) {
                check_counts(&[(side, start, goal, 0)]);
            }
        }
    }
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn reference_counts_on_side_7() {
    check_counts(&[
        (7, 1, None, 0),
        (7, 2, None, 422_164_782_932_465_380),
        (7, 2, Some(3), 22_789_743_014_998_172),
        (7, 2, Some(15), 77_768_906_951_892_451),
        (7, 4, Some(26), 246_538_470_779_498_268),
    ]);
}

#[test]
fn the_classic_list_matches_a_naive_search_and_the_published_checksum() {
    let solutions = classic().solve().unwrap();
    let listed: Vec<_> = solutions.iter().map(|solution| text(&solution)).collect();
    assert_eq!(listed, Naive::new(5, classic().goal).list(classic().start));
    assert_eq!([&listed[0], &listed[4_210], &listed[6_815]], [FIRST, NO_4211, LAST]);

    let mut hash = Sha256::new();
    for solution in &solutions {
        let from_zero: Vec<_> = (solution.iter())
            .map(|jump| format!("{}->{}", jump.from().number() - 1, jump.to().number() - 1))
            .collect();
        hash.update(from_zero.join(" ") + "\n");
    }
    assert_eq!(format!("{:x}", hash.finalize()), CLASSIC_SHA256);
}

#[test]
fn every_classic_solution_replays_and_has_its_number() {
    let solutions = classic().solve().unwrap();
    for (solution, number) in solutions.iter().zip(1..) {
        assert!(classic().goal.is_met(replay(classic().start, &solution)));
        assert_eq!(solutions.number_of(&solution), Some(number));
        assert_eq!(solutions.get(number), Some(solution));
    }
    assert_eq!([solutions.get(0), solutions.get(6_817)], [None, None]);
}

#[test]
fn only_a_whole_legal_solution_has_a_number() {
    let solutions = classic().solve().unwrap();
    let ends_in_13 = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13";
    for line in ["", "4-1", "1-4", "4-1 28-15", ends_in_13, &format!("{FIRST} 1-4")] {
        assert_eq!(solutions.number_of(&jumps(line)), None, "{line}");
    }
}

#[test]
fn numbers_go_both_ways_among_billions() {
    let problem = problem(6, 2, None);
    let solutions = problem.solve().unwrap();
    let mut rng = Rng::with_seed(1);
    let random = (0..200).map(|_| rng.u64(1..=solutions.count()));
    for number in random.chain([1, solutions.count()]) {
        let solution = solutions.get(number).unwrap();
        assert!(problem.goal.is_met(replay(problem.start, &solution)));
        assert_eq!(solutions.number_of(&solution), Some(number));
    }
    assert_eq!(solutions.iter().nth(999), solutions.get(1_000));
}

#[test]
fn mid_game_counts_on_side_7_match_a_naive_search() {
    let mut rng = Rng::with_seed(2);
    let mut winnable = 0;
    for round in 0..12 {
        let opening = problem(7, 2, [None, Some(3), Some(15)][round % 3]);
        let start = replay(opening.start, &random_game(opening.start, 10, &mut rng));
        let expected = Naive::new(7, opening.goal).count(start);
        assert_eq!(count(Problem { start, ..opening }), expected);
        winnable += usize::from(expected > 0);
    }
    assert!(winnable >= 3, "only {winnable} positions could be won");
}

#[test]
fn positions_without_a_jump() {
    let check = |bits, goal, expected: usize| {
        let solutions = Problem { start: position(5, bits), goal }.solve().unwrap();
        assert_eq!(solutions.count(), expected as u64);
        assert_eq!(solutions.iter().collect::<Vec<_>>(), vec![vec![]; expected]);
    };
    check(0, Goal::Anywhere, 0);
    check(0x7fff, Goal::Anywhere, 0);
    check(1, Goal::Anywhere, 1);
    check(1, Goal::Hole(hole(1)), 1);
    check(1, Goal::Hole(hole(13)), 0);
    check(1, Goal::Hole(hole(28)), 0);
}

#[test]
fn an_illegal_jump_names_the_rule_it_breaks() {
    let start = replay(classic().start, &jumps("4-1"));
    let play = |jump| start.play(jumps(jump)[0]);
    assert_eq!(play("4-6"), Err(IllegalJump::NoPeg));
    assert_eq!(play("1-4"), Err(IllegalJump::NothingToTake));
    assert_eq!(play("1-6"), Err(IllegalJump::Occupied));
    assert_eq!(play("7-16"), Err(IllegalJump::OffBoard));
    assert_eq!(Position::empty(triangle(4)).with(hole(11)).peg_count(), 0);
}
