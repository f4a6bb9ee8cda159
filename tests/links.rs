//! Links and the stored record.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;

use common::player::Player;
use common::*;
use peg_triangle::game::{Action, Settings, Speed, State, View, may_overwrite};
use peg_triangle::notation::Notation;

#[test]
fn links_open_and_are_written_back_in_full() {
    for (link, written) in [
        ("", "start=1&goal=1"),
        ("utm=1&utm=2", "start=1&goal=1"),
        ("start=4", "start=4&goal=4"),
        ("start=5", "start=5&goal=any"),
        ("start=8", "start=8&goal=any"),
        ("start=9", "start=9&goal=any"),
        ("side=4", "side=4&start=2&goal=any"),
        ("side=5&view=play", "start=1&goal=1"),
        ("side=6&start=5", "side=6&start=5&goal=5"),
        ("side=7", "side=7&start=2&goal=any"),
        ("pegs=011111111111111", "start=1&goal=any"),
        ("pegs=101011111111111", "pegs=101011111111111&goal=any"),
        ("START=4&Goal=ANY&jumps=1-4%2C6-1,", "start=4&goal=any&jumps=1-4,6-1"),
        ("jumps=4-1,6-4&step=2", "start=1&goal=1&jumps=4-1,6-4"),
        ("jumps=4-1,6-4&step=0", "start=1&goal=1&jumps=4-1,6-4&step=0"),
        ("solution=6,816&step=0", "start=1&goal=1&solution=6816"),
        (
            "view=play&step=3&solution=9&jumps=6-1",
            "start=1&goal=1&jumps=6-1&solution=9&step=3&view=play",
        ),
        (
            "solution=1&family=8&moves=10&opening=6-1",
            "start=1&goal=1&solution=1&opening=6-1&moves=10&family=8",
        ),
        (
            "side=7&solution=422164782932465379",
            "side=7&start=2&goal=any&solution=422164782932465379",
        ),
        ("jumps=4-1,9-2&step=1&own=4-1", "start=1&goal=1&jumps=4-1,9-2&step=1&own=4-1"),
    ] {
        let player = Player::open(link);
        assert_eq!((&*player.link(), player.alert_text()), (written, ""), "{link}");
    }
}

#[test]
fn filters_never_change_what_a_number_means() {
    let player = Player::open("solution=4211&step=13&opening=4-1&moves=10");
    assert_eq!((&*player.played(), player.view), (NO_4211, View::Solutions));
}

#[test]
fn a_bad_link_names_the_cause_and_leaves_a_playable_board() {
    for (link, cause) in [
        ("side=8", "“side” must be a number from 4 to 7, not “8”"),
        ("start=16", "“start” must be a number from 1 to 15"),
        ("goal=0", "“goal” must be a number from 1 to 15"),
        ("start=1&start=2", "“start” appears twice"),
        ("start=1&pegs=011111111111111", "both “start” and “pegs”"),
        ("side=6&pegs=011111111111111", "each of the 21 holes"),
        ("pegs=0111111111111x1", "a 0 or 1"),
        ("jumps=4-1&step=2", "“step” must be a number from 0 to 1"),
        ("solution=0", "“solution” must be a number from 1 up"),
        ("solution=abc1", "“solution” must be"),
        ("solution=99999999999999999999", "“solution” must be"),
        ("solution=6817", "no solution 6,817: this problem has 6,816"),
        ("view=solutions&family=9", "no family 9: this problem has 8"),
        ("moves=14", "“moves” must be"),
        ("view=<b>", "not “<b>”"),
        (&format!("jumps={}", "4-1,".repeat(100_000)), "over the limit"),
    ] {
        let mut player = Player::open(link);
        assert!(player.alert_text().contains(cause), "{}", player.alert_text());
        assert_eq!(player.play("4-1").played(), "4-1");
    }
}

#[test]
fn an_illegal_jump_keeps_those_before_it() {
    for (jumps, cause) in
        [("7-9", "starts from an empty hole"), ("1-2", "is not a jump"), ("é", "is not a jump")]
    {
        let player = Player::open(&format!("jumps=4-1,6-4,1-6,7-2,{jumps},10-3&step=6"));
        assert_eq!(player.played(), "4-1 6-4 1-6 7-2");
        assert!(player.alert_text().starts_with("Jump 5") && player.alert_text().contains(cause));
    }
}

#[test]
fn back_changes_the_view_and_keeps_the_game() {
    let mut player = Player::open("jumps=4-1,6-4");
    player.act(Action::Revisit("start=1&goal=1&solution=7".to_owned()));
    assert_eq!(player.link(), "start=1&goal=1&jumps=4-1,6-4&solution=7");
    player.act(Action::Revisit("start=4&goal=4".to_owned()));
    assert_eq!(player.link(), "start=1&goal=1&jumps=4-1,6-4");
}

/// As version 1 stores it. Every later release must open it whole.
const RECORD: &str =
    "version=1&notation=bell&counts=1&speed=0.5&side=6&start=4&goal=any&jumps=1-4,6-1&step=1";

#[test]
fn a_version_1_record_opens_whole() {
    let state = State::resume(RECORD);
    assert_eq!(
        state.settings,
        Settings { notation: Notation::Bell, show_counts: true, speed: Speed::Half }
    );
    assert_eq!(state.link(), "side=6&start=4&goal=any&jumps=1-4,6-1&step=1");
    assert_eq!(state.record(), RECORD);
}

#[test]
fn only_the_players_own_change_replaces_the_stored_game() {
    let mut player = Player::default();
    player.state = State::resume(RECORD);
    player
        .act(Action::Open("jumps=4-1".to_owned()))
        .act(Action::Hint)
        .act(Action::Solve)
        .watch_to_the_end();
    assert_eq!(player.act(Action::StopWatching).record(), RECORD);
    assert!(player.play("6-4").record().ends_with("speed=0.5&start=1&goal=1&jumps=4-1,6-4"));
}

#[test]
fn a_reload_while_watching_keeps_undone_jumps() {
    let mut player = Player::open("jumps=4-1,6-4");
    let link = player.act(Action::Undo).act(Action::Solve).link();
    player.state = State::resume(&player.record());
    player.act(Action::Open(link)).act(Action::StopWatching);
    assert_eq!(player.act(Action::Redo).played(), "4-1 6-4");
}

#[test]
fn corrupt_and_newer_records_give_a_fresh_game_and_only_the_newer_is_kept() {
    for (stored, overwritten) in
        [("", true), ("{\"%ff", true), ("version=1&side=99", true), ("version=2&start=4", false)]
    {
        assert_eq!(State::resume(stored).record(), State::default().record());
        assert_eq!(may_overwrite(stored), overwritten);
    }
}
