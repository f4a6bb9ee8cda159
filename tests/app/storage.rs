//! What is stored opens whole in every release, survives full storage, and travels in a file.

use std::collections::BTreeSet;

use fastrand::Rng;
use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::solver::Problem;

use crate::daily::lose;
use crate::tab::*;

// All of local storage after some play in each release, and the files that the last two saved.
const STORE_88BCD0C: &str = include_str!("released/88bcd0c-store.txt");
const STORE_77E8DCC: &str = include_str!("released/77e8dcc-store.txt");
const UPGRADED_BY_77E8DCC: &str = include_str!("released/77e8dcc-upgraded-store.txt");
const STORE_9E29BA4: &str = include_str!("released/9e29ba4-store.txt");
const FILE_9E29BA4: &str = include_str!("released/9e29ba4-progress.txt");
const STORE_0AFF0EB: &str = include_str!("released/0aff0eb-store.txt");
const FILE_0AFF0EB: &str = include_str!("released/0aff0eb-progress.txt");

/// As version 2 of the progress file is written.
const PROGRESS_FILE: &str = "peg-triangle-progress 2
finished.rules 1
follow 1
game.7.42 start=1&goal=1&jumps=4-1,6-4&step=1&help=none&date=2026-12-24
helped.4-to-4 1
lesson win
lesson.win 5
score.2026-12-24 1
tries.2026-12-24 3
end 8
";

/// `follow` is no setting any more.
fn without_follow() -> String {
    PROGRESS_FILE.replace("follow 1\n", "").replace("end 8", "end 7")
}

fn browser_with(store: &str) -> Browser {
    let browser = Browser::default();
    for (key, value) in store.lines().filter_map(|line| line.split_once(' ')) {
        browser.set(key, value);
    }
    browser
}

fn file_of(items: impl IntoIterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    format!("peg-triangle-progress 2\n{}\nend {}\n", items.join("\n"), items.len())
}

fn challenge(name: &str) -> Puzzle {
    Puzzle::named(name, Problem::CLASSIC.start).unwrap()
}

fn saved(tab: &mut Tab) -> String {
    tab.act(Action::SaveProgress).window.files.pop().unwrap().1
}

fn restore<'a>(tab: &'a mut Tab, text: &str) -> &'a mut Tab {
    tab.act(Action::RestoreProgress(text.into()))
}

/// The items of `count` different games of last year, the oldest first, with falling serial numbers.
fn old_games(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|index| {
        let (pegs, day) = (2 * index + 3, 1 + index.min(1));
        format!("game.{}.9 pegs={pegs:015b}&goal=any&help=none&date=2025-03-0{day}", 9_000 - index)
    })
}

#[test]
fn what_88bcd0c_stored_opens_whole_once_and_is_left_as_it_was() {
    let browser = browser_with(STORE_88BCD0C);
    let before = browser.items();
    for mut tab in [browser.open(""), browser.open("")] {
        let settings = (tab.record.notation(), tab.record.shows_counts(), tab.record.pace());
        assert_eq!(settings, (Notation::FromZero, true, Pace::Fast));
        assert_eq!(tab.link(), "side=6&start=4&goal=4&jumps=1-4,6-1,4-6&step=2");
        assert_eq!(tab.reload().browser().stored_games().len(), 1);
    }
    assert_eq!(browser.items()["peg-triangle"], before["peg-triangle"]);

    let browser = browser_with(UPGRADED_BY_77E8DCC);
    let before = browser.items();
    assert_eq!((browser.open("").played(), browser.items()), (FIRST.to_owned(), before));
    assert_eq!(browser.games(), [FIRST, "1-4 6-1 4-6"]);
}

