//! Every lesson is played through, and its figures checked against the solver.

use std::collections::HashMap;

use peg_triangle::analysis::proofs;
use peg_triangle::game::*;
use peg_triangle::notation::grouped;
use peg_triangle::present;
use peg_triangle::solver::study::{Statistics, finishes};
use peg_triangle::solver::{Goal, Jump, Position, Problem, Triangle, moves_in};

use crate::tab::*;

fn from_hole(empty: u8) -> Problem {
    Problem::new(5, empty).unwrap()
}

fn at(step: Step) -> Tab {
    let mut tab = open("");
    tab.act(Action::Learn(Study::Open(step)));
    tab
}

/// What a step says before and after its line is watched.
fn words(step: Step) -> String {
    let mut tab = at(step);
    tab.status() + &tab.press("Watch").ticks(13).status()
}

fn figures(tab: &Tab) -> String {
    let figures = present::page(tab).figures.into_iter();
    figures
        .map(|it| format!("{} {} {}", it.colour.unwrap_or_default(), it.value, it.unit))
        .collect::<Vec<_>>()
        .join(",")
}

#[test]
fn following_the_arrows_finishes_each_scripted_step_and_leaves_my_game_alone() {
    let mut tab = open("jumps=6-1");
    for step in
        Step::all().filter(|it| matches!(it.task(), Task::Follow { .. } | Task::Watch { .. }))
    {
        let before = tab.act(Action::Learn(Study::Open(step))).status();
        while let Some(jump) = scene(&tab).arrow {
            assert!(!present::page(&tab).status.text.is_empty(), "{step:?}");
            tab.jump(jump);
        }
        let after = tab.status();
        assert!(after != before && tab.exercise().unwrap().is_done(), "{step:?}");
        assert_eq!(tab.press("Restart").status(), before);
        assert_eq!(tab.press("Watch").ticks(13).status(), after);
    }
    assert_eq!(tab.go(View::Play).played(), "6-1");
}

#[test]
fn a_lesson_resumes_is_ticked_and_says_what_comes_next() {
    let mut tab = open("view=learn");
    assert_eq!(tab.exercise(), None, "the first time, there is only the list");
    assert_eq!(scene(tab.press("The rules")).goal, Goal::Hole(hole(1)), "the rules show the flag");
    tab.press("Next")
        .press("Next")
        .press("Watch")
        .ticks(2)
        .says("Lesson finished. Next: Win from any hole.");
    tab.press("Next").press("Next");
    let mut later = tab.browser().open("view=learn");
    let lessons = labels(&later.groups()[0].buttons);
    assert_eq!(
        lessons[..3],
        [
            "The rules: finished",
            "Win from any hole: step 2 of 6",
            "A simple rule: win more often, with little to learn"
        ]
    );
    let green = later.buttons().into_iter().find(|button| button.is_primary).unwrap();
    assert_eq!(later.press(&green.label).exercise().unwrap().step, Step::Ending);
}

#[test]
fn the_shape_that_is_named_is_lit() {
    let lit = |tab: &Tab| {
        let mut holes: Vec<u8> =
            scene(tab).shape.iter().flat_map(|it| [it.0.number(), it.1.number()]).collect();
        holes.sort();
        holes.dedup();
        holes
    };
    assert_eq!(lit(at(Step::Bend).says("The bend")), [2, 5, 6]);
    assert_eq!(lit(at(Step::BesideCorner).press("Watch").ticks(2).says("bottom left")), [7, 8, 13]);
    assert_eq!(
        lit(at(Step::MiddleOfEdge).press("Watch").ticks(2).says("bottom right")),
        [6, 9, 14]
    );
    assert_eq!(lit(at(Step::Ending).press("Watch").ticks(8).says("The climb")), [1, 3, 4, 6, 10]);
}

