use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::analysts::{Analysts, InPage, Role};
use super::ticker::Ticker;
use super::{Ui, page, shortcuts};
use crate::browser::address::{self, Address, Arrival};
use crate::browser::{focus, storage};
use crate::game::analysis::Reply;
use crate::game::{Action, State, may_overwrite};

/// Owns the state, and keeps the address, the storage and the analysts in step with it.
pub struct App {
    ui: Ui,
    analysts: Analysts,
    address: Address,
    ticker: Ticker,
    /// The record as last loaded or saved.
    record: String,
    had_focus: bool,
    _shortcuts: [EventListener; 2],
}

#[derive(Properties)]
pub struct AppProps {
    pub in_page: InPage,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.in_page, other.in_page)
    }
}

pub enum Message {
    Act(Action),
    Hear(Role, Reply),
}

impl Component for App {
    type Message = Message;
    type Properties = AppProps;

    fn create(ctx: &Context<Self>) -> Self {
        let send = ctx.link().callback(Message::Act);
        let onarrive = send.reform(|arrival| match arrival {
            Arrival::Link(fragment) => Action::Open(fragment),
            Arrival::Return(fragment) => Action::Revisit(fragment),
        });
        let onreply = ctx.link().callback(|(role, reply)| Message::Hear(role, reply));
        let state = State::resume(&storage::load());
        let mut app = Self {
            analysts: Analysts::new(ctx.props().in_page, onreply),
            ticker: Ticker::default(),
            address: Address::new(move |arrival| onarrive.emit(arrival)),
            record: state.record(),
            had_focus: false,
            _shortcuts: shortcuts::listen(send.clone()),
            ui: Ui { state: Rc::new(state), send },
        };
        Component::update(&mut app, ctx, Message::Act(Action::Open(address::fragment())));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let view = self.ui.state.view;
        let navigated = matches!(message, Message::Act(Action::Open(_) | Action::Revisit(_)));
        let reveals_board = matches!(
            message,
            Message::Act(Action::Practise | Action::SetTriangle(_) | Action::Rewind)
        );
        let state = Rc::make_mut(&mut self.ui.state);
        match message {
            Message::Act(action) => state.apply(action),
            Message::Hear(role, reply) => self.analysts.hear(role, reply, state),
        }
        self.analysts.consult(state);

        if state.view == view || navigated {
            self.address.replace(&state.link());
        } else {
            self.address.push(&state.link());
        }
        if state.view != view || reveals_board {
            focus::scroll_to_top();
        }
        self.ticker.follow(&self.ui);
        self.save();
        // After a slow render, the next update can come before `rendered`.
        self.had_focus |= focus::is_held();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        page::view(&self.ui)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // A control that has done its job may have left the page with the focus on it.
        for heir in [".rows", ".board [tabindex='0']"] {
            if self.had_focus && !focus::is_held() {
                focus::move_to(heir);
            }
        }
        self.had_focus = false;
    }
}

impl App {
    fn save(&mut self) {
        let record = self.ui.state.record();
        // Checked each time, as a newer release may be open in another tab.
        if record != self.record && may_overwrite(&storage::load()) {
            storage::save(&record);
        }
        self.record = record;
    }
}
