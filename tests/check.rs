//! Checking a program's whole list of solutions.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;
mod texts;

use std::collections::HashSet;

use common::{FIRST, LAST, NO_4211, hole, jumps, problem, random_game, text};
use fastrand::Rng;
use peg_triangle::game::{Browse, Line};
use peg_triangle::import::{
    Cause, Fault, Gap, MAX_GAMES, Question, ReadError, Refusal, Report, check,
};
use peg_triangle::notation::{Convention, Notation, grouped};
use peg_triangle::present::report::{lines, offers, refusal, sections};
use peg_triangle::solver::{Hole, Jump, Position, Problem, Triangle};
use texts::{TEMPLATES, draw, draw_with, fill, positions, print};

const CLASSIC: Problem = Problem::CLASSIC;

fn all(problem: Problem) -> Vec<Vec<Jump>> {
    problem.solve().unwrap().iter().collect()
}

fn list(games: &[Vec<Jump>]) -> String {
    games.iter().map(|game| text(game) + "\n").collect()
}

fn question(problem: Problem) -> Question {
    Question { problem, is_fixed: false, notation: Notation::FromOne, swaps_marks: false }
}

fn checked(text: &str, problem: Problem) -> Result<Report, Refusal> {
    check(text, question(problem), &mut |_| {})
}

fn report(text: &str, problem: Problem) -> Report {
    checked(text, problem).unwrap_or_else(|error| panic!("{text:.600}\n{error:?}"))
}

/// Found, repeated and wrong.
fn counts(report: &Report) -> (u64, u64, u64) {
    (report.found, report.repeated.count, report.wrong.count)
}

/// The text of every finding but the missing solutions.
fn findings(report: &Report) -> Vec<String> {
    let mut sections = sections(report);
    sections.retain(|section| !section.heading.ends_with(" missing"));
    sections.into_iter().flat_map(|section| section.buttons).map(|button| button.label).collect()
}

/// Tells `visit` each path of a depth-first search, and goes deeper where it answers yes.
fn search(
    position: Position,
    path: &mut Vec<Jump>,
    visit: &mut impl FnMut(&[Jump], Position) -> bool,
) {
    for jump in position.jumps() {
        let next = position.play(jump).unwrap();
        path.push(jump);
        if visit(path, next) {
            search(next, path, visit);
        }
        path.pop();
    }
}

/// The first paths of a search of the classic problem that end in a position to `keep`.
fn paths(count: usize, keep: impl Fn(Position) -> bool) -> Vec<Vec<Jump>> {
    let mut paths = Vec::new();
    search(CLASSIC.start, &mut Vec::new(), &mut |path, position| {
        paths.extend((paths.len() < count && keep(position)).then(|| path.to_vec()));
        paths.len() < count
    });
    paths
}

#[test]
fn a_whole_list_in_any_order_is_all_found() {
    let mut games = all(CLASSIC);
    Rng::with_seed(1).shuffle(&mut games);
    let text: String =
        games.iter().map(|game| Notation::FromZero.jumps(game, ' ') + "\n").collect();
    let mut progress = Vec::new();
    let question = Question { notation: Notation::Bell, ..question(CLASSIC) };
    let report = check(&text, question, &mut |percent| progress.push(percent)).unwrap();
    assert_eq!(
        lines(&report),
        [
            "Read 6,816 games with holes numbered from 0. \
             Checked for: 15 holes, hole 0 empty, last peg in hole 0.",
            "6,816 of 6,816 found, with no mistakes",
        ]
    );
    assert_eq!(
        (&report.others[..], sections(&report)),
        (&[(problem(5, 1, None), 6_816)][..], vec![])
    );
    assert!(progress.is_sorted() && progress.len() > 5 && progress.ends_with(&[100]));
}

