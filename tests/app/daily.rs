//! Today's puzzle, day after day.

use std::collections::HashMap;

use peg_triangle::game::*;
use peg_triangle::present::{self, Page, Panel};
use peg_triangle::solver::study::{Statistics, Symmetry};
use sha2::{Digest, Sha256};

use crate::tab::*;

fn ten_years() -> impl Iterator<Item = Date> {
    (2026..=2036).flat_map(|year| (1..=12).flat_map(move |month| date(year, month, 1).month_days()))
}

pub fn lose(tab: &mut Tab) -> &mut Tab {
    let position = tab.line().position();
    let choices = tab.problem().solve().unwrap().choices(position).unwrap();
    tab.jump(choices.iter().find(|choice| choice.1 == 0).unwrap().0);
    while let Some(jump) = tab.line().position().jumps().next() {
        tab.jump(jump);
    }
    tab
}

#[test]
fn the_puzzle_of_a_date_never_changes() {
    let days = [date(2026, 12, 26), date(2027, 1, 1), date(2028, 2, 29), date(2036, 7, 4)];
    assert_eq!(
        days.map(|day| Puzzle::Daily(day).problem().start.to_string()),
        ["101100110100100", "100011100111010", "110101011010010", "010010110011101"]
    );
    // As the release 77e8dcc gives them, with each grade's puzzles after them.
    let dailies = ten_years().map(|day| Puzzle::Daily(day).problem().start);
    let graded = Grade::ALL.into_iter().flat_map(|grade| grade.positions().iter().copied());
    let all: String = dailies.chain(graded).map(|start| start.to_string()).collect();
    assert_eq!(
        format!("{:x}", Sha256::digest(all)),
        "357b95c494d9a83dd660f456b40be728c82880d488ce24df3ff3554398b11b5c"
    );
}

#[test]
fn ten_years_of_puzzles_are_winnable_and_none_repeats_within_a_year() {
    let mut last_seen = HashMap::new();
    for (index, day) in ten_years().enumerate() {
        let problem = Puzzle::Daily(day).problem();
        let choices = problem.solve().unwrap().choices(problem.start).unwrap();
        let winning = choices.iter().filter(|choice| choice.1 > 0).count();
        assert!(choices.len() >= 4 && (1..=choices.len() / 2).contains(&winning), "{day}");

        let shape = Symmetry::all().map(|it| it.position(problem.start).to_string()).min();
        assert!(last_seen.insert(shape, index).is_none_or(|seen| index - seen > 366), "{day}");
    }
}

#[test]
fn puzzles_opens_on_todays_board_which_resumes_and_leaves_my_game_alone() {
    let mut tab = open("");
    let jump = scene(tab.play("4-1").go(View::Puzzles)).jumps[0];
    assert!(!tab.has("Undo"));
    assert_eq!((tab.jump(jump).view(), tab.played()), (View::Puzzles, jump.to_string()));
    assert_eq!(tab.go(View::Play).played(), "4-1");
    assert_eq!(tab.go(View::Puzzles).played(), jump.to_string());
    tab.go(View::Play).play("6-4");
    assert_eq!(tab.browser().open("puzzle=2026-12-26").played(), jump.to_string());
}

#[test]
fn the_tab_leads_to_plays_solutions_and_a_puzzle_has_its_own_way_to_them() {
    let mut tab = open("");
    tab.go(View::Puzzles).go(View::Solutions).says("of 6,816");
    tab.go(View::Puzzles).win().go(View::Solutions).says("of 6,816");
    tab.go(View::Puzzles).press("See the solutions");
    assert_eq!(present::page(&tab).heading, "Today’s puzzle");
    tab.press("See the classic 6,816").says("Solution 1 of 6,816");
}

