use yew::prelude::*;

use crate::game::{Action, Browse, Line, Playback};
use crate::notation::grouped;
use crate::present::families::family_cards;
use crate::present::solutions;
use crate::ui::board::Diagram;
use crate::ui::widgets::{ActionButton, Button};

/// How many are drawn at first, and added by each Show more.
const BATCH: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub families: solutions::Families,
}

#[component]
pub fn Families(Props { families }: &Props) -> Html {
    let (start, all) = (families.start, &families.groups.families);
    let shown = use_state(|| BATCH);
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + BATCH)
    };
    let introduction = format!(
        "A family uses the same jumps in different orders, and there are {} here. \
         Bold arrows set each apart. Tap one to watch it.",
        grouped(all.len() as u64)
    );
    html! {
        <>
            <p class="note">{introduction}</p>
            <div class="cards">
                for card in family_cards(all, *shown) {
                    <div class="family">
                        <ActionButton
                            label={format!("Family {}", card.number)}
                            action={Action::Playback(Playback::Show(Line::new(start, &card.jumps)))}
                        >
                            <span class="note">{format!(" {}", card.detail)}</span>
                            <Diagram
                                position={start}
                                faint={card.jumps.clone()}
                                bold={card.distinctive}
                            />
                        </ActionButton>
                        <ActionButton
                            class="plain"
                            label="List"
                            action={Action::Browse(Browse::Family(card.number))}
                        >
                            <span class="unseen">{format!(" family {}", card.number)}</span>
                        </ActionButton>
                    </div>
                }
            </div>
            if *shown < all.len() {
                <Button label="Show more" onclick={show_more} />
            }
        </>
    }
}
