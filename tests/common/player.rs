use std::ops::Deref;
use std::rc::Rc;

use peg_triangle::game::analysis::{Analyst, Answer};
use peg_triangle::game::{Action, Mode, State};

/// A state whose questions are all answered after each action.
#[derive(Default)]
pub struct Player {
    pub state: State,
    analyst: Analyst,
    pub downloaded: String,
}

impl Deref for Player {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Player {
    pub fn open(link: &str) -> Self {
        let mut player = Self::default();
        player.act(Action::Open(link.to_owned()));
        player
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.state.apply(action);
        for _ in 0..20 {
            let Some(question) = self.state.open_questions().into_iter().next() else {
                return self;
            };
            let answer = self.analyst.answer(&question, &mut |_| {});
            if let Answer::File(text) = &answer {
                self.downloaded.clone_from(text);
            }
            self.state.apply(Action::Answered(Rc::new((question, answer))));
        }
        panic!("the questions never end at {}", self.link());
    }

    pub fn play(&mut self, jumps: &str) -> &mut Self {
        for jump in super::jumps(jumps) {
            self.act(Action::Jump(jump));
        }
        self
    }

    pub fn watch_to_the_end(&mut self) -> &mut Self {
        while self.watch.as_ref().is_some_and(|watch| watch.mode == Mode::Playing) {
            self.act(Action::Tick);
        }
        self
    }

    pub fn accept(&mut self, label: &str) -> &mut Self {
        let offer = self.offers().into_iter().find(|offer| offer.label == label);
        self.act(
            offer.unwrap_or_else(|| panic!("no offer {label:?} in {:?}", self.offers())).action,
        )
    }

    pub fn played(&self) -> String {
        super::text(self.line().played())
    }

    pub fn alert_text(&self) -> &str {
        self.alert.as_ref().map_or("", |alert| &alert.text)
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.status().contains(words), "{words:?} is not in {:?}", self.status());
        self
    }
}
