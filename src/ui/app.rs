//! The root: it holds the state, and hands each part of the screen what it needs.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::card::PrintCard;
use super::controls::Controls;
use super::header::Header;
use super::hooks::{use_double_tap_guard, use_focus_rescue, use_shortcuts};
use super::hooks::{use_ticker, use_wake_lock};
use super::learn::Lessons;
use super::play::{EarlierGames, Jumps};
use super::puzzles::PuzzleList;
use super::services::use_store;
use super::setup::SetupPanel;
use super::solutions::SolutionsPanel;
use super::stage::Stage;
use crate::game::{Action, Drawer, State, View};
use crate::present;

#[component]
pub fn App() -> Html {
    let (state, send) = use_store();
    html! {
        <ContextProvider<Callback<Action>> context={send}>
            <Screen {state} />
        </ContextProvider<Callback<Action>>>
    }
}

#[derive(Properties)]
struct ScreenProps {
    state: Rc<State>,
}

impl PartialEq for ScreenProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

#[component]
fn Screen(ScreenProps { state }: &ScreenProps) -> Html {
    let (view, pace) = (state.view(), state.settings.pace());
    let activity = present::activity(state);
    let main = use_node_ref();
    // Held here, so that it survives a look at another view.
    let typed = use_mut_ref(String::new);

    use_ticker(activity.tick_millis, state.line().cursor());
    use_wake_lock(activity.keeps_awake);
    use_shortcuts(activity.undoes, activity.arrows_step);
    use_double_tap_guard();
    use_focus_rescue(&main);
    use_effect_with((view, state.exercise.lesson().id), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    });

    let layout = match (view, state.drawer()) {
        (View::Play, None) => "full",
        (View::Play | View::Solutions, _) => "compact",
        (View::Puzzles | View::Learn | View::Setup, _) => "split",
    };
    html! {
        <>
            <Header {view} />
            <main
                ref={main}
                class={layout}
                tabindex="-1"
                style={format!("--beat:{}ms", pace.millis())}
            >
                <Stage stage={present::stage(state)} />
                <Controls controls={present::controls(state)} />
                {panel(state, &typed)}
            </main>
            <PrintCard card={present::card(state)} />
        </>
    }
}

/// What stands beside the board, or under it.
fn panel(state: &State, typed: &Rc<RefCell<String>>) -> Html {
    let notation = state.settings.notation();
    match (state.view(), state.drawer()) {
        (View::Play, Some(Drawer::Jumps)) => {
            let losing_step = present::losing_step(state).filter(|_| state.board.watch().is_none());
            html! { <Jumps line={state.line().clone()} {losing_step} {notation} /> }
        }
        (View::Play, Some(_)) => html! { <EarlierGames games={present::earlier_games(state)} /> },
        (View::Play, None) => Html::default(),
        (View::Puzzles, _) => html! {
            <PuzzleList
                grades={present::puzzles::grades(state)}
                challenges={present::puzzles::challenges(state)}
            />
        },
        (View::Solutions, _) => {
            html! { <SolutionsPanel panel={present::solutions::panel(state)} /> }
        }
        (View::Learn, _) => html! { <Lessons current={state.exercise.lesson()} /> },
        (View::Setup, _) => html! {
            <SetupPanel
                problem={state.problem()}
                {notation}
                trouble={present::trouble(state)}
                typed={typed.clone()}
            />
        },
    }
}
