//! Work for the worker: slow, failed and abandoned.

use peg_triangle::analysis::{Job, Reply};
use peg_triangle::game::*;
use peg_triangle::present::{self, solutions};

use crate::tab::*;

/// Side 7 with 17 pegs: enough to need Count, and few enough to be quick.
const LARGE: &str = "side=7&pegs=0000001111111111111111100000";

fn with_slow_worker(link: &str) -> Tab {
    let mut tab = open("");
    tab.worker_is_prompt = false;
    tab.follow(link);
    tab
}

#[test]
fn side_5_plays_solves_and_lists_with_no_worker() {
    let mut tab = with_slow_worker("jumps=4-1");
    tab.act(Play::Hint).act(Playback::Solve).ticks(12).says("Solution 1 of 6,816");
    tab.go(View::Solutions).act(Browse::GoTo("4211".into())).says("4,211").go(View::Setup);
    assert_eq!(tab.act(Play::NextPuzzle(Grade::Hard)).jobs, []);
}

#[test]
fn a_failure_is_said_and_can_be_tried_again() {
    let mut tab = with_slow_worker("side=6");
    tab.act(Play::Hint).says("Working it out").fail(0);
    assert!(!tab.status().contains("Working") && present::trouble(&tab).unwrap().can_retry);
    tab.act(Action::Retry).answer_all().says("can still be reached");
    assert_eq!(tab.trouble(), "");
}

#[test]
fn pressing_load_again_tries_again() {
    let mut tab = with_slow_worker("view=setup");
    tab.act(Edit::Paste(FIVE.into())).fail(0).act(Edit::Paste(FIVE.into()));
    tab.answer_all().says("Read five jumps");
}

#[test]
fn a_preview_that_comes_late_stays_out_of_play() {
    let mut tab = with_slow_worker("side=6&view=solutions");
    while tab.board.awaited().is_none() {
        let (ticket, reply) = tab.run(0);
        tab.act(Event::Replied(ticket, reply));
    }
    assert!(tab.go(View::Play).answer_all().board.watch().is_none());
}

#[test]
fn a_solution_stays_in_the_address_while_it_cannot_be_shown() {
    let mut tab = with_slow_worker("solution=5&family=2");
    while !tab.jobs.is_empty() {
        tab.fail(0);
    }
    assert!(tab.link().contains("solution=5") && tab.link().contains("family=2"));

    let mut tab = open("side=7&solution=5");
    assert_eq!(tab.says("Count this board").offers(), ["Count the solutions"]);
    present::card(&tab);
    assert!(tab.go(View::Play).link().contains("solution=5"));
}

#[test]
fn count_waits_to_be_asked_shows_progress_and_can_be_cancelled() {
    let mut tab = with_slow_worker(&format!("{LARGE}&view=solutions"));
    assert_eq!(tab.jobs, []);
    let ticket = tab.take("Count").act(Browse::Count).jobs[0].1;
    tab.act(Event::Replied(ticket, Reply::Progress(40)));
    assert_eq!(present::controls(&tab).waiting, Some(40));
    assert_eq!((tab.act(Action::Cancel).stops, tab.jobs.len()), (1, 0));
    tab.take("Count").answer_all().says("Solution 1 of");
}

#[test]
fn a_count_survives_a_change_of_goal_and_back() {
    let mut tab = open(&format!("{LARGE}&view=solutions"));
    let total = tab.take("Count").total().unwrap();
    let last = tab.line().end().pegs().next().unwrap();
    tab.act(Edit::Goal(peg_triangle::solver::Goal::Hole(last)));
    assert_eq!(tab.offers(), ["Count the solutions"]);
    assert_eq!((tab.act(Action::Undo).total(), tab.stops), (Some(total), 0));
}

#[test]
fn abandoned_work_is_stopped_and_never_holds_up_a_hint() {
    let mut tab = with_slow_worker(&format!("{LARGE}&drawer=about"));
    assert!(matches!(tab.jobs[..], [(Lane::Tables, _, Job::About(_))]));
    tab.go(View::Play).act(Play::Hint);
    assert!(matches!(tab.jobs[..], [(Lane::Coach, _, Job::Advise(_))]));
    assert_eq!(tab.stops, 1);
}

#[test]
fn scrolling_does_not_stop_the_worker_that_holds_the_count() {
    let mut tab = with_slow_worker("side=6&view=solutions");
    tab.answer_all().act(Browse::NeedRows(500)).act(Browse::NeedRows(900)).answer_all();
    assert_eq!((solutions::panel(&tab).list.unwrap().page.unwrap().first, tab.stops), (900, 0));
}

#[test]
fn a_late_answer_is_not_taken_for_the_current_one() {
    let mut tab = with_slow_worker("side=6");
    let (ticket, reply) = tab.act(Playback::Solve).run(0);
    tab.play("6-1").act(Playback::Solve).act(Event::Replied(ticket, reply));
    assert!(tab.board.watch().is_none());
    assert!(tab.answer_all().ticks(1).played().starts_with("6-1 "));
}

#[test]
fn solve_on_side_7_is_sure_without_a_count() {
    let mut tab = open("side=7&start=4&goal=2&jumps=6-4,12-5,13-6,20-9,26-13,17-19");
    tab.act(Playback::Solve).says("A solution");
    assert!(tab.problem().goal.is_met(tab.line().end()));
}

#[test]
fn a_refused_share_is_said() {
    let mut tab = open("");
    tab.act(Event::ErrandEnded { errand: Errand::Share, done: false });
    assert!(tab.trouble().contains("didn’t allow sharing"));
}
