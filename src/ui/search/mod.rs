//! The lesson "How a computer solves it". It owns its run, and tells the state how far that has got.

mod picture;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::picture::{code, picture};
use super::controls::Controls;
use super::hooks::{SAMPLE_MS, use_sampled, use_send, use_shortcuts, use_ticker};
use super::stage::Stage;
use super::widgets::buttons;
use crate::analysis::Search;
use crate::game::{Action, Event::Searched, Record, Run, Searching, Step};
use crate::present::{Page, Warning, search as lesson};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub run: Run,
    pub search: Rc<Search>,
    pub record: Record,
    pub warning: Option<Warning>,
}

/// Opens with `run`, and moves a copy of its own. The picture draws every frame of that. The board, the
/// words and the state follow a few times a second.
#[component]
pub fn SearchLesson(props @ Props { search, record, .. }: &Props) -> Html {
    let (run, onaction) = use_run(&props.run, search);
    let step_ms = run.is_running.then(|| (1_000.0 / run.steps_a_second(search)) as u32);
    let ontick = onaction.reform(|millis| Action::Search(Searching::Tick(millis)));
    use_ticker(step_ms, run.steps(search), ontick);

    let sample = use_sampled(&run, step_ms.is_some_and(|millis| millis < SAMPLE_MS));
    let send = use_send();
    use_effect_with(sample.clone(), move |run| send.emit(Searched(run.clone()).into()));
    let (view, counters) = (lesson::picture(&run, search), lesson::counters(&sample, search));
    html! {
        <ContextProvider<Callback<Action>> context={onaction.clone()}>
            <div class="run" style={format!("--beat:{}ms", step_ms.unwrap_or(record.pace().millis()))}>
                <Commentary run={sample} ..props.clone() />
                {picture(&view, &counters, (run.step == Step::Sums).then(|| onaction.reform(Action::Search)))}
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
    use_effect_with((), |()| move || send.emit(Searched(run.borrow().clone()).into()));
    (current, onaction)
}

/// The board, the words, the buttons and the code.
#[component]
fn Commentary(Props { run, search, record, warning }: &Props) -> Html {
    let page = lesson::page(run, search, record);
    let (send, page) = (use_send(), Rc::new(Page { warning: warning.clone(), ..page }));
    use_shortcuts(send.clone(), page.clone());
    let oninput = send.reform(|event: InputEvent| {
        let speed = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Search(Searching::Speed(speed as u8))
    });
    html! {
        <>
            <Stage page={page.clone()} />
            <Controls {page} pace={record.pace()}>
                if run.step != Step::Sums {
                    <div class="speed">
                        <label for="speed">{"Speed"}</label>
                        <input id="speed" type="range" max={Run::TOP_SPEED.to_string()} value={run.speed.to_string()} {oninput} />
                        {buttons(lesson::remember(run, search).as_slice())}
                    </div>
                }
            </Controls>
            {code(&search.code, run.remembers, lesson::current_line(run, search))}
        </>
    }
}
