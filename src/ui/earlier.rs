//! Earlier games. There may be thousands, so only those in view are drawn.

use std::rc::Rc;

use yew::prelude::*;

use super::text::text;
use super::widgets::button;
use super::window::use_window;
use crate::game::{Date, Record, StoredGame};
use crate::present::past::earlier_game;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Rc<[StoredGame]>,
    pub note: String,
    pub record: Record,
    pub today: Date,
}

#[component]
pub fn EarlierGames(&Props { ref games, ref note, ref record, today }: &Props) -> Html {
    let (scroller, length) = (use_node_ref(), games.len() as u64);
    let (window, onscroll) = use_window(&scroller, length, None, ());
    let drawn = window.drawn(length);
    let style = window.style(length, drawn.start);
    let rows = drawn.filter_map(|index| {
        let game = games.get(index as usize)?.clone();
        Some(html! { <Row key={index} {game} record={record.clone()} {today} /> })
    });
    html! {
        <div class="earlier">
            <p class="note">{text(note)}</p>
            <div ref={scroller} class="games" {onscroll}>
                <div {style}>{for rows}</div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    game: StoredGame,
    record: Record,
    today: Date,
}

#[component]
fn Row(RowProps { game, record, today }: &RowProps) -> Html {
    button(earlier_game(game, record, *today))
}