#[test]
fn after_a_finished_daily_the_app_opens_on_the_new_days() {
    let tomorrow = date(2026, 12, 27);
    let mornings: [fn(&mut Tab, Date); 3] = [
        |tab, day| _ = tab.act(Event::Today(day)),
        |tab, _| _ = tab.reload(),
        |tab, _| *tab = tab.browser().open(""),
    ];
    for morning in mornings {
        let mut tab = open("view=puzzles");
        tab.win().browser().set_today(tomorrow);
        morning(&mut tab, tomorrow);
        assert_eq!((tab.game().puzzle, tab.view()), (Some(Puzzle::Daily(tomorrow)), View::Puzzles));
    }
    let mut tab = open("view=puzzles");
    tab.jump(scene(&tab).jumps[0]).act(Event::Today(tomorrow));
    assert_eq!(tab.line().cursor(), 1, "one that is under way stays");
}

#[test]
fn the_calendar_marks_days_and_plays_any_past_one() {
    let mut tab = open("view=puzzles");
    let day = |tab: &Tab, number| {
        let day = date(2026, 12, number);
        present::puzzles::day(day, "", tab.record.solved(Puzzle::Daily(day)))
    };
    let third = day(tab.win(), 3).action.unwrap();
    tab.act(third).press("Hint").win().reload();
    assert_eq!(present::page(&tab).heading, "Puzzle of 3 December 2026");
    let icons = [3, 4, 26].map(|number| day(&tab, number).icon);
    assert_eq!(icons, ["helped", "unsolved", "solved"].map(Some));
    assert_eq!(
        (date(2026, 12, 1).weekday(), date(2027, 1, 31).months_on(-1)),
        (1, Some(date(2026, 12, 1)))
    );
}

#[test]
fn the_shared_result_has_the_date_the_tries_and_the_help_but_no_spoiler() {
    let mut tab = open("view=puzzles");
    lose(&mut tab).press("Restart");
    tab.jump(scene(&tab).jumps[0]).press("Restart").win().press("Share result");
    let (text, link) = tab.window.shared.pop().unwrap();
    assert!(text.lines().map(str::trim).eq([
        "Peg Triangle, 26 December 2026 (medium)",
        "🔴",
        "⚪🔴",
        "🔴⚪⚪",
        "🔴🔴⚪🔴",
        "⚪⚪🔴⚪⚪",
        "Pegs left: 3 → 6 → 1",
        "Solved in 3 tries, without help.",
    ]));
    assert_eq!(link, "puzzle=2026-12-26");
    lose(tab.press("Restart")).press("Share result");
    assert_eq!(tab.window.shared, [(text, link)], "a replay changes nothing");
    assert_eq!(tab.press("Restart").win().window.asks_to_keep, 1);

    let mut friend = open("");
    friend.act(Event::Today(date(2026, 12, 27))).follow("puzzle=2026-12-26");
    assert_eq!(friend.problem(), tab.problem());
}

#[test]
fn every_kind_of_help_marks_the_puzzle_at_once_and_for_good() {
    let helps: [fn(&mut Tab) -> &mut Tab; 7] = [
        |tab| tab.press("Hint"),
        |tab| tab.press("Solve").ticks(9),
        |tab| tab.press("Show ways to win"),
        |tab| lose(tab).press("Where did I lose?").says("Jump 1 lost it"),
        |tab| lose(tab).press("Review the jumps").press("Mark the jump"),
        |tab| tab.press("See the solutions").press("Show the answers").says("Solution 1 of"),
        |tab| tab.follow("puzzle=2026-12-26&solution=1").press("Show the answers"),
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let browser = Browser::default();
        help(&mut browser.open("puzzle=2026-12-26"));
        let mut other = browser.open("view=puzzles");
        other.act(Action::Restart).win().says("with help");
        assert_eq!(
            other.record.solved(Puzzle::Daily(other.today)),
            Some(Solved::WithHelp),
            "{index}"
        );
    }
}

