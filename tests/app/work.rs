//! Work for the workers: slow, failed and abandoned.

use peg_triangle::analysis::{Job, Reply, WorkerId};
use peg_triangle::game::*;
use peg_triangle::present::{self, solutions::solutions};
use peg_triangle::solver::Goal;

use crate::tab::*;

/// Side 7 with 17 pegs: enough to need Count, and few enough to be quick.
const LARGE: &str = "side=7&pegs=0000001111111111111111100000";

fn with_slow_worker(link: &str) -> Tab {
    let mut tab = open("");
    tab.worker_is_prompt = false;
    tab.follow(link);
    tab
}

/// Has each running job say that it is still going.
fn report_progress(tab: &mut Tab) -> &mut Tab {
    let tickets: Vec<_> = tab.window.jobs.iter().map(|job| job.1).collect();
    tickets
        .into_iter()
        .fold(tab, |tab, ticket| tab.act(Event::Replied(ticket, Reply::Progress(40))))
}

#[test]
fn side_5_plays_solves_and_lists_with_no_worker() {
    let mut tab = with_slow_worker("jumps=4-1");
    assert_eq!(tab.press("Hint").press("Solve").ticks(12).says("solution 252").window.jobs, []);
    tab.go(View::Solutions).go_to(4_211).says("4,211");
    while !tab.window.jobs.is_empty() {
        tab.fail(0);
    }
    assert_eq!(solutions(&tab).list.unwrap().listing.matching, 6_816);
}

#[test]
fn an_idle_page_gets_the_map_ready_for_solutions_and_for_a_result() {
    for (jumps, view) in
        [("", View::Solutions), (FIRST, View::Play), ("4-1 13-4 10-8 7-9 6-13 1-6", View::Play)]
    {
        let mut tab = open("");
        tab.act(Event::Idle);
        let (before, last) = jumps.rsplit_once(' ').unwrap_or_default();
        tab.play(before).worker_is_prompt = false;
        assert!(tab.play(last).go(view).map().is_some(), "{jumps}");
    }
}

#[test]
fn work_that_nobody_asked_for_fails_in_silence_and_only_once() {
    let mut tab = with_slow_worker("");
    tab.act(Event::Idle).fail(0).press("Hint").play("4-1 9-2").press("Hint");
    assert_eq!((tab.page().warning, &tab.window.jobs[..]), (None, &[][..]));
}

#[test]
fn a_receipt_from_storage_is_news_only_if_it_differs() {
    for (room, has_rival, is_other) in
        [(None, false, false), (Some(0), false, true), (None, true, true)]
    {
        let mut tab = open("puzzle=2026-12-26");
        if has_rival {
            tab.browser().set("peg-triangle.2.tries.2026-12-26", "5");
        }
        let jump = tab.line().position().jumps().next().unwrap();
        tab.browser().set_room(room);
        let (mut state, drop) =
            (State::clone(&tab), Touch::Drop { from: jump.from(), to: jump.to() });
        let effects = reduce(&mut state, drop.into());
        let receipt = effects.into_iter().find_map(|effect| tab.window.perform(effect)).unwrap();
        assert_eq!(is_news(&state, &receipt.into()), is_other);
    }
}

#[test]
fn a_failure_is_said_and_any_way_of_asking_again_tries_again() {
    for (again, words) in
        [("Try again", "can still win"), ("Hint", "Try the peg"), ("Solve", "Jump 1 of 19")]
    {
        let mut tab = with_slow_worker("side=6");
        tab.press("Hint").says("Working it out").fail(0);
        assert!(!tab.status().contains("Working") && tab.warning().contains("solver stopped"));
        assert_eq!(tab.press(again).answer_all().says(words).warning(), "");
    }
    let mut tab = with_slow_worker("view=setup");
    tab.act(Edit::Paste(FIVE.into())).fail(0).act(Edit::Paste(FIVE.into()));
    assert_eq!(written(tab.answer_all().line().jumps()), FIVE);
}

#[test]
fn a_preview_that_comes_late_stays_out_of_play() {
    assert!(with_slow_worker("side=6&view=solutions").go(View::Play).answer_all().shows_game());
}

#[test]
fn a_filtered_link_gives_no_total_until_it_has_its_own() {
    let mut tab = with_slow_worker("view=solutions&family=2");
    assert_eq!(solutions(&tab).summary, "Looking…");
    assert!(!tab.status().contains("6,816") && !tab.has("Download"));
    assert!(solutions(tab.answer_all()).summary.starts_with("1,968 of"));
}

