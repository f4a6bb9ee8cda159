//! Small pieces of markup that many views share.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew::virtual_dom::VList;

/// The value of an ARIA state.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// An icon from the sprite in `index.html`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub fn block(class: &'static str, content: impl IntoIterator<Item = Html>) -> Html {
    div(class, None, list(content))
}

/// Controls that belong together, with a name for screen readers.
pub fn group(
    class: &'static str,
    label: &'static str,
    controls: impl IntoIterator<Item = Html>,
) -> Html {
    div(class, Some(label), list(controls))
}

pub fn section(title: &'static str, content: impl IntoIterator<Item = Html>) -> Html {
    titled(title, list(content))
}

/// Siblings with no element around them. Going through here keeps generic code, and so the
/// download, small.
pub fn list(content: impl IntoIterator<Item = Html>) -> Html {
    let mut nodes = Vec::new();
    for node in content {
        nodes.push(node);
    }
    VList::with_children(nodes, None).into()
}

fn div(class: &'static str, label: Option<&'static str>, content: Html) -> Html {
    html! { <div {class} role={label.map(|_| "group")} aria-label={label}>{content}</div> }
}

fn titled(title: &'static str, content: Html) -> Html {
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
    let field = document().get_element_by_id(id).map(JsCast::unchecked_into::<HtmlInputElement>);
    field.map(|field| field.value()).unwrap_or_default()
}