#[test]
fn nothing_gives_help_unasked_and_the_first_solve_is_the_one_recorded() {
    let mut tab = open("");
    tab.press("Show ways to win").follow("puzzle=2026-12-26");
    assert!(scene(&tab).badges.is_empty() && present::card(&tab).line.jumps().is_empty());
    lose(&mut tab).press("Review the jumps");
    let seen = tab.status() + &labels(&tab.buttons()).concat();
    assert!(!seen.contains("lost it") && !seen.contains("at jump") && !tab.has("Rewind"), "{seen}");
    assert_eq!(present::page(tab.go(View::Puzzles)).game_map, None);
    assert_eq!(present::solutions::solutions(tab.press("See the solutions")).list, None);
    tab.go(View::Puzzles).press("Restart").win().press("Restart").press("Hint").win();
    assert_eq!(tab.record.solved(Puzzle::Daily(tab.today)), Some(Solved::Alone));
}

#[test]
fn yesterdays_notice_is_gone_from_the_new_days_puzzle() {
    let mut tab = open("view=puzzles");
    tab.win().act(Event::Outcome(Notice::Copied.into()));
    tab.act(Event::Today(date(2026, 12, 27))).says("Leave one peg");
}

#[test]
fn a_daily_says_how_hard_it_is_and_afterwards_what_made_it_a_puzzle() {
    let mut grades = HashMap::new();
    for day in ten_years().take(388) {
        let mut tab = open(&format!("puzzle={day}"));
        let games = 1.0 / Statistics::of(tab.problem(), &mut |_| {}).random_win;
        let said = tab.status();
        let grade = ["Easy.", "Medium.", "Hard."]
            [[15.0, 40.0].iter().filter(|&&least| games.round() >= least).count()];
        assert!(said.ends_with(grade), "{said}");
        *grades.entry(grade).or_insert(0) += 1;
        tab.win().says("Only ");
    }
    assert!(grades.len() == 3 && grades.values().all(|&days| days > 40), "{grades:?}");
    open("view=puzzles").win().says("1 try, without help. Only two of the four first jumps can win. A new puzzle comes at midnight.");
}

#[test]
fn a_dailys_result_names_the_help_of_its_first_solve_once() {
    let (mut helped, mut alone) = (open("view=puzzles"), open("view=puzzles"));
    helped.press("Hint").win().says("Solved, with help. You solved it in 1 try. Only");
    alone.win().press("Restart").press("Hint").press("Hint").win();
    alone.says("Solved, with help. You solved it in 1 try, without help.");
}

#[test]
fn a_result_keeps_the_week_and_leads_to_its_nearest_missed_day() {
    let mut tab = open("puzzle=2026-12-23");
    assert!(tab.win().page().has_calendar && tab.page().game_map.is_none());
    for day in ["last Thursday", "yesterday", "today", "last Tuesday", "last Monday", "last Sunday"]
    {
        assert_eq!(tab.offers(), [&format!("Next puzzle: {day}"), "Share result"]);
        tab.press("Next puzzle").win();
    }
    assert!(matches!(tab.press("Next puzzle").game().puzzle, Some(Puzzle::Graded(..))));
}

#[test]
fn help_is_announced_and_any_solved_day_can_be_shared() {
    let mut tab = open("view=puzzles");
    assert!(
        labels(&tab.buttons()).contains(&"Hint: counts as help".to_owned())
            && !tab.has("Share result")
    );
    let mut later = tab.win().press("Next puzzle").browser().open("puzzle=2026-12-26");
    assert!(
        later.says("Solved before").has("Share result")
            && !labels(&later.buttons()).concat().contains("counts as")
    );
    assert_eq!(date(2027, 3, 1).and_before().nth(1), Some(date(2027, 2, 28)));
}

#[test]
fn the_first_screen_of_a_puzzle_has_its_board_and_its_week_before_the_challenges() {
    let first = present::page(&Browser::default().first_screen("puzzle=2026-12-20"));
    let whole = open("puzzle=2026-12-20").page();
    assert_eq!((&first.panel, &whole.panel), (&Panel::None, &Panel::Puzzles));
    assert_eq!(Page { panel: Panel::Puzzles, progress: whole.progress.clone(), ..first }, whole);
}
