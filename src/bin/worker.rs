//! The Web Worker, which answers the questions that would hold up the page.

use peg_triangle::browser::worker::{reply, serve};
use peg_triangle::game::analysis::{Analyst, Question, Reply};

fn main() {
    let mut analyst = Analyst::default();
    serve(move |question: Option<Question>| {
        reply(&match question {
            Some(question) => Reply::Answer(
                analyst.answer(&question, &mut |percent| reply(&Reply::Progress(percent))),
            ),
            None => Reply::Failed,
        });
    });
    reply(&Reply::Ready);
}