#[test]
fn what_9e29ba4_stored_or_saved_opens_whole() {
    let stored = browser_with(STORE_9E29BA4);
    let before = stored.items();
    let mut resumed = stored.open("");
    assert_eq!(
        (resumed.view(), &*resumed.played(), stored.items()),
        (View::Puzzles, "1-4", before)
    );

    let mut restored = open("");
    for tab in [&mut resumed, restore(&mut restored, FILE_9E29BA4)] {
        let record = &tab.record;
        let days = [24, 25, 26].map(|day| Puzzle::Daily(date(2026, 12, day)));
        assert_eq!(
            days.map(|day| (record.solved(day), record.tries(day))),
            [(Some(Solved::WithHelp), Some(1)), (None, Some(1)), (Some(Solved::Alone), Some(2))]
        );
        assert!(record.solved_in(Grade::Easy).eq([Solved::Alone]));
        assert!(!record.is_unspoilt(challenge("4-to-4")) && record.has_finished(Lesson::Rules));
        assert_eq!(record.step_in(Lesson::Win), Step::BesideCorner);
        assert_eq!((record.notation(), record.pace()), (Notation::FromZero, Pace::Fast));
        assert_eq!(record.best(Problem::CLASSIC), Some(0));

        let games = tab.open_drawer(Drawer::Earlier).groups().remove(0).buttons;
        let labels: Vec<&str> = games.iter().map(|game| &*game.label).collect();
        assert!(
            labels.ends_with(&[
                "Solved",
                "Ended with two pegs",
                "Solved, with help",
                "Solved",
                "Ended with three pegs",
                "After three jumps, with help",
                "After five jumps",
                "Ended with eight pegs",
                "Won: solution 1",
                "Not begun",
                "Finished, with help",
            ]),
            "{labels:?}"
        );
        let lines = |file: &str| BTreeSet::from_iter(file.lines().map(str::to_owned));
        assert_eq!(lines(&saved(tab)), lines(FILE_9E29BA4));
    }
}

#[test]
fn what_0aff0eb_stored_or_saved_opens_whole() {
    let stored = browser_with(STORE_0AFF0EB);
    let before = stored.items();
    let mut resumed = stored.open("");
    assert_eq!((&*resumed.played(), stored.items()), ("1-4 6-1", before));
    assert_eq!(resumed.go(View::Play).link(), "start=1&goal=1&jumps=4-1,6-4,1-6,7-2&step=0");
    assert_eq!(resumed.game().maker(), Maker::Other);

    let mut restored = open("");
    for tab in [&mut resumed, restore(&mut restored, FILE_0AFF0EB)] {
        let days = [24, 26].map(|day| Puzzle::Daily(date(2026, 12, day)));
        assert_eq!(
            days.map(|day| (tab.record.solved(day), tab.record.tries(day))),
            [(Some(Solved::WithHelp), Some(1)), (Some(Solved::Alone), Some(2))]
        );
        let games = tab.open_drawer(Drawer::Earlier).groups().remove(0).buttons;
        assert!(games.iter().map(|game| &game.label).eq([
            "After two jumps",
            "Solved, with help",
            "Solved",
            "Ended with three pegs",
            "After three jumps, with help",
            "After three jumps",
            "After two jumps",
            "Won: solution 1",
        ]));
        assert_eq!(saved(tab), FILE_0AFF0EB);
    }
    assert_eq!(resumed.go(View::Puzzles).win().browser().games().len(), 8, "its entry grows");
    assert_eq!(resumed.go(View::Play).follow("start=4").browser().games()[8], "4-1 6-4 1-6 7-2");
    let opened_by_link = browser_with(STORE_0AFF0EB).open("start=4");
    let serials = |tab: &Tab| Vec::from_iter(games_of(&tab.record).iter().map(|it| it.name.serial));
    assert_eq!(serials(&opened_by_link), serials(&resumed));
}

