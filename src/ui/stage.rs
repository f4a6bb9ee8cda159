//! The board, and the words and figures around it.

use yew::prelude::*;

use super::board::{Board, diagram};
use super::hooks::use_send;
use super::map::MapPicture;
use super::text::text;
use super::widgets::{Menu, button, buttons};
use crate::game::{Action, Place, View};
use crate::present::{self, Figure};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stage: present::Stage,
}

#[component]
pub fn Stage(Props { stage }: &Props) -> Html {
    let send = use_send();
    let ontouch = use_callback(send.clone(), |touch, send| send.emit(Action::Touch(touch)));
    html! {
        <>
            if stage.opens_setup {
                <button class="heading" onclick={send.reform(|_| Action::Go(Place::View(View::Setup)))}>
                    <span class="set-up">{"Set up "}</span>
                    {text(&stage.heading)}
                </button>
            } else {
                <h2 class="heading">{text(&stage.heading)}</h2>
            }
            <div class="table">
                <Board scene={stage.scene.clone()} {ontouch} />
                <div class="corner">
                    {for stage.corner.clone().map(button)}
                    {for stage.figures.iter().map(figure)}
                </div>
                if let Some((position, goal, caption)) = &stage.inset {
                    <figure class="inset">
                        {diagram(*position, *goal, None, None)}
                        <figcaption>{text(caption)}</figcaption>
                    </figure>
                }
                if !stage.menu.is_empty() {
                    <Menu>{buttons(&stage.menu)}</Menu>
                }
            </div>
            <p class="status" role="status">
                if let Some(title) = &stage.status.title {
                    <strong>{text(&format!("{title} "))}</strong>
                }
                {text(&stage.status.text)}
                <span class="unseen">{text(&stage.status.unseen)}</span>
            </p>
            if let Some(view) = stage.game_map.clone() {
                <figure class="game-map">
                    <div>{for view.map(|view| html! { <MapPicture {view} /> })}</div>
                    <ul class="key">
                        <li class="now">{"this game"}</li>
                        <li class="won">{"every win"}</li>
                    </ul>
                </figure>
            }
        </>
    }
}

fn figure(Figure { colour, value, unit }: &Figure) -> Html {
    let name = colour.map(|colour| format!("{colour} ")).unwrap_or_default();
    html! {
        <p class={classes!("figure", colour.map(|colour| format!("tally third-{colour}")))}>
            {text(&name)}
            {text(&format!("{value} "))}
            {text(unit)}
        </p>
    }
}
