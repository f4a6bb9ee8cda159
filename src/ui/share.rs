//! Copying, sharing and printing. These call the browser straight from the tap, as it demands.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::hooks::use_send;
use super::widgets::Button;
use crate::browser::address::url_with;
use crate::browser::export;
use crate::game::{Action, Errand, Event};
use crate::present::Sharing;

/// Tells the state how an errand ended, once it has.
pub fn report_on(
    errand: Errand,
    outcome: impl Future<Output = bool> + 'static,
    onevent: Callback<Event>,
) {
    spawn_local(async move { onevent.emit(Event::ErrandEnded { errand, done: outcome.await }) });
}

fn copying(text: String, send: &Callback<Action>) -> Callback<MouseEvent> {
    let onevent = send.reform(Action::Event);
    Callback::from(move |_| report_on(Errand::Copy, export::copy(&text), onevent.clone()))
}

fn sharing(Sharing { text, link }: Sharing, send: &Callback<Action>) -> Callback<MouseEvent> {
    let onevent = send.reform(Action::Event);
    Callback::from(move |_| {
        report_on(Errand::Share, export::share_link(&text, &url_with(&link)), onevent.clone());
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sharing: Sharing,
    /// More ways to save.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SaveOrShare(props: &Props) -> Html {
    let send = use_send();
    let Sharing { text, link } = &props.sharing;
    html! {
        <div class="group" role="group" aria-labelledby="save-or-share">
            <p id="save-or-share" class="caption">{"Save or share"}</p>
            <Button icon="copy" label="Copy as text" onclick={copying(text.clone(), &send)} />
            <Button icon="link" label="Copy link" onclick={copying(url_with(link), &send)} />
            if export::can_share_links() {
                <Button
                    icon="share"
                    label="Share"
                    onclick={sharing(props.sharing.clone(), &send)}
                />
            }
            <Button icon="print" label="Print" onclick={|_| export::print()} />
            {props.children.clone()}
        </div>
    }
}

/// Opens the share sheet, or copies where there is none.
#[component]
pub fn ShareResult(props: &Props) -> Html {
    let send = use_send();
    let Sharing { text, link } = &props.sharing;
    let onclick = if export::can_share_links() {
        sharing(props.sharing.clone(), &send)
    } else {
        copying(format!("{text} {}", url_with(link)), &send)
    };
    html! { <Button icon="share" label="Share result" {onclick} /> }
}
