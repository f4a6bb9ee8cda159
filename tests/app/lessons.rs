//! Every lesson's lines are replayed, and its figures checked against the solver.

use std::collections::HashMap;

use peg_triangle::game::*;
use peg_triangle::lessons::{self, Lesson, Task};
use peg_triangle::present::{self, stage::Corner};
use peg_triangle::solver::study::{Statistics, Symmetry, finishes, moves_in};
use peg_triangle::solver::{Jump, Position, Problem, Triangle};

use crate::tab::*;

fn from_hole(empty: u8) -> Problem {
    Problem::new(5, empty).unwrap()
}

fn line_of(lesson: &Lesson, page: usize) -> (Position, Vec<Jump>) {
    match lesson.pages[page].task {
        Task::Follow { empty, line, .. } | Task::Watch { empty, line } => {
            (from_hole(empty).start, jumps(line))
        }
        other => panic!("{other:?} has no line"),
    }
}

#[track_caller]
fn states(lesson: &Lesson, page: usize, words: &str) {
    let page = &lesson.pages[page];
    assert!(page.text.contains(words) || page.outcome.contains(words), "{words} in {page:?}");
}

#[test]
fn every_line_is_legal_and_following_it_finishes_the_page() {
    let mut tab = open("jumps=6-1");
    for lesson in lessons::ALL {
        for (index, page) in lesson.pages.iter().enumerate() {
            if matches!(page.task, Task::Explore { .. } | Task::Win) {
                continue;
            }
            let (start, line) = line_of(lesson, index);
            start.replay(&line).unwrap();
            tab.act(Action::Learn(lesson, index)).says(page.text);
            while let Some(jump) = present::scene(&tab).arrow {
                tab.act(Action::Jump(jump));
            }
            tab.says(page.outcome).act(Action::Restart).says(page.text);
            tab.act(Playback::Play).ticks(13).says(page.outcome);
        }
    }
    assert_eq!(tab.go(View::Play).played(), "6-1");
}

#[test]
fn following_lesson_2_wins_from_all_15_starts() {
    let triangle = Triangle::CLASSIC;
    let turned = |by: Symmetry, line: &[Jump]| -> Vec<Jump> {
        line.iter().map(|&jump| by.jump(triangle, jump)).collect()
    };
    let (_, corner_win) = line_of(&lessons::WIN, 0);
    let (corner, edge, middle, inner) = (0, 4, 5, 6);
    let mut sharing_the_ending = 0;
    for start in (1..=15).map(|empty| from_hole(empty).start) {
        let opening = [corner, edge, middle, inner].into_iter().find_map(|page| {
            let (taught, line) = line_of(&lessons::WIN, page);
            let by = Symmetry::all().find(|by| by.position(taught) == start)?;
            Some(turned(by, if page == inner { &line } else { &line[..2] }))
        });
        let reached = start.replay(&opening.unwrap()).unwrap();
        if reached.peg_count() > 1 {
            let mut ends = Symmetry::all().map(|by| reached.replay(&turned(by, &corner_win[2..])));
            assert!(ends.any(|end| end.is_ok_and(|end| end.peg_count() == 1)), "{start}");
            sharing_the_ending += 1;
        }
    }
    states(&lessons::WIN, middle, &format!("{sharing_the_ending} of the 15"));
}

#[test]
fn the_test_accepts_any_winning_jump_and_no_other() {
    let mut tab = open("lesson=win&page=9");
    let mut starts = Vec::new();
    for _ in 0..10 {
        starts.push(tab.act(Action::Restart).line().start());
        let solutions = Problem { start: tab.line().start(), ..from_hole(1) }.solve().unwrap();
        while !tab.line().is_over() {
            assert_eq!(present::scene(&tab).arrow, None);
            let choices = solutions.choices(tab.line().position()).unwrap();
            for &(jump, _) in choices.iter().filter(|choice| choice.1 == 0) {
                tab.act(Action::Jump(jump)).says("would lose");
            }
            tab.act(Action::Jump(choices.iter().rfind(|choice| choice.1 > 0).unwrap().0));
        }
        assert!(present::scene(tab.says("You did it")).celebrating);
    }
    assert!(starts.iter().any(|&start| start != starts[0]));
}

