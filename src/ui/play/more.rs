use yew::prelude::*;

use crate::game::{Action, Drawer, Edit, Place, Setting};
use crate::present::stage::PlayMenu;
use crate::solver::Problem;
use crate::ui::share::SaveOrShare;
use crate::ui::widgets::{ActionButton, Menu};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub menu: PlayMenu,
}

#[component]
pub fn More(Props { menu }: &Props) -> Html {
    let pressed = menu.shows_counts;
    let toggle_counts = Action::Set(Setting::ShowCounts(!pressed));
    let classic = Action::Edit(Edit::Problem(Problem::CLASSIC));
    let open = |drawer| Action::Go(Place::Drawer(drawer));
    html! {
        <Menu>
            <div class="group">
                <ActionButton icon="counts" label="Show counts" action={toggle_counts} {pressed} />
                <ActionButton icon="list" label="Review the jumps" action={open(Drawer::Jumps)} />
                <ActionButton icon="earlier" label="Earlier games" action={open(Drawer::Earlier)} />
                if !menu.is_classic {
                    <ActionButton icon="flag" label="Classic game" action={classic} />
                }
            </div>
            <SaveOrShare sharing={menu.sharing.clone()} />
        </Menu>
    }
}
