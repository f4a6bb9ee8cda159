use yew::prelude::*;

use crate::game::{Action, Line, View};
use crate::notation::Notation;
use crate::ui::widgets::{ActionButton, DrawerFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub line: Line,
    pub losing_step: Option<usize>,
    pub notation: Notation,
}

/// The review: each jump of the line, to go back or forward to.
#[component]
pub fn Jumps(Props { line, losing_step, notation }: &Props) -> Html {
    html! {
        <DrawerFrame title="Jumps" view={View::Play}>
            if line.jumps().is_empty() {
                <p class="note">{"No jumps yet."}</p>
            }
            <div class="tiles">
                for (step, &jump) in line.jumps().iter().enumerate() {
                    <ActionButton
                        label={format!("{}. {}", step + 1, notation.jump(jump))}
                        action={Action::Seek(step + 1)}
                        pressed={step + 1 == line.cursor()}
                    >
                        if Some(step) == *losing_step {
                            <span class="lost-it">{" lost it"}</span>
                        }
                    </ActionButton>
                }
            </div>
        </DrawerFrame>
    }
}