#[test]
fn findings_give_their_lines_and_reasons() {
    let lines = [
        "\u{feff}From 1 to 1, in 2026",
        FIRST,
        "",
        &FIRST.replace("7-2", "7-9"),
        FIRST.trim_end_matches("4-1"),
        FIRST,
        "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13",
        &format!("{LAST} 6-4"),
        &LAST.replace("10-3", "10-3 (try 99)"),
        &FIRST.replace("7-2", "10-x"),
        "junk 17 4 99",
        "7 games in 0-1 ms",
        &format!("{NO_4211} and not 6-4"),
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        let report = report(&lines.join(line_end), CLASSIC);
        assert_eq!(report.missing, Some((2..6_816).filter(|&number| number != 4_211).collect()));
        assert_eq!(
            findings(&report),
            [
                "Line 6 repeats line 2.",
                "Line 4. Jump 4, written “7-9”, lands on another peg.",
                "Line 5. It stops with two pegs left.",
                "Line 8. Jump 14, written “6-4”, comes after the game is won.",
                "Line 10. Jump 4, written “10-x”, can’t be read.",
                "Line 7. 15 holes, hole 1 empty, last peg in hole 13.",
                "Line 1: “From 1 to 1, in 2026”",
                "Line 9: “(try 99)”",
                "Line 11: “junk 17 4 99”",
                "Line 12: “7 games in 0-1 ms”",
                "Line 13: “and not 6-4”",
            ]
        );
    }
}

#[test]
fn a_wrong_game_shows_its_legal_jumps_and_its_bad_one() {
    let report = report(&format!("{LAST}\n{}", FIRST.replace("1-6", "1-9")), CLASSIC);
    let show =
        Browse::Finding(Line::new(CLASSIC.start, &jumps("4-1 6-4")), Some((hole(1), hole(9))));
    assert_eq!(sections(&report)[1].buttons[0].action, Some(show.into()));
}

/// How one imagined program prints its list.
struct Shape {
    template: &'static str,
    name: fn(Hole) -> String,
    is_landing_first: bool,
    title: &'static str,
    separator: &'static str,
    ending: &'static str,
}

impl Shape {
    fn random(rng: &mut Rng) -> Self {
        fn long_row_first(hole: Hole) -> u8 {
            [14, 12, 9, 5, 0][usize::from(hole.row())] + hole.place()
        }
        let namings: [fn(Hole) -> String; 7] = [
            |hole| Notation::FromOne.hole(hole),
            |hole| Notation::FromZero.hole(hole),
            |hole| Notation::Bell.hole(hole),
            |hole| long_row_first(hole).to_string(),
            |hole| (long_row_first(hole) + 1).to_string(),
            |hole| format!("({},{})", hole.row(), hole.place()),
            |hole| format!("({},{})", hole.place() + 1, hole.row() + 1),
        ];
        let layouts =
            [(" ", "\n"), (", ", "\r\n"), ("\n", "\n\n"), ("\n", "\n"), ("\n\n", "\n\n\n")];
        let ((separator, ending), template) =
            (rng.choice(layouts).unwrap(), rng.choice(TEMPLATES).unwrap());
        // Bare numbers can't be told from holes, unless they stand in a column of their own.
        let titles = if template.contains("{N}") { 2 } else { 3 + usize::from(separator == " ") };
        let titles = if template == "{F}:{T}" { 2 } else { titles };
        let title = ["", "Solution #:\n", "#: ", "# "][rng.usize(..titles)];
        let name = rng.choice(namings).unwrap();
        Self { template, name, is_landing_first: rng.u8(..4) == 0, title, separator, ending }
    }

    fn names(&self, jump: Jump) -> [String; 3] {
        let mut holes = [jump.from(), jump.over(), jump.to()];
        if self.is_landing_first {
            holes.reverse();
        }
        holes.map(self.name)
    }

    fn print(&self, games: &[Vec<[String; 3]>]) -> String {
        let write = |(game, number): (&Vec<_>, u32)| {
            self.title.replace('#', &number.to_string())
                + &fill(self.template, game).join(self.separator)
                + self.ending
        };
        let body: String = games.iter().zip(1..).map(write).collect();
        format!("My 15 holes\n\n{body}\nFound {} in 4.1 s\n", games.len())
    }
}

/// A random shape, and a run of the classic solutions with their holes named in it.
fn random_list(solutions: &[Vec<Jump>], rng: &mut Rng) -> (Shape, usize, Vec<Vec<[String; 3]>>) {
    let (shape, first) = (Shape::random(rng), rng.usize(..6_000));
    let games = &solutions[first..first + rng.choice([3, 12, 40, 400]).unwrap()];
    let named =
        games.iter().map(|game| game.iter().map(|&jump| shape.names(jump)).collect()).collect();
    (shape, first, named)
}

