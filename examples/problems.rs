//! Prints each problem of a board that can be solved, up to turns and mirror images: the empty hole,
//! the last peg's hole, the number of solutions, and the fewest moves.
//!
//! ```sh
//! cargo run --release --no-default-features --example problems -- 6
//! ```

use std::io::{self, Write};
use std::process::ExitCode;

use peg_triangle::solver::{Goal, Hole, Position, Problem, Triangle, moves_in};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let side = if let [side] = &arguments[..] { side.parse().ok() } else { None };
    let Some(triangle) = side.and_then(Triangle::new) else {
        eprintln!("usage: problems SIDE, which is 4 to 7");
        return ExitCode::from(2);
    };
    // A reader such as `head` closes the pipe once it has enough.
    let _ = table(triangle).try_for_each(|row| writeln!(io::stdout(), "{row}"));
    ExitCode::SUCCESS
}

fn table(triangle: Triangle) -> impl Iterator<Item = String> {
    let pairs =
        triangle.holes().flat_map(move |start| triangle.holes().map(move |goal| (start, goal)));
    pairs.filter(move |&pair| is_lowest_image(triangle, pair)).filter_map(move |(empty, last)| {
        let start = Position::full(triangle).without(empty);
        let solutions = Problem { start, goal: Goal::Hole(last) }.solve().ok()?;
        let moves = (solutions.count() > 0).then(|| solutions.shortest())??;
        Some(format!("{empty}\t{last}\t{}\t{}", solutions.count(), moves_in(&moves)))
    })
}

/// A symmetry of the board reorders a hole's distances from the three edges.
fn is_lowest_image(triangle: Triangle, (start, goal): (Hole, Hole)) -> bool {
    let distances =
        |hole: Hole| [hole.place(), hole.row() - hole.place(), triangle.side() - 1 - hole.row()];
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]].into_iter().all(|order| {
        let image = |hole| {
            triangle
                .holes()
                .find(|&other| distances(other) == order.map(|edge| distances(hole)[edge]))
        };
        (Some(start), Some(goal)) <= (image(start), image(goal))
    })
}

#[test]
fn the_tables_are_the_published_ones() {
    let rows = |side| table(Triangle::new(side).unwrap()).map(|row| row.replace('\t', " "));
    assert_eq!(
        Vec::from_iter(rows(5)).join(", "),
        "1 1 6816 10, 1 7 3408 11, 1 13 16128 10, 2 2 720 11, 2 6 8064 10, 2 11 3408 10, \
         2 14 2688 11, 4 3 8064 10, 4 4 51452 9, 4 9 1550 10, 4 15 16128 9, 5 13 1550 11"
    );
    assert_eq!([rows(4).count(), rows(6).count()], [1, 29]);
}
