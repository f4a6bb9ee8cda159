//! Two tabs do anything at all, in any order, with a worker that is late and unreliable.

use fastrand::Rng;
use peg_triangle::analysis::{Pick, Reply};
use peg_triangle::game::*;
use peg_triangle::present;

use crate::tab::*;

const LINKS: [&str; 9] = [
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
fn any_action(tab: &Tab, rng: &mut Rng) -> Action {
    let scene = present::scene(tab);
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
                Browse::Spot { spot: rng.usize(..400), starts_drag: rng.bool() },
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

/// Whether `kept` is `made`, or has grown out of it.
fn holds(kept: &Game, made: &Game) -> bool {
    kept.line.start() == made.line.start() && kept.line.jumps().starts_with(made.line.jumps())
}

/// Acts, and notes what the player has now made and what they have given up on purpose.
fn act(tab: &mut Tab, action: Action, made: &mut Vec<Game>) {
    let before = tab.game().clone();
    let toggles = matches!(action, Action::Touch(Touch::Tap(_)))
        && tab.view() == View::Setup
        && tab.setup.tool.marks_pegs();
    let unedits = matches!(action, Action::Undo | Action::Redo) && tab.view() == View::Setup;
    let jumps = matches!(action, Action::Touch(Touch::Drop { .. }));
    let after = tab.act(action).game().clone();
    let branched_mid_game = jumps
        && !holds(&after, &before)
        && before.line.jumps().len() <= before.line.cursor() + 2
        && after.line.played().starts_with(before.line.played())
        && !before.line.clone().at_end().is_over();
    if branched_mid_game || ((toggles || unedits) && before.line.jumps().is_empty()) {
        made.retain(|game| !holds(&before, game));
    }
    if (jumps || toggles) && after != before && after.is_worth_keeping() {
        made.push(after);
    }
}

#[test]
fn no_game_is_lost_and_nothing_waits_for_ever() {
    for seed in 0..25 {
        let mut rng = Rng::with_seed(seed);
        let browser = Browser::default();
        let mut tabs = [browser.open(""), browser.open("")];
        let (mut made, mut late) = (Vec::new(), [Vec::new(), Vec::new()]);
        for step in 0..150 {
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
                _ => act(tab, any_action(tab, &mut rng), &mut made),
            }
            // Whatever the state, it can be drawn.
            let _ = (tab.buttons(), present::card(tab));
            assert!(tab.board.watched().is_none_or(|line| line.start() == tab.problem().start));
            assert_eq!(tab.board.exercise().is_some(), tab.view() == View::Learn, "seed {seed}");
            if step % 10 == 9 {
                let stored = browser.stored_games();
                let lost = made.iter().find(|game| !stored.iter().any(|kept| holds(kept, game)));
                assert_eq!(lost, None, "seed {seed}, by step {step}");
            }
        }

        for (tab, late) in tabs.iter_mut().zip(late) {
            for (ticket, reply) in late {
                tab.act(Event::Replied(ticket, reply));
            }
            tab.answer_all().act(Action::Dismiss).answer_all();
            let drawn = format!("{} {:?}", tab.status(), present::check::check(tab));
            assert!(!drawn.contains('…') && !drawn.contains("Working"), "seed {seed}: {drawn}");
            assert_eq!((tab.board.awaited(), tab.work.has_failed()), (None, false), "{seed}");
            let (link, position) = (tab.link(), tab.game().line.position());
            tab.reload().answer_all();
            assert_eq!(tab.game().line.position(), position, "seed {seed}: {link}");
        }
    }
}
