//! The families of solutions, each as a diagram of its jumps.

use yew::prelude::*;

use super::{too_many, waiting};
use crate::game::Action;
use crate::game::analysis::{Facets, Filter};
use crate::notation::grouped;
use crate::solver::study::Family;
use crate::ui::Ui;
use crate::ui::button::Button;
use crate::ui::diagram::{Lane, diagram};
use crate::ui::widgets::{block, list, note, section, span};

/// How many families, or mirror pairs of them, are drawn at a time.
const BATCH: usize = 12;

pub fn view(ui: &Ui) -> Html {
    let shown = BATCH * (ui.state.more_families + 1);
    if let Some(reason) = too_many(ui, "Finding the families") {
        return reason;
    }
    let Some(Facets { families, .. }) = ui.state.facets() else {
        return waiting();
    };

    // Each family with its mirror image, if that is another one. The lower number leads.
    let mut groups = Vec::new();
    let mut pairs = 0;
    for ((family, _), number) in families.iter().zip(1..) {
        let draw = |number| tile(ui, number, &families[number - 1]);
        match family.mirror.unwrap_or(number) {
            image if image < number => pairs += 1,
            _ if groups.len() == shown => {}
            image if image > number => groups.push(block("pair", [draw(number), draw(image)])),
            _ => groups.push(block("single", [draw(number)])),
        }
    }
    let more = (families.len() - pairs > shown)
        .then(|| block("row", [Button::new("More families").sends(ui, Action::MoreFamilies)]));
    section(
        "Families",
        [
            note(&introduction(families.len(), pairs)),
            block("families", groups),
            more.unwrap_or_default(),
        ],
    )
}

fn introduction(families: usize, pairs: usize) -> String {
    let count = match (families, pairs) {
        (1, _) => "There is 1 family".to_owned(),
        (_, 0) => format!("There are {families} families"),
        (_, 1) => format!("There are {families} families, with 1 mirror pair"),
        _ if families == 2 * pairs => {
            format!("There are {families} families, in {pairs} mirror pairs")
        }
        _ => format!("There are {families} families, with {pairs} mirror pairs"),
    };
    count
        + ". A family’s solutions make the same jumps in different orders. Choose one to list them."
}

fn tile(ui: &Ui, number: usize, (family, matching): &(Family, u64)) -> Html {
    let filter = &ui.state.filter;
    let chosen = filter.family == Some(number);
    let size = if *matching == family.size {
        format!(" {}", grouped(family.size))
    } else {
        format!(" {} of {}", grouped(*matching), grouped(family.size))
    };
    let lane =
        if family.mirror.is_some_and(|image| image < number) { Lane::Left } else { Lane::Right };
    let picture = diagram(ui.state.problem().start, &family.jumps, lane, Html::default());
    Button::new(&format!("Family {number}"))
        .detail(list([span("detail", size), picture]))
        .pressed(chosen)
        .sends(ui, Action::Filter(Filter { family: (!chosen).then_some(number), ..filter.clone() }))
}
