//! The page's frame: the header, the board with its controls, and the current view's panel.

use yew::prelude::*;

use super::board::Board;
use super::widgets::{block, icon, list, span};
use super::{Ui, card, controls, message, play, setup, solutions};
use crate::game::{Action, View};

const TABS: [(View, &str); 3] =
    [(View::Play, "Play"), (View::Solutions, "Solutions"), (View::Setup, "Set up")];

pub fn view(ui: &Ui) -> Html {
    let state = &ui.state;
    let (class, controls, panel) = match state.view {
        View::Play => ("play", controls::view(ui), play::panel(ui)),
        View::Solutions => ("solutions", solutions::controls(ui), solutions::panel(ui)),
        View::Setup => ("setup", setup::controls(ui), setup::panel(ui)),
    };
    let board = html! { <Board scene={state.scene()} send={ui.send.clone()} /> };
    let stage =
        [block("table", [board, pegs_left(ui)]), message::view(ui), block("controls", controls)];
    html! {
        <>
            {header(ui)}
            <main {class} style={format!("--beat:{}ms", state.settings.speed.millis())}>
                {block("stage", stage)}
                // Keyed, so that one view's panel is never patched into another's.
                <div class="panel" key={class}>{list(panel)}</div>
            </main>
            {if state.printing { card::view(state) } else { Html::default() }}
        </>
    }
}

fn header(ui: &Ui) -> Html {
    let tabs = TABS.map(|(view, name)| {
        let current = (view == ui.state.view).then_some("page");
        let onclick = ui.on(Action::Show(view));
        html! { <button type="button" aria-current={current} {onclick}>{name}</button> }
    });
    html! {
        <header>
            <h1>{"Peg Triangle"}</h1>
            <nav aria-label="Views">{list(tabs)}</nav>
            <button type="button" class="bare" popovertarget="help" aria-label="Help">
                {icon("help")}
            </button>
        </header>
    }
}

fn pegs_left(ui: &Ui) -> Html {
    let pegs = ui.state.position().peg_count();
    let words = if pegs == 1 { " peg left" } else { " pegs left" };
    block("pegs-left", [span("figure", pegs.to_string()), words.into()])
}
