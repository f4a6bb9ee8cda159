//! The map as a drawing. It stretches to fill its box, and its strokes keep their widths.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::paths::{Path, even_path, exit, strand_paths, thread_path, view_box};
use crate::analysis::{Map, Search};
use crate::notation::grouped;
use crate::present::MapView;
use crate::ui::text::{icon, text};

const BATCH: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: MapView,
}

/// The strands are a component and a layer of their own, so that a drag redraws only the thread.
#[component]
pub fn MapPicture(Props { view }: &Props) -> Html {
    let MapView { map, lit, thread, leaves, bead, grown, branches, sum } = view;
    // In thousandths of the box.
    let place = |x: i32, level: usize| {
        format!(
            "--across:{};--down:{}",
            500 + 500 * x / Map::HALF_WIDTH,
            1_000 * level / map.depth()
        )
    };
    let last = thread.last().filter(|_| *leaves).map(|&spot| map.spots[spot]);
    let exit = last.map(|spot| (exit(spot), spot.level + 1));
    let mut paths = vec![
        even_path(map, branches, "branch"),
        thread_path(map, thread, "halo"),
        thread_path(map, thread, "thread"),
    ];
    paths.extend(exit.as_ref().map(|((path, _), _)| path.clone()));
    html! {
        <div class="map" aria-hidden="true">
            if let Some((search, count)) = grown {
                {growth(search, *count)}
            } else {
                <Strands map={map.clone()} lit={lit.clone()} />
            }
            {layer(map, "", paths)}
            if let Some(spot) = bead.map(|bead| map.spots[bead]) {
                <span class="bead" style={place(spot.x, spot.level)} />
                if !sum.is_empty() {
                    <p class="sum" style={place(spot.x, spot.level + 1)}>
                        {for sum.iter().map(|&count| text(&grouped(count)))}
                    </p>
                }
            }
            if let Some(((_, x), level)) = exit {
                <span class="dead-end" style={place(x, level)}>{icon("close")}</span>
            }
        </div>
    }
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

/// The first `count` strands of a search, in batches, so that only the last is redrawn as it grows.
fn growth(search: &Rc<Search>, count: usize) -> Html {
    // The more strands there are, the finer they are drawn.
    let style = format!("--batches:{}", 1 + count / BATCH);
    html! {
        for has_won in [false, true] {
            <svg class="grown" style={style.clone()} viewBox={view_box(&search.map)} preserveAspectRatio="none">
                for first in (0..count).step_by(BATCH) {
                    <Batch search={search.clone()} range={first..count.min(first + BATCH)} {has_won} />
                }
            </svg>
        }
    }
}

#[derive(PartialEq, Properties)]
struct BatchProps {
    search: Rc<Search>,
    range: Range<usize>,
    has_won: bool,
}

#[component]
fn Batch(&BatchProps { ref search, ref range, has_won }: &BatchProps) -> Html {
    let (map, mut strands) = (&search.map, search.drawn[range.clone()].to_vec());
    strands.retain(|&strand| has_won == (map.spots[map.strands[strand].to].ways_on > 0));
    path(even_path(map, &strands, if has_won { "won" } else { "dead" }))
}

/// These strands alone, for a button.
pub fn small_map(map: &Map, strands: &[usize]) -> Html {
    layer(map, "small-map", strand_paths(map, strands, "lit"))
}

fn layer(map: &Map, class: &'static str, paths: Vec<Path>) -> Html {
    html! {
        <svg {class} viewBox={view_box(map)} preserveAspectRatio="none" aria-hidden="true">
            {for paths.into_iter().map(path)}
        </svg>
    }
}

fn path(Path { class, width, outline }: Path) -> Html {
    html! { <path {class} style={format!("--width:{width}")} d={outline} /> }
}
