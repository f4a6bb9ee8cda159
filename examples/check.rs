//! Runs the app's reader from a terminal, with the classic problem showing.
//!
//! ```sh
//! cargo run --example check -- output.txt          # as Check a file does
//! cargo run --example check -- --paste game.txt    # as Paste does
//! ```

use std::process::ExitCode;

use peg_triangle::import::{check, read};
use peg_triangle::notation::Notation;
use peg_triangle::present::report;
use peg_triangle::solver::Problem;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [path] => text_of(path).and_then(|text| checked(&text)),
        [flag, path] if flag == "--paste" => text_of(path).and_then(|text| pasted(&text)),
        _ => Err("usage: check [--paste] FILE".to_owned()),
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
    let verdict = report::verdict(&found.map_err(|refusal| report::refusal(&refusal))?);
    let mut lines = vec![verdict.read, verdict.headline];
    lines.extend(verdict.cause);
    lines.extend(verdict.others.into_iter().map(|(label, _)| format!("[{label}]")));
    for section in verdict.sections {
        lines.push(section.title);
        lines.extend(section.findings.iter().take(3).map(|it| format!("  {}", it.text)));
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