fn odds(position: Position, keeps_rule: bool, known: &mut HashMap<Position, f64>) -> f64 {
    if let Some(&odds) = known.get(&position) {
        return odds;
    }
    let mut jumps: Vec<Jump> = position.jumps().collect();
    let good = |jump: &Jump| !lessons::is_corner(jump.to()) && !lessons::is_inner(jump.from());
    if keeps_rule && jumps.iter().any(good) {
        jumps.retain(good);
    }
    let onward = jumps.iter().map(|&jump| odds(position.play(jump).unwrap(), keeps_rule, known));
    let mean = onward.sum::<f64>() / jumps.len().max(1) as f64;
    *known.entry(position).or_insert(if position.peg_count() == 1 { 1.0 } else { mean })
}

#[test]
fn the_rule_of_thumb_has_the_odds_that_it_claims() {
    for (index, page) in lessons::THUMB.pages.iter().enumerate() {
        let Task::Explore { empty } = page.task else { panic!("{page:?}") };
        let one_in = |rule| 1.0 / odds(from_hole(empty).start, rule, &mut HashMap::new());
        states(&lessons::THUMB, index, &format!("1 game in {:.0}.", one_in(false)));
        states(&lessons::THUMB, index, &format!("win 1 in {:.0}", one_in(true)));
    }
    open("lesson=thumb").play("4-1").says("into a corner").play("6-4").says("kept the rule");
}

#[test]
fn the_three_counts_switch_together_and_every_finish_is_an_a() {
    let mut tab = open("lesson=colours");
    let mut counts = Vec::new();
    for _ in 0..5 {
        let Some(Corner::Thirds(thirds)) = present::stage(&tab).corner else { panic!() };
        counts.push(thirds.map(|count| count % 2));
        tab.act(Action::Redo);
    }
    assert_eq!(counts, [[0, 1, 1], [1, 0, 0], [0, 1, 1], [1, 0, 0], [0, 1, 1]]);
    let is_an_a = |hole: &peg_triangle::solver::Hole| (hole.row() + hole.place()).is_multiple_of(3);
    assert!(finishes(from_hole(1).start).iter().all(is_an_a));
    assert_eq!(Triangle::CLASSIC.holes().filter(|hole| !is_an_a(hole)).count(), 10);
}

#[test]
fn the_records_are_the_solvers() {
    let (records, all) = (&lessons::RECORDS, || (1..=15).map(from_hole));
    let fewest = all().map(|it| moves_in(&it.solve().unwrap().shortest().unwrap())).min().unwrap();
    assert_eq!(moves_in(&line_of(records, 0).1), fewest);
    states(records, 0, &format!("these {fewest}"));

    let endings = |empty| Statistics::of(from_hole(empty), &mut |_| {}).endings;
    let exact = |games: Option<u128>| games.unwrap() as u64;
    let (inner, corner) = (endings(5), endings(1));
    let (most, games) = (inner.last().unwrap(), inner.iter().map(|it| exact(it.games)).sum());
    let (start, line) = line_of(records, 1);
    assert_eq!(start.replay(&line).unwrap().jumps().count(), 0);
    assert_eq!((14 - line.len(), exact(most.games), games), (most.pegs, 2, 137_846_u64));
    states(records, 1, &format!("Only 2 of this start’s 137,846 games leave {} pegs", most.pegs));
    states(records, 1, &format!("the most is {}", corner.last().unwrap().pegs));

    let counts: Vec<u64> = all().map(|it| it.solve().unwrap().count()).collect();
    for (page, record) in [(2, counts.iter().max()), (3, counts.iter().min())] {
        let (start, line) = line_of(records, page);
        assert_eq!(start.replay(&line).unwrap().peg_count(), 1);
        assert_eq!(Problem { start, ..from_hole(1) }.solve().unwrap().count(), *record.unwrap());
        states(records, page, &peg_triangle::notation::grouped(*record.unwrap()));
    }
    assert_eq!(finishes(from_hole(5).start), [hole(13)]);
}