#[test]
fn your_turn_accepts_any_winning_jump_hints_and_never_repeats_its_hole() {
    let mut tab = at(Step::YourTurn);
    for _ in 0..20 {
        let last = tab.line().start();
        let start = tab.press("New hole").line().start();
        assert_ne!(start, last);
        let solutions = Problem { start, goal: Goal::Anywhere }.solve().unwrap();
        while !tab.line().is_over() {
            assert_eq!(scene(&tab).arrow, None);
            let choices = solutions.choices(tab.line().position()).unwrap();
            for &(jump, _) in choices.iter().filter(|choice| choice.1 == 0) {
                tab.jump(jump).says("would lose");
            }
            let hinted = scene(tab.press("Hint")).arrow.unwrap();
            assert!(choices.iter().any(|&(jump, count)| jump == hinted && count > 0));
            tab.jump(choices.iter().rfind(|choice| choice.1 > 0).unwrap().0);
        }
        assert!(scene(tab.says("You did it")).is_celebrating);
    }
}

fn odds(position: Position, keeps_rule: bool, known: &mut HashMap<Position, f64>) -> f64 {
    if let Some(&odds) = known.get(&position) {
        return odds;
    }
    let mut jumps: Vec<Jump> = position.jumps().collect();
    let good = |jump: &Jump| !proofs::is_corner(jump.to()) && !proofs::is_inner(jump.from());
    if keeps_rule && jumps.iter().any(good) {
        jumps.retain(good);
    }
    let onward = jumps.iter().map(|&jump| odds(position.play(jump).unwrap(), keeps_rule, known));
    let mean = onward.sum::<f64>() / jumps.len().max(1) as f64;
    *known.entry(position).or_insert(if position.peg_count() == 1 { 1.0 } else { mean })
}

#[test]
fn the_rule_of_thumb_has_the_odds_that_it_claims_and_excuses_a_forced_jump() {
    for step in Lesson::Thumb.steps() {
        let mut tab = at(step);
        let (start, mut said) = (tab.line().start(), tab.status());
        while let Some(jump) = tab.line().position().jumps().next() {
            said += &tab.jump(jump).status();
        }
        let one_in = |rule| 1.0 / odds(start, rule, &mut HashMap::new());
        assert!(said.contains(&format!("1 game in {:.0}.", one_in(false))));
        assert!(said.contains(&format!("win 1 in {:.0}", one_in(true))));
    }
    let mut tab = at(Step::ThumbFromCorner);
    tab.play("4-1")
        .says("that one is fine")
        .play("6-4")
        .says("kept the rule")
        .play("15-6")
        .says("kept");
    tab.play("4-11").press("Restart").play("4-1 9-2").says("left the middle");
}

#[test]
fn the_experiment_takes_a_guess_shows_the_truth_and_argues_about_that_problem() {
    let mut tab = at(Step::Guess);
    tab.says("starts empty").tap(&[1]).says("Now guess");
    assert!(scene(&tab).ringed.is_empty());
    assert_eq!(
        scene(tab.tap(&[13]).says("Yes").tap(&[5]).says("No,")).ringed,
        [1, 7, 10, 13].map(hole)
    );

    assert_eq!(figures(tab.press("Next")), "A 4 even,B 5 odd,C 5 odd");
    assert_eq!(
        figures(tab.play("4-1").says("must be on A").says("Some A holes are impossible")),
        "A 5 odd,B 4 even,C 4 even"
    );
    tab.press("Next").says("Hentzel").play("6-1").says("0 from the numbers, −1 from the edges");
    tab.play("4-6 1-4").says("is 0 or less").says("which scores 1");
    let (needed, ..) = present::page(&tab).inset.unwrap();
    assert!(proofs::score(needed) == 1 && needed.jumps().any(|jump| jump.to() == hole(5)));
}

