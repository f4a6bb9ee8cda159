use yew::prelude::*;

use super::ActionButton;
use crate::game::Action;

#[derive(PartialEq, Properties)]
pub struct MeterProps {
    pub figure: AttrValue,
    pub percent: u8,
}

/// A figure on a bar. The bar only repeats the figure, so it needs no description.
#[component]
pub fn Meter(MeterProps { figure, percent }: &MeterProps) -> Html {
    html! { <span class="meter" style={format!("--share:{percent}%")}>{" "}{figure}</span> }
}

#[derive(PartialEq, Properties)]
pub struct WaitingProps {
    pub percent: u8,
}

/// Long work in progress, and the way to give it up.
#[component]
pub fn Waiting(WaitingProps { percent }: &WaitingProps) -> Html {
    html! {
        <div class="waiting">
            <progress aria-label="Progress" max="100" value={percent.to_string()} />
            <ActionButton label="Cancel" action={Action::Cancel} />
        </div>
    }
}
