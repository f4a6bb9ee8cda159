//! Carries the state's questions to the page's own analyst or to a worker, and the answers back.

use yew::Callback;

use crate::browser::export;
use crate::browser::worker::Worker;
use crate::game::analysis::{Analyst, Answer, Question, Reply, Venue};
use crate::game::{Action, Counting, State};

const WORKER_SCRIPT: &str = "./worker-start.js";
const DOWNLOAD_NAME: &str = "peg-triangle-solutions.txt";

/// A worker's reply, and which worker it came from.
pub struct Report(Venue, Reply);

pub struct Analysts {
    page: Analyst,
    worker: Option<Remote>,
    counter: Option<Remote>,
    onreport: Callback<Report>,
}

/// A worker is given one question at a time, so stale ones never queue up in front of it.
struct Remote {
    worker: Worker,
    ready: bool,
    asked: Option<Question>,
}

impl Analysts {
    pub fn new(onreport: Callback<Report>) -> Self {
        Self {
            page: Analyst::default(),
            worker: None,
            counter: None,
            onreport,
        }
    }

    /// Answers what the page can at once, and sends the rest on their way.
    pub fn consult(&mut self, state: &mut State) {
        while let Some(question) = state.next_question(Venue::Page) {
            let answer = self.page.answer(&question, &mut |_| {});
            deliver(question, answer, state);
        }
        if state.counting == Counting::Idle {
            // That both cancels a count and frees its memory.
            self.counter = None;
        }
        for venue in [Venue::Worker, Venue::Counter] {
            if let Some(question) = state.next_question(venue) {
                self.ask(venue, question, state);
            }
        }
    }

    pub fn hear(&mut self, Report(venue, reply): Report, state: &mut State) {
        let slot = self.remote(venue);
        let Some(remote) = slot else {
            return;
        };
        match reply {
            Reply::Ready => remote.ready = true,
            Reply::Progress(percent) => state.apply(Action::Progress(percent)),
            Reply::Answer(answer) => {
                if let Some(question) = remote.asked.take() {
                    deliver(question, answer, state);
                }
            }
            Reply::Failed => {
                *slot = None;
                state.apply(Action::WorkerFailed);
            }
        }
    }

    fn ask(&mut self, venue: Venue, question: Question, state: &mut State) {
        let onreport = self.onreport.clone();
        match self.remote(venue) {
            Some(Remote {
                worker,
                ready: true,
                asked: asked @ None,
            }) => worker.post(asked.insert(question)),
            Some(_) => {}
            slot @ None => {
                let onreply = move |reply: Option<Reply>| {
                    onreport.emit(Report(venue, reply.unwrap_or(Reply::Failed)))
                };
                match Worker::spawn(WORKER_SCRIPT, onreply) {
                    Some(worker) => {
                        *slot = Some(Remote {
                            worker,
                            ready: false,
                            asked: None,
                        })
                    }
                    None => state.apply(Action::WorkerFailed),
                }
            }
        }
    }

    fn remote(&mut self, venue: Venue) -> &mut Option<Remote> {
        if venue == Venue::Counter {
            &mut self.counter
        } else {
            &mut self.worker
        }
    }
}

fn deliver(question: Question, answer: Answer, state: &mut State) {
    if let Answer::File(text) = &answer
        && state.wants(&question)
    {
        export::download(DOWNLOAD_NAME, text);
    }
    state.apply(Action::Answered(Box::new((question, answer))));
}