#[test]
fn a_solution_stays_in_the_address_while_it_cannot_be_shown() {
    let mut tab = with_slow_worker("solution=5&family=2");
    while !tab.window.jobs.is_empty() {
        tab.fail(0);
    }
    assert!(tab.link().contains("solution=5") && tab.link().contains("family=2"));

    let mut tab = open("side=7&solution=5");
    assert_eq!(tab.says("Count the solutions").offers(), ["Count the solutions"]);
    assert!(tab.go(View::Play).go(View::Solutions).link().contains("solution=5"));
}

#[test]
fn count_waits_to_be_asked_shows_progress_and_can_be_cancelled() {
    let mut tab = with_slow_worker(&format!("{LARGE}&view=solutions"));
    assert_eq!(tab.window.jobs, []);
    assert_eq!(present::page(report_progress(tab.press("Count"))).waiting, Some(40));
    assert_eq!((tab.act(Action::Cancel).window.stops, tab.window.jobs.len()), (1, 0));
    tab.press("Count").answer_all().says("Solution 1 of");
}

#[test]
fn closing_explore_leaves_a_count_running_and_cancel_there_stops_all_work() {
    let mut tab = with_slow_worker(&format!("{LARGE}&drawer=about"));
    report_progress(tab.press("Count")).go(View::Solutions);
    assert!(matches!(tab.window.jobs[..], [(WorkerId::Counts, _, Job::SlowCount(_))]));
    assert_eq!(report_progress(tab.press("Explore")).act(Action::Cancel).window.jobs, []);
}

#[test]
fn a_count_survives_a_change_of_goal_and_back() {
    let mut tab = open(&format!("{LARGE}&view=solutions"));
    let total = tab.press("Count").total().unwrap();
    let last = tab.line().end().pegs().next().unwrap();
    assert_eq!(tab.act(Edit::Goal(Goal::Hole(last))).offers(), ["Count the solutions"]);
    assert_eq!((tab.act(Action::Undo).total(), tab.window.stops), (Some(total), 0));
}

#[test]
fn abandoned_work_is_stopped_and_never_holds_up_a_hint() {
    let mut tab = with_slow_worker(&format!("{LARGE}&drawer=about"));
    assert!(matches!(tab.window.jobs[..], [(_, _, Job::Statistics(_))]));
    tab.go(View::Play).press("Hint");
    assert!(matches!(tab.window.jobs[..], [(_, _, Job::Advice(_))]));
}

#[test]
fn scrolling_does_not_stop_the_worker_that_holds_the_count() {
    let mut tab = with_slow_worker("side=6&view=solutions");
    tab.answer_all().act(Browse::NeedRows(500..540)).act(Browse::NeedRows(900..940));
    assert_eq!(tab.number(), Some(1), "what is on show stays meanwhile");
    assert_eq!((tab.answer_all().listing().unwrap().first_row, tab.window.stops), (900, 0));
}

#[test]
fn a_late_answer_is_not_taken_for_the_current_one() {
    let mut tab = with_slow_worker("side=6");
    let (ticket, reply) = tab.press("Solve").window.work(0);
    tab.play("6-1").press("Solve").act(Event::Replied(ticket, reply));
    assert!(tab.shows_game());
    assert!(tab.answer_all().ticks(1).played().starts_with("6-1 "));
}

#[test]
fn solve_on_side_7_is_sure_without_a_count() {
    let mut tab = open("side=7&start=4&goal=2&jumps=6-4,12-5,13-6,20-9,26-13,17-19");
    tab.press("Solve").says("Jump 6 of 26");
    assert!(tab.problem().goal.is_met(tab.line().end()));
}

#[test]
fn cancelling_a_check_leaves_a_count_running() {
    let mut tab = with_slow_worker(&format!("{LARGE}&view=solutions"));
    tab.press("Count").act(Browse::CheckFile).act(Action::Cancel);
    assert!(matches!(tab.window.jobs[..], [(WorkerId::Counts, _, Job::SlowCount(_))]));
}

#[test]
fn a_count_goes_on_through_every_view() {
    let mut tab = with_slow_worker(&format!("{LARGE}&view=solutions"));
    let ticket = tab.press("Count").window.jobs[0].1;
    for view in [View::Puzzles, View::Learn, View::Setup, View::Puzzles] {
        assert_eq!(report_progress(&mut tab).go(view).window.jobs[0].1, ticket);
    }
    assert!(tab.answer_all().go(View::Solutions).total() > Some(0));
}
