use yew::prelude::*;

use crate::game::{Action, Browse, Line, Playback};
use crate::present::report;
use crate::ui::widgets::ActionButton;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: report::Verdict,
}

#[component]
pub fn Verdict(Props { verdict }: &Props) -> Html {
    html! {
        <>
            <p role="status">
                <strong>{&verdict.headline}</strong>
                if let Some(cause) = &verdict.cause {
                    {format!(". {cause}")}
                }
            </p>
            for (label, problem) in verdict.others.clone() {
                <ActionButton
                    {label}
                    action={Action::Browse(Browse::CheckAgainst(problem))}
                />
            }
            for section in &verdict.sections {
                <details key={section.title.clone()}>
                    <summary>{&section.title}</summary>
                    <div class="rows">
                        if section.can_download {
                            <ActionButton
                                icon="download"
                                label="Download the missing solutions"
                                action={Action::Browse(Browse::ExportMissing)}
                                once=true
                            />
                        }
                        for finding in &section.findings {
                            <ActionButton
                                label={finding.text.clone()}
                                action={action(&finding.shows)}
                            />
                        }
                    </div>
                    if let Some(note) = &section.note {
                        <p class="note">{note}</p>
                    }
                </details>
            }
        </>
    }
}

fn action(shows: &report::Shows) -> Action {
    match shows {
        report::Shows::Solution(number) => Browse::Watch(*number).into(),
        report::Shows::Game { start, jumps, .. } => {
            Playback::Show(Line::new(*start, jumps).at_end()).into()
        }
        report::Shows::Nothing => Browse::Watch(1).into(),
    }
}
