//! The map as a drawing. It stretches to fill its box, and its strokes keep their widths.

use std::rc::Rc;

use yew::prelude::*;

use super::paths::{Path, exit, strand_paths, thread_path, view_box};
use crate::analysis::Map;
use crate::present::MapView;
use crate::ui::text::icon;

/// The strands are a component and a layer of their own, so that a drag redraws only the thread.
pub fn map_picture(MapView { map, lit, thread, leaves, bead }: &MapView) -> Html {
    let last = thread.last().filter(|_| *leaves).map(|&spot| map.spots[spot]);
    let exit = last.map(|spot| (exit(spot), spot.level + 1));
    let mut paths = vec![thread_path(map, thread, "halo"), thread_path(map, thread, "thread")];
    paths.extend(exit.as_ref().map(|((path, _), _)| path.clone()));
    html! {
        <div class="map" aria-hidden="true">
            <Strands map={map.clone()} lit={lit.clone()} />
            {layer(map, "", paths)}
            if let Some(spot) = bead.map(|bead| map.spots[bead]) {
                <span class="bead" style={place(map, spot.x, spot.level)} />
            }
            if let Some(((_, x), level)) = exit {
                <span class="dead-end" style={place(map, x, level)}>{icon("close")}</span>
            }
        </div>
    }
}

/// The style that puts something on the map, in thousandths of its box.
pub fn place(map: &Map, x: i32, level: usize) -> String {
    format!("--across:{};--down:{}", 500 + 500 * x / Map::HALF_WIDTH, 1_000 * level / map.depth())
}

#[derive(PartialEq, Properties)]
struct StrandsProps {
    map: Rc<Map>,
    lit: Option<Vec<usize>>,
}

#[component]
fn Strands(StrandsProps { map, lit }: &StrandsProps) -> Html {
    let all = Vec::from_iter(0..map.strands.len());
    let mut paths = strand_paths(map, &all, if lit.is_some() { "dimmed" } else { "all" });
    paths.extend(strand_paths(map, lit.as_deref().unwrap_or_default(), "lit"));
    layer(map, "strands", paths)
}

/// These strands alone, for a button.
pub fn small_map(map: &Map, strands: &[usize]) -> Html {
    layer(map, "small-map", strand_paths(map, strands, "lit"))
}

pub fn layer(map: &Map, class: &'static str, paths: Vec<Path>) -> Html {
    html! {
        <svg {class} viewBox={view_box(map)} preserveAspectRatio="none" aria-hidden="true">
            {for paths.into_iter().map(path)}
        </svg>
    }
}

pub fn path(Path { class, width, outline }: Path) -> Html {
    html! { <path {class} style={format!("--width:{width}")} d={outline} /> }
}
