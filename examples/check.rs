//! Runs the app's reader from a terminal, with the classic problem showing.
//!
//! ```sh
//! cargo run --example check -- output.txt          # as Check a file does
//! cargo run --example check -- --paste game.txt    # as Paste does
//! cargo run --profile worker --example check -- --measure    # the figures in docs/reading.md
//! ```

use std::process::ExitCode;
use std::time::Instant;

use peg_triangle::import::{MAX_GAMES, MAX_PASTE_BYTES, check, read};
use peg_triangle::notation::Notation;
use peg_triangle::present::report;
use peg_triangle::solver::{Jump, Problem};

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

fn text_of(path: &str) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn checked(text: &str) -> Result<Vec<String>, String> {
    let found = check(text, Problem::CLASSIC, Notation::FromOne, &mut |_| {});
    let found = found.map_err(|refusal| report::refusal(&refusal))?;
    let mut lines = report::lines(&found);
    lines.extend(report::other_problems(&found).iter().map(|other| format!("[{}]", other.label)));
    for section in report::sections(&found, Problem::CLASSIC.start) {
        lines.push(section.heading);
        // Only Download has an icon.
        let findings = section.buttons.iter().filter(|button| button.icon.is_none());
        lines.extend(findings.take(3).map(|finding| format!("  {}", finding.label)));
    }
    Ok(lines)
}

fn pasted(text: &str) -> Result<Vec<String>, String> {
    let pasted = read(text, Problem::CLASSIC.start, Notation::FromOne);
    let pasted = pasted.map_err(|error| report::read_error(&error))?;
    let jumps = Notation::FromOne.jumps(&pasted.reading.jumps, ' ');
    let mut lines =
        vec![format!("{}: {jumps}", pasted.reading.start), report::what_was_read(&pasted)];
    lines.extend(
        pasted.other.map(|(how, other)| format!("[{}]", report::other_reading(&how, &other))),
    );
    Ok(lines)
}

/// A table of the times that large texts, and texts made to be slow, take.
fn measured() -> Option<Vec<String>> {
    let (classic, larger) = (Problem::CLASSIC, Problem::new(6, 1)?);
    let list = |problem: Problem, lines, write: fn(Jump) -> String| {
        let games = Vec::from_iter(problem.solve().ok()?.iter().take(lines));
        let line =
            |game: &Vec<Jump>| game.iter().map(|&jump| write(jump)).collect::<String>() + "\n";
        Some(games.iter().cycle().take(lines).map(line).collect::<String>())
    };
    let terse = |jump| format!("{jump} ");
    let wordy = |jump: Jump| format!("Move {} to hole {}. ", jump.from(), jump.to());
    let file = |name, problem, text: String| {
        timed(name, &text, |text| check(text, problem, Notation::FromOne, &mut |_| {}).is_ok())
    };
    let paste = |name, text: String| {
        timed(name, &text[..MAX_PASTE_BYTES], |text| {
            read(text, classic.start, Notation::FromOne).is_ok()
        })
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
