//! The analyst's figures against published ones and a naive search.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;

use common::naive::Naive;
use common::player::Player;
use common::*;
use fastrand::Rng;
use peg_triangle::game::analysis::{
    About, Analyst, Answer, Chance, Facets, Filter, Outlook, Pick, Question, Topic,
};
use peg_triangle::game::{Action, Line, Settings};
use peg_triangle::notation::Notation;
use peg_triangle::solver::{Goal, Jump, Position, Problem};
use sha2::{Digest, Sha256};

macro_rules! ask {
    ($question:expr => $kind:ident) => {
        match Analyst::default().answer(&$question, &mut |_| {}) {
            Answer::$kind(answer) => answer,
            other => panic!("unexpected {other:?}"),
        }
    };
}

fn on(problem: Problem, topic: Topic) -> Question {
    Question::On { problem, counted: false, topic }
}

fn about(problem: Problem) -> About {
    ask!(on(problem, Topic::About) => About)
}

fn facets(problem: Problem) -> Facets {
    ask!(on(problem, Topic::Facets(Filter::default())) => Facets)
}

fn outlook(problem: Problem, jumps: Vec<Jump>) -> Outlook {
    ask!(on(problem, Topic::Outlook(Line::new(jumps, usize::MAX))) => Outlook)
}

fn odds(about: &About) -> String {
    format!("{:.1}", 1.0 / about.census.random_win.unwrap())
}

#[test]
fn the_classic_problem() {
    let about = about(classic());
    assert_eq!((about.census.reachable, about.census.winning), (3_016, 370));
    assert_eq!(odds(&about), "3929.3");

    let Facets { moves, families, .. } = facets(classic());
    assert_eq!(moves, [(10, 1_362), (11, 3_092), (12, 2_362)]);
    let mut sizes = Vec::new();
    for ((family, _), number) in families.iter().zip(1..) {
        let image = family.mirror.unwrap();
        assert!(image != number && families[image - 1].0.mirror == Some(number));
        sizes.push(family.size);
    }
    sizes.sort_unstable();
    assert_eq!(sizes, [360, 360, 360, 360, 720, 720, 1_968, 1_968]);
    assert!(families.is_sorted_by_key(|(family, _)| family.jumps.clone()));
}

#[test]
fn families_of_other_problems_are_paired_only_by_a_symmetry() {
    let pegs = |bits: &str| Player::open(&format!("pegs={bits}")).problem();
    for (problem, count, symmetric) in [
        (problem(5, 1, None), 64, true),
        (problem(5, 4, Some(4)), 52, true),
        (problem(5, 4, None), 146, true),
        (pegs("111010111111111"), 380, true),
        (pegs("111110111101110"), 576, false),
    ] {
        let families = facets(problem).families;
        assert_eq!(families.len(), count);
        assert!(families.iter().all(|(family, _)| family.mirror.is_some() == symmetric), "{count}");
    }
    assert!(
        facets(problem(5, 1, Some(7))).families.iter().all(|(family, _)| family.mirror.is_none())
    );
    assert_eq!(pegs("111010111111111").solve().unwrap().count(), 175_696);
}

fn fewest_moves(problem: Problem) -> usize {
    let jumps = ask!(on(problem, Topic::Shortest) => Picked).jumps;
    1 + jumps.windows(2).filter(|pair| pair[0].to() != pair[1].from()).count()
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
        (6, 13, 13, 9),
    ] {
        assert_eq!(fewest_moves(problem(side, start, Some(goal))), moves, "{start} to {goal}");
    }
    // These starts stand for all others by symmetry.
    for (side, starts, least) in [(4, &[2][..], 5), (5, &[1, 2, 4, 5], 9), (6, &[1, 2, 4, 5, 8], 9)]
    {
        let fewest = starts.iter().map(|&start| fewest_moves(problem(side, start, None)));
        assert_eq!(fewest.min(), Some(least), "side {side}");
    }
}

