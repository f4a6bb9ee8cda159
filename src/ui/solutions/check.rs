use yew::prelude::*;

use crate::game::{Action, Browse};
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
            if let Some(problem) = verdict.better_fit {
                <ActionButton
                    label="Check against that problem"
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
                                action={finding.action.clone()}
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
