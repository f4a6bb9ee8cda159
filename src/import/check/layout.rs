//! Learns from a sample how a file is written: in the way that makes the most of it legal play.

use std::cmp::Reverse;

use super::games::{GameBoundaries, Games};
use super::source::{Source, boundary};
use crate::import::convention::Convention;
use crate::import::game::PlayedOut;
use crate::import::pictures::Pictures;
use crate::import::style::Style;
use crate::import::tokens::{tokens, uncoloured};
use crate::import::written::Written;
use crate::notation::Notation;
use crate::solver::Position;

const SAMPLE_BYTES: usize = 16_000;

pub struct Layout {
    pub source: Source,
    pub convention: Convention,
    pub boundaries: GameBoundaries,
    /// The jumps in games that reach an end, weighted by their share, and then all legal jumps.
    fit: (usize, usize),
}

impl Layout {
    pub fn of(text: &str, start: Position, chosen: Notation) -> Option<Self> {
        let learn = |at| {
            let sample = &text[boundary(text, at)..boundary(text, at + SAMPLE_BYTES)];
            Self::of_sample(&uncoloured(sample), start, chosen)
        };
        match learn(0) {
            Some(layout) if layout.fit.0 > 0 => Some(layout),
            // A long preamble may fill the first sample.
            head => learn(text.len() / 2).filter(|middle| middle.fit.0 > 0).or(head),
        }
    }

    fn of_sample(sample: &str, start: Position, chosen: Notation) -> Option<Self> {
        let pictures = Pictures::of(sample);
        let (legends, tokens) = (pictures.legends(), tokens(&pictures.rest));
        let starts =
            [start].into_iter().chain(legends.iter().map(|legend| legend.start.position)).collect();
        let by_rules = GameBoundaries { starts, spacing: None };
        let layout = |source, convention, written, spacing| {
            let boundaries = GameBoundaries { spacing, ..by_rules.clone() };
            Self { fit: fit(written, &boundaries), source, convention, boundaries }
        };
        let styles = Style::likeliest(&tokens, &Convention::all(chosen, start.triangle()));
        let listed = styles.into_iter().map(|style| {
            let written = style.find(&pictures.rest, &tokens);
            let (convention, spacing) = (style.form.convention, spacing(&written, &by_rules));
            layout(Source::Jumps(style.into()), convention, written, spacing)
        });
        let drawn = legends.into_iter().map(|legend| {
            let steps = pictures.steps(&legend);
            layout(Source::Pictures(legend), pictures.convention(chosen), steps, Some(0))
        });
        listed.chain(drawn).min_by_key(|layout| Reverse(layout.fit))
    }
}

/// Parts the games by the rules alone, to see how they are spaced.
fn spacing(written: &[Written], boundaries: &GameBoundaries) -> Option<usize> {
    let games = Games::new(written.iter().cloned(), boundaries.clone());
    let over = Vec::from_iter(games.filter(PlayedOut::is_over).map(|game| game.written));
    let widest = over.iter().map(|game| game[1..].iter().map(|jump| jump.gap).max().unwrap_or(0));
    let is_mostly_games = 5 * over.iter().map(Vec::len).sum::<usize>() > 3 * written.len();
    let Some(within) = median(widest).filter(|_| is_mostly_games) else {
        return median(written.iter().map(|jump| jump.gap));
    };
    let between = median(over[1..].iter().map(|game| game[0].gap));
    between.is_none_or(|between| between > within).then_some(within)
}

fn fit(written: Vec<Written>, boundaries: &GameBoundaries) -> (usize, usize) {
    let (mut all, mut legal, mut ended) = (1, 0, 0);
    for game in Games::new(written.into_iter(), boundaries.clone()) {
        all += game.length;
        legal += game.legal;
        ended += if game.end().is_stuck() { game.legal } else { 0 };
    }
    ((ended * ended).div_ceil(all), legal)
}

fn median(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
