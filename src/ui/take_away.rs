//! Practise, copy, share or print the line on the board.

use yew::prelude::*;

use super::Ui;
use super::button::Button;
use super::widgets::block;
use crate::browser::{address, export};
use crate::game::{Action, State};

pub fn view(ui: &Ui) -> Html {
    let state = &ui.state;
    let mut buttons = Vec::new();

    if state.watch.is_some() {
        buttons.push(Button::new("Take over from here").icon("hand").sends(ui, Action::TakeOver));
        buttons.push(Button::new("Practise this").icon("peek").sends(ui, Action::Practise));
    } else if state.is_quick() && !state.is_impossible() {
        buttons.push(
            Button::new("Practise a shortest solution")
                .icon("peek")
                .class("wide")
                .sends(ui, Action::Practise),
        );
    }
    buttons.push(Button::new("Copy as text").icon("copy").calls(copier(
        ui,
        game_text,
        "Copied as text.",
    )));

    buttons.push(Button::new("Copy link").icon("link").calls(copier(ui, url, "Link copied.")));
    if export::can_share() {
        let state = state.clone();
        let onshare = Callback::from(move |_| export::share(&game_text(&state), &url(&state)));
        buttons.push(Button::new("Share").icon("share").calls(onshare));
    }
    let onprint = ui.send.reform(|_| {
        export::print_soon();
        Action::Print
    });
    let printable = !state.line().jumps().is_empty();
    buttons.push(Button::new("Print").icon("print").enabled(printable).calls(onprint));
    block("take-away", buttons)
}

fn copier(ui: &Ui, text: fn(&State) -> String, done: &'static str) -> Callback<MouseEvent> {
    let oncopied = ui.send.reform(move |copied| {
        if copied {
            Action::Notice(done)
        } else {
            Action::Alert("The browser didn’t allow copying.")
        }
    });
    let state = ui.state.clone();
    Callback::from(move |_| export::copy(&text(&state), oncopied.clone()))
}

fn game_text(state: &State) -> String {
    state.settings.notation.game(state.problem().start, state.line().jumps())
}

fn url(state: &State) -> String {
    address::url_with(&state.link())
}