#[test]
fn a_correct_list_in_any_shape_and_convention_is_never_called_wrong() {
    let (solutions, mut rng) = (all(CLASSIC), Rng::with_seed(2));
    for _ in 0..200 {
        let (shape, _, games) = random_list(&solutions, &mut rng);
        let text = shape.print(&games);
        let report = report(&text, CLASSIC);
        assert_eq!(
            counts(&report),
            (games.len() as u64, 0, 0),
            "{text:.600}\n{:?}",
            findings(&report)
        );
        let name = (shape.name)(hole(8));
        assert_eq!(
            report.convention.hole_name(Triangle::CLASSIC, hole(8)),
            name.trim_matches(['(', ')'])
        );
    }
}

#[test]
fn one_corrupted_jump_is_the_one_named() {
    let (solutions, mut rng) = (all(CLASSIC), Rng::with_seed(3));
    for _ in 0..200 {
        let (shape, first, mut games) = random_list(&solutions, &mut rng);
        let (game, at) = (rng.usize(..games.len()), rng.usize(..13));
        let played = &solutions[first + game][..at];
        let printed = |names| fill(shape.template, &[names]);
        let position = CLASSIC.start.replay(played).unwrap();
        let legal: Vec<_> = position.jumps().map(|jump| printed(shape.names(jump))).collect();
        while legal.contains(&printed(games[game][at].clone())) {
            games[game][at][rng.usize(..3)] = (shape.name)(hole(rng.u8(1..=15)));
        }
        let text = shape.print(&games);
        let report = report(&text, CLASSIC);
        let named = report
            .wrong
            .first
            .iter()
            .map(|case| (&case.jumps[..], case.bad.as_ref().map(|bad| bad.number)));
        assert_eq!(
            Vec::from_iter(named),
            [(played, Some(at + 1))],
            "{game} {text:.900}\n{:?}",
            findings(&report)
        );
        assert_eq!(report.found + 1, games.len() as u64, "{text:.600}");
    }
}

#[test]
fn a_jump_that_cannot_be_read_is_named_wherever_it_stands() {
    let solutions = &all(CLASSIC)[..30];
    for (separator, ending) in [(" ", "\n"), ("\n", "\n\n")] {
        for (at, broken) in (0..13).flat_map(|at| ["10-x", "x-y", "103"].map(|broken| (at, broken)))
        {
            let mut games: Vec<_> = solutions
                .iter()
                .map(|game| Vec::from_iter(game.iter().map(Jump::to_string)))
                .collect();
            games[9][at] = broken.to_owned();
            let text: String = games.iter().map(|game| game.join(separator) + ending).collect();
            let wrong = report(&text, CLASSIC).wrong.first;
            let named = wrong
                .iter()
                .flat_map(|case| &case.bad)
                .map(|bad| (bad.number, &*bad.written, bad.fault));
            assert_eq!(Vec::from_iter(named), [(at + 1, broken, Fault::Unreadable)]);
        }
    }
}

#[test]
fn pictures_and_files_of_one_long_line_are_read_across_windows() {
    let games = &all(CLASSIC)[..1_000];
    let pictures = |game: &[Jump]| {
        Vec::from_iter(
            positions(CLASSIC.start, game)
                .into_iter()
                .map(|position| draw(position, ["O", "x"], " ")),
        )
    };
    let upright = |game: &[Jump]| pictures(game).join("\n");
    let point_down = |game: &[Jump]| -> String {
        pictures(game).iter().flat_map(|picture| picture.split_inclusive('\n').rev()).collect()
    };
    let side_by_side = |game: &[Jump]| -> String {
        let pictures = pictures(game);
        let row = |row| {
            Vec::from_iter(pictures.iter().flat_map(|picture| picture.lines().nth(row))).join("   ")
        };
        (0..5).map(|at| row(at) + "\n").collect()
    };
    let json = |game: &[Jump]| format!("[{}],", print(game, Notation::FromZero, "[{F},{T}]", ","));
    let bare = |game: &[Jump]| print(game, Notation::FromOne, "{F} {T} ", "");
    for write in [&upright as &dyn Fn(&[Jump]) -> _, &point_down, &side_by_side, &json, &bare] {
        let text: String = games.iter().map(|game| write(game)).collect();
        let report = report(&text, CLASSIC);
        assert_eq!(counts(&report), (1_000, 0, 0), "{text:.300}");
        assert_eq!(report.missing, Some((1_001..=6_816).collect()), "{text:.300}");
    }
}

