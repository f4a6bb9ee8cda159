//! The Solutions view: the list, the ways through it, and the drawers over it.

mod about;
mod families;
mod filters;
mod finder;
mod list;
mod row;

use yew::prelude::*;

use super::button::Button;
use super::widgets::{block, group, note};
use super::{Ui, count, playback, take_away};
use crate::game::analysis::{Filter, LIST_LIMIT};
use crate::game::{Action, Drawer, THINKING};
use crate::notation::{grouped, in_figures};

const DRAWERS: [(Drawer, &str); 4] = [
    (Drawer::Filter, "Filter"),
    (Drawer::Families, "Families"),
    (Drawer::About, "About"),
    (Drawer::TakeAway, "Take away"),
];

pub fn controls(ui: &Ui) -> Vec<Html> {
    vec![playback::scrubber(ui), block("buttons", playback::transport(ui))]
}

pub fn panel(ui: &Ui) -> Vec<Html> {
    if !ui.state.is_countable() {
        return vec![count::view(ui)];
    }
    let list = html! { <list::List ..ui.clone() /> };
    vec![drawer_buttons(ui), summary(ui), finder::view(ui), block("shelf", [drawer(ui), list])]
}

fn drawer_buttons(ui: &Ui) -> Html {
    let state = &ui.state;
    let offered = DRAWERS.iter().filter(|(drawer, _)| *drawer != Drawer::About || state.is_quick());
    let buttons = offered.map(|&(drawer, name)| {
        let open = state.drawer == Some(drawer);
        Button::new(name).expanded(open).sends(ui, Action::Drawer((!open).then_some(drawer)))
    });
    group("drawers", "Tools", buttons)
}

fn drawer(ui: &Ui) -> Html {
    let content = match ui.state.drawer {
        None => return Html::default(),
        Some(Drawer::Filter) => filters::view(ui),
        Some(Drawer::Families) => families::view(ui),
        Some(Drawer::About) => about::view(ui),
        Some(Drawer::TakeAway) => take_away::view(ui),
    };
    let close = Button::new("Back to the list").icon("list").sends(ui, Action::Drawer(None));
    block("drawer", [content, block("row", [close])])
}

fn summary(ui: &Ui) -> Html {
    let state = &ui.state;
    let filtered = state.filter != Filter::default();
    let matching = state.rows().map(|rows| rows.matching);
    let text = match (matching, state.total()) {
        (Some(matching), Some(total)) if filtered => {
            format!("{} of {}", grouped(matching), grouped(total))
        }
        (Some(matching), _) => in_figures(matching, "solution"),
        (None, _) => "Counting…".to_owned(),
    };
    let any = matching.is_some_and(|matching| matching > 0);
    let shortcut = if filtered {
        Button::new("Show all").sends(ui, Action::Filter(Filter::default()))
    } else if state.is_quick() {
        Button::new("Shortest").enabled(any).sends(ui, Action::Shortest)
    } else {
        Html::default()
    };
    let download = if matching.is_some_and(|matching| matching > LIST_LIMIT) {
        note(&format!("Filter down to {} to download.", grouped(LIST_LIMIT)))
    } else {
        Button::new("Download")
            .icon("download")
            .enabled(any && !state.downloading)
            .sends(ui, Action::Download)
    };
    let total = html! { <p class="total" aria-live="polite">{text}</p> };
    block("summary", [total, shortcut, download])
}

/// Why `what` is not on offer, if the problem has too many solutions for it.
fn too_many(ui: &Ui, what: &str) -> Option<Html> {
    let limit = grouped(LIST_LIMIT);
    (ui.state.total()? > LIST_LIMIT).then(|| {
        note(&format!("{what} takes a look at every solution, so it stops at {limit} of them."))
    })
}

fn waiting() -> Html {
    note(THINKING)
}
