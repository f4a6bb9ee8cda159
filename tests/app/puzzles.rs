//! Today's puzzle, the grades and the challenges.

use std::collections::HashMap;

use fastrand::Rng;
use peg_triangle::game::*;
use peg_triangle::present::{self, puzzles};
use peg_triangle::solver::Position;
use peg_triangle::solver::study::Symmetry;

use crate::tab::*;

fn date(year: u32, month: u32, day: u32) -> Date {
    Date::new(year, month, day).unwrap()
}

/// Plays a win, without the app knowing that it had help.
fn win(tab: &mut Tab) -> &mut Tab {
    let rest = written(&tab.advice().unwrap().line()[tab.line().cursor()..]);
    tab.play(&rest).says("Solved!")
}

fn solved(tab: &Tab) -> Vec<String> {
    let rows = puzzles::challenges(tab).into_iter();
    rows.filter(|row| row.solved.is_some()).map(|row| row.title).collect()
}

#[test]
fn the_puzzle_of_a_date_never_changes() {
    let days = [date(2026, 12, 26), date(2027, 1, 1), date(2028, 2, 29), date(2036, 7, 4)];
    assert_eq!(
        days.map(|day| Puzzle::Daily(day).problem().start.to_string()),
        ["101100110100100", "100011100111010", "110101011010010", "010010110011101"]
    );
}

#[test]
fn ten_years_of_puzzles_are_winnable_and_none_repeats_within_a_year() {
    let days = (2026..=2036).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day)))
    });
    let mut last_seen = HashMap::new();
    for (index, day) in days.enumerate() {
        let problem = Puzzle::Daily(day).problem();
        let choices = problem.solve().unwrap().choices(problem.start).unwrap();
        let winning = choices.iter().filter(|choice| choice.1 > 0).count();
        assert!(choices.len() >= 4 && (1..=choices.len() / 2).contains(&winning), "{day}");

        let shape = Symmetry::all().map(|it| it.position(problem.start).to_string()).min();
        assert!(last_seen.insert(shape, index).is_none_or(|seen| index - seen > 366), "{day}");
    }
}

#[test]
fn the_grades_differ_under_random_play() {
    let mut rng = Rng::with_seed(12);
    let mut wins = |mut position: Position| {
        while let Some(jump) = rng.choice(position.jumps().collect::<Vec<_>>()) {
            position = position.play(jump).unwrap();
        }
        position.peg_count() == 1
    };
    let [easy, medium, hard] = Grade::ALL.map(|grade| {
        let starts: Vec<Position> = grade.positions().collect();
        assert!(starts.len() > 150);
        starts.iter().cycle().take(4_000).filter(|&&start| wins(start)).count()
    });
    assert!(easy > 3 * medium && medium > 5 * hard && hard > 0, "{easy} {medium} {hard}");
}

#[test]
fn next_puzzle_repeats_none_until_all_are_solved() {
    let (mut tab, total) = (open(""), Grade::Easy.positions().count());
    for _ in 0..total {
        win(tab.act(Play::NextPuzzle(Grade::Easy)));
    }
    assert_eq!(puzzles::grades(tab.reload())[0].solved, total);
    assert!(!tab.take("Next puzzle").line().is_over());
}

#[test]
fn todays_result_links_to_the_same_puzzle_on_a_later_day_with_no_spoiler() {
    let mut tab = open("view=puzzles");
    let (today, start) = (Puzzle::Daily(tab.today), present::scene(&tab).position);
    let result = present::daily_result(win(tab.act(Play::Puzzle(today)))).unwrap();
    assert_eq!(result.text, "Peg Triangle, 26 December 2026: Solved. Can you leave one peg?");
    assert_eq!(result.link, "puzzle=2026-12-26");

    let mut friend = open("view=puzzles");
    assert_ne!(present::scene(friend.act(Event::Today(date(2026, 12, 27)))).position, start);
    assert_eq!(friend.follow(&result.link).line().position(), start);
}