#[test]
fn games_of_other_problems_are_offered_and_not_called_wrong() {
    let problems = [problem(4, 2, Some(3)), problem(5, 1, Some(13)), problem(5, 2, Some(2))];
    let text: String = problems.iter().map(|&problem| list(&all(problem)[..3])).collect();
    let found = report(&text, CLASSIC);
    assert_eq!(
        (counts(&found), &found.others[..]),
        ((0, 0, 0), &problems.map(|problem| (problem, 3))[..])
    );
    for problem in problems {
        assert_eq!(counts(&report(&text, problem)), (3, 0, 0));
    }

    let middle =
        Problem { start: CLASSIC.start.replay(&jumps("4-1 6-4 1-6 7-2")).unwrap(), ..CLASSIC };
    let (games, picture) = (all(middle), draw(middle.start, ["x", "."], " "));
    let found = report(&(picture + &list(&games)), CLASSIC);
    assert_eq!((found.problem, found.missing), (middle, Some(vec![])));
}

#[test]
fn a_file_is_judged_by_its_own_problem_and_the_boards_is_offered() {
    for own in [problem(5, 5, Some(13)), problem(5, 1, None), problem(4, 2, Some(3))] {
        let games = Vec::from_iter(all(own).into_iter().step_by(3));
        let (text, total) = (list(&games), own.solve().unwrap().count());
        let found = report(&text, CLASSIC);
        assert_eq!((found.problem, found.total), (own, Some(total)));
        assert_eq!(counts(&found), (games.len() as u64, 0, 0));
        assert!(!lines(&found)[1].contains("no mistakes"), "{:?}", lines(&found));

        let fixed = Question { is_fixed: true, ..question(CLASSIC) };
        let offer = offers(&found, question(CLASSIC), CLASSIC).remove(0);
        assert_eq!(offer.action, Some(Browse::CheckAgain(fixed).into()));
        let again = check(&text, fixed, &mut |_| {}).unwrap();
        assert_eq!((again.problem, again.found), (CLASSIC, found.others[0].1));
    }
}

#[test]
fn pictures_may_run_backwards_and_the_other_reading_is_offered() {
    let solutions = all(CLASSIC);
    let backwards = |number: usize| -> String {
        let positions = positions(CLASSIC.start, &solutions[number - 1]).into_iter().rev();
        positions.map(|position| draw(position, ["1", "0"], " ") + "\n").collect()
    };
    let (numbers, asked) = ([7, 3_000, 6_000], question(CLASSIC));
    let text = numbers.map(backwards).concat();
    let found = report(&text, CLASSIC);
    let missing = (1..=6_816).filter(|&number| !numbers.contains(&(number as usize)));
    assert_eq!(found.missing, Some(missing.collect()));
    assert!(lines(&found)[0].contains("from the last to the first, taking “0” for an empty hole"));

    let swapped = Question { swaps_marks: true, ..asked };
    assert_eq!(
        offers(&found, asked, CLASSIC).pop().unwrap().action,
        Some(Browse::CheckAgain(swapped).into())
    );
    let other = check(&text, swapped, &mut |_| {}).unwrap();
    assert_eq!(other.found, 3);
    assert_ne!(other.missing, found.missing);
}

#[test]
fn what_is_no_game_is_passed_over() {
    let games = &all(CLASSIC)[500..520];
    let table = text(Triangle::CLASSIC.jumps());
    let key = draw_with(CLASSIC.start, " ", |hole| hole.to_string());
    let ruler = (1..=15).map(|number| format!("{number} ")).collect();
    let picture = |path: &Vec<Jump>| draw(CLASSIC.start.replay(path).unwrap(), ["x", "."], " ");
    let trace = paths(3_000, |_| true).iter().map(picture).collect();
    for preamble in [table.replace(' ', "\n"), table, key, ruler, trace] {
        let found = report(&format!("{preamble}\n\nSolutions\n{}", list(games)), CLASSIC);
        assert_eq!((counts(&found), found.games), ((20, 0, 0), 20), "{preamble:.300}");
    }
}

#[test]
fn games_on_one_line_end_when_they_are_won_and_are_found_by_number() {
    let games = [10, 20, 30, 20].map(|at| all(CLASSIC).swap_remove(at));
    for joint in ["n", " ", "; ", "\\n"] {
        let game = |game: &Vec<Jump>| print(game, Notation::FromZero, "{F}->{T}", " ") + joint;
        let found = report(&games.iter().map(game).collect::<String>(), CLASSIC);
        assert_eq!(findings(&found), ["Game 4 repeats game 2."], "{joint}");
    }
}

