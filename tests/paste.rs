//! Reading pasted text.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod common;
mod texts;

use common::{NO_4211, jumps, position, random_game, text, triangle};
use fastrand::Rng;
use peg_triangle::import::{Difference, Fault, Pasted, ReadError, Reading, read, read_jumps};
use peg_triangle::notation::{Convention, Notation};
use peg_triangle::present::pasted::read_error;
use peg_triangle::solver::{Hole, IllegalJump, Jump, Position, Problem, Solutions};
use texts::{TEMPLATES, draw, draw_with, fill, names, positions, print};

const CLASSIC: Position = Problem::CLASSIC.start;

/// Reads each text in `cases` with the classic board showing.
///
/// A line `=== expected` comes before texts that are parted by `--- or`. Where it names no other
/// reading or skipped text, these aren't checked. A refusal need only begin as expected.
fn check(cases: &str) {
    let mut failures = Vec::new();
    for case in cases.split("=== ").skip(1) {
        let (expected, texts) = case.split_once('\n').unwrap();
        let expected: Vec<_> = expected.split(" | ").collect();
        for text in
            texts.split("--- or\n").flat_map(|text| [text.to_owned(), text.replace('\n', "\r\n")])
        {
            let facts = read(&text, CLASSIC, Notation::FromOne).map(|pasted| facts(&pasted));
            let facts = facts.map_err(|error| read_error(&error));
            let is_right = match &facts {
                Ok(facts) => expected.iter().all(|fact| facts.iter().any(|found| found == fact)),
                Err(refusal) => refusal.starts_with(expected[0]),
            };
            failures.extend((!is_right).then(|| format!("{text}{facts:?}")));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn facts(Pasted { reading, other, skipped }: &Pasted) -> Vec<String> {
    let game = |reading: &Reading| {
        Convention::plain(Notation::FromOne).game(reading.start, &reading.jumps)
    };
    let mut facts = vec![match reading.start.triangle().side() {
        5 => game(reading),
        side => format!("side {side}: {}", game(reading)),
    }];
    facts
        .extend(other.iter().map(|(difference, other)| format!("{difference:?}: {}", game(other))));
    facts.push(format!("skipped: {}", skipped.join(" / ")));
    facts
}

fn game_in(text: &str, board: Position, notation: Notation) -> (Position, Vec<Jump>) {
    let pasted = read(text, board, notation).unwrap_or_else(|error| panic!("{text}\n{error:?}"));
    (pasted.reading.start, pasted.reading.jumps)
}

#[test]
fn lists() {
    check(include_str!("texts/lists.txt"));
}

#[test]
fn prose() {
    check(include_str!("texts/prose.txt"));
}

#[test]
fn pictures() {
    check(include_str!("texts/pictures.txt"));
}

#[test]
fn refusals() {
    check(include_str!("texts/refusals.txt"));
}

#[test]
fn a_solution_is_read_in_every_shape_under_every_title() {
    let titles =
        ["Solution 4,211 of 6,816: ", "# From 1 to 1\n---\n", "1 to 1 in 12 moves:\n", "My game: "];
    let game = jumps(NO_4211);
    for (title, template) in
        titles.iter().flat_map(|title| TEMPLATES.map(|template| (title, template)))
    {
        for notation in Notation::ALL {
            for separator in [" ", "; ", "\n"] {
                let text = format!("{title}{}", print(&game, notation, template, separator));
                assert_eq!(
                    game_in(&text, CLASSIC, Notation::FromOne),
                    (CLASSIC, game.clone()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn the_chosen_notation_wins_a_tie_and_words_the_advice() {
    assert_eq!(text(&game_in("1-6 10-3", CLASSIC, Notation::FromZero).1), "2-7 11-4");
    let error = read_error(&read("hello", CLASSIC, Notation::Bell).unwrap_err());
    assert!(error.contains("like a3-a1 c3-a3 a1-c3,"), "{error}");
}

#[test]
fn jumps_that_continue_the_board_are_read_from_it() {
    let game = jumps(NO_4211);
    for (played, &board) in positions(CLASSIC, &game).iter().enumerate() {
        assert_eq!(game_in(NO_4211, board, Notation::FromOne), (CLASSIC, game.clone()));
        for end in played + 1..=game.len() {
            let rest = &game[played..end];
            assert_eq!(game_in(&text(rest), board, Notation::FromOne), (board, rest.to_vec()));
        }
    }
}

#[test]
fn a_game_that_is_retold_after_each_picture_is_one_game() {
    let game = jumps(NO_4211);
    for first_picture in [0, 1] {
        let pictures = positions(CLASSIC, &game).into_iter().enumerate().skip(first_picture);
        let tell = |(played, position)| {
            format!("{}So far: {}\n\n", draw(position, ["x", "."], " "), text(&game[..played]))
        };
        let text: String = pictures.map(tell).collect();
        assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (CLASSIC, game.clone()), "{text}");
    }
}

#[test]
fn pegs_may_be_drawn_as_the_names_of_their_holes() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(4));
    let numbers = |hole: Hole| hole.to_string();
    let from_zero = |hole| Notation::FromZero.hole(hole);
    let places = |hole| Notation::Bell.hole(hole);
    let letters = |hole: Hole| char::from(b'@' + hole.number()).to_string();
    let padded = |hole: Hole| format!("[{:02}]", hole.number());
    let namings: [&dyn Fn(Hole) -> String; 5] = [&numbers, &from_zero, &places, &letters, &padded];
    for _ in 0..300 {
        let ((start, game), name) = (games.whole(&mut rng), rng.choice(namings).unwrap());
        let empty = rng.choice([".", "--", "_", "*", "x"]).unwrap();
        let picture = |position: Position| {
            draw_with(position, " ", |hole| {
                if position.has_peg(hole) { name(hole) } else { empty.to_owned() }
            })
        };
        let text = Vec::from_iter(positions(start, &game).into_iter().map(picture)).join("\n");
        assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (start, game), "{text}");
    }
}

const WORDINGS: [&str; 7] = [
    "Jump {F} over {O} to {T}.",
    "Then move {F} to {T},",
    "{F}-{T},",
    "Next, {F} hops over {O}.",
    "Take the peg in {F} and put it into {T}, removing {O}.",
    "Now go from {F} to {T};",
    "Step {N}: {F} → {T}.",
];

#[test]
fn a_game_may_change_its_wording_with_every_jump() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(5));
    for _ in 0..300 {
        let (start, game) = games.whole(&mut rng);
        let names: Vec<_> = game.iter().map(|&jump| names(jump, Notation::FromOne)).collect();
        let sentences =
            (0..game.len()).map(|at| fill(rng.choice(WORDINGS).unwrap(), &names).remove(at));
        let text = Vec::from_iter(sentences).join(" ");
        assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (start, game), "{text}");
    }
}

#[test]
fn one_jump_may_be_worded_unlike_all_the_others() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(6));
    for usual in WORDINGS.into_iter().chain(["{F} to {T},"]) {
        for (odd, odd_at) in WORDINGS.into_iter().flat_map(|odd| [0, 6, 12].map(|at| (odd, at))) {
            let (start, game) = games.whole(&mut rng);
            let names: Vec<_> = game.iter().map(|&jump| names(jump, Notation::FromOne)).collect();
            let mut sentences = fill(usual, &names);
            let at = odd_at.min(game.len() - 1);
            sentences[at] = fill(odd, &names).remove(at);
            let text = sentences.join(" ");
            assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (start, game), "{text}");
        }
    }
}

