//! A month of daily puzzles.

use yew::prelude::*;

use super::widgets::{button, icon, text};
use crate::game::Date;
use crate::present;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub calendar: present::Calendar,
}

#[component]
pub fn Calendar(Props { calendar }: &Props) -> Html {
    // Until it is turned, it shows the month of the puzzle on the board.
    let turned_to = use_state(|| None::<Date>);
    let month = turned_to.unwrap_or(calendar.chosen);
    let turn = |months, name: &'static str, arrow| {
        let target = month.months_on(months).filter(|&first| first <= calendar.today);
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
    let title = present::Calendar::title(month);
    let blanks = month.month_days().next().map_or(0, Date::weekday) as usize;
    html! {
        <div class="calendar">
            <div class="month">
                <h2>{text(&title)}</h2>
                <div onclick={move |_| turned_to.set(None)}>{button(calendar.today_button())}</div>
                {for turns}
            </div>
            <div key={&*title} class="days" role="group" aria-label={title.clone()}>
                {for present::Calendar::WEEKDAYS.into_iter().chain([""; 6].into_iter().take(blanks)).map(cell)}
                for day in month.month_days() {
                    {calendar.day(day).map_or_else(|| cell(&day.day().to_string()), button)}
                }
            </div>
            <p class="note legend">
                for (mark, meaning) in present::Calendar::key() {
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