#[test]
fn a_jump_on_todays_board_begins_it_and_keeps_the_game() {
    let mut tab = open("");
    let jump = present::scene(tab.play("4-1").go(View::Puzzles)).jumps[0];
    let today = Puzzle::Daily(tab.today);
    assert_eq!(tab.act(Action::Jump(jump)).game().puzzle, Some(today));
    let played = tab.played();
    assert_eq!(tab.act(Play::MyGame).played(), "4-1");
    assert_eq!(tab.act(Play::Puzzle(today)).played(), played, "Today resumes");
}

#[test]
fn help_outlasts_restart_and_reload_but_undo_is_not_help() {
    let mut tab = open("puzzle=2026-12-26");
    let (puzzle, jump) = (Puzzle::Daily(tab.today), present::scene(&tab).jumps[0]);
    tab.act(Play::Hint).act(Action::Jump(jump)).act(Action::Restart).follow("start=4");
    tab.follow("puzzle=2026-12-26").reload();
    assert_eq!(win(&mut tab).progress.solved(puzzle), Some(Solved::WithHelp));

    let mut tab = open("puzzle=2026-12-26");
    tab.act(Action::Jump(jump)).act(Action::Undo);
    assert_eq!(win(&mut tab).progress.solved(puzzle), Some(Solved::Unaided));
}

#[test]
fn solutions_spoils_a_puzzle_only_when_asked() {
    let mut tab = open("puzzle=2026-12-26&view=solutions");
    assert!(present::solutions::panel(&tab).list.is_none() && tab.board.watch().is_none());
    assert_eq!(tab.game().help, Help::None);
    assert_eq!(tab.take("Show the answers").says("Solution 1 of").game().help, Help::Advice);
}

#[test]
fn two_tabs_keep_the_better_result() {
    let browser = Browser::default();
    let (mut one, mut two) = (browser.open("puzzle=4-to-4"), browser.open("puzzle=4-to-4"));
    let puzzle = one.game().puzzle.unwrap();
    win(&mut one);
    win(two.act(Play::Hint));
    one.hear();
    assert_eq!(browser.open("").progress.solved(puzzle), Some(Solved::Unaided));
}

#[test]
fn the_twelve_pairs_come_easiest_first() {
    let pairs = Challenge::all().iter().filter(|it| matches!(it, Challenge::Finish { .. }));
    let counts: Vec<u64> = pairs.map(|it| it.problem().solve().unwrap().count()).collect();
    assert_eq!((counts.len(), counts[0], Challenge::all().len()), (12, 51_452, 18));
    assert!(counts.is_sorted_by(|a, b| a >= b));
}

#[test]
fn solve_and_hint_serve_each_challenges_own_aim() {
    for &challenge in Challenge::all() {
        let mut tab = open("");
        tab.act(Play::Puzzle(Puzzle::Challenge(challenge))).act(Playback::Solve);
        let line = written(tab.line().jumps());
        tab.act(Play::MyGame).play(&line).says("Solved!");
        assert_eq!(tab.progress.solved(Puzzle::Challenge(challenge)), Some(Solved::WithHelp));
    }
    let mut tab = open("puzzle=strand-10");
    tab.play("12-5 10-8").act(Play::Hint).says("Jump 2, 10-8, lost").take("Rewind");
    tab.act(Play::Hint).act(Play::Hint).act(Play::Hint).says("Try 3 over 5 to 8.");
}

#[test]
fn a_turned_win_in_play_ticks_its_challenge() {
    assert_eq!(
        solved(win(&mut open("start=15")).says("ticks")),
        ["Start with 1 empty, finish in 1"]
    );
    assert_eq!(solved(open("").play("6-1 13-6 7-9 10-8 4-13 1-4")), ["Strand 8 pegs"]);
    assert_eq!(solved(win(&mut open("side=4&start=3"))), ["Win on side 4"]);
    assert!(solved(win(&mut open("jumps=4-1"))).is_empty(), "a link gave the first jump");
}
