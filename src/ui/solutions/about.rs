//! Figures about the whole problem.

use yew::prelude::*;

use super::waiting;
use crate::game::analysis::About;
use crate::notation::grouped;
use crate::ui::Ui;
use crate::ui::chart::{Bar, chart};
use crate::ui::widgets::{block, paragraph, section, span};

pub fn view(ui: &Ui) -> Html {
    let Some(About { census, fewest_moves }) = ui.state.about() else {
        return waiting();
    };
    let facts = [
        (odds(census.random_win.unwrap_or(0.0)), "chance of a win by random jumps"),
        (
            fewest_moves.map_or("No".to_owned(), |moves| moves.to_string()),
            if *fewest_moves == Some(1) {
                "move in a shortest solution"
            } else {
                "moves in a shortest solution"
            },
        ),
        (
            grouped(census.reachable),
            if census.reachable == 1 {
                "position can be reached"
            } else {
                "positions can be reached"
            },
        ),
        (grouped(census.winning), "of them can still win"),
    ];
    let facts = facts.map(|(figure, meaning)| {
        block("fact", [span("figure", figure), format!(" {meaning}").into()])
    });
    let mut by_pegs = [0; 29];
    for ending in &census.endings {
        if let Some(crate::solver::study::Games::Exact(games)) = ending.games {
            by_pegs[ending.pegs] = games;
        }
    }
    let bars =
        (by_pegs.iter().enumerate().filter(|&(_, &games)| games > 0)).map(|(pegs, &games)| Bar {
            label: format!("{pegs} left"),
            value: grouped(games),
            size: games,
        });
    let games = grouped(by_pegs.iter().sum());
    section(
        "About this problem",
        [
            block("facts", facts),
            paragraph("lead", format!("Games that can be played to the end: {games}.")),
            chart("Games by pegs left", bars.collect()),
        ],
    )
}

/// `1 in 3,929.3`
fn odds(chance: f64) -> String {
    if chance == 0.0 {
        return "No".to_owned();
    }
    let tenths = (10.0 / chance + 0.5) as u64;
    format!("1 in {}.{}", grouped(tenths / 10), tenths % 10)
}
