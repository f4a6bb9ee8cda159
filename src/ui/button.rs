use yew::prelude::*;

use super::Ui;
use super::widgets::{aria, icon, list, span};
use crate::game::Action;

/// Every button in the app.
#[derive(Default)]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    class: &'static str,
    /// What follows the label, such as a count.
    detail: Html,
    disabled: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
}

impl Button {
    pub fn new(label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::default() }
    }

    pub fn icon(&mut self, name: &'static str) -> &mut Self {
        self.icon = Some(name);
        self
    }

    pub fn class(&mut self, class: &'static str) -> &mut Self {
        self.class = class;
        self
    }

    pub fn detail(&mut self, detail: Html) -> &mut Self {
        self.detail = detail;
        self
    }

    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.disabled = !enabled;
        self
    }

    pub fn pressed(&mut self, pressed: bool) -> &mut Self {
        self.pressed = Some(pressed);
        self
    }

    pub fn expanded(&mut self, expanded: bool) -> &mut Self {
        self.expanded = Some(expanded);
        self
    }

    pub fn sends(&self, ui: &Ui, action: Action) -> Html {
        self.calls(ui.on(action))
    }

    pub fn calls(&self, onclick: Callback<MouseEvent>) -> Html {
        let icon = self.icon.map(icon).unwrap_or_default();
        // A `disabled` attribute would drop the focus, as when Undo reaches the start.
        html! {
            <button
                type="button"
                class={self.class}
                title={(self.class == "bare").then(|| self.label.clone())}
                aria-disabled={self.disabled.then_some("true")}
                aria-pressed={self.pressed.map(aria)}
                aria-expanded={self.expanded.map(aria)}
                onclick={(!self.disabled).then_some(onclick)}
            >
                {list([icon, span("label", self.label.clone()), self.detail.clone()])}
            </button>
        }
    }
}
