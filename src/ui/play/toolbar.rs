//! The buttons for a player who is making the jumps. Each keeps its place from bar to bar.

use yew::prelude::*;

use crate::game::{Action, Play, Playback};
use crate::present::controls::{GameBar, PracticeBar};
use crate::ui::widgets::ActionButton;

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub bar: GameBar,
}

#[component]
pub fn GameToolbar(GameProps { bar }: &GameProps) -> Html {
    let hint = bar.can_hint.then_some(Action::Play(Play::Hint));
    let solve = bar.can_solve.then_some(Action::Playback(Playback::Solve));
    html! {
        <div class="toolbar">
            <ActionButton icon="undo" label="Undo" action={bar.can_undo.then_some(Action::Undo)} />
            <ActionButton icon="redo" label="Redo" action={bar.can_redo.then_some(Action::Redo)} />
            <ActionButton
                icon="restart"
                label="Restart"
                action={bar.can_restart.then_some(Action::Restart)}
            />
            <ActionButton icon="hint" label="Hint" action={hint} />
            <ActionButton icon="solve" label="Solve" action={solve} primary={bar.solve_leads} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    pub bar: PracticeBar,
}

#[component]
pub fn PracticeToolbar(PracticeProps { bar }: &PracticeProps) -> Html {
    let peek = (!bar.is_done).then_some(Action::Playback(Playback::Peek));
    html! {
        <div class="toolbar">
            <ActionButton icon="undo" label="Undo" action={bar.has_begun.then_some(Action::Undo)} />
            <ActionButton icon="redo" label="Redo" action={None::<Action>} />
            <ActionButton
                icon="restart"
                label="Restart"
                action={Action::Restart}
                primary={bar.is_done}
            />
            <ActionButton icon="peek" label="Peek" action={peek} primary={!bar.is_done} />
            <ActionButton icon="solve" label="Solve" action={Action::Playback(Playback::Solve)} />
        </div>
    }
}
