use yew::prelude::*;

use super::button;
use crate::game::Action;
use crate::present::Button;

/// Long work in progress, if there is any, and the way to give it up.
pub fn waiting(percent: Option<u8>) -> Html {
    html! {
        if let Some(percent) = percent {
            <div class="waiting">
                <progress aria-label="Progress" max="100" value={percent.to_string()} />
                {button(Button::new("Cancel", Action::Cancel))}
            </div>
        }
    }
}
