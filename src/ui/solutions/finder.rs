use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::random_bits;
use crate::game::Action;
use crate::game::analysis::Pick;
use crate::ui::Ui;
use crate::ui::button::Button;

/// Go to, previous, next and random.
#[component]
pub fn Finder(ui: &Ui) -> Html {
    let field = use_node_ref();
    let onsubmit = ui.send.reform({
        let field = field.clone();
        move |submit: SubmitEvent| {
            submit.prevent_default();
            Action::GoTo(
                field
                    .cast::<HtmlInputElement>()
                    .map(|field| field.value())
                    .unwrap_or_default(),
            )
        }
    });
    let current = ui.state.watched_number().unwrap_or(0);
    let any = ui.state.rows().is_none_or(|rows| rows.matching > 0);
    let button = |label, icon| Button::new(label).icon(icon).class("bare").enabled(any);
    let buttons = vec![
        button("Previous solution", "up").sends(ui, Action::Pick(Pick::Before(current))),
        button("Next solution", "down").sends(ui, Action::Pick(Pick::After(current))),
        button("Random solution", "random").calls(
            ui.send
                .reform(|_| Action::Pick(Pick::Random(random_bits()))),
        ),
    ];
    html! {
        <form class="finder" {onsubmit}>
            <input
                ref={field}
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-label="Go to solution"
                placeholder="Go to solution"
            />
            <button class="go">{"Go"}</button>
            {buttons}
        </form>
    }
}
