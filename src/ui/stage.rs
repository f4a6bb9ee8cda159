//! The board, and the words and figures around it.

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, diagram};
use super::hooks::use_send;
use super::map::map_picture;
use super::text::{icon, text};
use super::widgets::{Menu, buttons};
use crate::game::{Action, Place};
use crate::present::{Figure, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Rc<Page>,
}

#[component]
pub fn Stage(Props { page }: &Props) -> Html {
    let send = use_send();
    let ontouch = use_callback(send.clone(), |touch, send| send.emit(Action::Touch(touch)));
    html! {
        <>
            if let Some((name, view)) = page.heading_leads {
                <button class="heading" onclick={send.reform(move |_| Action::Go(Place::View(view)))}>
                    <span class="set-up">{text(&format!("{name} "))}</span>
                    {text(&page.heading)}
                </button>
            } else {
                <h2 class="heading">{text(&page.heading)}</h2>
            }
            <div class="table">
                if let Some(scene) = page.scene.clone() {
                    <Board {scene} {ontouch} />
                }
                <div class="corner">
                    {buttons(&page.corner)}
                    {Html::from_iter(page.figures.iter().map(figure))}
                </div>
                if let Some((position, goal, caption)) = &page.inset {
                    <figure class="inset">
                        {diagram(*position, *goal, None)}
                        <figcaption>{text(caption)}</figcaption>
                    </figure>
                }
                if !page.menu.is_empty() {
                    <Menu>{buttons(&page.menu)}</Menu>
                }
            </div>
            <p class="status" role="status">
                if let Some(title) = &page.status.title {
                    <strong>{text(&format!("{title} "))}</strong>
                }
                {text(&page.status.text)}
                if let Some(tick) = &page.status.tick {
                    <span class="met">{icon("solved")}{text(&format!(" {tick}"))}</span>
                }
                <span class="unseen">{text(&format!(" {}", page.status.unseen))}</span>
            </p>
            if let Some(view) = page.game_map.clone() {
                <figure class="game-map">
                    if let Err(absence) = view {
                        <p class="note">{text(absence)}</p>
                    } else if let Ok(view) = view {
                        {map_picture(&view)}
                        <ul class="key">
                            <li class="now">{"this game"}</li>
                            <li class="won">{"every win"}</li>
                        </ul>
                    }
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
