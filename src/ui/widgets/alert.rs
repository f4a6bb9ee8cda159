use web_sys::Element;
use yew::prelude::*;

use super::ActionButton;
use crate::game::Action;
use crate::present::Trouble;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trouble: Option<Trouble>,
}

/// What has gone wrong, if anything has. It scrolls itself into view.
#[component]
pub fn Alert(Props { trouble }: &Props) -> Html {
    let element = use_node_ref();
    use_effect_with((trouble.clone(), element.clone()), |(_, element)| {
        if let Some(alert) = element.cast::<Element>() {
            alert.scroll_into_view_with_bool(false);
        }
    });
    html! {
        if let Some(trouble) = trouble {
            <div ref={element} class="alert">
                <p role="alert">{&trouble.text}</p>
                if trouble.can_retry {
                    <ActionButton label="Try again" action={Action::Retry} />
                } else {
                    <ActionButton
                        class="bare"
                        icon="close"
                        label="Dismiss"
                        action={Action::Dismiss}
                    />
                }
            </div>
        }
    }
}
