//! What is stored opens whole in every release, survives full storage, and travels in a file.

use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::solver::Problem;

use crate::tab::*;

/// As version 1 stores it.
const VERSION_1: &str =
    "version=1&notation=bell&counts=1&speed=0.5&side=6&start=4&goal=any&jumps=1-4,6-1&step=1";

/// All of local storage after some play in the release 77e8dcc.
const VERSION_2: &str = include_str!("version-2-store.txt");

/// As version 2 of the progress file is written.
const PROGRESS_FILE: &str = "peg-triangle-progress 2
finished.rules 1
follow 1
helped.4-to-4 1
lesson win
lesson.win 5
score.2026-12-24 1
tries.2026-12-24 3
game.7.42 start=1&goal=1&jumps=4-1,6-4&step=1&help=none&date=2026-12-24
end 8
";

fn version_2_browser() -> Browser {
    let browser = Browser::default();
    VERSION_2
        .lines()
        .filter_map(|line| line.split_once(' '))
        .for_each(|it| browser.set(it.0, it.1));
    browser
}

fn challenge(name: &str) -> Puzzle {
    Puzzle::named(name, Problem::CLASSIC.start).unwrap()
}

fn saved(tab: &mut Tab) -> String {
    tab.go(View::Setup).press("Save my progress").window.files.pop().unwrap().1
}

fn restore<'a>(tab: &'a mut Tab, text: &str) -> &'a mut Tab {
    tab.act(Action::RestoreProgress(text.into()))
}

/// Stores `count` different games.
fn fill(browser: &Browser, count: usize) {
    for serial in 1..=count {
        let game = format!("pegs={:015b}&goal=any&help=none", 2 * serial + 1);
        browser.set(&format!("peg-triangle.2.game.{serial}.9"), &game);
    }
}

#[test]
fn a_version_1_record_opens_whole_and_is_left_as_it_was() {
    let browser = Browser::default();
    browser.set("peg-triangle", VERSION_1);
    for mut tab in [browser.open(""), browser.open("")] {
        let settings = (tab.storage.notation(), tab.storage.shows_counts(), tab.storage.pace());
        assert_eq!(settings, (Notation::Bell, true, Pace::Slow));
        assert_eq!(tab.link(), "side=6&start=4&goal=any&jumps=1-4,6-1&step=1");
        assert_eq!(tab.reload().browser().games(), ["1-4 6-1"]);
    }
    assert_eq!(browser.items()["peg-triangle"], VERSION_1);
}

#[test]
fn a_tab_that_still_runs_version_1_adds_its_game_and_damages_nothing() {
    let browser = Browser::default();
    browser.set("peg-triangle", VERSION_1);
    browser.open("start=1").play(FIVE).act(Action::Set(Setting::Notation(Notation::FromZero)));
    browser
        .set("peg-triangle", "version=1&notation=bell&counts=1&speed=2&start=1&goal=1&jumps=6-1");
    let tab = browser.open("");
    assert_eq!((tab.storage.notation(), tab.storage.pace()), (Notation::FromZero, Pace::Fast));
    assert_eq!(browser.games(), ["6-1", FIVE, "1-4 6-1"]);
}

#[test]
fn a_real_version_2_store_opens_whole() {
    let browser = version_2_browser();
    let before = browser.items();
    let mut tab = browser.open("");
    assert_eq!(tab.link(), "side=6&start=4&goal=4&jumps=1-4,6-1&step=1");
    let storage = &tab.storage;
    assert_eq!((storage.notation(), storage.pace()), (Notation::FromZero, Pace::Slow));
    assert!(storage.shows_counts());
    assert_eq!(storage.best(Problem::CLASSIC), Some(Best::Goal));
    assert_eq!(storage.solved(Puzzle::Daily(tab.today)), Some(Solved::WithHelp));
    assert_eq!(storage.solved(challenge("strand-8")), Some(Solved::Alone));
    let given: Vec<bool> = storage.games().map(Game::has_given_jumps).collect();
    assert_eq!(given, [false, false, false, false, false, true, false, false]);
    assert!(before.iter().all(|(key, value)| browser.items()[key] == *value));

    let earlier = tab.open_drawer(Drawer::Earlier).groups().remove(0).buttons;
    assert_eq!(labels(&earlier)[5], "Won: solution 1: Hole 0 empty, last peg in hole 0");
    tab.follow("puzzle=4-to-4");
    assert_eq!(tab.played(), "1-4");
    assert_eq!(
        tab.press("Restart").win().storage.solved(challenge("4-to-4")),
        Some(Solved::WithHelp)
    );
}

#[test]
fn corrupt_and_newer_items_are_passed_over_and_left_alone() {
    let browser = Browser::default();
    let items = [
        ("peg-triangle", "version=7&start=4"),
        ("peg-triangle.2.game.1.1", "side=99"),
        ("peg-triangle.2.game.x", "{\"%ff"),
        ("peg-triangle.2.speed", "fast"),
        ("peg-triangle.3.last", "start=4"),
    ];
    items.iter().for_each(|(key, value)| browser.set(key, value));
    assert_eq!(browser.open("").play("4-1").link(), "start=1&goal=1&jumps=4-1");
    assert!(items.iter().all(|(key, value)| browser.items()[*key] == *value));
}

#[test]
fn games_are_kept_whatever_serial_a_key_has() {
    for serial in [u32::MAX.into(), u64::MAX] {
        let browser = Browser::default();
        browser
            .set(&format!("peg-triangle.2.game.{serial}.1"), "start=4&goal=4&jumps=1-4&help=none");
        browser.open("").play(FIVE).press("Restart").play("6-1");
        let mut games = browser.games();
        games.sort();
        assert_eq!(games, ["1-4", FIVE, "6-1"]);
    }
}

