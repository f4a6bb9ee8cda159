use yew::prelude::*;

use crate::browser::random_bits;
use crate::game::Action;
use crate::game::analysis::Pick;
use crate::ui::Ui;
use crate::ui::button::Button;
use crate::ui::widgets::{list, typed_in};

/// Go to, previous, next and random.
pub fn view(ui: &Ui) -> Html {
    let onsubmit = ui.send.reform(|submit: SubmitEvent| {
        submit.prevent_default();
        Action::GoTo(typed_in("go-to"))
    });
    let current = ui.state.watched_number().unwrap_or(0);
    let any = ui.state.rows().is_none_or(|rows| rows.matching > 0);
    let button = |label, icon, onclick| {
        Button::new(label).icon(icon).class("bare").enabled(any).calls(onclick)
    };
    let buttons = [
        button("Previous solution", "up", ui.on(Action::Pick(Pick::Before(current)))),
        button("Next solution", "down", ui.on(Action::Pick(Pick::After(current)))),
        button(
            "Random solution",
            "random",
            ui.send.reform(|_| Action::Pick(Pick::Random(random_bits()))),
        ),
    ];
    html! {
        <form class="finder" {onsubmit}>
            <input
                id="go-to"
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-label="Go to solution"
                placeholder="Go to solution"
            />
            <button class="go">{"Go"}</button>
            {list(buttons)}
        </form>
    }
}
