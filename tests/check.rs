//! Checking a program's whole list of solutions.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;
mod texts;

use common::{FIRST, LAST, hole, jumps, problem, random_game};
use fastrand::Rng;
use peg_triangle::import::{Cause, MAX_FILE_BYTES, MAX_GAMES, Mistake, Refusal, Report, check};
use peg_triangle::notation::Notation;
use peg_triangle::solver::{Goal, Jump, Problem};
use texts::{TEMPLATES, draw, positions, print};

const CLASSIC: Problem = Problem::CLASSIC;

fn all(problem: Problem) -> Vec<Vec<Jump>> {
    problem.solve().unwrap().iter().collect()
}

fn list(problem: Problem, games: &[Vec<Jump>]) -> String {
    games.iter().map(|game| Notation::FromZero.game(problem.start, game) + "\n").collect()
}

fn report(text: &str, problem: Problem) -> Report {
    check(text, problem, Notation::FromOne, &mut |_| {}).unwrap()
}

/// Found, repeated and wrong.
fn verdict(report: &Report) -> (u64, u64, u64) {
    (report.found, report.repeated.count, report.wrong.count)
}

#[test]
fn a_whole_list_in_any_order_is_all_found() {
    let mut games = all(CLASSIC);
    Rng::with_seed(1).shuffle(&mut games);
    let mut progress = Vec::new();
    let report =
        check(&list(CLASSIC, &games), CLASSIC, Notation::Bell, &mut |it| progress.push(it));
    let report = report.unwrap();
    assert_eq!((verdict(&report), report.total), ((6_816, 0, 0), Some(6_816)));
    assert_eq!((report.missing, report.cause), (Some(Vec::new()), None));
    assert_eq!(report.notation, Notation::FromZero);
    assert!(progress.is_sorted() && progress.len() > 5 && progress.ends_with(&[100]));
}

#[test]
fn findings_give_their_lines_and_reasons() {
    let lines = [
        "\u{feff}Solutions from 1 to 1, 2026-12-25",
        FIRST,
        "",
        &FIRST.replace("7-2", "7-9"),
        FIRST.trim_end_matches("4-1"),
        FIRST,
        "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13",
        &format!("{LAST} 6-4"),
        LAST,
        "7 solutions in 0-1 ms",
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        let report = report(&lines.join(line_end), CLASSIC);
        assert_eq!((report.found, report.missing), (2, Some((2..6_816).collect())));
        let repeated =
            report.repeated.first.iter().map(|it| (it.line, it.first_line, it.jumps.clone()));
        assert_eq!(Vec::from_iter(repeated), [(6, 2, jumps(FIRST))]);
        let wrong = report.wrong.first.iter().map(|wrong| {
            let mistake = match &wrong.mistake {
                Mistake::Jump(bad) => bad.to_string(),
                other => format!("{other:?}"),
            };
            format!("{}, after {}: {mistake}", wrong.line, wrong.jumps.len())
        });
        assert_eq!(
            Vec::from_iter(wrong),
            [
                "4, after 3: Jump 4, 7-9, lands on another peg.",
                "5, after 12: Unfinished { pegs: 2 }",
                "7, after 13: EndsIn(Hole(13))",
                "8, after 13: Jump 14, 6-4, comes after the game is won.",
            ]
        );
    }
}

#[test]
fn random_layouts_with_random_flaws_get_the_right_verdict() {
    let (solutions, mut rng) = (all(CLASSIC), Rng::with_seed(2));
    for _ in 0..100 {
        let (template, notation) =
            (rng.choice(TEMPLATES).unwrap(), rng.choice(Notation::ALL).unwrap());
        let layouts =
            [(" ", "\n"), (", ", "\r\n"), ("\n", "\n\n"), ("\n", "\n"), ("\n\n", "\n\n\n")];
        let (separator, ending) = rng.choice(layouts).unwrap();
        // Bare numbers can't be told from holes, unless they stand in a column of their own.
        let titles = if template.contains("{N}") {
            2
        } else if separator == " " {
            4
        } else {
            3
        };
        let title = ["", "Solution #:\n", "#: ", "# "][rng.usize(..titles)];
        let first = rng.usize(..6_000);
        let mut games = solutions[first..first + rng.usize(20..800)].to_vec();
        let count = games.len() as u64;
        games.push(games[0].clone());
        games[7].swap(0, 1);
        games[15].remove(5);
        let write = |(game, number): (&Vec<Jump>, u32)| {
            title.replace('#', &number.to_string())
                + &print(game, notation, template, separator)
                + ending
        };
        let text: String = games.iter().zip(1..).map(write).collect();
        let report = report(&format!("My 15 holes\n\n{text}\nFound {count} in 4.1 s\n"), CLASSIC);
        assert_eq!(verdict(&report), (count - 2, 1, 2), "{text:.300}");
        assert_eq!(report.notation, notation);
    }
}

