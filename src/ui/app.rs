//! The root: it holds the state, and hands each part of the screen what it needs.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::calendar::Calendar;
use super::card::{PrintCard, use_settled};
use super::controls::Controls;
use super::file::use_file_drop;
use super::header::Header;
use super::hooks::{use_double_tap_guard, use_focus_rescue, use_shortcuts};
use super::hooks::{use_ticker, use_wake_lock};
use super::setup::SetupPanel;
use super::solutions::{SolutionsPanel, report};
use super::stage::Stage;
use super::store::use_store;
use super::widgets::{Deferred, DrawerFrame, groups, text, waiting};
use crate::game::{Action, Alert, Drawer, Notice, State, View};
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
    let (view, activity) = (state.view(), present::activity(state));
    // Held here, so that it survives a look at another view.
    let typed = use_mut_ref(String::new);

    use_ticker(activity.tick_millis, state.line().cursor());
    use_wake_lock(activity.keeps_awake);
    use_shortcuts(activity.arrows_step, state.drawer().map(|_| view));
    use_double_tap_guard();
    use_focus_rescue();
    use_file_drop();
    // What was chosen far down a panel shows on the board, or in the status under it.
    let lesson = state.board.exercise().map(|exercise| exercise.step.lesson());
    let is_restored = matches!(state.notice(), Some(Notice::Restored { .. }));
    use_effect_with((view, lesson, state.game().puzzle, is_restored), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    });

    let card = use_settled(present::card(state));
    let (layout, panel) = panel(state, &typed);
    html! {
        <>
            <Header {view} />
            <main class={layout} tabindex="-1" style={format!("--beat:{}ms", state.storage.pace().millis())}>
                <Stage stage={present::stage(state)} />
                <Controls controls={present::controls(state)} />
                {panel}
            </main>
            <PrintCard {card} />
        </>
    }
}

/// The class of the page's layout, and what stands beside the board or under it.
fn panel(state: &State, typed: &Rc<RefCell<String>>) -> (&'static str, Html) {
    match state.view() {
        View::Play if state.drawer().is_some() => ("compact", drawer(state)),
        View::Play => ("full", Html::default()),
        View::Setup if state.setup.tool.is_for_wooden_board() => ("full", Html::default()),
        View::Setup => (
            "split",
            html! {
                <SetupPanel
                    choices={present::setup::groups(state)}
                    warning={present::warning(state)}
                    is_about_progress={state.alert().is_some_and(Alert::is_about_progress)}
                    typed={typed.clone()}
                />
            },
        ),
        View::Puzzles => (
            "split puzzles",
            html! {
                <section key="puzzles" class="panel">
                    <Deferred>
                        <Calendar calendar={present::Calendar::of(state)} />
                        {groups(present::puzzles::groups(state))}
                    </Deferred>
                </section>
            },
        ),
        View::Solutions => (
            solutions_layout(state),
            html! {
                <SolutionsPanel solutions={present::solutions::solutions(state)} drawer={drawer(state)} />
            },
        ),
        View::Learn => (
            "split learn",
            html! {
                <section key="learn" class="panel">
                    {groups(vec![present::learn::lessons(state)])}
                    <p class="keys note">{text(present::learn::KEYS)}</p>
                </section>
            },
        ),
    }
}

fn solutions_layout(state: &State) -> &'static str {
    if present::solutions::needs_room(state) {
        "compact browse"
    } else if state.drawer().is_some() {
        "compact"
    } else {
        "full"
    }
}

fn drawer(state: &State) -> Html {
    let (title, body) = match state.drawer() {
        None => return Html::default(),
        Some(Drawer::Jumps) => ("Jumps", groups(present::past::jumps(state))),
        Some(Drawer::Earlier) => {
            ("Earlier games", groups(vec![present::past::earlier_games(state)]))
        }
        Some(Drawer::Explore) => (
            "Explore",
            html! {
                <Deferred>
                    {groups(present::explore::groups(state))}
                    {waiting(present::explore::waiting(state))}
                </Deferred>
            },
        ),
        Some(Drawer::Check) => ("Your solutions", report(&present::check::check(state))),
    };
    // The key gives each drawer a frame of its own, scrolled to the top.
    html! { <DrawerFrame key={title} {title} view={state.view()}>{body}</DrawerFrame> }
}
