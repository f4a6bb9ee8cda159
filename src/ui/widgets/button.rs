use yew::prelude::*;

use super::Icon;
use crate::game::Action;
use crate::ui::hooks::use_send;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
}

/// A button that does something outside the state.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    html! {
        <button class="button" type="button" onclick={&props.onclick}>
            {face(props.icon, &props.label)}
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ActionProps {
    pub label: AttrValue,
    /// Without one, the button is disabled.
    pub action: Option<Action>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub primary: bool,
    /// Makes it a toggle.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// A double tap counts as one.
    #[prop_or_default]
    pub once: bool,
    /// Shown after the label.
    #[prop_or_default]
    pub children: Html,
}

/// A button that sends an action.
#[component]
pub fn ActionButton(props: &ActionProps) -> Html {
    let send = use_send();
    html! {
        <button
            class={classes!("button", props.class, props.primary.then_some("primary"))}
            type="button"
            // Unlike `disabled`, this lets the button keep the focus.
            aria-disabled={props.action.is_none().then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            data-once={props.once.then_some("")}
            onclick={props.action.clone().map(|action| send.reform(move |_| action.clone()))}
        >
            {face(props.icon, &props.label)}
            {props.children.clone()}
        </button>
    }
}

fn face(icon: Option<&'static str>, label: &AttrValue) -> Html {
    html! {
        <>
            if let Some(name) = icon {
                <Icon {name} />
            }
            <span class="label">{label}</span>
        </>
    }
}