#[test]
fn no_jump_of_a_correct_list_is_blamed_however_the_holes_are_numbered() {
    let (solutions, mut rng) = (all(CLASSIC), Rng::with_seed(5));
    let (mut verdicts, mut refusals) = (0, 0);
    for _ in 0..400 {
        let (names, first) = (random_numbering(&mut rng), rng.usize(..4_000));
        let games = solutions[first..].iter().step_by(rng.usize(1..60));
        let games = Vec::from_iter(games.take(rng.choice([1, 3, 12, 40]).unwrap()));
        let template = rng.choice(TEMPLATES).unwrap();
        let name = |jump: &Jump| {
            [jump.from(), jump.over(), jump.to()]
                .map(|hole| names[usize::from(hole.number() - 1)].to_string())
        };
        let line = |game: &&Vec<Jump>| fill(template, &Vec::from_iter(game.iter().map(name)));
        let text = Vec::from_iter(games.iter().map(|game| line(game).join(" "))).join("\n");
        let said = match checked(&text, CLASSIC) {
            Ok(found) => {
                assert_eq!(counts(&found), (games.len() as u64, 0, 0), "{names:?}\n{text:.600}");
                verdicts += 1;
                continue;
            }
            Err(why) => refusal(&why),
        };
        assert!(said.contains("in a way that isn’t known here"), "{names:?}\n{text:.600}\n{said}");
        refusals += 1;
    }
    assert!(verdicts > 50 && refusals > 50, "{verdicts} verdicts, {refusals} refusals");
}

/// The number of each hole: by rows from either end, each way or snaking, or in no order at all.
fn random_numbering(rng: &mut Rng) -> Vec<u8> {
    let mut rows = Vec::from_iter(
        (0..5).map(|row| Vec::from_iter((0..=row).map(|place| row * (row + 1) / 2 + place))),
    );
    let turned = rng.choice([[false, false], [true, true], [true, false], [false, true]]).unwrap();
    rows.iter_mut()
        .zip(turned.iter().cycle())
        .filter(|(_, is)| **is)
        .for_each(|(row, _)| row.reverse());
    if rng.bool() {
        rows.reverse();
    }
    let mut order: Vec<usize> = rows.concat();
    if rng.u8(..5) == 0 {
        rng.shuffle(&mut order);
    }
    let first = rng.u8(..2);
    (0..15).map(|hole| first + order.iter().position(|&it| it == hole).unwrap() as u8).collect()
}

#[test]
fn headings_and_padding_are_no_mistakes() {
    let games = &all(CLASSIC)[..40];
    let table = |heading: &str, write: fn(Jump) -> String| -> String {
        let row =
            |game: &Vec<Jump>| game.iter().map(|&jump| write(jump)).collect::<String>() + "\n";
        heading.to_owned() + &games.iter().map(row).collect::<String>()
    };
    let columns = (1..=13).map(|step| format!("from{step},to{step},")).collect::<String>() + "\n";
    for text in [
        table(&columns.replace("from", "f").replace("to", "t"), |jump| {
            format!("{},{},", jump.from(), jump.to())
        }),
        table("", |jump| format!("{:2}:{:2} ", jump.from(), jump.to())),
        table("1-4\n2-7 2-9\n", |jump| format!("{jump} ")),
    ] {
        assert_eq!(counts(&report(&text, CLASSIC)), (40, 0, 0), "{text:.300}");
    }
}

#[test]
fn lost_games_are_not_wrong() {
    let games = paths(500, |position| position.jumps().next().is_none());
    let wins = games.iter().filter(|game| game.len() == 13).count() as u64;
    for text in [list(&games), list(&games).replace(' ', "\n")] {
        let found = report(&text, CLASSIC);
        assert_eq!((found.wrong.count, found.lost.count), (0, 500 - wins));
        assert_eq!((found.problem, found.found), (problem(5, 1, None), wins));
    }
}

