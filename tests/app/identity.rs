//! A game knows which it is and whose: what begins one, what helps one, and what counts as a try.

use peg_triangle::game::*;
use peg_triangle::solver::{Goal, Problem};

use crate::daily::lose;
use crate::tab::*;

const SEVEN: &str = "4-1 6-4 1-6 7-2 10-3 12-5 14-12";

fn link_to(jumps: &str) -> String {
    format!("jumps={}", jumps.replace(' ', ","))
}

/// Wins by doing what Hint says.
fn win_by_hints(tab: &mut Tab) -> &mut Tab {
    while !tab.line().is_over() {
        let jump = scene(tab.press("Hint").press("Hint").press("Hint")).arrow.unwrap();
        tab.jump(jump);
    }
    tab
}

fn solved_challenges(tab: &Tab) -> Vec<(String, Solved)> {
    let challenges = Challenge::all().map(Puzzle::Challenge);
    challenges.filter_map(|puzzle| Some((puzzle.name(), tab.record.solved(puzzle)?))).collect()
}

fn earlier(tab: &mut Tab) -> Vec<String> {
    let buttons = tab.open_drawer(Drawer::Earlier).groups().remove(0).buttons;
    buttons.into_iter().map(|button| button.label).collect()
}

#[test]
fn leaving_a_watched_line_behind_my_jumps_keeps_both_games() {
    let mut tab = open("");
    tab.play(SEVEN).press("Solve").press("Pause").press("Step back").press("Step back");
    let branch = tab.take_over().played();
    assert_eq!(tab.browser().games(), [&branch, SEVEN]);
    assert!(!tab.game().is_helped(), "the player made every jump of it");
    while let Some(jump) = tab.line().position().jumps().next() {
        assert!(tab.jump(jump).has("My game"));
    }
    assert_eq!(tab.press("My game").played(), SEVEN);
}

#[test]
fn a_watched_lines_own_jump_steps_it() {
    let mut tab = open("");
    let next = scene(tab.play("6-1 4-6").go(View::Solutions)).arrow.unwrap();
    assert_eq!((tab.jump(next).view(), tab.number()), (View::Solutions, Some(1)));
    assert_eq!((tab.line().cursor(), tab.browser().games()), (1, vec!["6-1 4-6".to_owned()]));
    assert_eq!(written(tab.game().line.played()), "6-1 4-6");
}

#[test]
fn my_game_is_the_displaced_one_after_a_reload_too() {
    let mut tab = open("");
    tab.play("6-1 4-6").press("Restart").play("4-1 6-4 1-6 7-2").press("Solve").ticks(2);
    assert_eq!(tab.take_over().reload().press("My game").played(), "4-1 6-4 1-6 7-2");
}

#[test]
fn undo_ends_at_the_oldest_game_after_a_reload_too() {
    let mut tab = open("");
    tab.play("4-1 6-4").press("Restart").play("6-1").press("Restart").play("4-1");
    (0..6).for_each(|_| _ = tab.press("Undo"));
    assert_eq!((written(tab.line().jumps()), tab.has("Undo")), ("4-1 6-4".into(), false));
    assert!(!tab.reload().has("Undo") && !tab.browser().open("").has("Undo"));
}

#[test]
fn games_with_the_same_jumps_are_each_listed() {
    let mut tab = open("");
    tab.play(FIRST).press("Restart").play(FIVE).press("Restart").play(FIRST);
    assert_eq!(earlier(&mut tab), ["Won: solution 1", "After five jumps", "Won: solution 1"]);
}

#[test]
fn a_game_stays_one_entry_through_reloads_visits_and_its_own_file() {
    let mut tab = open("");
    let file = tab.play("4-1").reload().play("6-4").act(Action::SaveProgress).window.files.pop();
    let mut later = tab.browser().open("");
    later.play("1-6").act(Action::RestoreProgress(file.unwrap().1.into()));
    assert_eq!(later.browser().games(), ["4-1 6-4 1-6"]);
}

#[test]
fn a_friends_jumps_become_mine_when_i_make_them() {
    let mut tab = open(&link_to(FIRST));
    assert!(scene(tab.act(Action::Seek(0)).play(FIRST).says("Solved!")).is_celebrating);
    assert_eq!(tab.record.best(Problem::CLASSIC), Some(0));
    open(&link_to(FIRST)).press("Undo").play("4-1").says("Finished, with help");
}

#[test]
fn a_board_made_by_hand_and_a_pasted_game_are_stored() {
    let mut tab = open("view=setup");
    tab.press("Edit pegs").tap(&[7, 8]).press("Done").press("Classic game").reload();
    tab.go(View::Setup).act(Edit::Paste("1-4 6-1".into())).press("Classic game").reload();
    assert_eq!(earlier(&mut tab), ["After two jumps, pasted", "Not begun"]);
}

