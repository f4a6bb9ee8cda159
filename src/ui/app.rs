//! The root: it holds the state, and hands each part of the screen what it needs.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::calendar::Calendar;
use super::card::{PrintCard, frames};
use super::controls::Controls;
use super::earlier::EarlierGames;
use super::file::use_file_drop;
use super::hooks::{use_double_tap_guard, use_focus_rescue, use_shortcuts};
use super::hooks::{use_ticker, use_wake_lock};
use super::search::SearchLesson;
use super::setup::{progress_buttons, setup_panel};
use super::solutions::{SolutionsPanel, report};
use super::stage::Stage;
use super::store::use_store;
use super::text::text;
use super::widgets::{DrawerFrame, groups, waiting};
use crate::game::{self, Action, Drawer, Event, Place, State, View};
use crate::present::{self, Page, Panel};

#[component]
pub fn App() -> Html {
    let (state, send) = use_store();
    let state = &*state;
    let (page, view, pace) = (Rc::new(present::page(state)), state.view(), state.record.pace());
    // Held here, so that it survives a look at another view.
    let typed = use_mut_ref(String::new);

    let beat = state.board().is_playing.then_some(pace.millis());
    use_ticker(beat, state.line().cursor() as u64, send.reform(|_| Event::Tick.into()));
    use_wake_lock(page.keeps_awake);
    use_shortcuts(send.clone(), page.clone());
    use_double_tap_guard();
    use_focus_rescue();
    use_file_drop(send.clone());
    // What was chosen far down a panel shows on the board, or in the status under it.
    let subject = (view, state.learn.step().map(|step| step.lesson()), state.game().puzzle);
    use_effect_with(subject, |_| gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0));

    let wide = page.is_wide.then_some("wide");
    html! {
        <ContextProvider<Callback<Action>> context={send.clone()}>
            <PrintCard card={(!page.prints_map).then(|| present::card(state))} />
            {header(view, classes!(wide), &send)}
            <main class={classes!(page.layout, wide)} tabindex="-1" style={format!("--beat:{}ms", pace.millis())}>
                if page.has_calendar {
                    <Calendar today={state.today} chosen={state.game().puzzle} record={state.record.clone()} />
                }
                if let (game::Screen::Search(run), Some(search)) = (state.screen(), state.search()) {
                    <SearchLesson key={run.step.page()} run={run.clone()} search={search.clone()} record={state.record.clone()} warning={page.warning.clone()} />
                } else if page.scene.is_some() {
                    <Stage page={page.clone()} />
                    <Controls page={page.clone()} {pace} />
                }
                {panel(state, &page, &typed, &send)}
            </main>
        </ContextProvider<Callback<Action>>>
    }
}

fn panel(state: &State, page: &Page, typed: &Rc<RefCell<String>>, send: &Callback<Action>) -> Html {
    match &page.panel {
        Panel::None => Html::default(),
        Panel::Drawer => drawer(state),
        Panel::Welcome(group) => html! {
            <section key="welcome" class="panel welcome">{groups(vec![group.clone()])}</section>
        },
        Panel::Puzzles => html! {
            <section key="puzzles" class="panel">
                {groups(present::puzzles::groups(state))}
                {progress_buttons(page)}
            </section>
        },
        Panel::Solutions => html! {
            <SolutionsPanel solutions={present::solutions::solutions(state)} drawer={drawer(state)} />
        },
        Panel::Lessons => html! {
            <section key="lessons" class="panel">
                {groups(vec![present::learn::lessons(state)])}
                <p class="keys note">{text(present::learn::KEYS)}</p>
            </section>
        },
        Panel::Settings(settings) => setup_panel(page, settings, typed, send),
    }
}

fn drawer(state: &State) -> Html {
    let (title, body) = match state.drawer() {
        None | Some(Drawer::Settings) => return Html::default(),
        Some(Drawer::Jumps) => ("Jumps", groups(present::past::jumps(state))),
        Some(Drawer::Earlier) => {
            let games: Rc<[_]> = state.record.earlier_games().into();
            let note = present::past::earlier_note(state, games.len());
            let (record, today) = (state.record.clone(), state.today);
            ("Earlier games", html! { <EarlierGames {games} {note} {record} {today} /> })
        }
        Some(Drawer::Card) => ("A card to keep", frames(&present::card(state))),
        Some(Drawer::Explore) => {
            let (facts, percent) = present::explore::facts(state);
            ("Explore", html! { <>{groups(facts)}{waiting(percent)}</> })
        }
        Some(Drawer::Check) => ("Your solutions", report(&present::report::check(state))),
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

fn header(shown: View, class: Classes, send: &Callback<Action>) -> Html {
    html! {
        <header {class}>
            <h1>{"Peg Triangle"}</h1>
            <nav aria-label="Views">
                for (name, view) in TABS {
                    <button
                        aria-current={(view == shown).then_some("page")}
                        onclick={send.reform(move |_| Action::Go(Place::View(view)))}
                    >
                        {name}
                    </button>
                }
            </nav>
        </header>
    }
}
