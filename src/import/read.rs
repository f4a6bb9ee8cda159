//! Reads pasted text: tries its pictures and its numbers, and lets the rules of the game choose.

use std::cmp::Reverse;
use std::rc::Rc;

use super::attempt::Attempt;
use super::convention::Convention;
use super::game::{MOST_ASIDES, implied_starts, jump_count};
use super::pasted::{MAX_PASTE_BYTES, Pasted, ReadError};
use super::pictures::{Pictures, Start};
use super::prose;
use super::style::Style;
use super::tokens::{quote, tokens, uncoloured};
use super::written::Written;
use crate::notation::Notation;
use crate::solver::{Position, Triangle};

/// Fewer legal jumps than this may be chance, and can't vouch for an unusual convention.
const TELLING_JUMPS: usize = 4;

/// Reads `text`, which may continue `board`. Where two notations fit, `chosen` wins.
pub fn read(text: &str, board: Position, chosen: Notation) -> Result<Pasted, ReadError> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = uncoloured(text);
    let pictures = Pictures::of(&text);
    let (text, legends) = (&*pictures.rest, pictures.legends());
    let convention = pictures.convention(chosen);
    let drawn = legends
        .iter()
        .map(|legend| Attempt::new(legend.start, pictures.steps(legend).into(), convention));
    let drawn = ranked(drawn);
    let listed =
        listed(text, board, &Vec::from_iter(legends.iter().map(|legend| legend.start)), chosen);
    let is_listed = match (listed.first(), drawn.first()) {
        (Some(listed), Some(drawn)) if !drawn.written.is_empty() => {
            listed.game.rank() >= drawn.game.rank() && listed.written.len() >= drawn.written.len()
        }
        (listed, _) => listed.is_some(),
    };
    let attempts = if is_listed { listed } else { drawn };

    if pictures.is_misshapen() && !(is_listed && attempts[0].game.is_whole()) {
        return Err(ReadError::MisshapenPicture);
    }
    let (best, others) = attempts.split_first().ok_or(ReadError::NothingFound { chosen })?;
    best.verify(text)?;
    let other = others.iter().find_map(|other| Some((other.differs_from(best)?, other.reading())));
    let skipped = pictures.set_aside.iter().copied().chain(best.skipped(text)).map(quote).collect();
    Ok(Pasted { reading: best.reading(), other: other.or(best.backwards()), skipped })
}

/// The ways to read the numbers as jumps: all worded alike, unless varied wording finds more.
fn listed(text: &str, board: Position, drawn: &[Start], chosen: Notation) -> Vec<Attempt> {
    let (tokens, conventions) = (tokens(text), Convention::all(chosen, board.triangle()));
    let attempts = |written, convention| {
        let written: Rc<[_]> = in_playing_order(written).into();
        let starts = starts(&written, board, drawn).into_iter();
        starts
            .map(move |start| Attempt::new(start, written.clone(), convention))
            .filter(is_credible)
    };
    let styles = Style::likeliest(&tokens, &conventions).into_iter();
    let alike =
        ranked(styles.flat_map(|style| attempts(style.find(text, &tokens), style.form.convention)));
    let extent = |written: &[Written]| written.iter().map(|jump| jump.span.len()).sum::<usize>();
    let (legal, covered) =
        alike.first().map_or((0, 0), |best| (best.game.legal, extent(&best.written)));
    // With no jump to spare or to look for, a mistake is a mistake, not a change of wording.
    let is_complete = |Attempt { game, .. }: &Attempt| {
        game.length >= jump_count(game.start)
            && game.blamed().is_none_or(|blamed| !blamed.is_aside || blamed.jump.is_err())
    };
    if alike.first().is_some_and(is_complete) {
        return alike;
    }
    let varied = conventions
        .into_iter()
        .flat_map(|convention| attempts(prose::find(text, &tokens, convention), convention));
    let varied = ranked(varied.filter(|Attempt { game, written, .. }| {
        game.is_whole()
            || game.legal > legal && extent(written) > covered && written.iter().all(is_plain)
    }));
    if varied.is_empty() { alike } else { varied }
}

/// The starts that are `drawn`, or else `board`, and then those that the first jump implies.
fn starts(written: &[Written], board: Position, drawn: &[Start]) -> Vec<Start> {
    let start = |position, is_far_fetched| Start { position, difference: None, is_far_fetched };
    let mut starts = if drawn.is_empty() { vec![start(board, false)] } else { drawn.to_vec() };
    let likeliest = side_needed(written).max(board.triangle().side());
    let asides = written.iter().take(MOST_ASIDES).take_while(|jump| jump.is_aside).count();
    let implied = written.iter().take(asides + 1).flat_map(implied_starts);
    starts.extend(implied.map(|position| {
        start(position, !drawn.is_empty() || position.triangle().side() != likeliest)
    }));
    starts
}

fn is_credible(Attempt { game, convention, written, start }: &Attempt) -> bool {
    let is_usual = !convention.is_landing_first && convention.long_row_first.is_none();
    let is_list = written.len() > 1 || written.iter().any(is_plain);
    is_list
        && (game.is_whole() || !start.is_far_fetched && (is_usual || game.legal >= TELLING_JUMPS))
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
    let mut moves = Vec::from_iter(written.chunk_by(|a, b| b.span.start < a.span.end));
    moves.sort_by_key(|chain| chain[0].label);
    let first = written.first().and_then(|jump| jump.label).filter(|&label| label <= 1);
    if moves
        .iter()
        .zip(first.unwrap_or(0)..=u8::MAX)
        .all(|(chain, step)| chain[0].label == Some(step))
    {
        return moves.concat();
    }
    let last = &written[written.len() - (2 * written.len()).isqrt()..];
    let retold = (1..=last.len()).flat_map(|told| &last[..told]);
    let is_retold = last.len() > 2
        && retold.map(|written| written.jump).eq(written.iter().map(|written| written.jump));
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