/// A start and goal as distances to the three edges, in the least of their six arrangements.
fn up_to_symmetry(side: u8, pair: [u8; 2]) -> [[u8; 3]; 2] {
    let distances =
        pair.map(hole).map(|hole| [side - 1 - hole.row(), hole.place(), hole.row() - hole.place()]);
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    orders
        .map(|order| distances.map(|hole| order.map(|edge| hole[edge])))
        .into_iter()
        .min()
        .unwrap()
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn the_numbers_of_allowed_and_solvable_problems() {
    for (side, expected) in [(4, (3, 1)), (5, (17, 12)), (6, (29, 29)), (7, (27, 27))] {
        let holes = 1..=triangle(side).holes().len() as u8;
        let mut seen = std::collections::HashSet::new();
        let (mut allowed, mut solvable) = (0, 0);
        for pair in holes.clone().flat_map(|start| holes.clone().map(move |goal| [start, goal])) {
            if seen.insert(up_to_symmetry(side, pair)) {
                let player =
                    Player::open(&format!("side={side}&start={}&goal={}", pair[0], pair[1]));
                allowed += usize::from(!player.is_over() && !player.breaks_colour_rule());
                solvable += usize::from(player.outlook().unwrap().chance().is_winnable());
            }
        }
        assert_eq!((allowed, solvable), expected, "side {side}");
    }
}

#[test]
#[ignore = "slow: run with --profile bench"]
fn the_search_solves_every_solvable_problem_on_side_7() {
    let starts = triangle(7).holes().map(|hole| Position::full(triangle(7)).without(hole));
    let chances: Vec<_> = starts.flat_map(|start| ask!(Question::Goals(start) => Goals)).collect();
    assert_eq!(chances.iter().filter(|&&chance| chance == Chance::Winnable).count(), 162);
    assert!(!chances.contains(&Chance::Unsure));
    let anywhere = ask!(Question::Starts(triangle(7), Some(Goal::Anywhere)) => Starts);
    assert_eq!(anywhere.iter().filter(|&&chance| chance == Chance::Winnable).count(), 18);
}

fn check_against(naive: &mut Naive, problem: Problem, game: Vec<Jump>) {
    let position = replay(problem.start, &game);
    let outlook = outlook(problem, game.clone());
    let count = naive.count(position);
    assert_eq!(outlook.chance(), Chance::Count(count), "{problem:?}");
    assert!(outlook.plan.jumps.starts_with(&game) && outlook.certain);
    let end = replay(problem.start, &outlook.plan.jumps);
    assert_eq!(
        (problem.goal.is_met(end), end.peg_count()),
        (count > 0, naive.fewest_pegs(position))
    );
    for (jump, count) in outlook.choices {
        assert_eq!(count, naive.count(position.play(jump).unwrap()));
    }
}

#[test]
fn count_hint_and_best_match_a_naive_search_in_every_position_of_side_5() {
    let mut naive = Naive::new(5, Goal::Anywhere);
    for bits in 0..1 << 15 {
        check_against(
            &mut naive,
            Problem { start: position(5, bits), goal: Goal::Anywhere },
            Vec::new(),
        );
    }
}

#[test]
fn count_hint_and_best_match_a_naive_search_along_random_games() {
    let mut rng = Rng::with_seed(3);
    for (side, start, goal, least, rounds) in
        [(5, 1, 1, 0, 200), (5, 4, 9, 0, 200), (6, 1, 5, 5, 15), (7, 2, 3, 13, 10)]
    {
        let problem = problem(side, start, Some(goal));
        let mut naive = Naive::new(side, problem.goal);
        for _ in 0..rounds {
            let game = random_game(problem.start, rng.usize(least..least + 10), &mut rng);
            check_against(&mut naive, problem, game);
        }
    }
}

#[test]
fn a_search_that_gives_up_is_not_sure() {
    let mut rng = Rng::with_seed(4);
    let positions =
        (0..2_000).map(|_| position(7, rng.u32(..))).filter(|pegs| pegs.peg_count() == 17);
    let mut players = positions.map(|pegs| Player::open(&format!("side=7&goal=1&pegs={pegs}")));
    let mut player =
        players.find(|player| player.outlook().unwrap().chance() == Chance::Unsure).unwrap();
    player.act(Action::Hint).says("Not sure");
    let count = Naive::new(7, player.problem().goal).count(player.position());
    assert_eq!(player.act(Action::Count).total(), Some(count));
    assert_eq!(Player::open("side=7&start=1").outlook().unwrap().chance(), Chance::LOST);
}

#[test]
fn filters_combine_and_keep_the_numbers() {
    let mut player = Player::open("view=solutions&opening=6-1&moves=10");
    let all = classic().solve().unwrap();
    assert_eq!(player.rows().unwrap().matching, 681);
    for row in &player.rows().unwrap().rows {
        assert_eq!(all.number_of(&row.jumps), Some(row.number));
    }
    let first = player.rows().unwrap().rows[0].number;
    player.act(Action::Pick(Pick::Before(first)));
    assert_eq!(player.rows().unwrap().marked, Some(680));
    assert_eq!(player.act(Action::Pick(Pick::After(6_816))).watched_number(), Some(first));

    player.act(Action::Download);
    assert_eq!(player.downloaded.lines().count(), 681);
    assert_eq!(player.downloaded.lines().next(), Some(&*text(&all.get(first).unwrap())));

    assert_eq!(Player::open("view=solutions&family=1").rows().unwrap().matching, 360);
    assert_eq!(
        Player::open("view=solutions").act(Action::Shortest).rows().unwrap().matching,
        1_362
    );
}

#[test]
fn the_classic_download_has_the_published_checksum() {
    let mut player = Player::open("view=solutions");
    assert!(player.act(Action::Download).downloaded.ends_with(&format!("\n{LAST}\n")));
    player.act(Action::Settings(Settings { notation: Notation::FromZero, ..Settings::default() }));
    assert_eq!(
        format!("{:x}", Sha256::digest(&player.act(Action::Download).downloaded)),
        CLASSIC_SHA256
    );
}

#[test]
fn billions_are_browsed_but_not_walked() {
    let mut player = Player::open("side=6&goal=any&view=solutions");
    player
        .act(Action::GoTo("43,419,942,138".to_owned()))
        .says("Solution 43,419,942,138 of 43,419,942,138");
    assert!(player.act(Action::Download).alert_text().contains("up to 200,000"));

    let opening = player.line().jumps()[..10].to_vec();
    player.act(Action::Filter(Filter { opening, ..Filter::default() })).act(Action::Download);
    assert_eq!(player.downloaded.lines().count() as u64, player.rows().unwrap().matching);
    assert_eq!(player.downloaded.lines().last(), Some(&*text(player.line().jumps())));
}
