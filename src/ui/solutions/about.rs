use yew::prelude::*;

use crate::game::{Action, Playback};
use crate::present::about;
use crate::ui::widgets::{ActionButton, Meter};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub about: about::About,
}

#[component]
pub fn About(Props { about }: &Props) -> Html {
    html! {
        <>
            for fact in &about.facts {
                <p>{fact}</p>
            }
            <h3>{"Whole games, by pegs left"}</h3>
            <p class="note">{"Tap a row to watch an example."}</p>
            <div class="rows bars">
                for ending in &about.endings {
                    <ActionButton
                        label={ending.label.clone()}
                        action={Action::Playback(Playback::Show(ending.example.clone()))}
                    >
                        <Meter figure={ending.games.clone()} percent={ending.percent} />
                    </ActionButton>
                }
            </div>
            if let Some(note) = &about.note {
                <p class="note">{note}</p>
            }
        </>
    }
}
