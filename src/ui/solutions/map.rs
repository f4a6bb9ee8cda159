//! The map in Solutions. It draws the thread under a finger itself, as the whole screen is slow to.

use yew::prelude::*;

use crate::game::{Action, Browse, Play};
use crate::present::MapView;
use crate::solver::Jump;
use crate::ui::hooks::{use_sampled, use_send};
use crate::ui::map::{MapControl, MapMove, map_picture};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: MapView,
    /// The jump of each level, to write beside it.
    pub jumps: Vec<String>,
    pub is_dragging: bool,
    pub ondrag: Callback<bool>,
}

#[component]
pub fn SolutionMap(&Props { ref view, ref jumps, is_dragging, ref ondrag }: &Props) -> Html {
    let (send, bent) = (use_send(), use_state(|| None::<(usize, Vec<Jump>)>));
    // The state hears of a tap or a key at once, and of a drag now and then. Then the thread is its again.
    let sample = use_sampled(&*bent, is_dragging);
    use_effect_with((sample, is_dragging), {
        let (send, bent) = (send.clone(), bent.clone());
        move |(sample, _)| {
            if let Some((spot, jumps)) = sample.clone() {
                send.emit(Browse::Spot(spot, jumps).into());
                if !is_dragging {
                    bent.set(None);
                }
            }
        }
    });
    let shown = bent.as_ref().map_or(view.clone(), |(spot, jumps)| view.bent(*spot, jumps));
    let onmove = {
        let MapView { map, thread, lit, .. } = shown.clone();
        move |step| match step {
            MapMove::To(spot) => bent.set(Some(spot).zip(map.bend(&thread, spot, lit.as_deref()))),
            MapMove::Up => send.emit(Action::Undo),
            MapMove::Down => send.emit(Action::Redo),
            MapMove::Top => send.emit(Action::Seek(0)),
            MapMove::Foot => send.emit(Action::Seek(usize::MAX)),
            MapMove::Play => send.emit(Play::Watch.into()),
        }
    };
    let reached = view.bead.map(|bead| view.map.spots[bead].level);
    html! {
        <MapControl view={shown.clone()} {onmove} {ondrag}>
            {map_picture(&shown)}
            if !jumps.is_empty() {
                <ol class="levels" style={format!("--depth:{}", view.map.depth())} aria-hidden="true">
                    for (level, jump) in (1..).zip(jumps) {
                        <li data-jump={jump.clone()} class={(Some(level) == reached).then_some("reached")} />
                    }
                </ol>
                <p class="end" aria-hidden="true">{"Start"}</p>
                <p class="end goal" aria-hidden="true">{"Goal"}</p>
            }
        </MapControl>
    }
}
