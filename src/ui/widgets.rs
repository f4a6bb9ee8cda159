//! Small pieces of markup that many views share.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The value of an ARIA state.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// An icon from the sprite in `index.html`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub fn block(class: &'static str, content: Vec<Html>) -> Html {
    html! { <div {class}>{content}</div> }
}

/// Controls that belong together, with a name for screen readers.
pub fn group(class: &'static str, label: &'static str, controls: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={label}>{controls}</div> }
}

pub fn section(title: &'static str, content: Vec<Html>) -> Html {
    html! { <section><h2>{title}</h2>{content}</section> }
}

pub fn span(class: &'static str, text: String) -> Html {
    html! { <span {class}>{text}</span> }
}

pub fn paragraph(class: &'static str, text: String) -> Html {
    html! { <p {class}>{text}</p> }
}

/// A line of quiet explanation.
pub fn note(text: &str) -> Html {
    paragraph("note", text.to_owned())
}

pub fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

/// The text in the field with this id.
pub fn typed_in(id: &str) -> String {
    // A textarea has the same `value` property.
    let field = document()
        .get_element_by_id(id)
        .map(JsCast::unchecked_into::<HtmlInputElement>);
    field.map(|field| field.value()).unwrap_or_default()
}
