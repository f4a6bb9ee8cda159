//! Carries the state's questions to the page's own analyst or to a worker, and the answers back.

use std::rc::Rc;

use yew::Callback;

use crate::browser::export;
use crate::browser::worker::Worker;
use crate::game::analysis::{Analyst, Answer, Question, Reply};
use crate::game::{Action, Counting, State};

const DOWNLOAD_NAME: &str = "peg-triangle-solutions.txt";

/// How the page answers a question itself. `None` leaves it to a worker.
pub type InPage = fn(&mut Analyst, &Question) -> Option<Answer>;

#[derive(Clone, Copy)]
pub enum Role {
    General,
    /// Count has a worker of its own, so that play goes on meanwhile and Cancel can end it.
    Counter,
}

impl Role {
    fn failure(self) -> Action {
        match self {
            Self::General => Action::WorkerFailed,
            Self::Counter => Action::CountFailed,
        }
    }
}

pub struct Analysts {
    page: Analyst,
    in_page: InPage,
    /// By role. Each is started by its first question.
    workers: [Option<Remote>; 2],
    onreply: Callback<(Role, Reply)>,
}

/// A worker is given one question at a time, so stale ones never queue up in front of it.
struct Remote {
    worker: Worker,
    ready: bool,
    asked: Option<Question>,
}

impl Analysts {
    pub fn new(in_page: InPage, onreply: Callback<(Role, Reply)>) -> Self {
        Self { page: Analyst::default(), in_page, workers: [None, None], onreply }
    }

    /// Answers what the page can at once, and sends the rest on their way.
    pub fn consult(&mut self, state: &mut State) {
        while let Some((question, answer)) = self.next_in_page(state) {
            deliver(question, answer, state);
        }
        if state.counting == Counting::Idle {
            // That both cancels a count and frees its memory.
            self.workers[Role::Counter as usize] = None;
        }
        for question in state.open_questions() {
            let counted = matches!(question, Question::On { counted: true, .. });
            let role = if counted { Role::Counter } else { Role::General };
            if (counted || !state.stalled) && self.ask(role, question).is_none() {
                state.apply(role.failure());
            }
        }
    }

    pub fn hear(&mut self, role: Role, reply: Reply, state: &mut State) {
        let slot = &mut self.workers[role as usize];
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
                state.apply(role.failure());
            }
        }
    }

    fn next_in_page(&mut self, state: &State) -> Option<(Question, Answer)> {
        state.open_questions().into_iter().find_map(|question| {
            (self.in_page)(&mut self.page, &question).map(|answer| (question, answer))
        })
    }

    /// Posts `question` if its worker is free. `None` if the browser refuses a worker.
    fn ask(&mut self, role: Role, question: Question) -> Option<()> {
        match &mut self.workers[role as usize] {
            Some(Remote { worker, ready: true, asked: asked @ None }) => {
                worker.post(asked.insert(question))
            }
            Some(_) => {}
            slot @ None => {
                let onreply = self.onreply.clone();
                let onmessage = move |reply: Option<Reply>| {
                    onreply.emit((role, reply.unwrap_or(Reply::Failed)))
                };
                let worker = Worker::spawn(onmessage)?;
                *slot = Some(Remote { worker, ready: false, asked: None });
            }
        }
        Some(())
    }
}

fn deliver(question: Question, answer: Answer, state: &mut State) {
    if let Answer::File(text) = &answer
        && state.wants(&question)
    {
        export::download(DOWNLOAD_NAME, text);
    }
    state.apply(Action::Answered(Rc::new((question, answer))));
}
