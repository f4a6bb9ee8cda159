//! Explore: facts about the solutions, each of which lights the map and narrows the list.

use super::{Button, Group, Picture, words};
use crate::analysis::{Breakdown, Filter, LIST_LIMIT};
use crate::game::{Browse, Line, Play, State};
use crate::notation::{grouped, in_figures};
use crate::solver::study::{Ending, Statistics};

/// The groups that are known, and how far the work has got while some are still to come.
pub fn facts(state: &State) -> (Vec<Group>, Option<u8>) {
    let (breakdown, statistics) = (&state.work.slots.breakdown, &state.work.slots.statistics);
    let latest = breakdown.latest().filter(|(request, _)| request.problem == state.problem());
    let filters = latest.into_iter().flat_map(|(request, breakdown)| {
        [families, openings, moves].map(|group| group(state, &request.filter, breakdown))
    });
    let groups = filters.chain(statistics.answer().map(|it| endings(state, it)));
    (groups.collect(), statistics.percent())
}

pub(super) fn shortest(state: &State) -> Button {
    let is_empty = state.listing().is_some_and(|listing| listing.matching == 0);
    Button::with_icon("shortest", "Shortest", Browse::Shortest).enabled_if(!is_empty)
}

/// Choosing what is chosen already takes it away again.
fn toggled(chosen: Option<usize>, choice: usize) -> Option<usize> {
    (chosen != Some(choice)).then_some(choice)
}

fn choice(label: String, filter: Filter, count: u64) -> Button {
    let button = Button::new(label, Browse::Filter(filter)).note(grouped(count));
    button.enabled_if(count > 0).class("once")
}

/// Every bar has one scale: its share of the whole that it is a part of.
fn bar(count: u64, parts: impl Iterator<Item = u64>) -> Picture {
    Picture::Bar((100.0 * count as f64 / parts.sum::<u64>().max(1) as f64).ceil() as u8)
}

fn families(state: &State, filter: &Filter, Breakdown { families, .. }: &Breakdown) -> Group {
    let sets = in_figures(families.len() as u64, "set");
    let meaning = "A family is one set of jumps, made in different orders.";
    let note = match families.len() {
        0 => format!("These are only worked out for up to {} solutions.", grouped(LIST_LIMIT)),
        _ => format!("{meaning} There are only {sets}."),
    };
    let buttons = families.iter().zip(1..).map(|(family, number)| {
        let next = Filter { family: toggled(filter.family, number), ..filter.clone() };
        choice(format!("Family {number}"), next, family.count)
            .note(in_figures(family.count, "solution"))
            .pressed_if(filter.family == Some(number))
            .picture(state.map().map(|map| Picture::Strands(map.clone(), family.strands.clone())))
    });
    Group::new("Families", "families", buttons.collect()).note(note)
}

fn openings(state: &State, filter: &Filter, Breakdown { next_jumps, .. }: &Breakdown) -> Group {
    let opening = |opening| Filter { opening, ..filter.clone() };
    let mut buttons = Vec::from_iter(next_jumps.iter().map(|&(jump, count)| {
        let label = words::spoken(jump, state.notation());
        choice(label, opening([&filter.opening[..], &[jump]].concat()), count)
            .picture(bar(count, next_jumps.iter().map(|&(_, count)| count)))
    }));
    if let Some((&last, rest)) = filter.opening.split_last() {
        let label = format!("Take back {}", state.notation().jump(last));
        let take_back = Button::with_icon("undo", &label, Browse::Filter(opening(rest.into())));
        buttons.insert(0, take_back.class("once"));
    }
    let played = state.game().line.played();
    if !played.is_empty() && played != filter.opening {
        buttons.push(Button::new("Begins like my game", Browse::Filter(opening(played.into()))));
    }
    Group::new(if filter.opening.is_empty() { "First jump" } else { "Next jump" }, "bars", buttons)
}

fn moves(state: &State, filter: &Filter, Breakdown { by_moves, .. }: &Breakdown) -> Group {
    let buttons = by_moves.iter().map(|&(moves, count)| {
        let next = Filter { moves: toggled(filter.moves, moves), ..filter.clone() };
        choice(in_figures(moves as u64, "move"), next, count)
            .pressed_if(filter.moves == Some(moves))
            .picture(bar(count, by_moves.iter().map(|&(_, count)| count)))
    });
    Group::new("Moves", "bars", buttons.chain([shortest(state)]).collect())
        .note(words::WHAT_A_MOVE_IS)
}

fn endings(state: &State, statistics: &Statistics) -> Group {
    let Statistics { reachable, winning, endings, random_win } = statistics;
    // Only the bars' proportions matter, and this keeps the largest totals within 64 bits.
    let scale = endings.iter().filter_map(|ending| ending.games).max().unwrap_or(0) / 1_000 + 1;
    let size = |ending: &Ending| (ending.games.unwrap_or(0) / scale) as u64;
    let buttons = endings.iter().map(|ending| {
        let example = Line::new(state.problem().start, &ending.example);
        Button::new(format!("{} left", in_figures(ending.pegs as u64, "peg")), Play::Show(example))
            .note(ending.games.map_or("too many to count".to_owned(), grouped))
            .picture(bar(size(ending), endings.iter().map(size)))
    });
    let goal = words::goal(state.problem().goal, state.notation());
    let odds = (*random_win > 0.0)
        .then(|| format!(" Random play leaves one peg {goal} {}.", how_often(*random_win)));
    let (reachable, winning) = (in_figures(*reachable, "position"), grouped(*winning));
    Group::new("Every game, won or lost", "bars", buttons.collect()).note(format!(
        "Play can reach {reachable}. Solutions pass through {winning} of them.{} \
         These rows count games by the pegs left, in any holes. Tap one to watch such a game.",
        odds.unwrap_or_default()
    ))
}

fn how_often(chance: f64) -> String {
    if chance > 0.2 {
        return format!("in about {} games of 100", (100.0 * chance).round() as u64);
    }
    // The chance is only good to six digits.
    let games = (1.0 / chance).round() as u64;
    let unit = 10_u64.pow(games.max(1_000).ilog10() - 3);
    format!("about once in {} games", grouped(games.saturating_add(unit / 2) / unit * unit))
}
