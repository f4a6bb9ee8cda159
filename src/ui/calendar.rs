//! The last seven daily puzzles in a row, and the month that opens from it.

use std::iter;

use yew::prelude::*;

use super::hooks::{use_escape, use_focus_rescue, use_send};
use super::text::{icon, text};
use super::widgets::button;
use crate::game::{Action, Date, Puzzle, Record, Solved};
use crate::present::{self, WEEKDAYS, puzzles};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub today: Date,
    /// The puzzle on the board.
    pub chosen: Option<Puzzle>,
    pub record: Record,
}

#[component]
pub fn Calendar(&Props { today, chosen, ref record }: &Props) -> Html {
    let (send, open_month) = (use_send(), use_state_eq(|| None::<Date>));
    let open = open_month.setter().to_callback();
    let close = open.reform(|()| None);
    use_escape(close.clone());
    use_focus_rescue();
    use_effect_with((chosen, open_month.setter()), |(_, open_month)| open_month.set(None));
    // A day's button closes the month, even if that day is on the board already.
    let onchoose = Callback::from(move |action| {
        close.emit(());
        send.emit(action);
    });
    let day_button = |day, label: &str| {
        let puzzle = Puzzle::Daily(day);
        button(puzzles::day(day, label, record.solved(puzzle)).pressed_if(chosen == Some(puzzle)))
    };
    let opener = |target: Option<Date>, name: &'static str, picture, is_open: Option<bool>| {
        let is_disabled = target.is_none() && is_open.is_none();
        html! {
            <button
                class="button bare"
                aria-label={name}
                aria-expanded={is_open.map(|is_open| is_open.to_string())}
                aria-disabled={is_disabled.then_some("true")}
                onclick={(!is_disabled).then(|| open.reform(move |_| target))}
            >
                {icon(picture)}
            </button>
        }
    };
    let month = open_month.map(|month| {
        let turned = |months| month.months_on(months).filter(|&first| first <= today);
        let title = present::month(month);
        let blanks = month.month_days().next().map_or(0, Date::weekday) as usize;
        html! {
            <>
                <div class="month">
                    <h2>{text(&title)}</h2>
                    {opener(turned(-1), "Previous month", "left", None)}
                    {opener(turned(1), "Next month", "right", None)}
                </div>
                <div key={&*title} class="days" role="group" aria-label={title.clone()}>
                    {for WEEKDAYS.map(|name| &name[..3]).into_iter().chain(iter::repeat_n("", blanks)).map(cell)}
                    for (day, number) in month.month_days().map(|day| (day, day.day().to_string())) {
                        {if day <= today { day_button(day, &number) } else { cell(&number) }}
                    }
                </div>
                <p class="note legend">
                    for (mark, meaning) in [Solved::Alone, Solved::WithHelp].map(puzzles::mark) {
                        {icon(mark)}
                        {text(meaning)}
                    }
                </p>
            </>
        }
    });
    let week: Vec<Date> = today.and_before().take(7).collect();
    // The month opens on days that the week doesn't have.
    let earlier = today.and_before().nth(7).unwrap_or(today);
    let shown_day = if let Some(Puzzle::Daily(day)) = chosen { day.min(earlier) } else { earlier };
    html! {
        <ContextProvider<Callback<Action>> context={onchoose}>
            <div class="calendar">
                <div class="week" role="group" aria-label="The last seven days">
                    {opener(month.is_none().then_some(shown_day), "Earlier days", "calendar", Some(month.is_some()))}
                    for day in week.into_iter().rev() {
                        {day_button(day, if day == today { "Today" } else { &WEEKDAYS[day.weekday() as usize][..3] })}
                    }
                </div>
                {month.unwrap_or_default()}
            </div>
        </ContextProvider<Callback<Action>>>
    }
}

fn cell(words: &str) -> Html {
    html! { <span aria-hidden="true">{words}</span> }
}