#[test]
fn colour_codes_are_no_holes() {
    let coloured = "\u{1b}[1;32m4\u{1b}[0m-1 6-\u{1b}[4m4\u{1b}[m";
    assert_eq!(text(&game_in(coloured, CLASSIC, Notation::FromOne).1), "4-1 6-4");
}

#[test]
fn pictures_may_be_printed_last_first_and_the_usual_marks_win() {
    let game = jumps(NO_4211);
    for marks in [["x", "."], ["1", "0"], ["●", "○"], ["1", "x"], ["*", "o"]] {
        let pictures = positions(CLASSIC, &game).into_iter().rev();
        let text: String = pictures.map(|position| draw(position, marks, " ")).collect();
        let Pasted { reading, other, .. } = read(&text, CLASSIC, Notation::FromOne).unwrap();
        assert_eq!((reading.start, &reading.jumps), (CLASSIC, &game), "{marks:?}");
        assert_eq!(other.map(|(difference, _)| difference), Some(Difference::SwappedMarks));
    }
}

#[test]
fn written_jumps_beat_pictures_that_show_fewer() {
    let game = jumps(NO_4211);
    let after = positions(CLASSIC, &game).into_iter().skip(1);
    let step = |(jump, position)| format!("{jump}\n{}\n", draw(position, ["x", "."], " "));
    let text: String = game.iter().zip(after).map(step).collect();
    assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (CLASSIC, game));
}

