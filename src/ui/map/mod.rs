//! The map of the solutions, as a control: a tap, a drag or an arrow key moves the bead.

mod paths;
mod picture;

use web_sys::Element;
use yew::prelude::*;

pub use paths::{dots_path, even_path, thread_path, view_box};
pub use picture::{layer, map_picture, path, place, small_map};

use crate::analysis::Map;
use crate::present::MapView;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: MapView,
    pub onmove: Callback<MapMove>,
    /// Told when a drag begins, and when it ends.
    #[prop_or_default]
    pub ondrag: Callback<bool>,
    /// The drawing, and then any words that stand around it.
    pub children: Html,
}

pub enum MapMove {
    To(usize),
    Up,
    Down,
    Top,
    Foot,
    Play,
}

#[component]
pub fn MapControl(Props { view, onmove, ondrag, children }: &Props) -> Html {
    let frame = use_node_ref();
    // An element that is taken away in a drag hears nothing of its end.
    use_effect_with(ondrag.clone(), |ondrag| {
        let ondrag = ondrag.clone();
        move || ondrag.emit(false)
    });
    // The spot that a drag last picked is in a ref, because events can come faster than renders.
    let dragged_to = use_mut_ref(|| None);
    let pointing = |starts_drag: bool| {
        let (onmove, frame, view) = (onmove.clone(), frame.clone(), view.clone());
        let dragged_to = dragged_to.clone();
        move |event: PointerEvent| {
            let is_down = event.is_primary() && event.buttons() == 1;
            let Some(frame) = frame.cast::<Element>().filter(|_| is_down) else { return };
            if starts_drag {
                let _ = frame.set_pointer_capture(event.pointer_id());
            }
            if frame.has_pointer_capture(event.pointer_id())
                && let Some(spot) = spot_under(&event, &frame, &view)
                && (dragged_to.replace(Some(spot)) != Some(spot) || starts_drag)
            {
                onmove.emit(MapMove::To(spot));
            }
        }
    };
    let (onpointerdown, onpointermove) = (pointing(true), pointing(false));
    let onkeydown = {
        let (view, onmove) = (view.clone(), onmove.clone());
        move |key: KeyboardEvent| {
            if let Some(action) = meaning(&key.key(), &view).filter(|_| !key.alt_key()) {
                key.prevent_default();
                onmove.emit(action);
            }
        }
    };
    html! {
        <div
            ref={frame}
            class="map-control"
            role="application"
            aria-label="Map of the solutions. Up and Down go along a solution, Left and Right to another."
            tabindex="0"
            {onpointerdown}
            {onpointermove}
            ongotpointercapture={ondrag.reform(|_| true)}
            onlostpointercapture={ondrag.reform(|_| false)}
            {onkeydown}
        >
            {children.clone()}
        </div>
    }
}

fn spot_under(pointer: &PointerEvent, frame: &Element, view: &MapView) -> Option<usize> {
    let map = &view.map;
    let bounds = frame.first_element_child()?.get_bounding_client_rect();
    let across = (f64::from(pointer.client_x()) - bounds.x()) / bounds.width();
    let down = (f64::from(pointer.client_y()) - bounds.y()) / bounds.height();
    let level = ((down * map.depth() as f64).round() as usize).min(map.depth());
    let x = ((2.0 * across - 1.0) * f64::from(Map::HALF_WIDTH)) as i32;
    map.nearest(level, x, view.lit.as_deref())
}

fn meaning(key: &str, view: &MapView) -> Option<MapMove> {
    let sideways = |direction| {
        let beside = |bead| view.map.beside(bead, direction, view.lit.as_deref()).unwrap_or(bead);
        MapMove::To(view.bead.map_or(0, beside))
    };
    Some(match key {
        "ArrowUp" | "ArrowDown" if view.bead.is_none() => sideways(0),
        "ArrowUp" => MapMove::Up,
        "ArrowDown" => MapMove::Down,
        "ArrowLeft" => sideways(-1),
        "ArrowRight" => sideways(1),
        "Enter" | " " => MapMove::Play,
        "Home" => MapMove::Top,
        "End" => MapMove::Foot,
        _ => return None,
    })
}