#[test]
fn the_steps_of_a_search_get_no_verdict() {
    let steps = paths(300, |_| true);
    let picture = |path: &Vec<Jump>| draw(CLASSIC.start.replay(path).unwrap(), ["x", "."], " ");
    let pictures = [&Vec::new()].into_iter().chain(&steps).map(picture).collect();
    let tries = steps.iter().map(|path| format!("try {}\n", path[path.len() - 1])).collect();
    for text in [list(&steps), pictures, tries] {
        let refusal =
            refusal(&checked(&text, CLASSIC).map(|report| findings(&report)).unwrap_err());
        assert!(refusal.contains("steps of a search"), "{refusal}");
    }
}

#[test]
fn a_short_game_is_a_game() {
    let text = format!("4-1 6-4 6-4\n{FIRST}\n{LAST}\n4-1\n");
    assert_eq!(counts(&report(&text, CLASSIC)), (2, 0, 2));
}

#[test]
fn games_that_all_stop_a_jump_short_are_no_search() {
    let games = Vec::from_iter(all(CLASSIC).iter().step_by(50).map(|game| game[..12].to_vec()));
    let found = report(&list(&games), CLASSIC);
    assert_eq!(counts(&found), (0, 0, games.len() as u64));
    assert_eq!(findings(&found)[0], "Line 1. It stops with two pegs left.");
}

#[test]
fn a_wrong_first_jump_is_blamed_though_it_is_legal() {
    for first in ["6-1", "9-2"] {
        let text = [NO_4211, LAST, &FIRST.replacen("4-1", first, 1)].join("\n");
        for (text, line) in [(text.replace('\n', "\n\n").replace(' ', "\n"), 29), (text, 3)] {
            let said = findings(&report(&text, CLASSIC)).remove(0);
            assert!(said.starts_with(&format!("Line {line}. Jump 1, written “{first}”")), "{said}");
        }
    }
}

fn without(games: &[Vec<Jump>], forgotten: &[Jump]) -> Vec<Vec<Jump>> {
    games.iter().filter(|game| forgotten.iter().all(|jump| !game.contains(jump))).cloned().collect()
}

#[test]
fn every_forgotten_jump_and_line_is_among_the_first_causes() {
    let (games, mut named) = (all(CLASSIC), 0);
    for &jump in Triangle::CLASSIC.jumps() {
        let reverse = Triangle::CLASSIC.jump(jump.to(), jump.from()).unwrap();
        for forgotten in [vec![jump], vec![jump, reverse]].into_iter().filter(|it| it.is_sorted()) {
            let rest = without(&games, &forgotten);
            if (1..games.len()).contains(&rest.len()) {
                let cause = report(&list(&rest), CLASSIC).cause;
                let Some(Cause::UnusedJumps(gaps, _)) = cause else { panic!("{cause:?}") };
                let [Gap { suspects, solutions }] = &gaps[..] else { panic!("{gaps:?}") };
                let is_it = |suspect: &Vec<Jump>| forgotten.iter().all(|it| suspect.contains(it));
                assert!(suspects.iter().any(is_it), "{forgotten:?}: {suspects:?}");
                assert!(suspects.is_sorted_by(|a, b| a.len() >= b.len()), "{suspects:?}");
                assert_eq!(*solutions, (games.len() - rest.len()) as u64);
                named += 1;
            }
        }
    }
    assert!(named > 30, "{named}");
}

#[test]
fn a_jump_is_unused_as_a_result_only_if_every_solution_with_it_needs_a_cause() {
    let (games, mut rng, mut results_seen) = (all(CLASSIC), Rng::with_seed(7), 0);
    let random =
        (0..25).map(|_| [(); 2].map(|()| *rng.choice(Triangle::CLASSIC.jumps()).unwrap()).to_vec());
    for forgotten in random.chain([jumps("2-9 3-10")]) {
        let rest = without(&games, &forgotten);
        let cause = checked(&list(&rest), CLASSIC).ok().and_then(|report| report.cause);
        let Some(Cause::UnusedJumps(gaps, results)) = cause else {
            assert!(rest.is_empty() || rest == games, "{forgotten:?}: {cause:?}");
            continue;
        };
        for pick in [<[_]>::first, <[_]>::last] {
            let causes = gaps.iter().flat_map(|gap| pick(&gap.suspects).unwrap());
            assert!(without(&games, &Vec::from_iter(causes.copied())) == rest, "{forgotten:?}");
        }
        assert!(without(&rest, &results) == rest, "{forgotten:?}");
        assert_eq!(
            gaps.iter().map(|gap| gap.solutions).sum::<u64>(),
            (games.len() - rest.len()) as u64
        );
        results_seen += results.len();
    }
    assert!(results_seen > 0);
    let said = lines(&report(&list(&without(&games, &jumps("2-9 3-10"))), CLASSIC)).remove(2);
    assert!(said.contains("2-9") && said.contains("explains 1,080 more."), "{said}");
}

