//! The public solver against published counts and a naive search.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::naive::Naive;
use common::*;
use fastrand::Rng;
use peg_triangle::solver::{
    Goal, Hole, IllegalJump, Jump, ParseJumpError, ParsePositionError, Position, Problem,
    Solutions, Triangle,
};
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
        (7, 4, None, 1_378_772_126_550_859_484),
        (7, 4, Some(26), 246_538_470_779_498_268),
    ]);
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn numbers_go_both_ways_on_side_7() {
    check_numbers(problem(7, 2, Some(3)), 10);
    check_numbers(problem(7, 4, None), 10);
}

#[test]
fn the_classic_list_matches_a_naive_search_and_the_published_checksum() {
    let solutions = Problem::CLASSIC.solve().unwrap();
    let listed: Vec<_> = solutions.iter().map(|solution| text(&solution)).collect();
    assert_eq!(listed, Naive::new(5, Problem::CLASSIC.goal).list(Problem::CLASSIC.start));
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
    let solutions = Problem::CLASSIC.solve().unwrap();
    for (solution, number) in solutions.iter().zip(1..) {
        assert!(Problem::CLASSIC.goal.is_met(replay(Problem::CLASSIC.start, &solution)));
        assert_eq!(solutions.number_of(&solution), Some(number));
        assert_eq!(solutions.get(number), Some(solution));
    }
    assert_eq!([solutions.get(0), solutions.get(6_817)], [None, None]);
}

#[test]
fn only_a_whole_legal_solution_has_a_number() {
    let solutions = Problem::CLASSIC.solve().unwrap();
    let ends_in_13 = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13";
    for line in ["", "4-1", "1-4", "4-1 28-15", ends_in_13, &format!("{FIRST} 1-4")] {
        assert_eq!(solutions.number_of(&jumps(line)), None, "{line}");
    }
}

#[test]
fn numbers_go_both_ways_among_billions() {
    check_numbers(problem(6, 2, None), 200);
}

fn check_numbers(problem: Problem, samples: usize) {
    let solutions = problem.solve().unwrap();
    let mut rng = Rng::with_seed(1);
    let random = (0..samples).map(|_| rng.u64(1..=solutions.count()));
    for number in random.chain([1, solutions.count()]) {
        let solution = solutions.get(number).unwrap();
        assert!(problem.goal.is_met(replay(problem.start, &solution)));
        assert_eq!(solutions.number_of(&solution), Some(number));
    }
    let last = usize::try_from(solutions.count() - 1).unwrap();
    assert_eq!(solutions.iter().nth(last), solutions.get(solutions.count()));
}

#[test]
fn the_iterator_skips_and_measures_as_a_list_does() {
    let solutions = Problem::CLASSIC.solve().unwrap();
    let all: Vec<_> = solutions.iter().collect();
    for skips in [[0, 0, 1], [3_406, 0, 0], [7, 4_202, 0], [6_814, 0, 0], [1, usize::MAX, 5]] {
        let (mut iter, mut list) = (solutions.iter(), all.iter().cloned());
        for skip in skips {
            assert_eq!(iter.nth(skip), list.nth(skip), "{skips:?}");
            assert_eq!(iter.size_hint(), list.size_hint(), "{skips:?}");
        }
        assert!(iter.eq(list), "{skips:?}");
    }
}

