use yew::prelude::*;

use crate::game::{Action, CAPACITY, Play, View};
use crate::present::EarlierGame;
use crate::ui::board::Diagram;
use crate::ui::widgets::{ActionButton, DrawerFrame};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Vec<EarlierGame>,
}

#[component]
pub fn EarlierGames(Props { games }: &Props) -> Html {
    html! {
        <DrawerFrame title="Earlier games" view={View::Play}>
            <div class="cards">
                for game in games {
                    <ActionButton
                        label={game.detail.clone()}
                        action={Action::Play(Play::Reopen(game.key))}
                    >
                        <span class="note">{format!(" {}", game.title)}</span>
                        <Diagram position={game.position} />
                    </ActionButton>
                }
            </div>
            <p class="note">
                {format!("Your last {CAPACITY} games and positions are kept here, on this device.")}
            </p>
        </DrawerFrame>
    }
}
