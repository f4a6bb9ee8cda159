//! Reads pasted text: tries its pictures and its numbers, and lets the rules of the game choose.

use std::cmp::Reverse;
use std::rc::Rc;

use super::attempt::Attempt;
use super::convention::Convention;
use super::game::{Game, MOST_ASIDES, TELLING_JUMPS, implied_starts, jump_count};
use super::pasted::{MAX_PASTE_BYTES, Pasted, ReadError};
use super::pictures::{Legend, Pictures};
use super::prose;
use super::style::Style;
use super::tokens::{quote, tokens, uncoloured};
use super::written::Written;
use crate::notation::Notation;
use crate::solver::{Position, Triangle};

/// Reads `text`, which may continue `board`. Where two notations fit, `chosen` wins.
pub fn read(text: &str, board: Position, chosen: Notation) -> Result<Pasted, ReadError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = uncoloured(text);
    let pictures = Pictures::of(&text);
    let (text, legends) = (&*pictures.rest, pictures.legends());
    let drawn = ranked(
        legends
            .iter()
            .map(|legend| {
                let written: Rc<[_]> = pictures.steps(legend).into();
                let (game, convention) =
                    (Game::play(legend.start, &written), pictures.convention(chosen));
                Attempt { game, convention, written, difference: legend.difference }
            })
            .zip(&legends)
            .filter(|(it, legend)| {
                !legend.is_far_fetched || it.game.legal > 0 || it.written.is_empty()
            })
            .map(|it| it.0),
    );
    let listed = listed(text, board, &legends, chosen);
    let is_listed = listed.first().is_some_and(|listed| {
        drawn.first().is_none_or(|drawn| {
            drawn.written.is_empty()
                || listed.game.rank() >= drawn.game.rank()
                    && listed.written.len() >= drawn.written.len()
        })
    });
    let attempts = if is_listed { listed } else { drawn };

    if pictures.is_misshapen() && !(is_listed && attempts[0].game.is_whole()) {
        return Err(ReadError::MisshapenPicture);
    }
    let (best, others) = attempts.split_first().ok_or(ReadError::NothingFound { chosen })?;
    best.verify(text)?;
    let other = others.iter().find_map(|other| Some((other.differs_from(best)?, other.reading())));
    let skipped = pictures.set_aside.iter().copied().chain(best.skipped(text)).map(quote);
    Ok(Pasted {
        reading: best.reading(),
        other: other.or(best.backwards()),
        skipped: skipped.collect(),
    })
}

/// The ways to read the numbers as jumps: all worded alike, unless varied wording finds more.
fn listed(text: &str, board: Position, legends: &[Legend], chosen: Notation) -> Vec<Attempt> {
    let (tokens, conventions) = (tokens(text), Convention::all(chosen, board.triangle()));
    let styles = Style::likeliest(&tokens, &conventions).into_iter();
    let alike = ranked(
        styles.flat_map(|it| attempts(it.find(text, &tokens), it.form.convention, board, legends)),
    );
    let (legal, found) = alike.first().map_or((0, 0), |best| (best.game.legal, best.written.len()));
    if alike
        .first()
        .is_some_and(|best| best.game.is_whole() || found > 2 * jump_count(best.game.start))
    {
        return alike;
    }
    let varied = conventions
        .into_iter()
        .flat_map(|it| attempts(prose::find(text, &tokens, it), it, board, legends));
    let varied = ranked(varied.filter(|Attempt { game, written, .. }| {
        game.is_whole()
            || game.legal > legal && written.len() > found && written.iter().all(is_plain)
    }));
    if varied.is_empty() { alike } else { varied }
}

/// Plays the jumps from the pictured position, or else `board`, and from the starts they imply.
fn attempts(
    written: Vec<Written>,
    convention: Convention,
    board: Position,
    legends: &[Legend],
) -> Vec<Attempt> {
    let written: Rc<[_]> = in_playing_order(written).into();
    if written.len() < 2 && !written.iter().any(is_plain) {
        return Vec::new();
    }
    let mut starts =
        Vec::from_iter(legends.iter().map(|it| (it.start, it.difference, it.is_far_fetched)));
    starts.extend(legends.is_empty().then_some((board, None, false)));
    let likeliest = side_needed(&written).max(board.triangle().side());
    let asides = written.iter().take(MOST_ASIDES).take_while(|it| it.is_aside).count();
    for start in written.iter().take(asides + 1).flat_map(implied_starts) {
        starts.push((start, None, !legends.is_empty() || start.triangle().side() != likeliest));
    }
    let is_unusual = convention.is_landing_first || convention.long_row_first.is_some();
    let attempts = starts.into_iter().filter_map(|(start, difference, is_far_fetched)| {
        let game = Game::play(start, &written);
        let is_credible =
            game.is_whole() || !is_far_fetched && (!is_unusual || game.legal >= TELLING_JUMPS);
        is_credible.then(|| Attempt { game, convention, written: written.clone(), difference })
    });
    attempts.collect()
}

/// Undoes three ways to lay out a game: under a heading, in columns, and retold after each jump.
fn in_playing_order(mut written: Vec<Written>) -> Vec<Written> {
    // `From 1 to 1` names the problem, unless a whole game would be a jump short without it.
    if let [first, second, ..] = &written[..]
        && first.is_aside
        && first.jump.is_err()
        && second.gap > 0
        && implied_starts(second).all(|start| jump_count(start) != written.len())
    {
        written.remove(0);
    }
    let mut by_label = written.clone();
    by_label.sort_by_key(|it| it.label);
    let counts_up = by_label.iter().zip(1..=u8::MAX).all(|(it, step)| it.label == Some(step));
    if counts_up && written.first().is_some_and(|first| first.label == Some(1)) {
        return by_label;
    }
    let last = &written[written.len() - (2 * written.len()).isqrt()..];
    let retold = (1..=last.len()).flat_map(|told| &last[..told]);
    let is_retold = last.len() > 2 && retold.map(|it| it.jump).eq(written.iter().map(|it| it.jump));
    if is_retold { last.to_vec() } else { written }
}

fn is_plain(written: &Written) -> bool {
    written.is_tied || !written.is_aside
}

/// The smallest side that holds every jump but one, which may be mistyped.
fn side_needed(written: &[Written]) -> u8 {
    let jumps = written.iter().filter_map(|written| written.jump.ok());
    let mut sides: Vec<_> = jumps.map(|jump| jump.from().max(jump.to()).row() + 1).collect();
    sides.sort_unstable();
    sides.into_iter().nth_back(1).unwrap_or(Triangle::MIN_SIDE)
}

fn ranked(attempts: impl Iterator<Item = Attempt>) -> Vec<Attempt> {
    let mut attempts: Vec<_> = attempts.collect();
    attempts.sort_by_key(|attempt| Reverse(attempt.game.rank()));
    attempts
}
