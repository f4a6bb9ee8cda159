//! Reads pasted text: tries its pictures and its numbers, and lets the rules of the game choose.

use std::cmp::Reverse;
use std::rc::Rc;

use super::attempt::{Attempt, quote};
use super::game::{Start, starts};
use super::pictures::Pictures;
use super::style::{Style, Wording, Written};
use super::tokens::{Token, has_words, tokens, uncoloured};
use super::{MAX_PASTE_BYTES, Notation, Pasted, ReadError};
use crate::solver::Position;

/// A whole game on the largest board.
const MOST_JUMPS: usize = 26;

/// Reads `text`, which may continue `board`. Where two notations fit, `chosen` wins.
pub fn read(text: &str, board: Position, chosen: Notation) -> Result<Pasted, ReadError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = uncoloured(text);
    let pictures = Pictures::of(&text);
    let (text, legends) = (&*pictures.rest, pictures.legends());
    let drawn =
        ranked(legends.iter().map(|it| Attempt::new(it.start, pictures.steps(it).into(), None)));
    let starts: Vec<_> = match drawn.first().filter(|best| !best.game.jumps.is_empty()) {
        Some(best) => vec![Start { needs_whole_game: false, ..best.start }],
        None => legends.iter().map(|legend| legend.start).collect(),
    };
    let tokens = tokens(text);
    let listed = listed(&tokens, board, &starts, chosen);
    let is_listed =
        listed.first().is_some_and(|it| drawn.first().is_none_or(|drawn| it.covers(drawn)));
    let (attempts, tokens) = if is_listed { (listed, &tokens[..]) } else { (drawn, &[][..]) };

    if pictures.is_misshapen() && !(is_listed && attempts[0].game.is_whole()) {
        return Err(ReadError::MisshapenPicture);
    }
    let (best, others) = attempts.split_first().ok_or(ReadError::NothingFound { chosen })?;
    best.verify(text, tokens, chosen)?;
    let other = others.iter().find_map(|other| Some((other.differs_from(best)?, other.reading())));
    let skipped = pictures.set_aside.iter().copied().chain(best.skipped(text, tokens)).map(quote);
    Ok(Pasted {
        reading: best.reading(),
        other: other.or(best.backwards()),
        skipped: skipped.collect(),
    })
}

/// The ways to read the numbers as jumps: all worded alike, unless varied wording gets further.
fn listed(
    tokens: &[Token<'_>],
    board: Position,
    drawn: &[Start],
    chosen: Notation,
) -> Vec<Attempt> {
    // Any two numbers in a sentence may happen to name a jump.
    let is_terse = |it: &Written| !has_words(&tokens[it.tokens.end - 1].gap);
    let is_linked =
        |it: &Written| tokens[it.tokens.clone()][1..].iter().any(|it| it.link.is_some());
    let is_plain = |it: &Written| is_linked(it) || is_terse(it) && !it.is_aside;
    let is_wrapped = |it: &Written| tokens[it.tokens.end - 1].starts_line;
    let is_credible =
        |it: &Written| is_plain(it) && !is_wrapped(it) || drawn.is_empty() && tokens.len() == 2;
    let attempts = |wording| {
        let mut attempts = Vec::new();
        for style in Style::likeliest(tokens, wording, chosen) {
            let written: Rc<[_]> = style.find(tokens).into();
            if written.len() > 1 || written.iter().any(is_credible) {
                let starts = starts(&written, board, drawn).into_iter();
                attempts.extend(
                    starts.map(|it| Attempt::new(it, written.clone(), style.form.notation)),
                );
            }
        }
        ranked(attempts.into_iter().filter(|it| it.game.is_whole() || !it.start.needs_whole_game))
    };
    let alike = attempts(Wording::Alike);
    let firm =
        |it: &Attempt| it.written.iter().filter(|it| !it.is_aside).count().max(it.game.jumps.len());
    let to_beat = alike.first().map_or(0, firm);
    if to_beat >= MOST_JUMPS || alike.first().is_some_and(|best| best.game.is_whole()) {
        return alike;
    }
    let varied = attempts(Wording::Varied);
    let wins = |Attempt { game, written, .. }: &Attempt| {
        let uses_all = game.is_whole() && game.jumps.len() == written.len();
        game.jumps.len() > to_beat && (uses_all || game.written.iter().all(is_plain))
    };
    if varied.first().is_some_and(wins) { varied } else { alike }
}

fn ranked(attempts: impl Iterator<Item = Attempt>) -> Vec<Attempt> {
    let mut attempts: Vec<_> = attempts.collect();
    attempts.sort_by_key(|attempt| Reverse(attempt.game.rank()));
    attempts
}
