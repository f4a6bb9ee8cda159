//! Runs the app's reader from a terminal, with the classic problem showing.
//!
//! ```sh
//! cargo run --example check -- output.txt          # as Check a file does
//! cargo run --example check -- --paste game.txt    # as Paste does
//! cargo run --profile worker --example check -- --measure    # the figures in docs/reading.md
//! ```

use std::fs::File;
use std::io::Read;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Instant;

use peg_triangle::analysis::{Job, Tables};
use peg_triangle::game::{self, Action, Browse, Edit, Effect, Event, PageLoad, State};
use peg_triangle::import::{MAX_FILE_BYTES, MAX_GAMES, MAX_PASTE_BYTES, Question, check, read};
use peg_triangle::notation::Notation;
use peg_triangle::present::{self, Button, report::Check};
use peg_triangle::solver::{Jump, Problem};

/// The lines of an answer, or the reason for a refusal.
type Outcome = Result<Vec<String>, String>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [flag] if flag == "--measure" => measured().ok_or("a problem has no solutions".to_owned()),
        [path] => text_of(path).and_then(|text| checked(&text)),
        [flag, path] if flag == "--paste" => text_of(path).and_then(|text| pasted(&text)),
        _ => Err("usage: check [--paste] FILE | --measure".to_owned()),
    };
    match &outcome {
        Ok(lines) => println!("{}", lines.join("\n")),
        Err(reason) => eprintln!("{reason}"),
    }
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Decodes as a browser does. A byte past the limit is enough to have the file refused.
fn text_of(path: &str) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = |file: File| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    File::open(path).and_then(read).map_err(|error| format!("{path}: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(present::too_large(MAX_FILE_BYTES));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn checked(text: &str) -> Outcome {
    match game::is_progress_file(text) {
        true => Err("That is a file of saved progress, which the page would restore.".to_owned()),
        false => answer(&state_after(Browse::CheckFile.into(), text)),
    }
}

fn pasted(text: &str) -> Outcome {
    answer(&state_after(Edit::Paste(text.into()).into(), text))
}

/// Runs the app's own reducer, and does its worker's jobs on the spot.
fn state_after(action: Action, file: &str) -> State {
    let set_up = PageLoad {
        link: "view=setup".to_owned(),
        note: Vec::new(),
        items: Default::default(),
        read: Rc::new(|_, _| Vec::new()),
        today: Default::default(),
        seed: 0,
    };
    let (mut state, mut effects) = game::start(set_up);
    let mut tables = Tables::default();
    effects.extend(game::reduce(&mut state, action));
    while let Some(effect) = effects.pop() {
        let Effect::Run(_, ticket, mut job) = effect else { continue };
        if let Job::Check(check) = &mut job {
            check.text = Some(file.into());
        }
        let reply = job.run(&mut tables, &mut |_| {});
        effects.extend(game::reduce(&mut state, Event::Replied(ticket, reply).into()));
    }
    state
}

/// What the page would show.
fn answer(state: &State) -> Outcome {
    let label = |button: &Button| format!("[{}]", button.label);
    if let Some(warning) = present::page(state).warning {
        return Err(warning.text);
    }
    match present::report::check(state) {
        Check::Refused(reason) => Err(reason),
        Check::Ready { mut lines, offers, sections } => {
            lines.extend(offers.iter().map(label));
            for section in sections {
                lines.push(section.heading);
                // Only Download has an icon.
                let findings = section.buttons.iter().filter(|button| button.icon.is_none());
                lines.extend(findings.take(3).map(|finding| format!("  {}", finding.label)));
            }
            Ok(lines)
        }
        Check::Working(_) | Check::Absent => {
            let lines = [format!("#{}", state.link()), present::page(state).status.to_string()];
            Ok(lines.into_iter().chain(present::page(state).offers.iter().map(label)).collect())
        }
    }
}

/// A table of the times that large texts, and texts made to be slow, take.
fn measured() -> Option<Vec<String>> {
    let (classic, larger, notation) = (Problem::CLASSIC, Problem::new(6, 1)?, Notation::FromOne);
    let list = |problem: Problem, lines, write: fn(Jump) -> String| {
        let games = Vec::from_iter(problem.solve().ok()?.iter().take(lines));
        let line =
            |game: &Vec<Jump>| game.iter().map(|&jump| write(jump)).collect::<String>() + "\n";
        Some(games.iter().cycle().take(lines).map(line).collect::<String>())
    };
    let terse = |jump| format!("{jump} ");
    let wordy = |jump: Jump| format!("Move {} to hole {}. ", jump.from(), jump.to());
    let file = |name, problem, text: String| {
        let question = Question { problem, is_fixed: true, notation, swaps_marks: false };
        timed(name, &text, |text| check(text, question, &mut |_| {}).is_ok())
    };
    let paste = |name, text: String| {
        timed(name, &text[..MAX_PASTE_BYTES], |text| read(text, classic.start, notation).is_ok())
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = |_| format!("{}{}", rng.u8(..16), [" ", "-", " to ", ", ", "\n"][rng.usize(..5)]);
    Some(vec![
        file("the classic 6,816", classic, list(classic, 6_816, terse)?),
        file("the same over and over, 250,000 lines", classic, list(classic, MAX_GAMES, terse)?),
        file("those in words", classic, list(classic, MAX_GAMES, wordy)?),
        file("250,000 different solutions on 21 holes", larger, list(larger, MAX_GAMES, terse)?),
        file("250,001 of them", larger, list(larger, MAX_GAMES + 1, terse)?),
        file(
            "300 solutions, then lines of one digit",
            classic,
            list(classic, 300, terse)? + &"7\n".repeat(31_000_000),
        ),
        paste("Paste: one jump over and over", "4-1 ".repeat(MAX_PASTE_BYTES)),
        paste("Paste: random numbers and wording", (0..MAX_PASTE_BYTES).map(noise).collect()),
    ])
}

/// A row of the table, with the median of three runs.
fn timed(name: &str, text: &str, is_read: impl Fn(&str) -> bool) -> String {
    let mut runs = [(); 3].map(|()| {
        let began = Instant::now();
        let outcome = if is_read(text) { "read" } else { "refused" };
        (began.elapsed(), outcome)
    });
    runs.sort();
    let ((time, outcome), megabytes) = (runs[1], text.len() as f64 / 1e6);
    format!("| {name} | {megabytes:.2} MB | {outcome} | {:.2} s |", time.as_secs_f64())
}
