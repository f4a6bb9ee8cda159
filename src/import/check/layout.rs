//! Finds a file's jumps, reading it in the way that makes the most of a sample legal play.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Games, Question, games::GameBoundaries};
use crate::import::form::conventions;
use crate::import::tokens::{LINE_ENDS, tokens, uncoloured};
use crate::import::{Difference, Legend, Pictures, PlayedOut, Style, Written};
use crate::notation::Convention;

const SAMPLE_BYTES: usize = 16_000;
const WINDOW_BYTES: usize = 80_000;
/// Read on both sides of a window, so that no jump or game of pictures at its edge is cut.
const MARGIN_BYTES: usize = 6_000;

pub struct Layout {
    pub source: Source,
    pub convention: Convention,
    pub boundaries: GameBoundaries,
    pub can_swap_marks: bool,
    /// The jumps in games that reach an end, weighted by their share, and then all legal jumps.
    fit: (usize, usize),
}

impl Layout {
    /// A trace or a long preamble may fill the first sample, and the second.
    pub fn of(text: &str, question: Question) -> Option<Self> {
        let last = text.len().saturating_sub(SAMPLE_BYTES);
        let layouts = BTreeSet::from([0, last / 2, last]).into_iter().flat_map(|at| {
            let sample = &text[boundary(text, at)..boundary(text, at + SAMPLE_BYTES)];
            Self::all(&uncoloured(sample), question)
        });
        // Jumps that are printed last first, beside their pictures, are legal play too.
        layouts.min_by_key(|Self { fit, convention, .. }| {
            Reverse((fit.0, !convention.is_landing_first, fit.1, convention.is_last_first()))
        })
    }

    fn all(sample: &str, Question { problem, notation, swaps_marks, .. }: Question) -> Vec<Self> {
        let pictures = Pictures::of(sample);
        let (mut legends, tokens) = (pictures.legends(notation), tokens(&pictures.rest));
        let drawn = legends.iter().map(|legend| legend.start.position);
        let starts = [problem.start].into_iter().chain(drawn).collect();
        let by_rules = GameBoundaries { starts, spacing: None };
        let layout = |source, convention, written: Vec<_>, spacing, can_swap_marks| {
            let mut boundaries = GameBoundaries { spacing, ..by_rules.clone() };
            let games = Vec::from_iter(Games::new(written.into_iter(), boundaries.clone()));
            let usual = games.iter().find(|game| game.is_over()).map(|game| game.start);
            boundaries.starts.splice(..0, usual);
            Self { fit: fit(&games), source, convention, boundaries, can_swap_marks }
        };
        let conventions = conventions(notation, problem.start.triangle());
        let listed = Style::likeliest(&tokens, &conventions).into_iter().map(|style| {
            let written = style.find(&pictures.rest, &tokens);
            let (convention, spacing) = (style.form.convention, spacing(&written, &by_rules));
            layout(Source::Jumps(style.into()), convention, written, spacing, false)
        });
        let is_swapped = |it: &Legend| it.start.difference == Some(Difference::SwappedMarks);
        let can_swap_marks = legends.iter().any(is_swapped);
        legends.retain(|legend| is_swapped(legend) == swaps_marks);
        let drawn = legends.into_iter().map(|legend| {
            let (convention, steps) = (legend.convention, pictures.steps(&legend));
            layout(Source::Pictures(legend), convention, steps, Some(0), can_swap_marks)
        });
        listed.filter(|_| !swaps_marks).chain(drawn).collect()
    }
}

pub enum Source {
    Jumps(Box<Style>),
    Pictures(Legend),
}

impl Source {
    fn find(&self, text: &str) -> Vec<Written> {
        let text = uncoloured(text);
        let pictures = Pictures::of(&text);
        match self {
            Self::Jumps(style) => style.find(&pictures.rest, &tokens(&pictures.rest)),
            Self::Pictures(legend) => pictures.steps(legend),
        }
    }

    /// Finds the jumps a window at a time, so that memory doesn't grow with the file.
    pub fn read(&self, text: &str, progress: &mut dyn FnMut(u8)) -> impl Iterator<Item = Written> {
        let mut last_jump = 0;
        (0..text.len()).step_by(WINDOW_BYTES).flat_map(move |start| {
            let window = boundary(text, start)..boundary(text, start + WINDOW_BYTES);
            // In a long line of bare numbers, only a jump already found shows where jumps begin.
            let margin = boundary(text, start.saturating_sub(MARGIN_BYTES));
            let line_end = text[margin..window.start].find(LINE_ENDS).map(|at| margin + at);
            let first = line_end.unwrap_or(margin.max(last_jump));

            let mut found = self.find(&text[first..boundary(text, window.end + MARGIN_BYTES)]);
            for Written { span, odd_passages, .. } in &mut found {
                let spans = odd_passages.iter_mut().flatten().map(|it| &mut it.span).chain([span]);
                spans.for_each(|span| *span = first + span.start..first + span.end);
            }
            found.retain(|written| window.contains(&written.span.start));
            last_jump = found.last().map_or(last_jump, |written| written.span.start);
            progress((window.end as u64 * 100 / text.len() as u64) as u8);
            found
        })
    }
}

/// The first place from `at` on where `text` can be cut.
fn boundary(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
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

fn fit(games: &[PlayedOut]) -> (usize, usize) {
    let ended: usize = games.iter().filter(|it| it.end().is_stuck()).map(|it| it.legal).sum();
    let all: usize = games.iter().map(|game| game.length).sum();
    ((ended * ended).div_ceil(all + 1), games.iter().map(|game| game.legal).sum())
}

fn median(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
