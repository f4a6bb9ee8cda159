//! The search's picture as it grows, and the code beside it.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::analysis::Search;
use crate::game::Searching;
use crate::notation::grouped;
use crate::present::MapView;
use crate::present::search::Picture;
use crate::ui::map::{MapControl, MapMove, even_path, layer, path, place, thread_path, view_box};
use crate::ui::text::text;

/// Strands are drawn this many to a path, so that a frame builds only the last path anew.
const BATCH: usize = 200;
const KEY: [(&str, &str); 3] =
    [("now", "on the board"), ("dead", "dead end"), ("won", "led to a win")];

/// With `onmove`, a tap on the picture goes to a position.
pub fn picture(view: &Picture, onmove: Option<Callback<Searching>>) -> Html {
    let (map, bead) = (view.search.map.clone(), view.thread.last().copied());
    html! {
        <section class={classes!("picture", onmove.is_some().then_some("faded"))}>
            if let Some(onmove) = onmove {
                <MapControl view={MapView { map, lit: None, thread: Vec::new(), leaves: false, bead }} onmove={onmove.reform(meaning)}>
                    {drawing(view)}
                </MapControl>
            } else {
                {drawing(view)}
            }
            <div class="counters">
                for (value, unit) in view.counters.iter().filter_map(|counter| counter.split_once(' ')) {
                    <p><b>{text(value)}</b>{text(&format!(" {unit}"))}</p>
                }
            </div>
            <ul class="key">
                for (class, meaning) in KEY {
                    <li {class}>{meaning}</li>
                }
            </ul>
        </section>
    }
}

fn meaning(step: MapMove) -> Searching {
    match step {
        MapMove::To(spot) => Searching::Visit(spot),
        MapMove::Top => Searching::Visit(0),
        MapMove::Up => Searching::Back,
        MapMove::Down | MapMove::Foot | MapMove::Play => Searching::Forward,
    }
}

fn drawing(Picture { search, drawn, thread, branches, sum, .. }: &Picture) -> Html {
    let (map, here) = (&search.map, search.map.spots[thread.last().copied().unwrap_or(0)]);
    let paths = vec![
        even_path(map, branches, "branch"),
        thread_path(map, thread, "halo"),
        thread_path(map, thread, "thread"),
    ];
    // The more strands there are, the finer they are drawn.
    let style = format!("--batches:{}", 1 + drawn / BATCH);
    html! {
        <div class="map" aria-hidden="true">
            for has_won in [false, true] {
                <svg class="grown" style={style.clone()} viewBox={view_box(map)} preserveAspectRatio="none">
                    for first in (0..*drawn).step_by(BATCH) {
                        <Batch search={search.clone()} range={first..(first + BATCH).min(*drawn)} {has_won} />
                    }
                </svg>
            }
            {layer(map, "", paths)}
            <span class="bead" style={place(map, here.x, here.level)} />
            if !sum.is_empty() {
                <p class="sum" style={place(map, here.x, here.level + 1)}>
                    {for sum.iter().map(|&count| text(&grouped(count)))}
                </p>
            }
        </div>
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

/// The line that begins with `current` is lit.
pub fn code(code: &str, current: &str) -> Html {
    html! {
        <pre class="code" translate="no">
            for line in code.split_inclusive('\n') {
                <code class={line.trim_start().starts_with(current).then_some("lit")}>{line}</code>
            }
        </pre>
    }
}
