//! Yew components: state in, actions out. None holds a rule of the game.

mod analysts;
mod app;
mod board;
mod button;
mod card;
mod chart;
mod coach;
mod controls;
mod count;
mod diagram;
mod geometry;
mod message;
mod page;
mod paste;
mod play;
mod playback;
mod setup;
mod shortcuts;
mod solutions;
mod take_away;
mod ticker;
mod widgets;

use std::rc::Rc;

pub use app::{App, AppProps};
use yew::prelude::*;

use crate::game::{Action, State};

/// What every part of the page is given: the state, and the way to change it.
#[derive(Clone, Properties)]
pub struct Ui {
    state: Rc<State>,
    send: Callback<Action>,
}

impl Ui {
    fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}