#[test]
fn a_link_keeps_the_jumps_before_its_first_bad_one() {
    for (value, kept, bad) in [
        ("", "", None),
        ("4-1,,06-4; 1-6", "4-1 6-4 1-6", None),
        ("4-1,4-1,6-4", "4-1", Some((2, "4-1", Fault::Illegal(IllegalJump::NoPeg)))),
        ("4-1,6-16", "4-1", Some((2, "6-16", Fault::NoSuchHole))),
        ("a3-a1", "", Some((1, "a3-a1", Fault::NotAJump))),
    ] {
        let (jumps, found) = read_jumps(CLASSIC, value);
        assert_eq!(text(&jumps), kept);
        assert_eq!(found.as_ref().map(|bad| (bad.number, &*bad.written, bad.fault)), bad);
    }
}

/// Solutions on sides 4 to 6, and random games that stop early on any side.
struct Games(Vec<Solutions>);

impl Games {
    fn new() -> Self {
        let problems = [(4, 2), (4, 9), (5, 1), (5, 3), (5, 4), (5, 8), (5, 15), (6, 1)];
        Self(problems.map(|(side, hole)| Problem::new(side, hole).unwrap().solve().unwrap()).into())
    }

    fn whole(&self, rng: &mut Rng) -> (Position, Vec<Jump>) {
        let solutions = rng.choice(&self.0).unwrap();
        (solutions.problem().start, solutions.get(rng.u64(1..=solutions.count())).unwrap())
    }

    /// A game, and a board to have showing. Only a whole game can choose its side.
    fn any(&self, rng: &mut Rng) -> (Position, Vec<Jump>, Position) {
        if rng.bool() {
            let (start, game) = self.whole(rng);
            return (start, game, Position::full(triangle(rng.u8(4..=7))));
        }
        let board = Position::full(triangle(rng.u8(5..=7)));
        let start = board.without(rng.choice(board.triangle().holes()).unwrap());
        (start, random_game(start, rng.usize(4..8), rng), board)
    }
}

/// Prints the jumps in a random shape, with random text around them and perhaps among them.
fn noisy(template: &str, jumps: &[[String; 3]], is_whole: bool, rng: &mut Rng) -> String {
    let harmless = [
        "",
        "\u{feff}How I won in ? jumps\n\n",
        "Game ? of 6816:\n",
        "Saved 2026-12-?\n",
        "From https://a.example/?-?#?\n",
    ];
    let asides =
        ["Number the holes ? to ? first.", "Now holes ?, ? and ? are open.", "Avoid ?-? here!"];
    let mut lines = fill(template, jumps);
    if is_whole && rng.bool() {
        lines.insert(rng.usize(..=lines.len()), rng.choice(asides).unwrap().to_owned());
    }
    let body = lines.join(rng.choice([" ", ", ", "; ", "\n", "\r", "\r\n\r\n"]).unwrap());
    let ending = rng.choice(["", "\n", "\n\nThat left ? pegs!", "\nTook ?.? ms"]).unwrap();
    let text = [rng.choice(harmless).unwrap(), &body, ending].concat();
    let number = |c: char| if c == '?' { rng.u8(1..=15).to_string() } else { c.to_string() };
    let text: String = text.chars().map(number).collect();
    if rng.bool() { text.to_uppercase() } else { text }
}

