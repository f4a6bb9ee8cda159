//! Puzzles: another one in three grades, and the challenges.

use yew::prelude::*;

use super::widgets::ActionButton;
use crate::game::{Action, Play, Puzzle};
use crate::present::puzzles::{ChallengeRow, GradeRow, solved};
use crate::present::words::capitalised;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grades: Vec<GradeRow>,
    pub challenges: Vec<ChallengeRow>,
}

#[component]
pub fn PuzzleList(Props { grades, challenges }: &Props) -> Html {
    let done = challenges.iter().filter(|row| row.solved.is_some()).count();
    html! {
        <section class="panel">
            <h2>{"Next puzzle"}</h2>
            <div class="grades">
                for row in grades {
                    <ActionButton
                        label="Next puzzle: "
                        action={Action::Play(Play::NextPuzzle(row.grade))}
                    >
                        {capitalised(row.grade.name())}
                        if row.solved > 0 {
                            <span class="note">{format!(" {} solved", row.solved)}</span>
                        }
                    </ActionButton>
                }
            </div>
            <h2>{format!("Challenges: {done} of {}", challenges.len())}</h2>
            <div class="rows">
                for row in challenges {
                    <ActionButton
                        icon={if row.solved.is_some() { "ticked" } else { "unticked" }}
                        label={row.title.clone()}
                        action={Action::Play(Play::Puzzle(Puzzle::Challenge(row.challenge)))}
                    >
                        if let Some(how) = row.solved {
                            <span class="note">{format!(" {}", solved(how))}</span>
                        }
                    </ActionButton>
                }
            </div>
        </section>
    }
}
