//! Learn: the list of lessons, and the buttons that turn a lesson's pages.

use yew::prelude::*;

use super::hooks::use_send;
use super::widgets::ActionButton;
use crate::game::{Action, Place, Playback, View, write_lesson};
use crate::lessons::{self, Lesson};
use crate::present::controls::LessonBar;

const KEYS: [(&str, &str); 4] = [
    ("Arrows", "move round the board, or step through a solution"),
    ("Enter or Space", "lifts a peg, or lands it"),
    ("Escape", "puts it back"),
    ("Ctrl or Cmd + Z", "undoes, and redoes with Shift"),
];

#[derive(PartialEq, Properties)]
pub struct LessonsProps {
    pub current: &'static Lesson,
}

#[component]
pub fn Lessons(&LessonsProps { current }: &LessonsProps) -> Html {
    let send = use_send();
    let open = |lesson| {
        send.reform(move |click: MouseEvent| {
            // Following the link would work too, but would add a history entry for each lesson.
            click.prevent_default();
            Action::Learn(lesson, 0)
        })
    };
    html! {
        <section class="panel">
            <h2>{"Lessons"}</h2>
            <nav class="rows" aria-label="Lessons">
                for (lesson, number) in lessons::ALL.into_iter().zip(1..) {
                    <a
                        class="button"
                        href={format!("#{}", write_lesson(lesson))}
                        aria-current={(lesson.id == current.id).then_some("true")}
                        onclick={open(lesson)}
                    >
                        <span class="numeral">{format!("{number} ")}</span>
                        {lesson.title}
                    </a>
                }
            </nav>
            <div class="keys">
                <h2>{"Keys"}</h2>
                for (key, meaning) in KEYS {
                    <p class="note"><kbd>{key}</kbd>{" "}{meaning}</p>
                }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub bar: LessonBar,
}

#[component]
pub fn LessonToolbar(ToolbarProps { bar }: &ToolbarProps) -> Html {
    let again = if bar.is_test { "New hole" } else { "Restart" };
    let restart = (bar.has_begun || bar.is_test).then_some(Action::Restart);
    let (icon, label, playback) = if bar.playing {
        ("pause", "Pause", Playback::Pause)
    } else {
        ("play", "Watch", Playback::Play)
    };
    let watch = bar.can_watch.then_some(Action::Playback(playback));
    let (onward, next) = match bar.next.clone() {
        Some(next) => ("Next", next),
        None => ("Done", Action::Go(Place::View(View::Play))),
    };
    html! {
        <div class="toolbar">
            <ActionButton icon="left" label="Previous" action={bar.previous.clone()} />
            <ActionButton icon="undo" label="Undo" action={bar.has_begun.then_some(Action::Undo)} />
            <ActionButton icon="restart" label={again} action={restart} />
            <ActionButton {icon} {label} action={watch} primary={bar.watch_leads} />
            <ActionButton icon="right" label={onward} action={next} primary={bar.is_done} />
        </div>
    }
}
