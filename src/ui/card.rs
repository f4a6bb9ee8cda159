//! The printed page: a line as numbered diagrams.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::board::Diagram;
use crate::present::Card;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Card,
}

/// It draws nothing until the page is first printed.
#[component]
pub fn PrintCard(Props { card }: &Props) -> Html {
    let wanted = use_state_eq(|| false);
    use_effect_with(wanted.setter(), |wanted| {
        let wanted = wanted.clone();
        let listener = EventListener::new(&window(), "beforeprint", move |_| wanted.set(true));
        || drop(listener)
    });
    if !*wanted {
        return Html::default();
    }

    let Card { title, caption, line, notation } = card;
    let frames = (0..=line.jumps().len()).map(|step| {
        let line = line.clone().at(step);
        let caption = (line.upcoming())
            .map_or("End".to_owned(), |jump| format!("{}.  {}", step + 1, notation.jump(jump)));
        let bold = Vec::from_iter(line.upcoming());
        html! {
            <figure>
                <Diagram position={line.position()} {bold} labels={*notation} />
                <figcaption>{caption}</figcaption>
            </figure>
        }
    });
    // A page has room for about five rows to every three columns.
    let columns = (1..).find(|columns| columns * columns * 5 / 3 > line.jumps().len());
    html! {
        <article class="card" style={columns.map(|columns| format!("--columns:{columns}"))}>
            <h2>{title}</h2>
            <p>{caption}</p>
            <div class="frames">{for frames}</div>
        </article>
    }
}
