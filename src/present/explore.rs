//! Explore: facts about the solutions, each of which lights the map and narrows the list.

use super::button::{Button, Group, Picture};
use super::solutions::shortest;
use super::words;
use crate::analysis::{Breakdown, Filter, LIST_LIMIT};
use crate::game::{Browse, Line, Play, State};
use crate::notation::{grouped, in_figures};
use crate::solver::Goal;
use crate::solver::study::{Ending, Statistics};

pub fn groups(state: &State) -> Vec<Group> {
    let mut groups = Vec::new();
    let latest = state.work.slots.breakdown.latest();
    let latest = latest.filter(|(request, _)| request.problem == state.problem());
    if let Some((request, breakdown)) = latest {
        let filter = &request.filter;
        groups.extend([families(state, filter, breakdown), openings(state, filter, breakdown)]);
        groups.push(moves(state, filter, breakdown));
    }
    groups
        .extend(state.work.slots.statistics.answer().map(|statistics| endings(state, statistics)));
    groups
}

/// How far the figures have got, while some are still to come.
pub fn waiting(state: &State) -> Option<u8> {
    state.work.slots.statistics.percent()
}

/// Choosing what is chosen already takes it away again.
fn toggled(chosen: Option<usize>, choice: usize) -> Option<usize> {
    (chosen != Some(choice)).then_some(choice)
}

fn choice(label: String, filter: Filter, count: u64) -> Button {
    Button::new(label, Browse::Filter(filter))
        .note(grouped(count))
        .enabled_if(count > 0)
        .class("once")
}

fn bar(count: u64, counts: impl Iterator<Item = u64>) -> Picture {
    Picture::Bar((100.0 * count as f64 / counts.fold(1, u64::max) as f64).ceil() as u8)
}

fn families(state: &State, filter: &Filter, Breakdown { families, .. }: &Breakdown) -> Group {
    let (mut pairs, mut singles) = (Vec::new(), Vec::new());
    for (family, number) in families.iter().zip(1..) {
        match family.mirror.filter(|&mirror| mirror != number) {
            Some(mirror) if mirror > number => pairs.extend([number, mirror]),
            Some(_) => {}
            None => singles.push(number),
        }
    }
    let note = match families.len() {
        0 => &format!("These are only worked out for up to {} solutions.", grouped(LIST_LIMIT)),
        _ if pairs.is_empty() => "A family is one set of jumps, made in different orders.",
        _ => {
            "A family is one set of jumps, made in different orders. Mirror images are side by side."
        }
    };
    let buttons = pairs.into_iter().chain(singles).map(|number: usize| {
        let (family, is_chosen) = (&families[number - 1], filter.family == Some(number));
        let next = Filter { family: toggled(filter.family, number), ..filter.clone() };
        choice(format!("Family {number}"), next, family.count)
            .pressed_if(is_chosen)
            .picture(state.map().map(|map| Picture::Strands(map.clone(), family.strands.clone())))
    });
    Group::new("Families", "families", buttons.collect()).note(note)
}

fn openings(state: &State, filter: &Filter, Breakdown { next_jumps, .. }: &Breakdown) -> Group {
    let opening = |opening| Filter { opening, ..filter.clone() };
    let mut buttons: Vec<Button> = (next_jumps.iter())
        .map(|&(jump, count)| {
            let label = words::spoken(jump, state.record.notation());
            choice(label, opening([&filter.opening[..], &[jump]].concat()), count)
                .picture(bar(count, next_jumps.iter().map(|&(_, count)| count)))
        })
        .collect();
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

fn endings(state: &State, Statistics { reachable, winning, endings, .. }: &Statistics) -> Group {
    // Only the bars' proportions matter, and this keeps the largest totals within 64 bits.
    let scale = endings.iter().filter_map(|ending| ending.games).max().unwrap_or(0) / 1_000 + 1;
    let size = |ending: &Ending| (ending.games.unwrap_or(0) / scale) as u64;
    let buttons = endings.iter().map(|ending| {
        let example = Line::new(state.problem().start, &ending.example);
        Button::new(
            format!("{} left", in_figures(ending.pegs as u64, "peg")),
            Play::Show(example, None),
        )
        .note(ending.games.map_or("too many to count".to_owned(), grouped))
        .picture(bar(size(ending), endings.iter().map(size)))
    });
    let (reachable, winning) = (in_figures(*reachable, "position"), grouped(*winning));
    let has_flag = state.problem().goal != Goal::Anywhere;
    let flag =
        if has_flag { " A last peg may be anywhere here, not only at the flag." } else { "" };
    Group::new("Every game, won or lost", "bars", buttons.collect()).note(format!(
        "Play can reach {reachable}, and solutions pass through {winning} of them. \
         Tap a row to watch such a game.{flag}"
    ))
}
