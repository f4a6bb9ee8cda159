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
    pub card: Option<Card>,
}

/// The card is always drawn, though only paper shows it: Firefox leaves no time to draw before printing.
///
/// Drawing it would slow a tap or the first screen, so that waits for a rest, or for printing to begin.
#[component]
pub fn PrintCard(Props { card }: &Props) -> Html {
    let settled = use_state(|| None);
    use_effect_with((card.clone(), settled.setter()), |(card, settled)| {
        let (card, settled) = (card.clone(), settled.clone());
        let settle = move || settled.set(card.clone());
        let timer = Timeout::new(REST_MS, settle.clone());
        let listener = EventListener::new(&window(), "beforeprint", move |_| settle());
        || drop((timer, listener))
    });
    html! { <Sheet card={card.as_ref().and((*settled).clone())} /> }
}

#[component]
fn Sheet(Props { card }: &Props) -> Html {
    html! {
        if let Some(card) = card {
            <article class="card">
                <h2>{text(&card.title)}</h2>
                {frames(card)}
            </article>
        }
    }
}

pub fn frames(Card { caption, line, parts, notation, .. }: &Card) -> Html {
    let frame = |step| {
        let line = line.clone().at(step);
        let jump = line.upcoming().map(|jump| notation.jump(jump)).unwrap_or_default();
        html! {
            <figure>
                {diagram(line.position(), Goal::Anywhere, Some((*notation, line.upcoming())))}
                <figcaption data-jump={jump}>{text(&format!("{}.", step + 1))}</figcaption>
            </figure>
        }
    };
    // Each named part has a row. Otherwise a page has room for about five rows to three columns.
    let longest = parts.iter().map(|(_, steps)| steps.len()).max().unwrap_or(0);
    let columns =
        (1..).find(|columns| columns * columns * 5 / 3 >= longest).filter(|_| parts.len() == 1);
    html! {
        <div class="frames" style={format!("--columns:{}", columns.unwrap_or(longest))}>
            <p>{text(caption)}</p>
            for (name, steps) in parts {
                if !name.is_empty() {
                    <h3>{text(name)}</h3>
                }
                {for steps.clone().map(frame)}
            }
        </div>
    }
}
