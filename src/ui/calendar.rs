//! A month of daily puzzles.

use yew::prelude::*;

use super::text::{icon, text};
use super::widgets::button;
use crate::game::{Date, Play, Puzzle, Record, Solved};
use crate::present::{self, Button, puzzles};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub today: Date,
    /// The puzzle on the board.
    pub chosen: Option<Puzzle>,
    pub record: Record,
}

#[component]
pub fn Calendar(&Props { today, chosen, ref record }: &Props) -> Html {
    // Until it is turned, it shows the month of the puzzle on the board.
    let turned_to = use_state(|| None::<Date>);
    let month = match (*turned_to, chosen) {
        (Some(day), _) | (None, Some(Puzzle::Daily(day))) => day,
        _ => today,
    };
    let day_button = |day| {
        let puzzle = Puzzle::Daily(day);
        button(puzzles::day(day, record.solved(puzzle)).pressed_if(chosen == Some(puzzle)))
    };
    let today_button =
        button(Button::new("Today", Play::Puzzle(Puzzle::Daily(today))).class("plain"));
    let turn = |months, name: &'static str, arrow| {
        let target = month.months_on(months).filter(|&first| first <= today);
        let turned_to = turned_to.clone();
        html! {
            <button
                class="button bare"
                aria-label={name}
                aria-disabled={target.is_none().then_some("true")}
                onclick={move |_| turned_to.set(target.or(Some(month)))}
            >
                {icon(arrow)}
            </button>
        }
    };
    let turns = [turn(-1, "Previous month", "left"), turn(1, "Next month", "right")];
    let title = present::month(month);
    let blanks = month.month_days().next().map_or(0, Date::weekday) as usize;
    html! {
        <div class="calendar">
            <div class="month">
                <h2>{text(&title)}</h2>
                <div onclick={move |_| turned_to.set(None)}>{today_button}</div>
                {for turns}
            </div>
            <div key={&*title} class="days" role="group" aria-label={title.clone()}>
                {for WEEKDAYS.into_iter().chain([""; 6].into_iter().take(blanks)).map(cell)}
                for day in month.month_days() {
                    {if day <= today { day_button(day) } else { cell(&day.day().to_string()) }}
                }
            </div>
            <p class="note legend">
                for (mark, meaning) in [Solved::Alone, Solved::WithHelp].map(puzzles::mark) {
                    {icon(mark)}
                    {text(meaning)}
                }
            </p>
        </div>
    }
}

fn cell(words: &str) -> Html {
    html! { <span aria-hidden="true">{words}</span> }
}
