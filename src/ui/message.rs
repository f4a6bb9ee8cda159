//! The status line, with an alert over it or offers under it.

use yew::prelude::*;

use super::Ui;
use super::button::Button;
use super::widgets::{block, group, span};
use crate::game::{Action, Offer};
use crate::solver::Goal;

pub fn view(ui: &Ui) -> Html {
    let status = html! { <p role="status">{ui.state.status()}</p> };
    block("message", [status, offers(ui), alert(ui, false)])
}

/// The current alert, if it belongs here: beside the Paste field, or else beside the board.
pub fn alert(ui: &Ui, about_paste: bool) -> Html {
    let Some(alert) = ui.state.alert.as_ref().filter(|alert| alert.about_paste == about_paste)
    else {
        return Html::default();
    };
    let dismiss =
        Button::new("Dismiss").icon("close").class("bare").sends(ui, Action::DismissAlert);
    block("alert", [html! { <p role="alert">{&alert.text}</p> }, dismiss])
}

fn offers(ui: &Ui) -> Html {
    let goals = ui.state.possible_goals();
    if goals.is_empty() {
        return block("offers", ui.state.offers().into_iter().map(|offer| self::offer(ui, offer)));
    }
    let buttons = goals.into_iter().map(|hole| {
        let name = span("name", ui.state.settings.notation.hole(hole));
        Button::new("Finish in hole ")
            .class("terse")
            .detail(name)
            .sends(ui, Action::SetGoal(Goal::Hole(hole)))
    });
    group("offers goals", "Possible goals", buttons)
}

fn offer(ui: &Ui, Offer { label, action, link }: Offer) -> Html {
    let Some(fragment) = link else {
        return Button::new(&label).sends(ui, action);
    };
    // The address is for copying. Following it would count as opening someone else's game.
    let onclick = ui.send.reform(move |click: MouseEvent| {
        click.prevent_default();
        action.clone()
    });
    html! { <a href={format!("#{fragment}")} {onclick}>{label}</a> }
}
