use yew::prelude::*;

use super::file::FileField;
use crate::analysis::Which;
use crate::browser::export;
use crate::game::{Action, Browse, Delivery, Drawer, Place};
use crate::present::solutions;
use crate::ui::share::SaveOrShare;
use crate::ui::widgets::{ActionButton, Menu};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tools: solutions::Tools,
}

/// In a menu on a phone. A wide screen's stylesheet lays them all out.
#[component]
pub fn Tools(Props { tools }: &Props) -> Html {
    let open = |drawer| Action::Go(Place::Drawer(drawer));
    let neighbour =
        |which: fn(u64) -> Which| tools.shown.map(|it| Action::Browse(Browse::Pick(which(it))));
    let file = |delivery| tools.can_download.then_some(Action::Browse(Browse::Export(delivery)));
    html! {
        <Menu>
            if tools.listed {
                <div class="group neighbours">
                    <ActionButton
                        class="bare"
                        icon="up"
                        label="Previous solution"
                        action={neighbour(Which::Before)}
                    />
                    <ActionButton
                        class="bare"
                        icon="down"
                        label="Next solution"
                        action={neighbour(Which::After)}
                    />
                    <ActionButton
                        class="bare"
                        icon="random"
                        label="Random solution"
                        action={Action::Browse(Browse::Random)}
                    />
                </div>
            }
            <div class="group">
                if !tools.impossible {
                    <ActionButton
                        icon="shortest"
                        label="Shortest"
                        action={Action::Browse(Browse::Shortest)}
                    />
                }
                if tools.listed {
                    <ActionButton
                        icon="families"
                        label="Families"
                        action={open(Drawer::Families)}
                    />
                }
                <ActionButton icon="about" label="About" action={open(Drawer::About)} />
                <FileField />
            </div>
            <SaveOrShare sharing={tools.sharing.clone()}>
                if tools.listed {
                    <ActionButton
                        icon="download"
                        label="Download"
                        action={file(Delivery::Download)}
                        once=true
                    >
                        if !tools.can_download {
                            <span class="note">{" (filter first)"}</span>
                        }
                    </ActionButton>
                }
                if tools.can_download && export::can_share_files() {
                    <ActionButton
                        icon="share"
                        label="Share the list"
                        action={file(Delivery::ShareSheet)}
                        once=true
                    />
                }
            </SaveOrShare>
        </Menu>
    }
}
