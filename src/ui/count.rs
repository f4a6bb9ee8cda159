//! The Count button, for problems too large to count unasked.

use yew::prelude::*;

use super::Ui;
use super::button::Button;
use super::widgets::{block, note};
use crate::game::{Action, Counting};

pub fn view(ui: &Ui) -> Html {
    let explanation = note(
        "Counting this board takes some seconds and 200 to 400 MB of memory. \
         You can play meanwhile.",
    );
    let controls = match ui.state.counting {
        Counting::Running { percent } => vec![
            Button::new("Cancel").icon("close").sends(ui, Action::CancelCount),
            html! { <progress aria-label="Counting" max="100" value={percent.to_string()} /> },
        ],
        _ => vec![Button::new("Count the solutions").class("accent").sends(ui, Action::Count)],
    };
    block("count", [explanation, block("row", controls)])
}