#[test]
fn no_jump_raises_the_score_and_the_two_arguments_settle_every_full_board() {
    let mut checked = 0;
    for position in (0..1 << 15).map(|bits| format!("{bits:015b}").parse::<Position>().unwrap()) {
        for jump in position.jumps() {
            assert!(proofs::score(position.play(jump).unwrap()) <= proofs::score(position));
            // The lesson's two reasons: every point that a jump gains, it pays for.
            let gains_number =
                proofs::worth(jump.to()) > proofs::worth(jump.from()) + proofs::worth(jump.over());
            assert!(
                !gains_number
                    || proofs::EDGES.contains(
                        &[jump.from().min(jump.to()), jump.over(), jump.from().max(jump.to())]
                            .map(|hole| hole.number())
                    )
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 147_456);
    for (empty, goal) in
        (1..=15).flat_map(|it| Triangle::CLASSIC.holes().map(move |goal| (it, goal)))
    {
        let problem = Problem { goal: Goal::Hole(goal), ..from_hole(empty) };
        assert_eq!(
            Exercise::argument_against(problem).is_some(),
            problem.solve().unwrap().count() == 0
        );
    }
}

#[test]
fn the_records_are_the_solvers() {
    let all = || (1..=15).map(from_hole);
    let fewest = all().map(|it| moves_in(&it.solve().unwrap().shortest().unwrap())).min().unwrap();
    assert!(words(Step::FewestMoves).contains(&format!("these {fewest}")));
    assert_eq!(figures(at(Step::FewestMoves).press("Watch").ticks(13)), format!(" {fewest} moves"));

    let endings = |empty| Statistics::of(from_hole(empty), &mut |_| {}).endings;
    let (inner, corner) = (endings(5), endings(1));
    let (most, games) =
        (inner.last().unwrap(), inner.iter().filter_map(|it| it.games).sum::<u128>());
    assert!(words(Step::MostStranded).contains(&format!(
        "Only {} of this start’s {} games leave {} pegs. From a corner the most is {}.",
        most.games.unwrap(),
        grouped(games),
        most.pegs,
        corner.last().unwrap().pegs
    )));
    let stuck = at(Step::MostStranded).line().clone().at_end();
    assert!(stuck.is_over() && stuck.position().peg_count() == most.pegs);

    let counts: Vec<u64> = all().map(|it| it.solve().unwrap().count()).collect();
    for (step, record) in
        [(Step::EasiestStart, counts.iter().max()), (Step::HardestStart, counts.iter().min())]
    {
        let line = at(step).line().clone();
        let count = Problem { start: line.start(), goal: Goal::Anywhere }.solve().unwrap().count();
        assert_eq!((line.end().peg_count(), Some(&count)), (1, record));
        assert!(words(step).contains(&grouped(count)));
    }
    assert_eq!(finishes(from_hole(5).start), [hole(13)]);
}

#[test]
fn pressing_next_ticks_no_lesson() {
    let mut tab = at(Step::Jump);
    while tab.has("Next") {
        tab.press("Next");
    }
    assert!(
        Lesson::NAMES
            .map(|(_, lesson)| lesson)
            .iter()
            .all(|&lesson| !tab.record.has_finished(lesson))
    );
    assert!(!tab.press("Check a file").record.has_finished(Lesson::Search));
}

#[test]
fn the_board_turns_to_put_the_bend_at_the_top_and_the_reader_plays_the_ending() {
    for (step, empty, is_clockwise) in
        [(Step::BesideCorner, 10, true), (Step::MiddleOfEdge, 13, false)]
    {
        let mut tab = at(step);
        assert!(!tab.has("Turn the board"));
        tab.press("Watch").ticks(2).press("Turn the board").says("The pinches");
        assert_eq!(
            (tab.line().start(), scene(&tab).turned),
            (from_hole(empty).start, Some(is_clockwise))
        );
        while let Some(jump) = scene(&tab).arrow {
            tab.jump(jump);
        }
        assert!(tab.says("The same ending").line().position().pegs().eq([hole(1)]));
    }
}
