//! Times the solver against a plain memoised search. `scripts/bench` also runs it in Chromium.
//!
//! `cargo bench -- --quick` leaves out the baseline on side 7, which takes minutes.

use std::collections::HashMap;
use std::hint::black_box;

use peg_triangle::solver::{Goal, Position, Problem, Triangle};

/// Side, empty hole and goal, lightest first so that the peak memory so far is each one's own.
const CASES: [(u8, u8, Option<u8>); 4] =
    [(5, 1, Some(1)), (6, 1, Some(1)), (7, 2, Some(3)), (7, 4, None)];

fn main() {
    let classic = problem(CASES[0]);
    let (listed, ms) = time(|| solve(classic).iter().map(black_box).count() as u64);
    host::print(&format!("count and list all {listed}: {ms:.3} ms"));

    let results = CASES.map(|case| {
        let (count, ms) = time(|| solve(problem(case)).count());
        let (name, peak) = (name(case), host::peak_megabytes());
        host::print(&format!("{name}: {count} in {ms:.3} ms, peak {peak} MB"));
        (count, ms)
    });

    for (case, (count, ms)) in CASES.into_iter().zip(results).take(host::baselines()) {
        let (expected, baseline_ms) = time(|| baseline(problem(case)));
        assert_eq!(count, expected);
        let (name, ratio) = (name(case), baseline_ms / ms);
        host::print(&format!("{name}: baseline {baseline_ms:.3} ms, solver {ratio:.1}x faster"));
    }
}

fn problem((side, start, goal): (u8, u8, Option<u8>)) -> Problem {
    let triangle = Triangle::new(side).expect("a supported side");
    let hole = |number| triangle.hole(number).expect("a hole of the board");
    Problem {
        start: Position::full(triangle).without(hole(start)),
        goal: goal.map_or(Goal::Anywhere, |number| Goal::Hole(hole(number))),
    }
}

fn solve(problem: Problem) -> peg_triangle::solver::Solutions {
    black_box(problem).solve().expect("a count that fits")
}

fn name((side, start, goal): (u8, u8, Option<u8>)) -> String {
    let goal = goal.map_or("anywhere".to_owned(), |hole| hole.to_string());
    format!("side {side}, {start} to {goal}")
}

/// The result and the median milliseconds of a run, over batches that fill about two seconds.
fn time(mut run: impl FnMut() -> u64) -> (u64, f64) {
    let began = host::now_ms();
    let mut samples = Vec::new();
    let mut result = 0;
    while host::now_ms() - began < 2_000.0 {
        // A browser's clock is too coarse for one short run.
        let (batch_began, mut runs) = (host::now_ms(), 0.0);
        while runs == 0.0 || host::now_ms() - batch_began < 100.0 {
            result = run();
            runs += 1.0;
        }
        samples.push((host::now_ms() - batch_began) / runs);
    }
    samples.sort_by(f64::total_cmp);
    (result, samples[samples.len() / 2])
}

/// A depth-first search over bit masks, memoised in the standard hash map.
fn baseline(problem: Problem) -> u64 {
    fn count(pegs: u32, goal: u32, jumps: &[(u32, u32)], memo: &mut HashMap<u32, u64>) -> u64 {
        if pegs.is_power_of_two() {
            return u64::from(pegs & goal != 0);
        }
        if let Some(&known) = memo.get(&pegs) {
            return known;
        }
        let legal = (jumps.iter()).filter(|&&(taken, to)| pegs & taken == taken && pegs & to == 0);
        let total = legal.map(|(taken, to)| count(pegs ^ taken ^ to, goal, jumps, memo)).sum();
        memo.insert(pegs, total);
        total
    }

    let triangle = problem.start.triangle();
    let bit = |hole: peg_triangle::solver::Hole| 1_u32 << hole.number();
    let jumps: Vec<(u32, u32)> = (triangle.holes())
        .flat_map(|from| triangle.holes().filter_map(move |to| triangle.jump(from, to)))
        .map(|jump| (bit(jump.from()) | bit(jump.over()), bit(jump.to())))
        .collect();
    let goal = match problem.goal {
        Goal::Hole(hole) => bit(hole),
        Goal::Anywhere => u32::MAX,
    };
    count(problem.start.pegs().map(bit).sum(), goal, &jumps, &mut HashMap::new())
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub fn print(line: &str) {
        println!("{line}");
    }

    pub fn now_ms() -> f64 {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        BEGAN.elapsed().as_secs_f64() * 1e3
    }

    /// The process's peak resident memory, where Linux tells it.
    pub fn peak_megabytes() -> String {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        let kibibytes = words.nth(1).and_then(|word| word.parse::<u64>().ok());
        kibibytes.map_or("?".to_owned(), |size| (size * 1024 / 1_000_000).to_string())
    }

    pub fn baselines() -> usize {
        if std::env::args().any(|argument| argument == "--quick") { 2 } else { 3 }
    }
}

#[cfg(target_arch = "wasm32")]
mod host {
    pub fn print(line: &str) {
        web_sys::console::log_1(&line.into());
    }

    pub fn now_ms() -> f64 {
        js_sys::Date::now()
    }

    /// WebAssembly memory never shrinks, so its size is its peak.
    pub fn peak_megabytes() -> usize {
        core::arch::wasm32::memory_size::<0>() * 65_536 / 1_000_000
    }

    /// The browser is compared with the native baseline.
    pub fn baselines() -> usize {
        0
    }
}
