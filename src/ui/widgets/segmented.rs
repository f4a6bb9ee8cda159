use yew::prelude::*;

use super::ActionButton;
use crate::game::Action;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    /// Each choice's label, its action, and whether it is the chosen one.
    pub choices: Vec<(AttrValue, Action, bool)>,
}

/// A row of buttons, of which one is pressed.
#[component]
pub fn Segmented(Props { name, choices }: &Props) -> Html {
    html! {
        <div class="segmented" role="group" aria-label={*name}>
            for (label, action, pressed) in choices.iter().cloned() {
                <ActionButton {label} {action} {pressed} />
            }
        </div>
    }
}
