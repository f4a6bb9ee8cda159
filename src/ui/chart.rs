//! Counts drawn as bars. Each bar stands beside its figure, so none needs describing.

use yew::prelude::*;

use super::Ui;
use super::button::Button;
use super::widgets::{block, list, span};
use crate::game::Action;
use crate::notation::grouped;
use crate::solver::Jump;

pub struct Bar {
    pub label: String,
    pub value: String,
    pub size: u64,
}

pub fn chart(caption: &'static str, bars: Vec<Bar>) -> Html {
    let largest = bars.iter().map(|bar| bar.size).max().unwrap_or(0);
    let rows = bars.into_iter().map(|Bar { label, value, size }| {
        html! { <tr><th scope="row">{label}</th><td>{meter(value, size, largest)}</td></tr> }
    });
    html! { <table class="chart"><caption>{caption}</caption>{list(rows)}</table> }
}

/// A button for each jump, with the solutions behind it.
pub fn jump_choices(ui: &Ui, choices: &[(Jump, u64)], action: &dyn Fn(Jump) -> Action) -> Html {
    let largest = choices.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let buttons = choices.iter().map(|&(jump, count)| {
        Button::new(&ui.state.settings.notation.jump(jump))
            .detail(meter(grouped(count), count, largest))
            .sends(ui, action(jump))
    });
    block("choices", buttons)
}

fn meter(value: String, size: u64, largest: u64) -> Html {
    let percent = (size as f64 / largest.max(1) as f64 * 100.0).ceil() as u8;
    let value = span("value", format!(" {value}"));
    html! { <span class="meter" style={format!("--share:{percent}%")}>{value}</span> }
}
