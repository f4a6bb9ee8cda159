//! Taking in what the analyst sends.

use std::rc::Rc;

use crate::game::analysis::{Answer, Filter, LIST_LIMIT, Query, Question, Row, Topic};
use crate::game::watch::Wish;
use crate::game::{Alert, Counting, Drawer, Line, State, View, Watch};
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

    pub(super) fn receive(&mut self, answered: Rc<(Question, Answer)>) {
        let (question, answer) = &*answered;
        if !self.wants(question) {
            return;
        }
        match answer {
            Answer::Picked(row) => self.show_solution(row),
            Answer::Pasted(pasted) => self.load(pasted),
            Answer::File(_) => self.downloading = false,
            Answer::Counted => self.counting = Counting::Done,
            Answer::Refused(reason) => {
                let about_paste = matches!(question, Question::Paste { .. });
                self.alert = Some(Alert { text: reason.clone(), about_paste });
                self.withdraw(answered);
            }
            _ => self.keep(answered),
        }
    }

    pub(super) fn stall(&mut self) {
        self.stalled = true;
        self.wish = None;
        self.downloading = false;
        self.warn("The solver stopped. You can play on, or ask it again.".to_owned());
    }

    pub(super) fn lose_count(&mut self) {
        self.counting = Counting::Idle;
        self.warn("The count stopped, perhaps for lack of memory. You can play on.".to_owned());
    }

    fn show_solution(&mut self, Row { number, jumps }: &Row) {
        let (step, mode) = match self.wish.take() {
            Some(Wish::Show { step, mode, .. }) => (step, mode),
            Some(Wish::Shortest(mode)) => {
                if self.view == View::Solutions
                    && self.total().is_some_and(|total| total <= LIST_LIMIT)
                {
                    self.set_filter(Filter { moves: Some(moves_in(jumps)), ..Filter::default() });
                }
                (0, mode)
            }
            _ => return,
        };
        self.picks += 1;
        self.drawer.take_if(|drawer| *drawer != Drawer::TakeAway);
        self.watch =
            Some(Watch { line: Line::new(jumps.clone(), step), number: Some(*number), mode });
    }

    /// Withdraws whatever raised a refused question, so that it isn't asked again.
    fn withdraw(&mut self, refused: Rc<(Question, Answer)>) {
        let Question::On { topic, .. } = &refused.0 else {
            self.wish = None;
            return;
        };
        match topic {
            Topic::List(filter, _) if filter.needs_whole_list() && self.rows().is_none() => {
                self.set_filter(Filter { opening: filter.opening.clone(), ..Filter::default() });
            }
            Topic::List(_, Query::Pick(_)) | Topic::Shortest => self.wish = None,
            Topic::Download(..) => self.downloading = false,
            Topic::Count => self.counting = Counting::Idle,
            _ => self.answers.push(refused),
        }
    }
}
