//! The counts behind each jump, and the review of a lost game.

use yew::prelude::*;

use super::button::Button;
use super::chart::{Bar, chart, jump_choices};
use super::widgets::{block, note, section, span};
use super::{Ui, count};
use crate::game::analysis::{Chance, Outlook};
use crate::game::{Action, Settings};
use crate::notation::grouped;

pub fn counts(ui: &Ui) -> Html {
    let state = &ui.state;
    let settings = state.settings;
    let toggled = Settings { show_counts: !settings.show_counts, ..settings };
    let switch = Button::new("Show counts")
        .class("switch")
        .pressed(settings.show_counts)
        .sends(ui, Action::Settings(toggled));
    let mut content = vec![switch];
    match state.outlook().filter(|_| settings.show_counts) {
        Some(outlook) if !state.is_over() && !outlook.choices.is_empty() => {
            content.push(note("The solutions that each jump leaves:"));
            content.push(jump_choices(ui, &outlook.choices, &Action::Jump));
            if outlook.chance() == Chance::LOST {
                content.push(note(&state.best_text(outlook)));
            }
        }
        Some(_) if !state.is_over() => content.push(count::view(ui)),
        _ => content.push(note("Marks each jump with the number of solutions that it leaves.")),
    }
    section("Coach", content)
}

pub fn review(ui: &Ui) -> Html {
    let state = &ui.state;
    let (Some(outlook), Some(rescue), true) = (state.outlook(), state.rescue(), state.is_over())
    else {
        return Html::default();
    };
    let mut words: Vec<Html> = vec![state.loss_text(rescue).into()];
    for (index, &jump) in rescue.keeping.iter().enumerate() {
        words.push(if index == 0 { " " } else { " or " }.into());
        words.push(span("keeping", state.settings.notation.jump(jump)));
    }
    words.push(" would have kept the win.".into());
    section("Review", [block("lead", words), remaining(ui, outlook)])
}

/// The solutions left after each jump, as far as the first that left none.
fn remaining(ui: &Ui, outlook: &Outlook) -> Html {
    let mut bars = Vec::new();
    for (step, chance) in outlook.chances.iter().enumerate() {
        let label = match step.checked_sub(1) {
            Some(index) => format!(
                "{step}. {}",
                ui.state.settings.notation.jump(ui.state.line().jumps()[index])
            ),
            None => "Start".to_owned(),
        };
        let (value, size) = match *chance {
            // The counts fall by orders of magnitude, so a bar is as long as its count has digits.
            Chance::Count(count) => (grouped(count), u64::from(u64::BITS - count.leading_zeros())),
            Chance::Winnable => ("some".to_owned(), 0),
            Chance::Unsure => ("not sure".to_owned(), 0),
        };
        bars.push(Bar { label, value, size });
        if *chance == Chance::LOST {
            break;
        }
    }
    chart("Solutions left after each jump (log scale)", bars)
}
