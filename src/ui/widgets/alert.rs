use web_sys::Element;
use yew::prelude::*;

use super::{button, text};
use crate::present::Warning;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub warning: Warning,
}

/// What has gone wrong. It scrolls itself into view.
#[component]
pub fn Alert(Props { warning }: &Props) -> Html {
    let element = use_node_ref();
    use_effect_with(warning.text.clone(), {
        let element = element.clone();
        move |_| {
            if let Some(alert) = element.cast::<Element>() {
                alert.scroll_into_view_with_bool(false);
            }
        }
    });
    html! {
        <div ref={element} class="alert">
            <p role="alert">{text(&warning.text)}</p>
            {button(warning.button.clone())}
        </div>
    }
}