#[test]
fn what_77e8dcc_stored_opens_whole() {
    let browser = browser_with(STORE_77E8DCC);
    let before = browser.items();
    let mut tab = browser.open("");
    assert_eq!(tab.link(), "side=6&start=4&goal=4&jumps=1-4,6-1&step=1");
    let storage = &tab.record;
    assert_eq!((storage.notation(), storage.pace()), (Notation::FromZero, Pace::Slow));
    assert!(storage.shows_counts());
    assert_eq!(storage.best(Problem::CLASSIC), Some(0));
    assert_eq!(storage.solved(Puzzle::Daily(tab.today)), Some(Solved::WithHelp));
    assert_eq!(storage.solved(challenge("strand-8")), Some(Solved::Alone));
    let given: Vec<bool> = games_of(storage).iter().map(|game| game.is_helped()).collect();
    assert_eq!(given, [false, false, false, false, false, true, false, false]);
    assert!(before.iter().all(|(key, value)| browser.items()[key] == *value));

    let earlier = tab.open_drawer(Drawer::Earlier).groups().remove(0).buttons;
    assert_eq!(labels(&earlier)[6], "Won: solution 1: Hole 0 empty, last peg in hole 0");
    tab.follow("puzzle=4-to-4");
    assert_eq!(tab.played(), "1-4");
    assert_eq!(
        tab.press("Restart").win().record.solved(challenge("4-to-4")),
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
fn the_first_screen_reads_only_the_games_that_its_link_may_stand_for() {
    let mut tab = open("view=puzzles");
    let daily = tab.jump(scene(&tab).jumps[0]).played();
    tab.follow("puzzle=2-to-6").play("7-2").follow("start=4").play("6-4");
    tab.follow("start=1").play(FIVE).press("Restart").play("6-1");
    restore(&mut tab, &file_of(old_games(20)));
    for (link, games_read, played) in [
        ("", 0, "6-1"),
        ("start=1&goal=1", 0, ""),
        ("lesson=rules", 0, ""),
        ("start=4", 1, ""),
        ("jumps=4-1,6-4", 1, "4-1 6-4"),
        ("view=puzzles", 1, &daily),
        ("puzzle=2026-12-26", 1, &daily),
        ("puzzle=2026-12-20", 0, ""),
    ] {
        tab.browser().games_read();
        let opened = tab.browser().open(link);
        assert_eq!((tab.browser().games_read(), &*opened.played()), (games_read, played), "{link}");
        assert!(!opened.game().is_helped(), "{link}");
    }
    let listed = games_of(&tab.browser().first_screen("drawer=earlier").record);
    assert_eq!(listed, tab.browser().stored_games());
}

/// Games of three years, in no order of their dates. Nearly all begin 4-1.
fn browser_with_openings(count: usize, rng: &mut Rng) -> Browser {
    let browser = Browser::default();
    for serial in 1..=count {
        let usual = rng.choice(["4-1", "4-1,6-4", "4-1,9-2", "4-1,13-4"]).unwrap();
        let jumps = if rng.u32(..100) == 0 { "6-1" } else { usual };
        let help = rng.choice(["none", "all"]).unwrap();
        let date = Date::new(rng.u32(2019..=2021), rng.u32(1..=12), rng.u32(0..=31));
        let date = date.map(|date| format!("&date={date}")).unwrap_or_default();
        let game = format!("start=1&goal=1&jumps={jumps}&help={help}{date}");
        browser.set(&format!("peg-triangle.2.game.{serial}.7"), &game);
    }
    browser
}

#[test]
fn the_first_screen_finds_a_links_games_in_the_order_of_the_whole_record() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let browser = browser_with_openings(rng.usize(..300), rng);
        // Opening this gives the page an undated game of its own.
        browser.set("peg-triangle", "version=1&start=1&goal=1&jumps=4-1,6-4");
        let record = browser.first_screen("").record;
        assert!(record.is_partial());
        for link in ["start=1", "jumps=4-1", "jumps=4-1,6-4", "jumps=6-1"] {
            let linked = open(link).game().clone();
            let mut expected = games_of(&record);
            expected.retain(|game| game.continues(&linked));
            assert_eq!(Vec::from_iter(record.games_from(&linked)), expected, "{seed} {link}");
        }
    }
}

#[test]
fn a_link_that_begins_thousands_of_games_opens_the_players_newest_and_reads_few() {
    let browser = browser_with_openings(3_000, &mut Rng::with_seed(1));
    let linked = open("jumps=4-1").game().clone();
    let is_own = |game: &Game| game.has_own_jumps() && game.continues(&linked);
    let newest = browser.stored_games().into_iter().find(is_own).unwrap();
    assert_eq!(browser.first_screen("jumps=4-1").game().name, newest.name);
    assert!(browser.games_read() < 200);
}

#[test]
fn two_tabs_give_one_entry_to_a_game_that_an_earlier_release_left_without() {
    let browser = browser_with(STORE_0AFF0EB);
    let mut first = browser.open("");
    let games = browser.open("start=4").browser().games();
    first.sync().go(View::Play).follow("start=4");
    assert_eq!((games.len(), browser.games()), (9, games));
}

#[test]
fn the_first_screen_lists_once_each_game_that_opening_it_has_stored_or_changed() {
    let played = open("").play(FIVE).browser();
    for browser in [browser_with(STORE_88BCD0C), played] {
        let listed = games_of(&browser.first_screen("start=4&drawer=earlier").record);
        browser.open("start=4");
        let lines = |games: &[Game]| Vec::from_iter(games.iter().map(|game| game.line.clone()));
        assert_eq!((listed.len(), lines(&listed)), (1, lines(&browser.stored_games())));
    }
}

