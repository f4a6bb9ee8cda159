//! Small pieces that know nothing of any one view.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use super::board::diagram;
use super::hooks::{focus, use_escape, use_in_view, use_send, use_window_event};
use super::map::small_map;
use super::text::{icon, text};
use crate::game::{Action, Place, View};
use crate::present::{Button, Group, Picture, Warning};

pub fn button(button: Button) -> Html {
    html! { <ActionButton {button} /> }
}

/// The buttons have no keys, so the one that takes another's place also takes its focus.
pub fn buttons(buttons: &[Button]) -> Html {
    buttons.iter().cloned().map(button).collect()
}

#[derive(PartialEq, Properties)]
struct ButtonProps {
    button: Button,
}

#[component]
fn ActionButton(ButtonProps { button }: &ButtonProps) -> Html {
    let send = use_send();
    let (picture, style) = match &button.picture {
        Some(Picture::Board(position, goal)) => (Some(diagram(*position, *goal, None)), None),
        Some(Picture::Strands(map, strands)) => (Some(small_map(map, strands)), None),
        Some(Picture::Bar(percent)) => (None, Some(format!("--share:{percent}%"))),
        None => (None, None),
    };
    html! {
        <button
            class={classes!("button", button.class, button.is_primary.then_some("primary"))}
            type="button"
            {style}
            aria-label={button.name.clone()}
            // Unlike `disabled`, this lets the button keep the focus.
            aria-disabled={button.action.is_none().then_some("true")}
            aria-pressed={button.is_pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={button.action.clone().map(|action| send.reform(move |_| action.clone()))}
        >
            {for picture}
            {for button.icon.map(icon)}
            <span class="label">{text(&button.label)}</span>
            if let Some(note) = &button.note {
                <span class="note">{text(&format!(" {note}"))}</span>
            }
        </button>
    }
}

/// Pictures are slow to draw, so they come this many at a time.
const BATCH: usize = 12;

pub fn groups(groups: Vec<Group>) -> Html {
    groups.into_iter().map(|group| html! { <ButtonGroup {group} /> }).collect()
}

#[derive(PartialEq, Properties)]
struct GroupProps {
    group: Group,
}

#[component]
fn ButtonGroup(GroupProps { group }: &GroupProps) -> Html {
    let limit = use_state(|| BATCH);
    let has_pictures = group.buttons.first().is_some_and(|button| button.picture.is_some());
    let shown = group.buttons.get(..*limit).filter(|_| has_pictures).unwrap_or(&group.buttons);
    let has_heading = !group.heading.is_empty();
    html! {
        <>
            if has_heading {
                <h2>{text(&group.heading)}</h2>
            }
            if let Some(note) = &group.note {
                <p class="note">{text(note)}</p>
            }
            <div
                class={classes!("group", group.layout)}
                role="group"
                aria-label={has_heading.then(|| group.heading.clone())}
            >
                {buttons(shown)}
            </div>
            if shown.len() < group.buttons.len() {
                <button class="button" onclick={move |_| limit.set(*limit + BATCH)}>{"Show more"}</button>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct InViewProps {
    pub class: &'static str,
    pub words: String,
    pub children: Html,
}

/// A box that scrolls itself into view whenever its `words` change.
#[component]
pub fn InView(InViewProps { class, words, children }: &InViewProps) -> Html {
    let element = use_in_view(words.clone());
    html! { <div ref={element} class={*class}>{children.clone()}</div> }
}

pub fn alert(warning: Option<Warning>) -> Html {
    let Some(warning) = warning else { return Html::default() };
    html! {
        <InView class="alert" words={warning.text.clone()}>
            <p role="alert">{text(&warning.text)}</p>
            {button(warning.button)}
        </InView>
    }
}

/// Long work in progress, if there is any, and the way to give it up.
pub fn waiting(percent: Option<u8>) -> Html {
    html! {
        if let Some(percent) = percent {
            <div class="waiting">
                <progress aria-label="Progress" max="100" value={percent.to_string()} />
                {button(Button::new("Cancel", Action::Cancel))}
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub children: Html,
}

/// More: a disclosure of the buttons that are rarely needed. Choosing one closes it.
#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let open = use_state_eq(bool::default);
    let (menu, toggle) = (use_node_ref(), use_node_ref());

    let close = Callback::from({
        let (open, toggle) = (open.clone(), toggle.clone());
        move |()| {
            if *open {
                open.set(false);
                focus(toggle.cast());
            }
        }
    });
    use_window_event("popstate", close.reform(drop));
    let (is_open, setter) = (*open, open.setter());
    let ontoggle = move |_| setter.set(!is_open);
    use_escape(close.clone());
    let onfocusout = {
        let (open, menu) = (open.clone(), menu.clone());
        move |event: FocusEvent| {
            let next = event.related_target().and_then(|next| next.dyn_into::<Node>().ok());
            if next.zip(menu.get()).is_some_and(|(next, menu)| !menu.contains(Some(&next))) {
                open.set(false);
            }
        }
    };
    html! {
        // Safari doesn't focus a button that is clicked, so the menu itself takes the focus.
        <div ref={menu} class={classes!("menu", open.then_some("open"))} tabindex="-1" {onfocusout}>
            <button ref={toggle} class="button bare" aria-expanded={open.to_string()} onclick={ontoggle}>
                {icon("more")}
                <span class="label">{"More"}</span>
            </button>
            <div class="backdrop" onclick={close.reform(drop)} />
            <div class="menu-items" onclick={close.reform(drop)}>{props.children.clone()}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DrawerProps {
    pub title: &'static str,
    /// The view that it opens over.
    pub view: View,
    pub children: Html,
}

/// A dialog in the panel's place. It isn't modal: the board stays in use beside it.
#[component]
pub fn DrawerFrame(props: &DrawerProps) -> Html {
    let close = Button::with_icon("close", "Close", Place::View(props.view));
    let dialog = use_node_ref();
    // This is read before the render hides the opener, and so takes the focus from it.
    let opener = document().active_element();
    use_effect_with(dialog.clone(), move |dialog| {
        focus(dialog.cast());
        move || focus(opener)
    });
    html! {
        <section ref={dialog} class="panel drawer" role="dialog" aria-label={props.title} tabindex="-1">
            <div class="drawer-top">
                <h2>{props.title}</h2>
                {button(close.class("bare"))}
            </div>
            <div class="drawer-body">{props.children.clone()}</div>
        </section>
    }
}
