//! The Web Worker, which runs the jobs that would hold up the page.

use peg_triangle::analysis::{Job, Reply, Tables};
use peg_triangle::browser::worker::{reply, serve};
use peg_triangle::browser::{clock, file};

/// Each report of progress redraws the page, so quick work makes none.
const REPORT_EVERY_MS: f64 = 100.0;

fn main() {
    let mut tables = Tables::default();
    serve(move |mut job: Option<Job>, file| {
        if let (Some(Job::Check(check)), Some(file)) = (&mut job, file) {
            check.text = file::read(&file).map(Into::into);
        }
        let mut reported = clock::now();
        let mut report = |percent| {
            if clock::now() - reported >= REPORT_EVERY_MS {
                reported = clock::now();
                reply(&Reply::Progress(percent));
            }
        };
        reply(&job.map_or(Reply::Failed, |job| job.run(&mut tables, &mut report)));
    });
}