#[test]
fn past_the_limit_the_oldest_by_date_goes_and_the_page_says_so() {
    let file = file_of(old_games(GAME_LIMIT));
    let oldest = restore(&mut open(""), &file).browser().stored_games().pop().unwrap();
    assert_eq!(oldest.date, Some(date(2025, 3, 1)));

    let (mut played_first, mut restored_first) = (open(""), open(""));
    restore(played_first.play(FIVE), &file).says("restored").says("removed one game");
    restore(&mut restored_first, &file).play("4-1").says("keeps 5,000 games").play(&FIVE[4..]);
    let games = played_first.browser().stored_games();
    assert_eq!((games.len(), written(games[0].line.jumps())), (GAME_LIMIT, FIVE.into()));
    assert!(!games.contains(&oldest) && games[1..] == restored_first.browser().stored_games()[1..]);
    assert_eq!(restored_first.browser().games()[0], FIVE);
}

#[test]
fn a_game_and_a_take_over_from_it_both_travel_in_a_file() {
    let mut tab = open("");
    let taken_over = tab.play(FIVE).press("Solve").ticks(2).take_over().played();
    let restored = restore(&mut open(""), &saved(&mut tab)).browser();
    assert_eq!(restored.games(), [&taken_over, FIVE]);
    assert!(restored.stored_games().iter().map(Game::is_helped).eq([true, false]));
}

#[test]
fn the_better_result_and_the_further_page_win_whole() {
    let (mut alone, mut helped) = (open("view=puzzles"), open("view=puzzles"));
    alone.win().act(Action::Learn(Study::Open(Step::Bend)));
    lose(lose(&mut helped).press("Restart")).press("Restart").press("Hint").win();
    let files = [saved(&mut alone), saved(helped.act(Action::Learn(Study::Open(Step::InnerHole))))];
    for tab in [restore(&mut alone, &files[1]), restore(&mut helped, &files[0])] {
        let today = Puzzle::Daily(tab.says("the better one is kept").today);
        assert_eq!(
            (tab.record.solved(today), tab.record.tries(today)),
            (Some(Solved::Alone), Some(1))
        );
        assert_eq!(tab.reload().record.step_in(Lesson::Win), Step::InnerHole);
    }
}

#[test]
fn a_tab_that_hears_of_nothing_spoils_no_result_and_hides_no_help() {
    let browser = Browser::default();
    let (mut deaf, mut other) = (browser.open(""), browser.open(""));
    lose(other.win().go(View::Puzzles).press("Hint"));
    deaf.play(STRANDS_8).go(View::Puzzles).win().says("with help");
    let record = &browser.open("").record;
    assert_eq!(record.best(Problem::CLASSIC), Some(0));
    assert_eq!(record.tries(Puzzle::Daily(deaf.today)), Some(2));
}

#[test]
fn a_restore_on_full_storage_warns_each_time_until_it_is_saved() {
    let mut tab = open("view=setup");
    tab.browser().set_room(Some(0));
    for _ in 0..2 {
        assert!(restore(&mut tab, PROGRESS_FILE).warning().contains("isn’t saved yet"));
        assert!(!tab.status().contains("restored"));
    }
    tab.browser().set_room(None);
    assert_eq!(tab.act(Event::Today(tab.today)).warning(), "");
    assert_eq!(saved(tab.reload()), without_follow());

    let file = saved(&mut tab);
    tab.browser().set_room(Some(0));
    assert_eq!(restore(&mut tab, &file).warning(), "", "what is there needs no room");
}

#[test]
fn where_storage_is_nearly_full_results_come_first_and_a_later_win_is_saved_if_it_fits() {
    let results = ["score.2026-12-24 1", "lesson.win 5"].map(str::to_owned);
    let mut tab = open("");
    tab.browser().set_room(Some(13));
    restore(&mut tab, &file_of(old_games(100).chain(results)));
    let later = tab.browser().open("");
    assert_eq!(later.record.solved(Puzzle::Daily(date(2026, 12, 24))), Some(Solved::WithHelp));
    assert_eq!(later.record.step_in(Lesson::Win), Step::BesideCorner);
    assert!(
        games_of(&later.record)
            .iter()
            .map(|game| game.name.serial.unwrap())
            .eq((8_990..9_000).rev())
    );

    tab.play(&FIRST[..FIRST.len() - 4]).browser().set_room(Some(1));
    assert_eq!(tab.play("4-1").browser().open("").record.best(Problem::CLASSIC), Some(0));
}

