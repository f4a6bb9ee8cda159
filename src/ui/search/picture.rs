//! The search's picture as it grows, and the code beside it.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::analysis::Search;
use crate::game::Searching;
use crate::notation::{grouped, in_figures};
use crate::present::MapView;
use crate::present::search::Picture;
use crate::ui::map::{MapControl, MapMove, dots_path, even_path, layer};
use crate::ui::map::{path, place, thread_path, view_box};
use crate::ui::text::text;

/// Strands are drawn this many to a path, so that a frame builds only the last path anew.
const BATCH: usize = 200;
/// A picture with no more positions than this has a dot for each.
const DOTTED_SPOTS: usize = 100;
/// The class of each kind of strand, and what it means.
const KEY: [(&str, &str); 4] = [
    ("now", "on the board"),
    ("dead", "dead end"),
    ("won", "led to a win"),
    ("recalled", "remembered"),
];

/// With `onmove`, a tap on the picture goes to a position.
pub fn picture(view: &Picture, counters: &[String], onmove: Option<Callback<Searching>>) -> Html {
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
            <div class="counters" hidden={view.saving.is_some()}>
                for (value, unit) in counters.iter().filter_map(|counter| counter.split_once(' ')) {
                    <p><b>{text(value)}</b>{text(&format!(" {unit}"))}</p>
                }
            </div>
            {for view.saving.map(saving)}
            <ul class="key">
                for (class, meaning) in KEY.into_iter().take(3 + usize::from(view.remembers)) {
                    <li {class}>{meaning}</li>
                }
            </ul>
        </section>
    }
}

/// The visits of both searches, as bars on one scale.
fn saving(visits @ [plain, remembering]: [u64; 2]) -> Html {
    let times = (plain + remembering / 2) / remembering;
    html! {
        <div class="saving">
            for (name, count) in ["Not remembering", "Remembering"].into_iter().zip(visits) {
                <p style={format!("--share:{}", 1_000 * count / plain)}>
                    {text(&format!("{name}: {}", in_figures(count, "visit")))}
                </p>
            }
            if times > 1 {
                <b>{text(&format!("{} times fewer", grouped(times)))}</b>
            }
        </div>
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

fn drawing(view: &Picture) -> Html {
    let Picture { search, drawn, thread, branches, sum, remembers, is_recalling, .. } = view;
    let (map, here) = (&search.map, search.map.spots[thread.last().copied().unwrap_or(0)]);
    let dotted = Some(&map.spots[..]).filter(|spots| spots.len() <= DOTTED_SPOTS);
    let paths = vec![
        dots_path(dotted.unwrap_or_default()),
        even_path(map, branches, "branch"),
        thread_path(map, thread, "halo"),
        thread_path(map, thread, "thread"),
    ];
    // The more strands there are, the finer they are drawn.
    let style = format!("--batches:{}", 1 + drawn / BATCH);
    html! {
        <div class="map" aria-hidden="true">
            for class in ["dead", "won", "recalled"].into_iter().take(2 + usize::from(*remembers)) {
                <svg class="grown" style={style.clone()} viewBox={view_box(map)} preserveAspectRatio="none">
                    for first in (0..*drawn).step_by(BATCH) {
                        <Batch search={search.clone()} range={first..(first + BATCH).min(*drawn)} {class} remembers={*remembers} />
                    }
                </svg>
            }
            {layer(map, "", paths)}
            <span class={classes!("bead", is_recalling.then_some("recalling"))} style={place(map, here.x, here.level)} />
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
    class: &'static str,
    remembers: bool,
}

#[component]
fn Batch(&BatchProps { ref search, ref range, class, remembers }: &BatchProps) -> Html {
    let (map, mut strands) = (&search.map, search.drawn[range.clone()].to_vec());
    let class_of = |strand: usize| match map.spots[map.strands[strand].to].ways_on {
        0 => "dead",
        _ if remembers && search.is_return(strand) => "recalled",
        _ => "won",
    };
    strands.retain(|&strand| class_of(strand) == class);
    path(even_path(map, &strands, class))
}

/// The line that begins with `current` is lit, and those that remembering adds are marked.
pub fn code(code: &[String; 2], remembers: bool, current: &str) -> Html {
    let lines = Vec::from_iter(code[usize::from(remembers)].split_inclusive('\n'));
    let class = |index: usize| {
        let (above, line) = (lines[index.saturating_sub(1)], lines[index].trim_start());
        let is_added = line.contains("seen") || above.contains("known");
        classes!(line.starts_with(current).then_some("lit"), is_added.then_some("added"))
    };
    html! {
        <pre class="code" translate="no" tabindex="0" role="group" aria-label="The search in Rust">
            for (index, line) in lines.iter().enumerate() {
                <code class={class(index)}>{*line}</code>
            }
        </pre>
    }
}