#[test]
fn random_games_in_random_shapes_are_read_rightly() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(1));
    for _ in 0..3_000 {
        let (start, game, board) = games.any(&mut rng);
        let notation = rng.choice(Notation::ALL).unwrap();
        let names: Vec<_> = game.iter().map(|&jump| names(jump, notation)).collect();
        let is_whole = game.len() + 1 == start.peg_count();
        let text = noisy(rng.choice(TEMPLATES).unwrap(), &names, is_whole, &mut rng);
        assert_eq!(game_in(&text, board, notation), (start, game), "{text}");
    }
}

#[test]
fn a_solution_with_one_corrupted_jump_is_refused_at_that_jump() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(2));
    for _ in 0..3_000 {
        let (start, game) = games.whole(&mut rng);
        let (notation, at) = (rng.choice(Notation::ALL).unwrap(), rng.usize(..game.len()));
        let template = rng.choice(TEMPLATES).unwrap();
        let mut names: Vec<_> = game.iter().map(|&jump| names(jump, notation)).collect();
        let before = start.replay(&game[..at]).unwrap();
        let legal: Vec<_> =
            before.jumps().map(|jump| print(&[jump], notation, template, "")).collect();
        while legal.contains(&fill(template, &names[at..=at])[0]) {
            names[at][rng.usize(..3)] =
                notation.hole(rng.choice(start.triangle().holes()).unwrap());
        }
        let text = noisy(template, &names, true, &mut rng);
        match read(&text, Position::full(start.triangle()), notation) {
            Err(ReadError::BadJump(bad, how)) => {
                assert_eq!(bad.number, at + 1, "{text} {bad:?} {how:?}")
            }
            other => panic!("{text}\n{other:?}"),
        }
    }
}

#[test]
fn after_four_legal_jumps_the_first_of_several_mistakes_is_named() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(8));
    for _ in 0..2_000 {
        let (start, game) = games.whole(&mut rng);
        let (notation, template) =
            (rng.choice(Notation::ALL).unwrap(), rng.choice(TEMPLATES).unwrap());
        let mut names: Vec<_> = game.iter().map(|&jump| names(jump, notation)).collect();
        for _ in 0..rng.usize(2..=3) {
            let (at, other) = (rng.usize(4..game.len()), rng.usize(4..game.len()));
            match rng.bool() {
                true => names.swap(at, other),
                false => {
                    names[at][rng.usize(..3)] =
                        notation.hole(rng.choice(start.triangle().holes()).unwrap())
                }
            }
        }
        let mut position = start;
        let first_bad = names.iter().position(|written| {
            let written = fill(template, std::slice::from_ref(written)).remove(0);
            let jump = position.jumps().find(|&it| print(&[it], notation, template, "") == written);
            jump.map(|jump| position = position.play(jump).unwrap()).is_none()
        });
        let text = fill(template, &names).join(rng.choice([" ", ", ", "\n"]).unwrap());
        let named = match read(&text, Position::full(start.triangle()), notation) {
            Err(ReadError::BadJump(bad, _)) => Some(bad.number - 1),
            Ok(_) => None,
            Err(other) => panic!("{text}\n{other:?}"),
        };
        assert_eq!(named, first_bad, "{text}");
    }
}

