use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// One of those in `static/sprite.svg`.
    pub name: &'static str,
}

#[component]
pub fn Icon(Props { name }: &Props) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <use href={format!("#icon-{name}")} />
        </svg>
    }
}
