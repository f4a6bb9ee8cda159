//! The printed page: a line as numbered diagrams.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use super::board::diagram;
use super::text::text;
use crate::present::Card;
use crate::solver::Goal;

const REST_MS: u32 = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Card,
}

/// The card as it was when it last rested, or when printing began. Redrawing it would slow a drag.
#[hook]
pub fn use_settled(card: Card) -> Card {
    let settled = use_state(|| card.clone());
    use_effect_with(card, {
        let settled = settled.setter();
        move |card| {
            let card = card.clone();
            let settle = move || settled.set(card.clone());
            let timer = Timeout::new(REST_MS, settle.clone());
            let listener = EventListener::new(&window(), "beforeprint", move |_| settle());
            || drop((timer, listener))
        }
    });
    (*settled).clone()
}

/// It is always drawn, though only paper shows it: Firefox leaves no time to draw before printing.
#[component]
pub fn PrintCard(Props { card }: &Props) -> Html {
    let Card { title, caption, line, steps, notation } = card;
    let frames = steps.iter().enumerate().map(|(step, caption)| {
        let line = line.clone().at(step);
        html! {
            <figure>
                {diagram(line.position(), Goal::Anywhere, line.upcoming(), Some(*notation))}
                <figcaption>{text(caption)}</figcaption>
            </figure>
        }
    });
    // A page has room for about five rows to every three columns.
    let columns = (1..).find(|columns| columns * columns * 5 / 3 >= steps.len());
    html! {
        <article class="card" style={columns.map(|columns| format!("--columns:{columns}"))}>
            <h2>{text(title)}</h2>
            <p>{text(caption)}</p>
            <div class="frames">{for frames}</div>
        </article>
    }
}