#[test]
fn a_whole_game_is_taken_whatever_stands_around_its_jumps() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(9));
    let clutter: [fn(Position) -> String; 5] = [
        |it| {
            let bits = Vec::from_iter(it.triangle().holes().map(|hole| u8::from(it.has_peg(hole))));
            format!("[{}, {bits:?}]\n", it.peg_count())
        },
        |it| draw(it, ["1", "0"], " ") + "0 1 2 3 4\n",
        |it| draw(it, ["x", "."], " ") + "1 2 3 4 5 6\n",
        |it| draw(it, ["x", "-"], " ") + "- - - - - - - -\n",
        |it| draw(it, ["#", " "], " "),
    ];
    for _ in 0..400 {
        let ((start, game), clutter) = (games.whole(&mut rng), rng.choice(clutter).unwrap());
        let template =
            ["[{F}, {O}, {T}]", "{F} {T}", "{F}, {T}", "{F} {O} {T}", "{F}-{T}", "{F} to {T}"];
        let (template, everywhere) = (rng.choice(template).unwrap(), rng.bool());
        let positions = positions(start, &game);
        let mut text = clutter(start);
        for (played, &jump) in (1..).zip(&game) {
            text += &(print(&[jump], Notation::FromOne, template, "") + "\n");
            if everywhere || played == game.len() {
                text += &clutter(positions[played]);
            }
        }
        assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (start, game), "{text}");
    }
}

#[test]
fn a_whole_game_is_taken_from_among_the_jumps_that_could_have_been_played() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(10));
    let layouts = [
        "options: OPTIONS\nplay JUMP\n",
        "Legal: [OPTIONS]\nJUMP\n",
        "STEP. from OPTIONS chose JUMP\n",
        "Turn STEP\nOptions:\nNUMBERED\nChosen: JUMP\n",
        "Move STEP: JUMP (possible were OPTIONS)\n",
    ];
    for _ in 0..200 {
        let ((start, game), layout) = (games.whole(&mut rng), rng.choice(layouts).unwrap());
        let [listed, played] =
            [(); 2].map(|()| rng.choice(["{F}-{T}", "({F}, {O}, {T})"]).unwrap());
        let turns = (1..).zip(&game).zip(positions(start, &game)).map(|((step, &jump), before)| {
            let options = print(&Vec::from_iter(before.jumps()), Notation::FromOne, listed, " ");
            let line =
                |(at, jump)| format!("{at}) {}", print(&[jump], Notation::FromOne, listed, ""));
            let lines = Vec::from_iter((1..).zip(before.jumps()).map(line)).join("\n");
            let turn = layout
                .replace("NUMBERED", &lines)
                .replace("OPTIONS", &options)
                .replace("STEP", &format!("{step}"));
            turn.replace("JUMP", &print(&[jump], Notation::FromOne, played, ""))
        });
        let text = String::from_iter(turns);
        assert_eq!(game_in(&text, CLASSIC, Notation::FromOne), (start, game), "{text}");
    }
}

#[test]
fn a_whole_game_is_not_taken_from_beside_another() {
    let solutions = Problem::CLASSIC.solve().unwrap();
    let [one, other] = [1, 4_211].map(|number| solutions.get(number).unwrap());
    let led =
        |name, game: &[Jump]| String::from_iter(game.iter().map(|it| format!("{name} {it}\n")));
    let columns = one.iter().zip(&other).map(|(one, other)| format!("dfs {one} bfs {other}\n"));
    let mistaken = led("Ann", &one).replace("10-3", "10-8") + &led("Bob", &other);
    for text in [String::from_iter(columns), mistaken] {
        assert_eq!(read(&text, CLASSIC, Notation::FromOne), Err(ReadError::SeveralGames), "{text}");
    }
}

#[test]
fn what_is_ignored_is_quoted_as_it_was_written() {
    let text = "[14, [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]\n4-1 6-4 1-6 7-2 10-3";
    assert_eq!(read(text, CLASSIC, Notation::FromOne).unwrap().skipped, ["[14, [0, 1, 1, 1, 1,…"]);
}

