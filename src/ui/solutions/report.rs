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
        Check::Refused(reason) => html! { <p class="verdict" role="alert">{text(reason)}</p> },
        Check::Ready { lines, others, sections } => html! {
            <>
                <p class="verdict" role="status">{for lines.iter().map(|line| text(&format!("{line} ")))}</p>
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
