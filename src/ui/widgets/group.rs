use yew::prelude::*;

use super::{buttons, text};
use crate::present::Group;

/// Pictures are slow to draw, so they come this many at a time.
const BATCH: usize = 12;

pub fn groups(groups: Vec<Group>) -> Html {
    groups.into_iter().map(|group| html! { <ButtonGroup {group} /> }).collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    group: Group,
}

#[component]
fn ButtonGroup(Props { group }: &Props) -> Html {
    let limit = use_state(|| BATCH);
    let has_pictures = group.buttons.first().is_some_and(|button| button.picture.is_some());
    let shown = group.buttons.get(..*limit).filter(|_| has_pictures).unwrap_or(&group.buttons);
    let has_heading = !group.heading.is_empty();
    html! {
        <>
            if has_heading {
                <h2>{text(&group.heading)}</h2>
            }
            if let Some(note) = &group.note {
                <p class="note">{text(note)}</p>
            }
            <div
                class={classes!("group", group.layout)}
                role="group"
                aria-label={has_heading.then(|| group.heading.clone())}
            >
                {buttons(shown)}
            </div>
            if shown.len() < group.buttons.len() {
                <button class="button" onclick={move |_| limit.set(*limit + BATCH)}>{"Show more"}</button>
            }
        </>
    }
}
