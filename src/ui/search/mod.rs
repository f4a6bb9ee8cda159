//! The lesson "How a computer solves it". It owns its run, and tells the state how far that has got.

mod picture;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::picture::{code, picture};
use super::controls::Controls;
use super::hooks::{use_send, use_shortcuts, use_ticker};
use super::stage::Stage;
use super::widgets::button;
use crate::analysis::Search;
use crate::browser::clock;
use crate::game::{self, Action, Record, Run, Searching, Step};
use crate::present::{self, Page, Warning};

/// How often a running search tells the state how far it has got.
const REPORT_MS: f64 = 300.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Where the run stood when the lesson was last drawn.
    pub opening: Run,
    pub search: Rc<Search>,
    pub record: Record,
    pub warning: Option<Warning>,
}

#[component]
pub fn SearchLesson(Props { opening, search, record, warning }: &Props) -> Html {
    let (run, onaction) = use_run(opening, search);
    let beat = if run.is_running {
        (1_000.0 / run.steps_a_second(search)) as u32
    } else {
        record.pace().millis()
    };
    let ontick = onaction.reform(|millis| Action::Search(Searching::Tick(millis)));
    use_ticker(run.is_running.then_some(beat), run.steps(search), ontick);

    let page =
        Rc::new(Page { warning: warning.clone(), ..present::search::page(&run, search, record) });
    let view = present::search::picture(&run, search);
    use_shortcuts(onaction.clone(), page.arrows.clone(), None);
    html! {
        <ContextProvider<Callback<Action>> context={onaction.clone()}>
            <div class="run" style={format!("--beat:{beat}ms")}>
                <Stage page={page.clone()} />
                <Controls {page} pace={record.pace()}>
                    if run.step != Step::Sums {
                        {settings(&run, search, &onaction)}
                    }
                </Controls>
                {picture(&view, (run.step == Step::Sums).then(|| onaction.reform(Action::Search)))}
                {code(&search.code, run.remembers, view.current_line)}
            </div>
        </ContextProvider<Callback<Action>>>
    }
}

/// The run, and the way to move it. Actions that aren't about the run go on to the reducer.
#[hook]
fn use_run(opening: &Run, search: &Rc<Search>) -> (Run, Callback<Action>) {
    let (send, run, redraw) = (use_send(), use_mut_ref(|| opening.clone()), use_force_update());
    let onaction = use_callback((search.clone(), send.clone()), {
        let run = run.clone();
        move |action, (search, send)| {
            match action {
                Action::Search(action) => run.borrow_mut().apply(action, search),
                Action::Touch(touch) => run.borrow_mut().apply(Searching::Touch(touch), search),
                other => return send.emit(other),
            }
            redraw.force_update();
        }
    });
    let current = run.borrow().clone();
    let tell = move || send.emit(game::Event::Searched(run.borrow().clone()).into());
    let moment = current.is_running.then(|| (clock::now() / REPORT_MS) as u64);
    use_effect_with(moment.ok_or_else(|| current.clone()), {
        let tell = tell.clone();
        move |_| tell()
    });
    use_effect_with((), |()| tell);
    (current, onaction)
}

fn settings(run: &Run, search: &Search, onaction: &Callback<Action>) -> Html {
    let oninput = onaction.reform(|event: InputEvent| {
        let speed = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Search(Searching::Speed(speed as u8))
    });
    html! {
        <div class="speed">
            <label for="speed">{"Speed"}</label>
            <input id="speed" type="range" max={Run::TOP_SPEED.to_string()} value={run.speed.to_string()} {oninput} />
            {for present::search::remember(run, search).map(button)}
        </div>
    }
}
