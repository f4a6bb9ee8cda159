//! The board, and the words and figures around it.

use yew::prelude::*;

use super::board::{Board, THIRDS};
use super::hooks::use_send;
use super::play::More;
use super::widgets::{ActionButton, Icon};
use crate::game::{Action, Place, Play, View};
use crate::present::stage::{self, Corner, Heading};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stage: stage::Stage,
}

#[component]
pub fn Stage(Props { stage }: &Props) -> Html {
    let send = use_send();
    let ontouch = use_callback(send.clone(), |touch, send| send.emit(Action::Touch(touch)));
    let heading = match &stage.heading {
        Heading::Plain(text) => html! { <h2 class="heading">{text}</h2> },
        Heading::Problem(text) => html! {
            <button class="heading" onclick={send.reform(|_| Action::Go(Place::View(View::Setup)))}>
                <span class="unseen">{"Set up: "}</span>
                <span>{text}</span>
                <Icon name="edit" />
            </button>
        },
    };
    html! {
        <>
            {heading}
            <div class="table">
                <Board scene={stage.scene.clone()} {ontouch} />
                if let Some(corner) = &stage.corner {
                    <div class="corner">{view_corner(corner)}</div>
                }
                if let Some(menu) = &stage.menu {
                    <More menu={menu.clone()} />
                }
            </div>
            <p class="status" role="status">
                if let Some(title) = &stage.status.title {
                    <strong>{format!("{title} ")}</strong>
                }
                <span>{with_whole_jumps(&stage.status.text)}</span>
            </p>
        </>
    }
}

/// A browser would break a line at the hyphen in `9-2`.
fn with_whole_jumps(text: &str) -> Html {
    html! {
        for word in text.split_inclusive(' ') {
            if word.contains('-') {
                <span class="whole">{word.trim_end()}</span>{" "}
            } else {
                {word}
            }
        }
    }
}

fn view_corner(corner: &Corner) -> Html {
    match *corner {
        Corner::WayBack => html! {
            <ActionButton
                class="tool"
                icon="return"
                label="My game"
                action={Action::Play(Play::MyGame)}
            />
        },
        Corner::PegsLeft(count) => html! {
            <p>
                <span class="figure">{count}</span>
                {if count == 1 { " peg left" } else { " pegs left" }}
            </p>
        },
        Corner::Thirds(counts) => html! {
            for (name, count) in THIRDS.into_iter().zip(counts) {
                <p class="tally">
                    <b class={format!("third-{name}")}>{name}</b>
                    {format!(" {count}, {}", if count % 2 == 0 { "even" } else { "odd" })}
                </p>
            }
        },
    }
}
