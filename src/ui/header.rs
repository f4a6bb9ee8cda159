use yew::prelude::*;

use super::hooks::use_send;
use crate::game::{Action, Place, View};

const TABS: [(&str, View); 4] = [
    ("Play", View::Play),
    ("Puzzles", View::Puzzles),
    ("Solutions", View::Solutions),
    ("Learn", View::Learn),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let send = use_send();
    html! {
        <header>
            <h1>{"Peg Triangle"}</h1>
            <nav aria-label="Views">
                for (name, view) in TABS {
                    <button
                        aria-current={(view == props.view).then_some("page")}
                        onclick={send.reform(move |_| Action::Go(Place::View(view)))}
                    >
                        {name}
                    </button>
                }
            </nav>
        </header>
    }
}