#[test]
fn one_letter_before_every_hole_is_passed_over() {
    for letter in ('a'..='z').chain('A'..='Z') {
        for template in ["?{F} to ?{T}", "?{F}-?{T}", "{N}. ?{F} over ?{O} into ?{T}"] {
            let template = template.replace('?', &letter.to_string());
            let text = print(&jumps(NO_4211), Notation::FromOne, &template, "\n");
            assert_eq!(
                game_in(&text, CLASSIC, Notation::FromOne),
                (CLASSIC, jumps(NO_4211)),
                "{text}"
            );
        }
    }
    assert_eq!(text(&game_in("c3-c5", CLASSIC, Notation::FromOne).1), "6-13");
}

#[test]
fn random_pictures_are_read_rightly_and_a_corrupted_one_is_refused() {
    let (games, mut rng) = (Games::new(), Rng::with_seed(3));
    for _ in 0..1_000 {
        let (start, game, board) = games.any(&mut rng);
        let mut marks = ["x", "O", "0", "1", ".", "*", "●", "🔴", "P", "+"];
        rng.shuffle(&mut marks);
        let space = rng.choice(["", " ", "   ", ", "]).unwrap();
        let caption =
            rng.choice(["", "\n", "Step {N}:\n", "{F} to {T}\n", "\n{L} to go\n"]).unwrap();
        let names: Vec<_> = game.iter().map(|&jump| names(jump, Notation::FromZero)).collect();
        let captions = [fill(caption, &names), vec![String::new()]].concat();
        let print = |positions: &[Position]| -> String {
            let pictures =
                positions.iter().map(|&position| draw(position, [marks[0], marks[1]], space));
            pictures.zip(&captions).map(|(picture, caption)| picture + caption).collect()
        };
        let mut positions = positions(start, &game);
        let text = print(&positions);
        let Pasted { reading, other, .. } = read(&text, board, Notation::FromOne).unwrap();
        // By the usual marks, pictures in the opposite ones are another game, printed last first.
        let fullness = |mark| i8::from(["1", "●", "*"].contains(&mark)) - i8::from(mark == ".");
        let is_contrary = fullness(marks[0]) < fullness(marks[1]);
        let meant = if is_contrary { other.expect(&text).1 } else { reading };
        assert_eq!((meant.start, &meant.jumps), (start, &game), "{text}");

        let (at, hole) =
            (rng.usize(..positions.len()), rng.choice(start.triangle().holes()).unwrap());
        let old = positions[at];
        positions[at] = if old.has_peg(hole) { old.without(hole) } else { old.with(hole) };
        let text = print(&positions);
        if let Ok(Pasted { reading, .. }) = read(&text, board, Notation::FromOne) {
            assert!(caption.contains("{F}") && reading.jumps == game, "{text}\n{reading:?}");
        }
    }
}

#[test]
fn whatever_the_app_writes_reads_back() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..3_000 {
        let board = Position::full(triangle(rng.u8(4..=7)));
        let start = match rng.bool() {
            true => board.without(rng.choice(board.triangle().holes()).unwrap()),
            false => position(board.triangle().side(), rng.u32(..)),
        };
        let game = random_game(start, rng.usize(..30), &mut rng);
        let notation = rng.choice(Notation::ALL).unwrap();
        let text = Convention::plain(notation).game(start, &game);
        assert_eq!(game_in(&text, board, notation), (start, game), "{text}");
    }
}

#[test]
fn no_text_panics_and_what_is_read_is_legal() {
    let pieces = "4|1|6|0|255|4-1|6-4|a3|z|x|.|:|(|)|-|→|é|#|/|over|to|1.|\n|\r| | |0111111111|\
                  99999999999|2026-1-1|://|\nx\n.x\nxxx\nxxxx\n|\n1\n2 3\n4 5 6\n7 8 9 10\n";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut rng = Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..12)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        let board = position(rng.u8(4..=7), rng.u32(..));
        match read(&text, board, rng.choice(Notation::ALL).unwrap()) {
            Ok(Pasted { reading, .. }) => {
                assert!(reading.start.replay(&reading.jumps).is_ok(), "{text}");
                accepted += 1;
            }
            Err(error) => {
                assert!(read_error(&error).chars().count() < 170, "{}", read_error(&error))
            }
        }
    }
    assert!(accepted > 1_000);
}
