//! Two tabs do anything at all, in any order, with a worker that is late and unreliable.

use std::fmt::Debug;

use fastrand::Rng;
use peg_triangle::analysis::{Pick, Reply};
use peg_triangle::game::*;
use peg_triangle::present;

use crate::tab::*;

pub const LINKS: [&str; 12] = [
    "lesson=search",
    "jumps=4-1,6-4",
    "puzzle=2026-12-26&jumps=1-6,7-2",
    "",
    "start=1&goal=1",
    "solution=4211&step=5",
    "solution=9&family=2&moves=11",
    "side=4&jumps=7-2",
    "side=6&pegs=000000111101111011110&view=solutions",
    "puzzle=moves-9",
    "lesson=win&page=9",
    "side=99",
];

/// Any button on the screen, any touch on the board or the map, or any key.
pub fn any_action(tab: &Tab, rng: &mut Rng) -> Action {
    let scene = tab.page().scene.unwrap_or_else(|| scene(&open("")));
    let hole = rng.choice(scene.position.triangle().holes()).unwrap();
    let views = [View::Play, View::Play, View::Puzzles, View::Solutions, View::Learn, View::Setup];
    let mut actions: Vec<Action> = vec![
        Action::Undo,
        Action::Redo,
        Action::Seek(rng.usize(..14)),
        Action::Cancel,
        Action::Go(Place::View(rng.choice(views).unwrap())),
        Action::Go(Place::View(rng.choice(views).unwrap())),
        Event::Tick.into(),
        Edit::Discard.into(),
    ];
    if scene.is_choosing {
        actions.extend(vec![Touch::Tap(hole).into(); 4]);
    }
    match tab.view() {
        View::Setup => actions
            .extend([FIVE, &format!("{FIRST}\n{TAUGHT}")].map(|it| Edit::Paste(it.into()).into())),
        View::Solutions => actions.extend(
            [
                Browse::Pick(Pick::Number(rng.u64(..9_000))),
                Browse::NeedRows(rng.u64(6_800..6_830)..6_830),
                crate::map::point_at(tab, rng.usize(..400)).unwrap_or(Browse::Count),
                Browse::ShowList(rng.bool()),
            ]
            .map(Action::from),
        ),
        _ => {}
    }
    // The larger boards are slow to solve.
    let buttons = tab
        .buttons()
        .into_iter()
        .filter(|it| !it.label.contains("21 holes") && !it.label.contains("28 holes"));
    actions.extend(buttons.filter_map(|button| button.action).filter(|_| rng.bool()).take(14));
    let drops = scene.jumps.iter().map(|jump| Touch::Drop { from: jump.from(), to: jump.to() });
    actions.extend(drops.cycle().take(10).map(Action::from));
    rng.choice(actions).unwrap()
}

#[test]
fn nothing_waits_for_ever() {
    for seed in 0..25 {
        let mut rng = Rng::with_seed(seed);
        let browser = Browser::default();
        let mut tabs = [browser.open(""), browser.open("")];
        let mut late = [Vec::new(), Vec::new()];
        for _ in 0..150 {
            let which = usize::from(rng.u8(..4) == 0);
            let (tab, late) = (&mut tabs[which], &mut late[which]);
            tab.worker_is_prompt = false;
            let job = rng.choice(0..tab.window.jobs.len());
            match (rng.u8(..20), job) {
                (0, _) => _ = tab.follow(rng.choice(LINKS).unwrap()),
                (1, _) => _ = tab.back(rng.choice([3, 1, 1, -1, -2]).unwrap()),
                (2, _) => {
                    // A page's workers end with it.
                    late.clear();
                    tab.reload();
                }
                (3, _) => _ = tab.sync(),
                (4, Some(job)) => _ = tab.fail(job),
                (5..=7, Some(job)) => late.push(tab.window.work(job)),
                (8 | 9, _) if !late.is_empty() => {
                    let (ticket, reply) = late.swap_remove(rng.usize(..late.len()));
                    tab.act(Event::Replied(ticket, Reply::Progress(50)));
                    tab.act(Event::Replied(ticket, reply));
                }
                _ => _ = tab.act(any_action(tab, &mut rng)),
            }
            // Whatever the state, it can be drawn.
            let _ = (tab.buttons(), present::card(tab));
            let watched = tab.board().watched.as_ref();
            assert!(watched.is_none_or(|(line, _)| line.start() == tab.problem().start));
            assert_eq!(tab.setup.as_ref().is_some(), tab.view() == View::Setup, "seed {seed}");
        }

        for (tab, late) in tabs.iter_mut().zip(late) {
            for (ticket, reply) in late {
                tab.act(Event::Replied(ticket, reply));
            }
            tab.answer_all().act(Action::Dismiss).answer_all();
            let drawn = format!("{} {:?}", tab.status(), present::report::check(tab));
            assert!(!drawn.contains('…') && !drawn.contains("Working"), "seed {seed}: {drawn}");
            let is_offered = tab.has("Show the link’s jumps") || !tab.offers_solutions();
            assert!(tab.board().awaited.is_none() || is_offered, "seed {seed}");
            assert!(!tab.work.has_failed(), "seed {seed}");
            let (link, position) = (tab.link(), tab.game().line.position());
            tab.reload().answer_all();
            assert_eq!(tab.game().line.position(), position, "seed {seed}: {link}");
        }
    }
}

/// All that is drawn, once the line is paused and any passing message has gone.
fn drawn(tab: &mut Tab) -> impl PartialEq + Debug + use<> {
    tab.act(Play::Pause).act(Action::Search(Searching::Pause)).act(Action::Dismiss);
    let solutions = (tab.view() == View::Solutions).then(|| present::solutions::solutions(tab));
    let picture = tab.run().map(|run| present::search::picture(&run, tab.search().unwrap()).thread);
    // The list asks for its rows again when it is drawn.
    let list = solutions.as_ref().and_then(|it| it.list.as_ref()).map(|it| (it.selected, it.shown));
    let solutions = solutions.map(|it| present::solutions::SolutionsView { list: None, ..it });
    (tab.link(), tab.page(), tab.groups(), solutions, list, picture)
}

/// Runs `check` in each state that random play reaches.
fn in_any_state(check: impl Fn(&mut Tab)) {
    for seed in 0..std::env::var("SEEDS").map_or(30, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let (mut rng, mut tab) = (Rng::with_seed(seed), Browser::with_seed(seed).open(""));
        for _ in 0..60 {
            let hole = rng.choice(tab.line().start().triangle().holes()).unwrap();
            match rng.u8(..16) {
                0 => tab.follow(rng.choice(LINKS).unwrap()),
                1 => tab.back(rng.choice([2, 1, -1]).unwrap()),
                2 => tab.act(Touch::Tap(hole)),
                _ => tab.act(any_action(&tab, &mut rng)),
            };
            check(&mut tab);
        }
    }
}

#[test]
fn a_look_at_another_tab_changes_no_screen() {
    in_any_state(|tab| {
        let (view, before) = (tab.view(), drawn(tab));
        for other in [View::Play, View::Puzzles, View::Solutions, View::Learn] {
            if other != view && view != View::Setup {
                assert_eq!(drawn(tab.go(other).go(view)), before);
            }
        }
    });
}

#[test]
fn a_reload_changes_no_screen() {
    in_any_state(|tab| {
        let (has_file, before) = (tab.work.slots.check.request().is_some(), drawn(tab));
        let after = drawn(tab.reload());
        if !has_file {
            assert_eq!(after, before);
        }
    });
}
