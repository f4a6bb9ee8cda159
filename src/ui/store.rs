//! The reducer as a hook.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::host::{BrowserHost, page_load};
use crate::game::{self, Action, Effect, State};

struct Store {
    state: Rc<State>,
    /// Effects wait here for the next render, which may follow several actions.
    outbox: Rc<RefCell<Vec<Effect>>>,
}

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if !game::is_news(&self.state, &action) {
            return self;
        }
        let mut state = State::clone(&self.state);
        self.outbox.borrow_mut().extend(game::reduce(&mut state, action));
        Rc::new(Self { state: Rc::new(state), outbox: self.outbox.clone() })
    }
}

/// The state, and the way to change it.
#[hook]
pub fn use_store() -> (Rc<State>, Callback<Action>) {
    let store = use_reducer(|| {
        let (state, effects) = game::start(page_load());
        Store { state: Rc::new(state), outbox: Rc::new(RefCell::new(effects)) }
    });
    let send = use_callback(store.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let host = use_mut_ref(|| BrowserHost::new(send.reform(Action::Event)));

    let outbox = store.outbox.clone();
    use_effect(move || {
        for effect in outbox.take() {
            host.borrow_mut().perform(effect);
        }
    });
    (store.state.clone(), send)
}
