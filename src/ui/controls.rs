//! Everything under the status: an alert, what is on offer, and the view's own buttons.

use yew::prelude::*;

use super::learn::LessonToolbar;
use super::play::{BrowseToolbar, GameToolbar, PracticeToolbar, WatchToolbar};
use super::setup::SetupToolbar;
use super::share::ShareResult;
use super::widgets::{ActionButton, Alert, Waiting};
use crate::game::{Action, Play};
use crate::present::controls::{self, Toolbar};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: controls::Controls,
}

#[component]
pub fn Controls(Props { controls }: &Props) -> Html {
    let toolbar = match controls.toolbar.clone() {
        Toolbar::None | Toolbar::Today(_) => Html::default(),
        Toolbar::Game(bar) => html! { <GameToolbar {bar} /> },
        Toolbar::Watch(bar) => html! { <WatchToolbar {bar} /> },
        Toolbar::Browse(bar) => html! { <BrowseToolbar {bar} /> },
        Toolbar::Practice(bar) => html! { <PracticeToolbar {bar} /> },
        Toolbar::Lesson(bar) => html! { <LessonToolbar {bar} /> },
        Toolbar::Setup(bar) => html! { <SetupToolbar {bar} /> },
    };
    html! {
        <div class="controls">
            <Alert trouble={controls.trouble.clone()} />
            <div class="offers">
                if let Some(percent) = controls.waiting {
                    <Waiting {percent} />
                }
                if let Some(sharing) = controls.daily_result.clone() {
                    <ShareResult {sharing} />
                }
                for offer in &controls.offers {
                    <ActionButton
                        key={offer.label.clone()}
                        label={offer.label.clone()}
                        action={offer.action.clone()}
                        primary={offer.primary}
                    />
                }
                if let Toolbar::Today(puzzle) = controls.toolbar {
                    <ActionButton
                        icon="play"
                        label="Today’s puzzle"
                        action={Action::Play(Play::Puzzle(puzzle))}
                        primary=true
                    />
                }
            </div>
            {toolbar}
        </div>
    }
}