#[test]
fn the_oldest_games_go_only_past_the_capacity() {
    let browser = Browser::default();
    fill(&browser, CAPACITY);
    let games = browser.stored_games();
    let mut tab = browser.open("");
    tab.act(Play::Reopen(games[CAPACITY - 1].clone())).follow("start=1").play("4-1");
    let kept = browser.stored_games();
    assert_eq!(kept.len(), CAPACITY);
    assert!(kept.contains(&games[CAPACITY - 1]), "it was in use a moment ago");
    assert!(!kept.contains(&games[CAPACITY - 2]));
}

#[test]
fn two_tabs_keep_each_others_games_and_settings() {
    let browser = Browser::default();
    let (mut one, mut two) = (browser.open(""), browser.open(""));
    one.play(FIVE);
    two.act(Action::Set(Setting::Notation(Notation::Bell)));
    one.play("12-5");
    let resumed = browser.open("");
    assert_eq!((resumed.line().cursor(), resumed.storage.notation()), (6, Notation::Bell));
    assert_eq!(one.sync().storage.notation(), Notation::Bell);
    assert!(two.sync().open_drawer(Drawer::Earlier).has("After six jumps"));
    assert_eq!(two.played(), "");
}

#[test]
fn a_win_with_storage_full_warns_once_and_is_saved_when_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    tab.play("4-1");
    browser.set_full(true);
    assert!(tab.play(&FIRST[4..]).warning().contains("isn’t saved yet"));
    assert_eq!(browser.games(), ["4-1"], "what was stored stays");
    assert_eq!(tab.press("Dismiss").warning(), "");
    assert!(tab.open_drawer(Drawer::Earlier).groups()[0].note.as_ref().unwrap().contains("full"));

    browser.set_full(false);
    tab.act(Event::Today(tab.today));
    assert_eq!(browser.games(), [FIRST]);
    assert_eq!(browser.open("").storage.best(Problem::CLASSIC), Some(Best::Goal));
}

#[test]
fn a_progress_file_opens_whole_even_after_an_editor_or_a_mail_program() {
    let mangled = [
        PROGRESS_FILE.to_owned(),
        format!("\u{feff}{}", PROGRESS_FILE.replace('\n', "\r\n")),
        format!(
            "Re: peg-triangle-progress.txt\n\n{}\nSent from my phone",
            PROGRESS_FILE.replace(' ', "\n")
        ),
        PROGRESS_FILE.to_uppercase().replace('\n', "\n\n").replace(' ', "\t"),
    ];
    for text in mangled {
        let mut tab = open("view=setup");
        restore(&mut tab, &text).says("restored").reload();
        let day = Puzzle::Daily(date(2026, 12, 24));
        assert_eq!(
            (tab.storage.solved(day), tab.storage.tries(day)),
            (Some(Solved::WithHelp), Some(3))
        );
        assert_eq!(tab.storage.last_step(), Step::BesideCorner);
        assert_eq!(saved(&mut tab), PROGRESS_FILE);
    }
}

#[test]
fn restoring_merges_never_loses_and_changes_nothing_the_second_time() {
    let file = saved(&mut version_2_browser().open(""));
    let mut tab = open("puzzle=2026-12-26");
    tab.win().follow("start=1").play("6-1").act(Action::Set(Setting::Notation(Notation::Bell)));
    restore(&mut tab, &file).reload();
    assert_eq!(tab.storage.solved(Puzzle::Daily(tab.today)), Some(Solved::Alone));
    assert_eq!(tab.storage.solved(challenge("strand-8")), Some(Solved::Alone));
    assert_eq!((tab.storage.notation(), tab.storage.pace()), (Notation::Bell, Pace::Slow));
    assert_eq!((&*tab.played(), tab.browser().games().len()), ("6-1", 9));

    let once = tab.browser().items();
    assert_eq!(restore(&mut tab, &file).browser().items(), once);
}

#[test]
fn restored_games_never_push_out_those_that_are_here() {
    let browser = Browser::default();
    fill(&browser, CAPACITY);
    let games = browser.stored_games();
    restore(&mut browser.open("view=setup"), PROGRESS_FILE).says("no room for one");
    assert_eq!(browser.stored_games(), games);
}

#[test]
fn a_bad_progress_file_is_named_and_changes_nothing() {
    let mut cases = vec![
        ("Dear diary".to_owned(), "isn’t a file from"),
        (PROGRESS_FILE.replace("progress 2", "progress 3"), "newer version"),
        (PROGRESS_FILE.replace("follow 1\n", ""), "has been changed"),
        (PROGRESS_FILE.replace("start=1", "start=99"), "has been changed"),
    ];
    cases.extend(
        (23..PROGRESS_FILE.len() - 1).map(|end| (PROGRESS_FILE[..end].to_owned(), "cut short")),
    );
    for (text, cause) in cases {
        let mut tab = open("view=setup");
        assert!(restore(&mut tab, &text).warning().contains(cause), "{text}: {}", tab.warning());
        assert!(tab.browser().items().is_empty());
    }
}

#[test]
fn a_game_in_hand_stays_stored_when_another_tab_gives_it_up() {
    let browser = Browser::default();
    let mut one = browser.open("");
    one.play("4-1 6-4");
    let mut two = browser.open("");
    one.act(Action::Undo).play("9-2");
    two.sync();
    assert_eq!(browser.games(), ["4-1 6-4", "4-1 9-2"]);
}
