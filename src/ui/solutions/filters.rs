use yew::prelude::*;

use crate::analysis::Filter;
use crate::game::{Action, Browse};
use crate::notation::grouped;
use crate::present::filters::{self, Choice};
use crate::present::words::WHAT_A_MOVE_IS;
use crate::ui::widgets::{ActionButton, Icon, Meter};

fn apply(filter: &Filter) -> Action {
    Browse::Filter(filter.clone()).into()
}

#[derive(PartialEq, Properties)]
pub struct ChipsProps {
    pub chips: Vec<(String, Filter)>,
}

/// The filters in force. A tap removes one.
#[component]
pub fn Chips(ChipsProps { chips }: &ChipsProps) -> Html {
    html! {
        for (name, without) in chips {
            <ActionButton
                key={name.clone()}
                class="chip"
                label={name.clone()}
                action={apply(without)}
            >
                <span class="unseen">{": remove this filter"}</span>
                <Icon name="close" />
            </ActionButton>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub filters: filters::Filters,
}

#[component]
pub fn Filters(Props { filters }: &Props) -> Html {
    html! {
        <>
            <div class="chips">
                <Chips chips={filters.chips.clone()} />
                if let Some(filter) = &filters.my_game {
                    <ActionButton label="Continues my game" action={apply(filter)} />
                } else if filters.chips.is_empty() {
                    <p class="note">{"No filter yet."}</p>
                }
            </div>
            if !filters.next_jumps.is_empty() {
                <h3>{"Next jump"}</h3>
                {choices(&filters.next_jumps)}
            }
            if !filters.moves.is_empty() {
                <h3>{"Moves"}</h3>
                <p class="note">{WHAT_A_MOVE_IS}</p>
                {choices(&filters.moves)}
            }
        </>
    }
}

fn choices(choices: &[Choice]) -> Html {
    let largest = choices.iter().map(|choice| choice.count).max().unwrap_or(0).max(1);
    html! {
        <div class="rows bars">
            for choice in choices {
                <ActionButton
                    key={choice.label.clone()}
                    label={choice.label.clone()}
                    action={(choice.count > 0).then(|| apply(&choice.filter))}
                    pressed={choice.chosen.then_some(true)}
                >
                    <Meter
                        figure={grouped(choice.count)}
                        percent={(100.0 * choice.count as f64 / largest as f64).ceil() as u8}
                    />
                </ActionButton>
            }
        </div>
    }
}
