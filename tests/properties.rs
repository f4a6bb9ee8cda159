//! Seeded runs of random actions and random links.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;

use common::player::Player;
use common::*;
use fastrand::Rng;
use peg_triangle::game::analysis::{Filter, Pick};
use peg_triangle::game::{Action, Drawer, State, Tool, View};
use peg_triangle::notation::Notation;
use peg_triangle::solver::Goal;

fn random_action(state: &State, rng: &mut Rng) -> Action {
    let position = state.position();
    let hole = rng.choice(position.triangle().holes()).unwrap();
    if rng.u8(..5) < 2
        && let Some(jump) = rng.choice(position.jumps().collect::<Vec<_>>())
    {
        return Action::Jump(jump);
    }
    if let Some(action) =
        rng.choice(state.offers()).map(|offer| offer.action).filter(|_| rng.bool())
    {
        return action;
    }
    let actions = [
        Action::Undo,
        Action::Redo,
        Action::Restart,
        Action::Seek(rng.usize(..16)),
        Action::Recover,
        Action::SetGoal([Goal::Anywhere, Goal::Hole(hole)][rng.usize(..2)]),
        Action::Hint,
        Action::Rewind,
        Action::Solve,
        Action::RewindAndSolve,
        Action::Pause,
        Action::Resume,
        Action::Tick,
        Action::Scrub(rng.usize(..16)),
        Action::StopWatching,
        Action::TakeOver,
        Action::Practise,
        Action::Peek,
        Action::Pick(Pick::Random(rng.u64(..))),
        Action::Pick(Pick::Before(rng.u64(..3))),
        Action::Shortest,
        Action::Filter(Filter { opening: state.line().played().to_vec(), ..Filter::default() }),
        Action::Scroll(rng.u64(..100)),
        Action::Drawer(rng.choice([Drawer::About, Drawer::TakeAway])),
        Action::Tool(rng.choice([Tool::Start, Tool::Goal, Tool::Pegs]).unwrap()),
        Action::Choose(hole),
        Action::SetTriangle(triangle(rng.u8(4..=5))),
        Action::Paste(FIRST[..rng.usize(..FIRST.len())].to_owned(), Notation::FromOne),
        Action::Show(rng.choice([View::Play, View::Solutions, View::Setup]).unwrap()),
    ];
    rng.choice(actions).unwrap()
}

#[test]
fn after_any_actions_the_lines_are_legal_and_the_link_and_record_reopen_them() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut player = Player::open("");
        for _ in 0..150 {
            let action = random_action(&player, &mut rng);
            player.act(action.clone());
            let context = format!("seed {seed}, after {action:?}, at {}", player.link());

            replay(player.problem().start, player.game().line.jumps());
            replay(player.problem().start, player.line().jumps());
            assert!(!player.status().is_empty(), "{context}");
            assert_eq!(player.scene().position, player.position());

            let reopened = Player::open(&player.link());
            assert_eq!((reopened.link(), reopened.alert_text()), (player.link(), ""), "{context}");
            assert_eq!(reopened.line(), player.line(), "{context}");
            assert_eq!(reopened.game().line.played(), player.game().line.played(), "{context}");
            assert_eq!(
                State::resume(&player.record()).game().line,
                player.game().line,
                "{context}"
            );
        }
    }
}

#[test]
fn any_fragment_opens_to_a_link_that_reads_cleanly() {
    let keys = "side start pegs goal jumps own solution step slips opening moves family view x";
    let values = "0 1 4 5 13 16 any solutions setup 4-1,6-4 4-1,4-1 - é %ff 110000000000000 18446744073709551615";
    let mut rng = Rng::with_seed(5);
    for _ in 0..2_000 {
        let count = rng.usize(..5);
        let mut word =
            |words: &'static str| rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap();
        let fields: Vec<_> =
            (0..count).map(|_| format!("{}={}", word(keys), word(values))).collect();
        let link = Player::open(&fields.join("&")).link();
        let reopened = Player::open(&link);
        assert_eq!((reopened.link(), reopened.alert_text()), (link, ""), "{fields:?}");
    }
}
