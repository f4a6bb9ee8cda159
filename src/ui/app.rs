//! The root: it holds the state, and hands each part of the screen what it needs.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::calendar::Calendar;
use super::card::{PrintCard, frames, use_settled};
use super::controls::{Controls, Track};
use super::earlier::EarlierGames;
use super::file::use_file_drop;
use super::hooks::{use_double_tap_guard, use_focus_rescue, use_send, use_shortcuts};
use super::hooks::{use_ticker, use_wake_lock};
use super::search::{SearchSettings, search_panel};
use super::setup::{SetupPanel, progress};
use super::solutions::{SolutionsPanel, report};
use super::stage::Stage;
use super::store::use_store;
use super::text::text;
use super::widgets::{DrawerFrame, groups, waiting};
use crate::game::{Action, Drawer, Edit, Lesson, Place, State, Step, Tool, View};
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
    let (view, line, pace) = (state.view(), state.line(), state.record.pace());
    // Held here, so that it survives a look at another view.
    let typed = use_mut_ref(String::new);

    let (beat, run) = (present::tick_millis(state), state.run());
    let step = run.map_or(line.cursor() as u64, |run| run.steps);
    use_ticker(state.board.is_playing().then_some(beat), step);
    use_wake_lock(present::keeps_awake(state));
    use_shortcuts(present::arrows_step(state), escape(state));
    use_double_tap_guard();
    use_focus_rescue();
    use_file_drop();
    // What was chosen far down a panel shows on the board, or in the status under it.
    let lesson = state.board.exercise().map(|exercise| exercise.step.lesson());
    use_effect_with((view, lesson, state.game().puzzle), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    });

    let can_remember = state
        .board
        .exercise()
        .is_some_and(|exercise| exercise.step.page() >= Step::Remember.page());
    // Where there is a map of the solutions, that is what prints.
    let has_card = view != View::Solutions || state.map().is_none();
    let card = use_settled(has_card.then(|| present::card(state)));
    let (layout, panel) = panel(state, &typed);
    html! {
        <>
            <Header {view} />
            <main class={layout} tabindex="-1" style={format!("--beat:{}ms", if state.board.is_playing() { beat } else { pace.millis() })}>
                if view == View::Puzzles && state.drawer().is_none() {
                    <Calendar today={state.today} chosen={state.game().puzzle} record={state.record.clone()} />
                }
                if view != View::Learn || lesson.is_some() {
                    <Stage stage={present::stage(state)} />
                    <Controls controls={present::controls(state)}>
                        if present::has_track(state) {
                            <Track step={line.cursor()} length={line.jumps().len()} {pace} />
                        }
                        if let Some(run) = run.filter(|_| state.search().is_some()) {
                            <SearchSettings speed={run.speed} remembers={can_remember.then_some(run.remembers)} />
                        }
                    </Controls>
                }
                {panel}
            </main>
            if let Some(card) = card {
                <PrintCard {card} />
            }
        </>
    }
}

/// Escape closes a drawer, or drops a draft.
fn escape(state: &State) -> Option<Action> {
    let close = state.drawer().map(|_| Action::Go(Place::View(state.view())));
    close.or(state.board.draft().map(|_| Edit::Discard.into()))
}

/// The class of the page's layout, and what stands beside the board or under it.
fn panel(state: &State, typed: &Rc<RefCell<String>>) -> (&'static str, Html) {
    let is_result = present::is_result_screen(state);
    match state.view() {
        View::Play | View::Puzzles if state.drawer().is_some() => ("compact", drawer(state)),
        View::Play if is_result => ("result", Html::default()),
        View::Play => ("full", Html::default()),
        View::Setup if state.tool().is_some_and(Tool::is_for_wooden_board) => {
            ("full", Html::default())
        }
        View::Setup => (
            "split setup",
            html! {
                <SetupPanel
                    notations={present::setup::notations(state)}
                    warning={present::warning(state)}
                    has_news={state.alert().is_some() || present::progress_notice(state).is_some()}
                    typed={typed.clone()}
                >
                    {progress(state)}
                </SetupPanel>
            },
        ),
        View::Puzzles => (
            if is_result { "result" } else { "split puzzles" },
            html! {
                <section key="puzzles" class="panel">
                    {groups(present::puzzles::groups(state))}
                    {progress(state)}
                </section>
            },
        ),
        View::Solutions => (
            solutions_layout(state),
            html! {
                <SolutionsPanel solutions={present::solutions::solutions(state)} drawer={drawer(state)} />
            },
        ),
        View::Learn => {
            let lesson = state.board.exercise().map(|exercise| exercise.step.lesson());
            let layout = match lesson {
                None => "contents",
                Some(Lesson::Search) => "search",
                Some(_) => "split learn",
            };
            let panel = html! {
                <>
                    {for present::search::view(state).map(search_panel)}
                    <section class="panel">
                        {groups(vec![present::learn::lessons(state)])}
                        <p class="keys note">{text(present::learn::KEYS)}</p>
                    </section>
                </>
            };
            (layout, panel)
        }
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
            let games: Rc<[_]> = state.record.earlier_games().into();
            let note = present::past::earlier_note(state, games.len());
            let (record, today) = (state.record.clone(), state.today);
            ("Earlier games", html! { <EarlierGames {games} {note} {record} {today} /> })
        }
        Some(Drawer::Card) => ("A card to keep", frames(&present::card(state))),
        Some(Drawer::Explore) => (
            "Explore",
            html! {
                <>
                    {groups(present::explore::groups(state))}
                    {waiting(present::explore::waiting(state))}
                </>
            },
        ),
        Some(Drawer::Check) => ("Your solutions", report(&present::check::check(state))),
    };
    // The key gives each drawer a frame of its own, scrolled to the top.
    html! { <DrawerFrame key={title} {title} view={state.view()}>{body}</DrawerFrame> }
}

const TABS: [(&str, View); 4] = [
    ("Play", View::Play),
    ("Puzzles", View::Puzzles),
    ("Solutions", View::Solutions),
    ("Learn", View::Learn),
];

#[derive(PartialEq, Properties)]
struct HeaderProps {
    view: View,
}

#[component]
fn Header(props: &HeaderProps) -> Html {
    let send = use_send();
    html! {
        <header>
            <h1>{"Peg Triangle"}</h1>
            <nav aria-label="Views">
                for (name, view) in TABS {
                    <button
                        aria-current={(view == props.view).then_some("page")}
                        onclick={send.reform(move |_| Action::Go(Place::View(view)))}
                    >
                        {name}
                    </button>
                }
            </nav>
        </header>
    }
}
