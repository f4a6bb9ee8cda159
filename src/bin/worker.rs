//! The Web Worker, which runs the jobs that would hold up the page.

use peg_triangle::analysis::{Job, Reply, Tables};
use peg_triangle::browser::worker::{reply, serve};

fn main() {
    let mut tables = Tables::default();
    serve(move |job: Option<Job>| {
        let mut report = |percent| reply(&Reply::Progress(percent));
        reply(&job.map_or(Reply::Failed, |job| job.run(&mut tables, &mut report)));
    });
}