#[test]
fn different_games_under_one_key_are_all_kept_in_any_order() {
    let files = ["4-1,6-4", "4-1,13-4", "6-1", "4-1,6-4,1-6"]
        .map(|jumps| file_of([format!("game.7.9 start=1&goal=1&jumps={jumps}&help=none")]));
    let merged = |order: &[usize]| {
        let mut tab = open("");
        order.iter().for_each(|&index| _ = restore(&mut tab, &files[index]));
        assert_eq!(tab.browser().games(), ["4-1 6-4 1-6", "4-1 13-4", "6-1"]);
        saved(&mut tab)
    };
    let file = merged(&[0, 1, 2, 3]);
    for order in [&[3, 2, 1, 0][..], &[2, 0, 3, 1, 0, 2], &[1, 3, 0, 2]] {
        assert_eq!(merged(order), file);
    }
    assert_eq!(saved(restore(restore(&mut open(""), &files[0]), &file)), file);
}

#[test]
fn a_progress_file_that_is_pasted_is_restored_however_long_it_is() {
    for count in [2, 2_000] {
        let mut tab = open("view=setup");
        tab.act(Edit::Paste(file_of(old_games(count)).into())).says("restored");
        assert_eq!(tab.browser().stored_games().len(), count);
    }
}

#[test]
fn two_tabs_keep_each_others_games_and_settings() {
    let browser = Browser::default();
    let (mut one, mut two) = (browser.open(""), browser.open(""));
    one.play(FIVE);
    two.act(Action::Set(Setting::Notation(Notation::Bell)));
    one.play("12-5");
    let resumed = browser.open("");
    assert_eq!((resumed.line().cursor(), resumed.record.notation()), (6, Notation::Bell));
    assert_eq!(one.sync().record.notation(), Notation::Bell);
    assert!(two.sync().open_drawer(Drawer::Earlier).has("After six jumps"));
    assert_eq!(two.played(), "");
}

#[test]
fn a_win_with_storage_full_warns_once_and_is_saved_when_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    tab.play("4-1");
    browser.set_room(Some(0));
    assert!(tab.play(&FIRST[4..]).warning().contains("isn’t saved yet"));
    assert_eq!(browser.games(), ["4-1"], "what was stored stays");
    assert_eq!(tab.press("Dismiss").warning(), "");
    assert!(tab.open_drawer(Drawer::Earlier).groups()[0].note.as_ref().unwrap().contains("full"));

    browser.set_room(None);
    tab.act(Event::Today(tab.today));
    assert_eq!(browser.games(), [FIRST]);
    assert_eq!(browser.open("").record.best(Problem::CLASSIC), Some(0));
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
            (tab.record.solved(day), tab.record.tries(day)),
            (Some(Solved::WithHelp), Some(3))
        );
        assert_eq!(tab.record.step_in(Lesson::Win), Step::BesideCorner);
        assert_eq!(saved(&mut tab), without_follow());
    }
}

#[test]
fn restoring_merges_never_loses_and_changes_nothing_the_second_time() {
    let file = saved(&mut browser_with(STORE_77E8DCC).open(""));
    let mut tab = open("puzzle=2026-12-26");
    tab.win().follow("start=1").play("6-1").act(Action::Set(Setting::Notation(Notation::Bell)));
    restore(&mut tab, &file).reload();
    assert_eq!(tab.record.solved(Puzzle::Daily(tab.today)), Some(Solved::Alone));
    assert_eq!(tab.record.solved(challenge("strand-8")), Some(Solved::Alone));
    assert_eq!((tab.record.notation(), tab.record.pace()), (Notation::Bell, Pace::Slow));
    assert_eq!((&*tab.played(), tab.browser().games().len()), ("6-1", 10));

    let once = tab.browser().items();
    assert_eq!(restore(&mut tab, &file).browser().items(), once);
    assert!(!restore(&mut open(""), &file).status().contains("better"));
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
fn a_better_result_that_does_not_fit_leaves_the_help_mark_in_place() {
    let mut tab = open("");
    restore(&mut tab, &file_of(["helped.2026-12-24 1".to_owned()]));
    let before = tab.browser().items();
    tab.browser().set_room(Some(1));
    restore(&mut tab, &file_of(["score.2026-12-24 0", "tries.2026-12-24 2"].map(str::to_owned)));
    assert_eq!(tab.browser().items(), before);
}
