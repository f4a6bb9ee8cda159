//! Times the solver against a plain memoised search. `scripts/bench` also runs it in Chromium.
//!
//! `cargo bench -- --quick` leaves out the baseline on side 7, which takes minutes.

use std::collections::HashMap;
use std::fmt::Display;
use std::hint::black_box;

use peg_triangle::solver::{Goal, Hole, Problem, Solutions};

/// Side, empty hole and goal, lightest first so that the peak memory so far is each one's own.
const CASES: [(u8, u8, Option<u8>); 4] =
    [(5, 1, Some(1)), (6, 1, Some(1)), (7, 4, None), (7, 2, Some(3))];

fn main() {
    report("count and list the classic", || solve(Problem::CLASSIC).iter().map(black_box).count());
    let results = CASES.map(|case| report(problem(case), || solve(problem(case)).count()));

    #[cfg(feature = "app")]
    study();

    for (case, (count, ms)) in CASES.into_iter().zip(results).take(host::baselines()) {
        let (expected, baseline_ms) = time(|| baseline(problem(case)));
        assert_eq!(count, expected);
        let (name, ratio) = (problem(case), baseline_ms / ms);
        host::print(&format!("{name}: baseline {baseline_ms:.3} ms, solver {ratio:.1}x faster"));
    }
}

/// The app's other questions, on the heaviest whole game.
#[cfg(feature = "app")]
fn study() {
    use peg_triangle::solver::moves_in;
    use peg_triangle::solver::study::{Statistics, best_line, last_winnable, shortest};

    let heaviest = problem(CASES[2]);
    report("a hint, in jumps", || best_line(heaviest).len());
    // No real review costs as much: each of its three questions is asked of the whole game.
    report("a review, at most", || {
        black_box((best_line(heaviest), last_winnable(heaviest, &[])));
        best_line(heaviest).len()
    });
    report("fewest moves", || {
        shortest(heaviest, &[], &mut |_| {}).map_or(0, |line| moves_in(&line))
    });
    report("statistics, positions", || Statistics::of(heaviest, &mut |_| {}).reachable);

    let kept = solve(heaviest);
    let mut rng = fastrand::Rng::with_seed(1);
    report("a random solution, in jumps", || {
        kept.get(rng.u64(1..=kept.count())).map_or(0, |solution| solution.len())
    });
    host::print(&format!("the kept count: {} MiB", kept.bytes() >> 20));

    let start = "1111101111011111111111111011".parse().expect("a position");
    report("statistics of the widest edited start, beside that count", || {
        Statistics::of(Problem { start, ..heaviest }, &mut |_| {}).reachable
    });
}

fn problem((side, start, goal): (u8, u8, Option<u8>)) -> Problem {
    let problem = Problem::new(side, start).expect("a hole of a supported board");
    goal.map_or(problem, |hole| problem.with_goal(hole).expect("a hole of that board"))
}

fn solve(problem: Problem) -> Solutions {
    black_box(problem).solve().expect("a count that fits")
}

fn report<T: Display>(name: impl Display, run: impl FnMut() -> T) -> (T, f64) {
    let (result, ms) = time(run);
    host::print(&format!("{name}: {result} in {ms:.3} ms, peak {} MiB", host::peak_mebibytes()));
    (result, ms)
}

/// The result and the median milliseconds of a run, over batches that fill about two seconds.
fn time<T>(mut run: impl FnMut() -> T) -> (T, f64) {
    let began = host::now_ms();
    let mut samples = Vec::new();
    loop {
        // A browser's clock is too coarse for one short run.
        let (batch_began, mut result, mut runs) = (host::now_ms(), run(), 1.0);
        while host::now_ms() - batch_began < 100.0 {
            result = run();
            runs += 1.0;
        }
        samples.push((host::now_ms() - batch_began) / runs);
        if host::now_ms() - began >= 2_000.0 {
            samples.sort_by(f64::total_cmp);
            return (result, samples[samples.len() / 2]);
        }
    }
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

    let bit = |hole: Hole| 1_u32 << hole.number();
    let jumps: Vec<(u32, u32)> = (problem.start.triangle().jumps().iter())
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
    pub fn peak_mebibytes() -> String {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
        let kibibytes = words.nth(1).and_then(|word| word.parse::<u64>().ok());
        kibibytes.map_or("?".to_owned(), |size| (size / 1024).to_string())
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

    /// WebAssembly memory never shrinks, so its size is its peak. A page is 64 KiB.
    pub fn peak_mebibytes() -> usize {
        core::arch::wasm32::memory_size::<0>().div_ceil(16)
    }

    /// The browser is compared with the native baseline.
    pub fn baselines() -> usize {
        0
    }
}