#[test]
fn anywhere_is_offered_where_every_win_ends_in_one_hole() {
    let anywhere = problem(5, 1, None);
    let games = without(&all(anywhere), &jumps("7-2"));
    let found = report(&list(&games), CLASSIC);
    assert_eq!(found.problem, problem(5, 1, Some(13)));
    assert_eq!(found.others, [(CLASSIC, 0), (anywhere, games.len() as u64)]);
}

#[test]
fn a_game_that_is_written_as_a_file_writes_it_reads_back() {
    let (solutions, mut rng) = (all(CLASSIC), Rng::with_seed(8));
    for _ in 0..40 {
        let (shape, first, games) = random_list(&solutions, &mut rng);
        let convention = report(&shape.print(&games), CLASSIC).convention;
        let write = |game: &Vec<Jump>| convention.game(CLASSIC.start, game) + "\n";
        let text: String = solutions[first..first + 12].iter().map(write).collect();
        let again = report(&text, CLASSIC);
        let name = |how: Convention| how.hole_name(Triangle::CLASSIC, hole(8));
        assert_eq!(
            (counts(&again), name(again.convention)),
            ((12, 0, 0), name(convention)),
            "{text}"
        );
    }
}

#[test]
fn every_sentence_about_a_program_that_lacks_a_jump_is_true_of_its_file() {
    let problems = [(1, Some(1)), (1, None), (5, Some(13)), (2, Some(2)), (5, None)];
    let lists = problems.map(|(hole, goal)| all(problem(5, hole, goal)));
    let (mut rng, mut causes) = (Rng::with_seed(6), 0);
    for _ in 0..30 {
        let mut games = rng.choice(&lists).unwrap().clone();
        let forgotten = rng.choice(Triangle::CLASSIC.jumps()).unwrap();
        games.retain(|game| !game.contains(forgotten));
        let Ok(found) = checked(&list(&games), CLASSIC) else {
            assert!(games.is_empty());
            continue;
        };
        let (said, solutions) = (lines(&found), all(found.problem));
        let in_file = HashSet::<&Vec<Jump>>::from_iter(&games);
        let missing = Vec::from_iter(solutions.iter().filter(|game| !in_file.contains(game)));
        let figure = |count: usize| grouped(count as u64);
        let share = format!(
            "{} of {} found",
            figure(solutions.len() - missing.len()),
            figure(solutions.len())
        );
        assert!(said[0].starts_with(&format!("Read {} game", figure(games.len()))), "{said:?}");
        assert!(said[0].contains(&format!("hole {} empty", games[0][0].to())), "{said:?}");
        assert_eq!(
            said[1],
            match missing.is_empty() && games.len() == solutions.len() {
                true => format!("{share}, with no mistakes"),
                false => format!("{share}: {} missing, 0 repeated, 0 wrong", figure(missing.len())),
            }
        );
        let Some(cause) = said.get(2) else {
            assert!(missing.is_empty(), "{forgotten}: {said:?}");
            continue;
        };
        let named = |words: &str| {
            let words = words.split([' ', ',', '.']);
            Vec::from_iter(words.filter_map(|word| Triangle::CLASSIC.parse_jump(word).ok()))
        };
        let is_unused = |jump: &Jump| games.iter().all(|game| !game.contains(jump));
        assert!(named(cause).iter().all(is_unused), "{cause}");
        let first = cause.split_once(" explains all of the missing").expect(cause).0;
        assert!(named(first).contains(forgotten), "{forgotten}: {cause}");
        for suspect in first.split(", nor ").map(named) {
            assert!(
                missing.iter().all(|it| suspect.iter().any(|jump| it.contains(jump))),
                "{cause}"
            );
        }
        causes += 1;
    }
    assert!(causes > 10, "{causes}");
}

