//! Everything under the status: an alert, what is on offer, and the view's own buttons.

use yew::prelude::*;

use super::learn::LessonToolbar;
use super::play::{BrowseToolbar, GameToolbar, PracticeToolbar, WatchToolbar};
use super::setup::SetupToolbar;
use super::share::ShareResult;
use super::widgets::{ActionButton, Waiting};
use crate::game::{Action, Play};
use crate::present::Trouble;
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

#[derive(PartialEq, Properties)]
struct AlertProps {
    trouble: Option<Trouble>,
}

#[component]
fn Alert(AlertProps { trouble }: &AlertProps) -> Html {
    let element = use_node_ref();
    use_effect_with((trouble.clone(), element.clone()), |(_, element)| {
        // What caused it, such as Load, may be a screen further down.
        if let Some(alert) = element.cast::<web_sys::Element>() {
            alert.scroll_into_view_with_bool(false);
        }
    });
    let Some(trouble) = trouble else {
        return Html::default();
    };
    html! {
        <div ref={element} class="alert">
            <p role="alert">{&trouble.text}</p>
            if trouble.can_retry {
                <ActionButton label="Try again" action={Action::Retry} />
            } else {
                <ActionButton class="bare" icon="close" label="Dismiss" action={Action::Dismiss} />
            }
        </div>
    }
}
