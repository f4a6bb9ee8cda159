//! Prints every solution of a problem, one a line.
//!
//! ```sh
//! cargo run --no-default-features --example list              # the classic 6,816
//! cargo run --no-default-features --example list -- 6 1 any   # side, empty hole, goal
//! ```

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use peg_triangle::solver::{Problem, Solutions};

const USAGE: &str = "usage: list [SIDE START [GOAL]]
  SIDE   4 to 7
  START  the empty hole, from 1
  GOAL   the last peg's hole, or `any` (the default)";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(problem) = problem(&arguments) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match problem.solve().map_err(io::Error::other).and_then(|solutions| print(&solutions)) {
        // A reader such as `head` closes the pipe once it has enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("list: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn problem(arguments: &[String]) -> Option<Problem> {
    let (side, start, goal) = match arguments {
        [] => return Some(Problem::CLASSIC),
        [side, start] => (side, start, "any"),
        [side, start, goal] => (side, start, goal.as_str()),
        _ => return None,
    };
    let problem = Problem::new(side.parse().ok()?, start.parse().ok()?)?;
    if goal == "any" { Some(problem) } else { problem.with_goal(goal.parse().ok()?) }
}

fn print(solutions: &Solutions) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for solution in solutions {
        let jumps: Vec<String> = solution.iter().map(ToString::to_string).collect();
        writeln!(out, "{}", jumps.join(" "))?;
    }
    out.flush()
}
