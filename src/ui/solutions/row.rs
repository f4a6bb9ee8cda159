use yew::prelude::*;

use crate::analysis::{Pick, Row};
use crate::game::Browse;
use crate::notation::{Notation, grouped};
use crate::ui::hooks::use_send;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Row,
    pub index: u64,
    /// The length of the whole list.
    pub length: u64,
    /// How many opening jumps the row has in common with the row above.
    pub shared: usize,
    /// How many of its jumps are on the board, if it is the selected row.
    pub played: Option<usize>,
    pub is_by_moves: bool,
    pub notation: Notation,
}

pub fn row_id(number: u64) -> String {
    format!("solution-{number}")
}

#[component]
pub fn ListRow(props: &Props) -> Html {
    let Row { number, ref jumps } = props.row;
    let onclick = use_send().reform(move |_| Browse::Pick(Pick::Number(number)).into());
    let class = |step: usize| {
        let current = (props.played == Some(step + 1)).then_some("current");
        classes!((step < props.shared).then_some("shared"), current)
    };
    html! {
        <div
            id={row_id(number)}
            role="option"
            aria-selected={props.played.is_some().to_string()}
            aria-posinset={(props.index + 1).to_string()}
            aria-setsize={props.length.to_string()}
            {onclick}
        >
            <b class="number">{grouped(number) + " "}</b>
            <div class="line">
                // Under the moves they are unseen, and only keep every row the same height.
                <p class={classes!("jumps", props.is_by_moves.then_some("hidden"))}>
                    for (step, &jump) in jumps.iter().enumerate() {
                        <span class={class(step)}>{props.notation.jump(jump) + " "}</span>
                    }
                </p>
                if props.is_by_moves {
                    <p class="moves">
                        for written in props.notation.moves(jumps) {
                            <span>{written + " "}</span>
                        }
                    </p>
                }
            </div>
        </div>
    }
}
