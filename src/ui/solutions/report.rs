use yew::prelude::*;

use crate::present::Group;
use crate::present::check::Check;
use crate::ui::file::{FileField, Purpose};
use crate::ui::widgets::{buttons, groups, text, waiting};

/// The verdict on a checked file, or why there is none.
pub fn report(check: &Check) -> Html {
    let body = match check {
        Check::Working(percent) => waiting(Some(*percent)),
        Check::Absent => html! { <p role="status">{text("No file has been checked.")}</p> },
        Check::Refused(reason) => verdict("alert", reason.lines()),
        Check::Ready { lines, others, sections } => html! {
            <>
                {verdict("status", lines.iter().map(String::as_str))}
                {buttons(others)}
                for section in sections {
                    <details key={&*section.heading}>
                        <summary>{&section.heading}</summary>
                        {groups(vec![Group { heading: String::new(), ..section.clone() }])}
                    </details>
                }
            </>
        },
    };
    html! { <>{body}<FileField purpose={Purpose::Check} /></> }
}

fn verdict<'a>(role: &'static str, lines: impl Iterator<Item = &'a str>) -> Html {
    html! { <p class="verdict" {role}>{for lines.map(|line| text(&format!("{line} ")))}</p> }
}
