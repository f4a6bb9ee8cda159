//! The lesson "How a computer finds them": the picture, the code beside it, and the speed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::hooks::use_send;
use super::map::{MapControl, MapPicture};
use super::text::text;
use super::widgets::button;
use crate::game::{Action, Run, Searching};
use crate::present::Button;
use crate::present::search::SearchView;

const KEY: [(&str, &str); 3] =
    [("now", "on the board"), ("dead", "dead end"), ("won", "led to a win")];

pub fn search_panel(view: SearchView) -> Html {
    let SearchView { picture, counters, takes_taps, code, current_line } = view;
    html! {
        <>
            <section class={classes!("picture", takes_taps.then_some("faded"))}>
                if takes_taps {
                    <MapControl view={picture} ondrag={Callback::noop()} />
                } else {
                    <MapPicture view={picture} />
                }
                <div class="counters">
                    for (value, unit) in counters.iter().filter_map(|counter| counter.split_once(' ')) {
                        <p><b>{text(value)}</b>{text(&format!(" {unit}"))}</p>
                    }
                </div>
                <ul class="key">
                    for (class, meaning) in KEY {
                        <li {class}>{meaning}</li>
                    }
                </ul>
            </section>
            <pre class="code" translate="no">
                for line in code.split_inclusive('\n') {
                    <code class={line.trim_start().starts_with(current_line).then_some("lit")}>{line}</code>
                }
            </pre>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub speed: u8,
    /// `None` on the pages that come before remembering.
    pub remembers: Option<bool>,
}

#[component]
pub fn SearchSettings(&Props { speed, remembers }: &Props) -> Html {
    let oninput = use_send().reform(|event: InputEvent| {
        let speed = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Search(Searching::Speed(speed as u8))
    });
    let toggle = |is_on: bool| {
        let action = Action::Search(Searching::Remember(!is_on));
        button(
            Button::with_icon(
                if is_on { "solved" } else { "unsolved" },
                "Remember positions",
                action,
            )
            .pressed_if(is_on),
        )
    };
    html! {
        <div class="speed">
            <label for="speed">{"Speed"}</label>
            <input id="speed" type="range" max={Run::TOP_SPEED.to_string()} value={speed.to_string()} {oninput} />
            {for remembers.map(toggle)}
        </div>
    }
}