#[test]
fn what_one_tab_leaves_another_cannot_take_away() {
    for is_left_first in [true, false] {
        for leaver in 0..2 {
            let mut first = open("");
            let second = first.play(FIVE).browser().open("");
            let mut tabs = [first, second];
            if is_left_first {
                tabs[leaver].press("Restart");
            }
            tabs[1 - leaver].press("Undo").press("Undo").play("12-5");
            if !is_left_first {
                tabs[leaver].press("Restart");
            }
            assert_eq!(tabs[0].browser().games(), ["4-1 6-4 1-6 12-5", FIVE]);
        }
    }
}

#[test]
fn a_win_under_a_changed_goal_is_mine_by_its_link() {
    let mut tab = open("goal=13");
    let link = tab.play(FIRST).act(Edit::Goal(Goal::Anywhere)).link();
    tab.press("Restart").play("6-1").browser().open(&link).says("Solved!");
}

#[test]
fn a_link_offers_its_jumps_and_only_the_button_marks_the_puzzle() {
    let mut tab = open("view=puzzles");
    let [first, second] = [0, 1].map(|index| scene(&tab).jumps[index]);
    let earlier = tab.jump(first).link();
    tab.press("Undo").jump(second);
    for link in [&earlier, "puzzle=2026-12-26&solution=1&step=3&view=puzzles"] {
        let mut other = tab.browser().open(link);
        assert!(other.reload().hides_answers() && other.played() == second.to_string());
        assert_eq!(other.offers(), ["Show the link’s jumps: counts as help"]);
    }
    let mut other = tab.browser().open(&earlier);
    assert_eq!(other.press("Show the link’s").played(), first.to_string());
    assert!(!tab.sync().hides_answers());
}

#[test]
fn a_checked_file_is_no_help_with_a_puzzle() {
    let mut tab = open("view=puzzles");
    tab.window.dropped = Some(format!("{FIRST}\n{TAUGHT}").into());
    tab.act(Browse::CheckFile).press("Download the missing");
    assert!(tab.window.files.len() == 1 && tab.go(View::Puzzles).hides_answers());
}

#[test]
fn a_game_with_a_named_peg_or_the_ways_to_win_meets_no_challenge_but_its_own() {
    let mut tab = open("puzzle=moves-9");
    win_by_hints(&mut tab).says("Solved, with help");
    win_by_hints(tab.go(View::Play)).says("Solved, with help");
    tab.press("Restart").press("Show ways to win").play("4-1").press("Show ways to win");
    assert!(!scene(tab.play(&FIRST[4..]).says("with help")).is_celebrating);
    assert_eq!(solved_challenges(&tab), [("moves-9".to_owned(), Solved::WithHelp)]);
    assert_eq!(tab.record.best(Problem::CLASSIC), None);
}

#[test]
fn a_hint_marks_a_game_for_good_but_takes_back_no_win() {
    let mut tab = open("");
    tab.play(FIRST).press("Undo").press("Hint").press("Hint").press("Restart");
    tab.play("4-1").press("Hint").press("Hint").press("Restart");
    let games = earlier(&mut tab.browser().open(""));
    assert_eq!(games, ["After one jump, with help", "Won: solution 1"]);
}

#[test]
fn earlier_games_says_of_a_puzzle_what_puzzles_says() {
    let mut tab = open("view=puzzles");
    assert_eq!(earlier(win_by_hints(&mut tab)), ["Solved, with help"]);
    assert_eq!(earlier(open("view=puzzles").press("Hint").win()), ["Solved, with help"]);
}

#[test]
fn a_hint_in_another_tab_goes_with_the_game() {
    let mut tab = open("");
    let mut other = tab.play("4-1 6-4").browser().open("");
    let link = other.press("Hint").press("Hint").play("7-2").link();
    tab.sync().follow(&link).finish().says("with help");
}

#[test]
fn a_try_counts_once_though_storage_is_blocked() {
    let mut tab = open("");
    tab.browser().set_room(Some(0));
    tab.play(STRANDS_8).go(View::Puzzles).win();
    assert_eq!(tab.record.tries(Puzzle::Daily(tab.today)), Some(1));
}

#[test]
fn my_game_leads_to_no_empty_board_from_a_first_visits_link() {
    assert_eq!(open("start=4&goal=any").press("Solve").press("My game").link(), "start=4&goal=any");
}

#[test]
fn a_try_is_a_game() {
    let tries = |tab: &mut Tab| tab.win().record.tries(Puzzle::Daily(date(2026, 12, 26)));
    assert_eq!(tries(open("view=puzzles").play("1-6 7-2").press("Restart").press("Undo")), Some(1));
    assert_eq!(tries(lose(&mut open("view=puzzles")).press("Undo").press("Restart")), Some(2));
    assert_eq!(tries(lose(&mut open("view=puzzles")).act(Action::Seek(0))), Some(2));
    assert_eq!(tries(open("view=puzzles").play("4-11").press("Undo")), Some(1));
}

#[test]
fn a_shared_solution_has_nothing_of_my_game() {
    let mut tab = open("");
    tab.play("6-1").go(View::Solutions).go_to(1).press("Share");
    assert_eq!(tab.window.shared, [(FIRST.to_owned(), "start=1&goal=1&solution=1".to_owned())]);
}
