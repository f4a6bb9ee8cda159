//! Narrowing the list by opening and by moves.

use yew::prelude::*;

use super::{too_many, waiting};
use crate::game::Action;
use crate::game::analysis::{Facets, Filter};
use crate::notation::{grouped, in_figures};
use crate::solver::Jump;
use crate::ui::Ui;
use crate::ui::button::Button;
use crate::ui::chart::jump_choices;
use crate::ui::widgets::{block, group, list, section, span};

pub fn view(ui: &Ui) -> Html {
    let facets = ui.state.facets();
    let moves = too_many(ui, "Filtering by moves").or(facets.map(|facets| moves(ui, facets)));
    list([
        section("Opening", opening(ui, facets)),
        section("Moves", [moves.unwrap_or_else(waiting)]),
    ])
}

fn opening(ui: &Ui, facets: Option<&Facets>) -> Vec<Html> {
    let state = &ui.state;
    let opening = &state.filter.opening;
    let set =
        |jumps: &[Jump]| Action::Filter(Filter { opening: jumps.to_vec(), ..state.filter.clone() });

    let played = state.game().line.played();
    let continues = !played.is_empty() && played == opening;
    let mut chips = vec![
        Button::new("Continues my game")
            .enabled(!played.is_empty())
            .pressed(continues)
            .sends(ui, set(if continues { &[] } else { played })),
    ];
    chips.extend(opening.iter().enumerate().map(|(index, &jump)| {
        let name = span("name", state.settings.notation.jump(jump));
        Button::new("Remove ")
            .icon("close")
            .class("terse chosen")
            .detail(name)
            .sends(ui, set(&opening[..index]))
    }));

    let next = facets.map(|facets| {
        jump_choices(ui, &facets.next_jumps, &|jump| set(&[opening, &[jump][..]].concat()))
    });
    vec![block("row", chips), next.unwrap_or_else(waiting)]
}

fn moves(ui: &Ui, facets: &Facets) -> Html {
    let filter = &ui.state.filter;
    let buttons = facets.moves.iter().map(|&(moves, count)| {
        let chosen = filter.moves == Some(moves);
        Button::new(&in_figures(moves as u64, "move"))
            .detail(span("detail", format!(" {}", grouped(count))))
            .pressed(chosen)
            .sends(
                ui,
                Action::Filter(Filter { moves: (!chosen).then_some(moves), ..filter.clone() }),
            )
    });
    group("tiles", "Moves", buttons)
}
