//! Reading pasted text.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;

use common::player::Player;
use common::*;
use fastrand::Rng;
use peg_triangle::game::{Action, View};
use peg_triangle::notation::{MAX_BYTES, Notation, Pasted, ReadError, read, write_bits};
use peg_triangle::solver::{Jump, Position};

fn read_classic(text: &str) -> Result<Pasted, ReadError> {
    read(text, triangle(5), Notation::FromOne)
}

/// Writes each jump by `template`: F, O and T are its holes, and N is its step.
fn written(jumps: &[Jump], notation: Notation, template: &str, separator: &str) -> String {
    let lines = jumps.iter().zip(1..).map(|(jump, step): (_, u8)| {
        (template.replace("{F}", &notation.hole(jump.from())))
            .replace("{O}", &notation.hole(jump.over()))
            .replace("{T}", &notation.hole(jump.to()))
            .replace("{N}", &step.to_string())
    });
    lines.collect::<Vec<_>>().join(separator)
}

#[test]
fn every_form_in_every_notation_reads_as_the_same_game() {
    let templates = [
        "{F}-{T}",
        "{F} {T}",
        "{F},{T}",
        "{F}:{T}",
        "{F}x{T}",
        "{F} – {T}",
        "{F} => {T}",
        "{F}→{T}",
        "{F}/{T}",
        "\"{F}-{T}\"",
        "- {F} to {T}",
        "• {F} ⟶ {T}",
        "({F}, {O}, {T})",
        "[{F},{T},{O}]",
        "{F}-{O}-{T}",
        "{N}. {F}-{T}",
        "{N}) {F} {T}",
        "Step {N}: {F} to {T}",
        "#{N} {F}-{T}",
        "{N}\t{F}\t{T}",
        "1. {F}-{T}",
        "Move {N} - {F} over {O} into {T}",
        "({N}) {F} over {O}",
        "{F} jumps {O}",
        "{T} <- {F}",
        "{T} ← {F}",
        "to {T} from {F}",
        "Move {N}: {F} to {T} (9 pegs left)",
        "{F} over {O} into {T}. Remove {O}.",
        "{F} to {T}, removing {O}",
        "Lift peg {F} and set it down in hole {T}.",
        "{\"from\": \"{F}\", \"to\": \"{T}\"}",
    ];
    let frames = [
        "{}",
        "\u{feff}How I won in 13 jumps\n\n{}\n",
        "Solution 4,211 of 6,816: {}",
        "# From 1 to 1\n----------\n{}",
        "Saved 2026-12-25\n{}\n\nThat left 1 peg!",
        "1 to 1 in 12 moves:\n{}",
    ];
    let game = jumps(NO_4211);
    for notation in Notation::ALL {
        for template in templates {
            for separator in [" ", ", ", "; ", "\n", "\r", "\r\n\r\n"] {
                for frame in frames {
                    let plain = frame.replace("{}", &written(&game, notation, template, separator));
                    for form in [plain.to_uppercase(), plain] {
                        let pasted =
                            read_classic(&form).unwrap_or_else(|error| panic!("{error}\n{form}"));
                        assert_eq!(
                            (pasted.start, &pasted.jumps),
                            (classic().start, &game),
                            "{form}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn chains_and_totals() {
    for form in [
        "4-1, 6-4, 1-6, 7-2, 10-3, 12-5, 14-12, 11-13-6, 3-10, 15-6-4-1",
        "4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13-6 3-10 15-6-4-1 (10)",
        "1. 4>1\n2. 6>4\n3. 1>6\n4. 7>2\n5. 10>3\n6. 12>5\n7. 14>12\n8. 11>13>6\n9. 3>10\n10. 15>6>4>1",
        "A3-A1, C3-A3, A1-C3, A4-A2, D4-B2, B5-B3, D5-B5, A5-C5-C3, B2-D4, E5-C3-A3-A1 (13 jumps, 10 moves)",
    ] {
        assert_eq!(
            read_classic(form).map(|pasted| text(&pasted.jumps)),
            Ok(FIRST.to_owned()),
            "{form}"
        );
    }
}

#[test]
fn positions_as_bits_and_drawings() {
    for form in [
        "011011101111110",
        "Position 3: '011011101111110'",
        "0 11 011 1011 11110",
        "[0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0]",
        "0/11/011/1011/11110",
        "Table 12\r\n\r\n    .\r\n   X X\r\n\r\n  . X X\r\n X . X X\r\nX X X X .\r\n",
        "o\nx x\no x x\nx o x x\nx x x x o",
        ".\no o\n. o o\no . o o\no o o o .",
        "○\n● ●\n○ ● ●\n● ○ ● ●\n● ● ● ● ○",
    ] {
        let pasted = read_classic(form).unwrap_or_else(|error| panic!("{error}\n{form}"));
        assert_eq!(
            (&*write_bits(pasted.start), pasted.jumps.len()),
            ("011011101111110", 0),
            "{form}"
        );
    }
}

#[test]
fn refusals_name_the_jump_and_the_reason() {
    for (form, message) in [
        ("6-1 4-6 10-3 10-8", "Jump 4, 10-8, starts from an empty hole (reading holes from 1)"),
        ("5->0 3->5 9->2 9->7", "Jump 4, 9-7, starts from an empty hole (reading holes from 0)"),
        ("My 3 jumps\n6-1 4-6 12-14", "Jump 3, 12-14, lands on another peg"),
        ("6-1 4-6 44-4", "Jump 3, 44-4, names hole 44, which this board lacks"),
        ("c3-a1 h9-c3", "Jump 2, h9-c3, names hole h9"),
        ("4-1 2-7 6-4", "Jump 2, 2-7, starts from an empty hole"),
        ("6-1 4-5", "Jump 2, 4-5, is not a straight jump"),
        ("6-1 4-6 10", "Jump 3, 10, is cut short"),
        ("Peg 6 to 1\nPeg 4 to 6\nPeg 10 to", "Jump 3, 10, is cut short"),
        ("Peg 66 to 1\nPeg 4 to 6", "Jump 1, 66-1, names hole 66"),
        ("6 to 1 (takes 3)\n4 to 6 (takes 2)", "Jump 2, 4-6-2, is not"),
        (&format!("{FIRST}\n{LAST}"), "Jump 14, 6-1, comes after the game is won"),
        ("1. 6-1\n2. 4-6\n3.", "Jump 3, 3, is cut short"),
        ("011111111111111111111", "has 21 holes, but this board has 15"),
        (&".\nxx\nxxx\nxxxx\nxxxxx\n".repeat(2), "several positions"),
        ("nothing to see", "jumps like 4-1 6-4, or a position like 101011111111111"),
        ("", "No jumps or position"),
        (&" ".repeat(MAX_BYTES + 1), "limit of 64 kB"),
    ] {
        let mut player = Player::open("jumps=4-1&view=setup");
        player.act(Action::Paste(form.to_owned(), Notation::FromOne));
        assert!(player.alert_text().contains(message), "{form:.40}: {}", player.alert_text());
        assert_eq!(player.link(), "start=1&goal=1&jumps=4-1&view=setup");
    }
}

#[test]
fn where_two_readings_fit_the_setting_wins_and_the_other_is_offered() {
    let mut player = Player::open("jumps=4-1");
    player
        .act(Action::Paste("1-6 10-3".to_owned(), Notation::FromOne))
        .says("holes from 1. It also fits from 0");
    assert_eq!(player.link(), "start=6&goal=6&jumps=1-6,10-3&step=0");
    player.accept("Read it from 0").says("holes from 0");
    assert_eq!(player.link(), "start=7&goal=7&jumps=2-7,11-4&step=0");
    assert_eq!(player.act(Action::Undo).played(), "4-1");
}

#[test]
fn what_is_skipped_is_quoted() {
    for (form, played, skipped) in [
        ("Game 12:\n6-1 4-6\nthen 13 3", "6-1 4-6", "“Game 12:” and “then 13 3”"),
        ("4-1\n6-4\n1-6\n7-2\nTook 10.3 ms", "4-1 6-4 1-6 7-2", "“Took 10.3 ms”"),
        ("4-1, 6-4, then one to six", "4-1 6-4", "“then one to six”"),
    ] {
        let mut player = Player::open("");
        player.act(Action::Paste(form.to_owned(), Notation::FromOne)).says(skipped);
        assert_eq!(text(player.line().jumps()), played);
    }
}

#[test]
fn a_pasted_solution_sets_the_goal_and_is_named_and_can_be_undone() {
    let mut player = Player::open("start=4&goal=any&jumps=1-4&view=setup");
    player
        .act(Action::Paste(NO_4211.to_owned(), Notation::FromOne))
        .says("solution 4,211 of 6,816");
    assert_eq!((player.problem(), player.view), (classic(), View::Play));
    assert_eq!(player.act(Action::Redo).played(), "6-1");
    assert_eq!(player.act(Action::Undo).act(Action::Undo).link(), "start=4&goal=any&jumps=1-4");

    player.act(Action::Paste(
        "7-2 https://example.org/#side=4&jumps=7-2".to_owned(),
        Notation::FromOne,
    ));
    assert_eq!(player.link(), "side=4&start=2&goal=any&jumps=7-2");
}

#[test]
fn whatever_is_written_reads_back() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..3_000 {
        let side = rng.u8(4..=7);
        let vacancy = rng.choice(triangle(side).holes()).unwrap();
        let start = if rng.bool() {
            Position::full(triangle(side)).without(vacancy)
        } else {
            position(side, rng.u32(..))
        };
        let game = random_game(start, rng.usize(..30), &mut rng);
        let notation = rng.choice(Notation::ALL).unwrap();
        let form = notation.game(start, &game);
        let pasted =
            read(&form, triangle(side), notation).unwrap_or_else(|error| panic!("{error}\n{form}"));
        assert_eq!((pasted.start, pasted.jumps), (start, game), "{form}");
    }
}

#[test]
fn no_text_panics_and_what_is_read_is_legal() {
    let pieces =
        "4|1|6|0|255|4-1|6-4|a3|z|x|.|:|(|)|-|→|é|#|/|over|to|1.|\n|\r| | |0111111111|99999999999";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut rng = Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let form: String =
            (0..rng.usize(..10)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        if let Ok(pasted) = read(&form, triangle(rng.u8(4..=7)), rng.choice(Notation::ALL).unwrap())
        {
            replay(pasted.start, &pasted.jumps);
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