#[test]
fn pictures_and_files_of_one_long_line_are_read_across_windows() {
    let games = &all(CLASSIC)[..1_500];
    let pictures = |game: &Vec<Jump>| -> String {
        positions(CLASSIC.start, game)
            .into_iter()
            .map(|it| draw(it, ["O", "x"], " ") + "\n")
            .collect()
    };
    let json =
        |game: &Vec<Jump>| format!("[{}],", print(game, Notation::FromZero, "[{F},{T}]", ","));
    let bare = |game: &Vec<Jump>| print(game, Notation::FromOne, "{F} {T} ", "");
    for write in [&pictures as &dyn Fn(_) -> _, &json, &bare] {
        let text: String = games.iter().map(write).collect();
        assert_eq!(verdict(&report(&text, CLASSIC)), (1_500, 0, 0), "{text:.300}");
    }
}

#[test]
fn the_likely_cause_is_named_only_where_the_data_shows_it() {
    let cause = |problem, games: &[_]| report(&list(problem, games), CLASSIC).cause;
    let games = all(CLASSIC);
    assert_eq!(cause(CLASSIC, &games[..3_408]), Some(Cause::OneMirrorHalf));

    // Some jumps only ever occur together, so either may be named.
    let without = |jump| Vec::from_iter(games.iter().filter(|it| !it.contains(&jump)).cloned());
    let forgetful = without(jumps("12-5")[0]);
    let named = cause(CLASSIC, &forgetful);
    assert!(
        matches!(named, Some(Cause::UnusedJump(jump)) if without(jump) == forgetful),
        "{named:?}"
    );

    let middle = Problem { start: CLASSIC.start.replay(&jumps("4-1 6-4")).unwrap(), ..CLASSIC };
    for other in [problem(5, 1, None), problem(5, 2, Some(2)), problem(4, 2, Some(3)), middle] {
        assert_eq!(cause(other, &all(other)), Some(Cause::OtherProblem(other)));
    }
    for part in [&games[..3], &games[..1_000], &games[6..], &games[1_704..5_112]] {
        assert_eq!(cause(CLASSIC, part), None, "{}", part.len());
    }
}

#[test]
fn large_problems_still_report_what_is_wrong_or_repeated() {
    let six = problem(6, 1, None);
    let mut games: Vec<_> = six.solve().unwrap().iter().take(10).collect();
    games.extend(vec![games[0].clone(); 1_200]);
    let found = report(&list(six, &games), six);
    assert_eq!((verdict(&found), found.repeated.first.len()), ((10, 1_200, 0), 200));
    assert_eq!((found.total, found.missing), (Some(43_419_942_138), None));

    let (seven, mut rng) =
        (Problem { goal: Goal::Hole(hole(3)), ..problem(7, 2, None) }, Rng::with_seed(3));
    let games: Vec<_> = (0..5).map(|_| random_game(seven.start, 15, &mut rng)).collect();
    let found = report(&list(seven, &games), seven);
    assert_eq!((verdict(&found), found.total, found.missing), ((0, 0, 5), None, None));
}

#[test]
fn refusals() {
    let last_jump = Problem { start: "0101000000".parse().unwrap(), goal: Goal::Anywhere };
    let refusal = |text: &str| check(text, last_jump, Notation::FromOne, &mut |_| {}).err();
    assert_eq!(refusal(&" ".repeat(MAX_FILE_BYTES + 1)), Some(Refusal::TooLarge));
    assert_eq!(refusal(&"4-1\n".repeat(MAX_GAMES)), None);
    assert_eq!(refusal(&"4-1\n".repeat(MAX_GAMES + 1)), Some(Refusal::TooManyGames));
    assert_eq!(refusal(&"4-1 ".repeat(MAX_GAMES + 1)), Some(Refusal::TooManyGames));
    assert_eq!(refusal("\u{fffd}PNG\r\n\0\0\0\rIHDR\0\0 4-1"), Some(Refusal::NotText));
    assert_eq!(refusal("L\u{fffd}sungen, alle:\n4-1"), None);
    assert_eq!(refusal(""), Some(Refusal::NoGames));
    assert_eq!(refusal("Shopping: 6 eggs, 4 pears, 12 rolls"), Some(Refusal::NoGames));
}