#[test]
fn a_triangle_lists_its_jumps_in_order() {
    for (side, count) in [(4, 18), (5, 36), (6, 60), (7, 90)] {
        let jumps = triangle(side).jumps();
        assert_eq!(jumps.len(), count);
        assert!(jumps.is_sorted_by(|a, b| a < b));
    }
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
fn every_start_on_side_4_matches_a_naive_search() {
    let mut naive = Naive::new(4, Goal::Anywhere);
    for start in (0..1 << 10).map(|bits| position(4, bits)) {
        let solutions = Problem { start, goal: Goal::Anywhere }.solve().unwrap();
        let listed: Vec<_> = solutions.iter().map(|solution| text(&solution)).collect();
        assert_eq!(listed, naive.list(start), "{start}");
        assert_eq!(solutions.count(), naive.count(start), "{start}");
    }
}

/// Only a count to any hole lets a row stand in for its turned images.
#[test]
fn an_early_count_to_any_hole_on_side_7_is_the_sum_of_those_to_each() {
    let start = replay(problem(7, 2, None).start, &jumps("7-2 1-4 6-1"));
    let to_each = triangle(7).holes().map(|hole| count(Problem { start, goal: Goal::Hole(hole) }));
    let to_any = count(Problem { start, goal: Goal::Anywhere });
    assert!(to_any > 0);
    assert_eq!(to_any, to_each.sum::<u64>());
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
    let start = replay(Problem::CLASSIC.start, &jumps("4-1"));
    let play = |jump| start.play(jumps(jump)[0]);
    assert_eq!(play("4-6"), Err(IllegalJump::NoPeg));
    assert_eq!(play("1-4"), Err(IllegalJump::NothingToTake));
    assert_eq!(play("1-6"), Err(IllegalJump::Occupied));
    assert_eq!(play("7-16"), Err(IllegalJump::OffBoard));
    assert_eq!(Position::empty(triangle(4)).with(hole(11)).peg_count(), 0);
}

#[test]
fn replay_says_which_jump_failed() {
    let error = Problem::CLASSIC.start.replay(&jumps("4-1 6-4 1-4 7-2")).unwrap_err();
    assert_eq!((error.index, error.jump), (2, jumps("1-4")[0]));
    assert_eq!(error.reason, IllegalJump::NothingToTake);
    assert_eq!(error.to_string(), "jump 3, 1-4, has no peg to jump over");
}

#[test]
fn any_position_of_the_board_can_be_counted() {
    let solutions = Problem::CLASSIC.solve().unwrap();
    let mut naive = Naive::new(5, Problem::CLASSIC.goal);
    let mut rng = Rng::with_seed(3);
    for position in (0..2_000).map(|_| position(5, rng.u32(..))) {
        assert_eq!(solutions.count_from(position), Some(naive.count(position)), "{position}");
        let choices = position.jumps().map(|jump| (jump, naive.count(replay(position, &[jump]))));
        assert_eq!(solutions.choices(position), Some(choices.collect()), "{position}");
    }
    let other_board = problem(4, 2, None).start;
    assert_eq!((solutions.count_from(other_board), solutions.choices(other_board)), (None, None));
}

#[test]
fn the_shortest_solution_is_the_first_with_the_fewest_moves() {
    for problem in [Problem::CLASSIC, problem(4, 1, None), problem(5, 4, None), problem(5, 5, None)]
    {
        let solutions = problem.solve().unwrap();
        let expected = solutions.iter().min_by_key(|jumps| {
            jumps.windows(2).filter(|pair| pair[0].to() != pair[1].from()).count()
        });
        assert_eq!(solutions.shortest(), expected, "{problem:?}");
    }
}

#[test]
fn progress_rises_to_100() {
    for (problem, least_reports) in [(problem(6, 1, None), 20), (problem(5, 5, Some(5)), 1)] {
        let mut reports = Vec::new();
        problem.solve_with_progress(|percent| reports.push(percent)).unwrap();
        assert!(reports.is_sorted() && reports.len() >= least_reports, "{reports:?}");
        assert_eq!(reports.last(), Some(&100));
    }
}

#[test]
fn solutions_can_be_shared_between_threads() {
    let solutions: &Solutions = &Problem::CLASSIC.solve().unwrap();
    let last = std::thread::scope(|scope| scope.spawn(|| solutions.get(6_816)).join());
    assert_eq!(last.unwrap(), Some(jumps(LAST)));
}

#[test]
fn text_counts_from_1() {
    let jump = jumps("4-1")[0];
    assert_eq!(format!("{} {jump:>5} {jump:?}", jump.over()), "2   4-1 Jump(4-1)");
    assert_eq!(
        format!("{:?}", Problem::CLASSIC),
        "Problem { start: Position(011111111111111), goal: Hole(Hole(1)) }"
    );
}

#[test]
fn a_problem_is_written_in_words() {
    let edited = Problem { start: position(4, 0b110), goal: Goal::Anywhere };
    assert_eq!(edited.to_string(), "side 4, pegs 0110000000, last peg in any hole");
    assert_eq!(format!("{:7}|{:>7}", triangle(6), Problem::CLASSIC.goal), "side 6 | hole 1");
}

#[test]
fn holes_and_jumps_are_read_as_they_are_written() {
    assert!(triangle(7).holes().all(|hole| hole.to_string().parse() == Ok(hole)));
    assert!(triangle(7).jumps().iter().all(|&jump| jump.to_string().parse() == Ok(jump)));
    for text in ["", "0", "29", "256", "-1", "a1"] {
        assert!(text.parse::<Hole>().is_err(), "{text}");
    }
    assert_eq!("22-29".parse::<Jump>(), Err(ParseJumpError::NoSuchHole(29)));
}

#[test]
fn positions_are_read_as_they_are_written() {
    let mut rng = Rng::with_seed(4);
    for position in (4..=7).map(|side| position(side, rng.u32(..))) {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
    assert_eq!("".parse::<Position>(), Err(ParsePositionError::Length(0)));
    assert_eq!("01111111111".parse::<Position>(), Err(ParsePositionError::Length(11)));
    assert_eq!("01111111é".parse::<Position>(), Err(ParsePositionError::Character('é')));
}

#[test]
fn a_text_that_is_no_jump_says_why() {
    for (text, error) in [
        ("4", ParseJumpError::Syntax),
        ("4-", ParseJumpError::Syntax),
        ("4-1-6", ParseJumpError::Syntax),
        ("3-0", ParseJumpError::NoSuchHole(0)),
        ("16-7", ParseJumpError::NoSuchHole(16)),
        ("5-1", ParseJumpError::NotInLine),
    ] {
        assert_eq!(Triangle::CLASSIC.parse_jump(text), Err(error), "{text}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_reads_what_it_writes_and_refuses_what_no_board_has() {
    use serde_json::{from_str, to_string};

    let value = (Triangle::CLASSIC, jumps("4-1"), Problem::CLASSIC);
    let json = r#"[5,["4-1"],{"start":"011111111111111","goal":{"Hole":1}}]"#;
    assert_eq!(to_string(&value).unwrap(), json);
    assert_eq!(from_str::<(Triangle, Vec<Jump>, Problem)>(json).unwrap(), value);

    assert!(from_str::<Triangle>("8").is_err());
    assert!(from_str::<Hole>("0").is_err() && from_str::<Hole>("29").is_err());
    assert!(from_str::<Jump>(r#""5-1""#).is_err());
    assert!(from_str::<Position>(r#""0111""#).is_err());
    assert!(from_str::<Problem>(r#"{"start":"0111111111","goal":{"Hole":11}}"#).is_err());
}
