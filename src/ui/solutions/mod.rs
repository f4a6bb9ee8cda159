//! Solutions: the map and the list, with a switch between them where there is room for only one.

mod list;
mod report;
mod row;
mod scrolling;
mod window;

use yew::prelude::*;

pub use report::report;

use self::list::SolutionList;
use super::file::{FileField, Purpose};
use super::map::MapControl;
use super::widgets::{Menu, button, buttons, text};
use crate::present::solutions::SolutionsView;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solutions: SolutionsView,
    pub drawer: Html,
}

#[component]
pub fn SolutionsPanel(Props { solutions, drawer }: &Props) -> Html {
    let prefers_list = use_state(|| false);
    let shows_list = *prefers_list || solutions.is_list_only;
    let switch = [("Map", false), ("List", true)].map(|(name, is_list)| {
        let prefers_list = prefers_list.clone();
        html! {
            <button
                class="button"
                aria-pressed={(is_list == shows_list).to_string()}
                onclick={move |_| prefers_list.set(is_list)}
            >
                {name}
            </button>
        }
    });
    let class = classes!(
        "panel",
        "solutions",
        if shows_list { "shows-list" } else { "shows-map" },
        solutions.is_list_only.then_some("list-only"),
    );
    html! {
        <section {class}>
            <div class="bar">
                if solutions.list.is_some() && !solutions.is_list_only {
                    <div class="segmented" role="group" aria-label="Show as">{for switch}</div>
                }
                {for solutions.explore.clone().map(button)}
                <Menu>
                    {buttons(&solutions.tools)}
                    <FileField purpose={Purpose::Check} />
                </Menu>
            </div>
            <div class="summary">
                <p aria-live="polite">{text(&solutions.summary)}</p>
                {buttons(&solutions.chips)}
            </div>
            if let Some(view) = solutions.map.clone() {
                <MapControl {view} />
            }
            if let Some(list) = solutions.list.clone() {
                <SolutionList {list} is_chosen={shows_list} />
            }
            {drawer.clone()}
        </section>
    }
}
