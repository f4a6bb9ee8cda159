//! Learns from a sample how a file is written.

use std::collections::HashMap;

use super::lines::Lines;
use crate::import::{
    Legend, Pictures, Style, Wording, Written, jump_count, starts, tokens, uncoloured,
};
use crate::notation::Notation;
use crate::solver::Position;

const SAMPLE_BYTES: usize = 16_000;

pub struct Layout {
    source: Source,
    /// Where the file's games start.
    pub start: Position,
    /// The most lines from one jump of a game to the next.
    pub spacing: usize,
}

enum Source {
    Jumps(Style),
    Pictures(Legend),
}

impl Layout {
    /// The layout of the file's whole games. With none, its jumps are taken to be from `start`.
    pub fn of(text: &str, start: Position, chosen: Notation) -> Option<Self> {
        let mut guess = None;
        // A long preamble may fill the first sample.
        for first in [0, text.len() / 2] {
            let sample =
                &uncoloured(&text[boundary(text, first)..boundary(text, first + SAMPLE_BYTES)]);
            let pictures = Pictures::of(sample);
            let legends = pictures.legends();
            let known: Vec<_> = legends.iter().map(|it| it.start.position).chain([start]).collect();
            let styles = Style::likeliest(&tokens(&pictures.rest), Wording::Alike, chosen);
            let jumps = styles.into_iter().map(Source::Jumps);
            for source in jumps.chain(legends.into_iter().map(Source::Pictures)) {
                let written = source.find(sample);
                let mut counter = Lines::new(sample);
                let lines: Vec<_> = written.iter().map(|it| counter.at(it.span.start)).collect();
                let spacings: Vec<_> = lines.windows(2).map(|pair| pair[1] - pair[0]).collect();
                if let Some((start, spacing)) = commonest_game(&written, &spacings, &known) {
                    return Some(Self { source, start, spacing });
                }
                let straight = written.iter().filter(|it| it.jump.is_ok()).count();
                if guess.is_none() && 2 * straight > written.len().max(2) {
                    guess = Some(Self { source, start, spacing: median(spacings) });
                }
            }
        }
        guess
    }

    pub fn notation(&self) -> Option<Notation> {
        match &self.source {
            Source::Jumps(style) => style.form.notation,
            Source::Pictures(_) => None,
        }
    }

    pub fn find(&self, text: &str) -> Vec<Written> {
        self.source.find(&uncoloured(text))
    }

    /// How many lines have the digits for a game, if each game has a line. It is quick to count.
    pub fn game_lines(&self, text: &str) -> usize {
        let digits = 2 * jump_count(self.start).max(1);
        let is_game = |line: &&str| line.bytes().filter(u8::is_ascii_digit).count() >= digits;
        if self.spacing == 0 { text.lines().filter(is_game).count() } else { 0 }
    }
}

impl Source {
    fn find(&self, text: &str) -> Vec<Written> {
        let pictures = Pictures::of(text);
        match self {
            Self::Jumps(style) => style.find(&tokens(&pictures.rest)),
            Self::Pictures(legend) => pictures.steps(legend),
        }
    }
}

/// The start and the usual spacing of the whole games that take up the most jumps.
fn commonest_game(
    written: &[Written],
    spacings: &[usize],
    known: &[Position],
) -> Option<(Position, usize)> {
    let mut games: HashMap<_, Vec<_>> = HashMap::new();
    let mut at = 0;
    while at < written.len() {
        let implied = starts(&written[at..=at], known[0], &[]).into_iter().map(|it| it.position);
        let whole =
            implied.chain(known.iter().copied()).filter(|&it| begins_with_game(it, &written[at..]));
        let start = whole.max_by_key(|&start| jump_count(start));
        let length = start.map_or(1, jump_count);
        if let Some(start) = start {
            let widest = spacings[at..at + length - 1].iter().copied().max();
            games.entry(start).or_default().push(widest.unwrap_or(0));
        }
        at += length;
    }
    let weight = |(start, games): &(Position, Vec<_>)| {
        (games.len() * jump_count(*start), known.contains(start), start.bits())
    };
    games.into_iter().max_by_key(weight).map(|(start, spacings)| (start, median(spacings)))
}

/// Whether the first of the `written` jumps leave one peg.
pub fn begins_with_game(start: Position, written: &[Written]) -> bool {
    let play = |position: Position, written: &Written| position.play(written.jump.ok()?).ok();
    let game = written.get(..jump_count(start)).filter(|game| !game.is_empty());
    game.is_some_and(|game| game.iter().try_fold(start, play).is_some())
}

fn median(mut values: Vec<usize>) -> usize {
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// The first place from `at` on where `text` can be cut.
pub fn boundary(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
}
