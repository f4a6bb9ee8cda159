//! Taking in what the analyst sends.

use std::rc::Rc;

use crate::game::analysis::{Answer, Filter, LIST_LIMIT, Pick, Question, Row, Topic};
use crate::game::watch::Wish;
use crate::game::{Counting, Drawer, Line, State, View, Watch};
use crate::solver::study::moves_in;

impl State {
    pub(super) fn count(&mut self) {
        if !self.is_countable() && self.counting == Counting::Idle {
            self.counting = Counting::Running { percent: 0 };
        }
    }

    pub(super) fn progress(&mut self, percent: u8) {
        if let Counting::Running { .. } = self.counting {
            self.counting = Counting::Running { percent };
        }
    }

    pub(super) fn receive(&mut self, question: Question, answer: Answer) {
        if !self.wants(&question) {
            return;
        }
        match answer {
            Answer::Picked(row) => self.show_solution(row),
            Answer::File(_) => self.wish = None,
            Answer::Counted => self.counting = Counting::Done,
            Answer::Refused(reason) => self.give_up(question, reason),
            answer => self.keep(question, answer),
        }
    }

    pub(super) fn fail(&mut self) {
        self.stalled = true;
        self.counting = Counting::Idle;
        self.wish = None;
        self.warn(
            "The solver stopped, perhaps for lack of memory. You can play on, or ask it again."
                .to_owned(),
        );
    }

    fn show_solution(&mut self, Row { number, jumps }: Row) {
        let Some(Wish::Show { pick, step, mode }) = self.wish.take() else {
            return;
        };
        let listable = self.total().is_some_and(|total| total <= LIST_LIMIT);
        if pick == Pick::Shortest && self.view == View::Solutions && listable {
            self.set_filter(Filter {
                moves: Some(moves_in(&jumps)),
                ..Filter::default()
            });
        }
        self.drawer.take_if(|drawer| *drawer != Drawer::TakeAway);
        self.watch = Some(Watch {
            line: Line::new(jumps, step),
            number: Some(number),
            mode,
        });
    }

    /// Withdraws whatever raised `question`, so that it isn't asked again.
    fn give_up(&mut self, question: Question, reason: String) {
        match &question {
            Question::On {
                topic: Topic::Pick(..) | Topic::Download(..),
                ..
            } => self.wish = None,
            Question::On {
                topic: Topic::Count,
                ..
            } => self.counting = Counting::Idle,
            Question::On {
                topic: Topic::Rows { filter, .. },
                ..
            } if filter.needs_whole_list() => {
                self.set_filter(Filter {
                    opening: filter.opening.clone(),
                    ..Filter::default()
                });
            }
            _ => self
                .answers
                .push(Rc::new((question, Answer::Refused(reason.clone())))),
        }
        self.warn(reason);
    }
}