#[test]
fn a_cause_is_named_only_where_the_file_shows_it() {
    let cause = |games: &[_]| report(&list(games), CLASSIC).cause;
    let games = all(CLASSIC);
    assert_eq!(cause(&games[..3_408]), Some(Cause::OneMirrorHalf));
    assert_eq!(cause(&[&games[..50], &games[..50]].concat()), Some(Cause::PrintedTwice));
    let growing = Vec::from_iter(
        (1..30).map(|count| games[..count].iter().flat_map(|game| &game[3..]).copied()),
    );
    let growing =
        growing.into_iter().map(|tail| games[0][..3].iter().copied().chain(tail).collect());
    assert_eq!(cause(&Vec::from_iter(growing)), Some(Cause::NeverPopped));

    let (mut seen, mut wins) = (HashSet::new(), Vec::new());
    search(CLASSIC.start, &mut Vec::new(), &mut |path, position| {
        wins.extend(CLASSIC.goal.is_met(position).then(|| path.to_vec()));
        seen.insert(position)
    });
    assert_eq!(cause(&wins), Some(Cause::SkipsSeen));
    for part in [&games[251..253], &games[..3], &games[..1_000], &games[6..], &games[1_704..5_112]]
    {
        assert_eq!(cause(part), None, "{}", part.len());
    }
}

#[test]
fn large_problems_still_report_what_is_wrong_or_repeated() {
    let six = problem(6, 1, None);
    let mut games: Vec<_> = six.solve().unwrap().iter().take(10).collect();
    games.extend(vec![games[0].clone(); 1_200]);
    let found = report(&list(&games), six);
    assert_eq!((counts(&found), found.repeated.first.len()), ((10, 1_200, 0), 200));
    assert_eq!((found.total, found.missing), (Some(43_419_942_138), None));

    let (seven, mut rng) = (problem(7, 2, Some(3)), Rng::with_seed(3));
    let games = [26, 26, 26, 15].map(|length| random_game(seven.start, length, &mut rng));
    let found = report(&list(&games), seven);
    assert_eq!((counts(&found), found.total, found.missing), ((0, 0, 1), None, None));
}

#[test]
fn no_file_panics_and_what_is_shown_is_legal() {
    let scraps = "4-1|6-4|10-x|a3|é|→|to|1.|:|\n|\r| |\u{1b}[1m|011111111111111|101011111111111|\
                  \n.\n●●\n●●●\n●●●●\n|\nx x x x\nx x x\nx x\n.\n|2026-1-1";
    let pieces = Vec::from_iter(scraps.split('|').chain([FIRST, LAST]));
    let (mut rng, mut verdicts) = (Rng::with_seed(4), 0);
    for _ in 0..1_000 {
        let text: String = (0..rng.usize(..12)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        let Ok(report) = checked(&text, CLASSIC).map_err(|error| refusal(&error)) else { continue };
        let _ = (lines(&report), offers(&report, question(CLASSIC), CLASSIC), findings(&report));
        // A button's `Line` would hide an illegal jump by dropping it.
        for games in [report.repeated, report.wrong, report.elsewhere, report.lost] {
            for case in games.first {
                assert!(case.start.replay(&case.jumps).is_ok(), "{text}");
            }
        }
        verdicts += 1;
    }
    assert!(verdicts > 50);
}

#[test]
fn refusals() {
    let last_jump = Problem { start: "0101000000".parse().unwrap(), ..CLASSIC };
    let refusal = |text: &str| checked(text, last_jump).err();
    assert_eq!(refusal(&"4-1\n".repeat(MAX_GAMES)), None);
    assert_eq!(refusal(&"4-1\n".repeat(MAX_GAMES + 1)), Some(Refusal::TooManyGames));
    assert_eq!(refusal("\u{fffd}PNG\r\n\0\0\0\rIHDR\0\0 4-1"), Some(Refusal::NotText));
    assert_eq!(refusal("4\u{fffd}1"), None);
    assert_eq!(refusal(""), Some(Refusal::Empty));
    assert_eq!(refusal("\u{feff} \r\n\n"), Some(Refusal::Empty));
    assert_eq!(refusal("* * * * * * * * * *\nNo solution found"), Some(Refusal::NoGames));
    let blank = draw(CLASSIC.start, ["x", " "], " ");
    assert_eq!(refusal(&blank), Some(Refusal::Pictures(ReadError::BlankHoles)));
    assert_eq!(refusal("Shopping: 6 eggs, 12 rolls"), Some(Refusal::NoGames));
}
