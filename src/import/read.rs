//! Reads pasted text: tries its pictures and its numbers, and lets the rules of the game choose.

use std::cmp::Reverse;
use std::rc::Rc;

use super::form::conventions;
use super::game::{MOST_ASIDES, PlayedOut, implied_starts, jump_count};
use super::tokens::{LINE_ENDS, has_number, has_words, quote, span_in, tokens, uncoloured};
use super::written::{Written, between, oddity};
use super::{Difference, Fault, Legend, Pasted, Pictures, ReadError, Reading, Start, Style, prose};
use crate::notation::{Convention, Notation};
use crate::solver::{Position, Triangle};

/// Fewer legal jumps than this may be chance, and can't vouch for a reading.
const TELLING_JUMPS: usize = 4;

/// Reads `text`, which may continue `board`. Where two notations fit, `chosen` wins.
pub fn read(text: &str, board: Position, chosen: Notation) -> Result<Pasted, ReadError> {
    let all = uncoloured(text);
    let pictures = Pictures::of(&all);
    let (text, legends) = (&*pictures.rest, pictures.legends(chosen));
    let draw = |it: &Legend| Attempt::new(it.start, pictures.steps(it).into(), it.convention);
    let mut drawn = Vec::from_iter(legends.iter().map(draw));
    drawn.sort_by_key(|attempt| Reverse(attempt.straight()));
    // Jumps that are legal from the last picture with its marks swapped are so by chance.
    let is_start = |it: &&Legend| it.start.difference.is_none() || !it.convention.is_last_first();
    let starts = Vec::from_iter(legends.iter().filter(is_start).map(|legend| legend.start));
    let wins = |attempts: &Vec<Attempt>| attempts.first().is_some_and(|best| best.game.is_won());
    // A line of jumps may have been taken for a row of a picture.
    let whole = || (all != text).then(|| jumps_in(&all, board, &starts, chosen)).filter(wins);
    let beside = jumps_in(text, board, &starts, chosen);
    let listed = if wins(&beside) { beside } else { whole().unwrap_or(beside) };
    let explained = |Attempt { game, convention, .. }: &Attempt| {
        // Jumps that are printed last first, beside their pictures, are legal play too.
        (game.legal, game.fault.is_none(), convention.is_last_first())
    };
    let is_listed = match (listed.first(), drawn.first()) {
        _ if wins(&listed) && !wins(&drawn) => true,
        (Some(listed), Some(drawn)) if !drawn.written.is_empty() => {
            explained(listed) >= explained(drawn) && listed.written.len() >= drawn.written.len()
        }
        (listed, _) => listed.is_some(),
    };
    let attempts = if is_listed { listed } else { drawn };

    let has_slip = |it: &PlayedOut| it.fault.is_some() && it.legal >= TELLING_JUMPS;
    if pictures.is_misshapen() && !(is_listed && (wins(&attempts) || has_slip(&attempts[0].game))) {
        return Err(pictures.fault().unwrap_or(ReadError::MisshapenPicture));
    }
    let nothing = || pictures.fault().unwrap_or(ReadError::NothingFound(chosen));
    let (best, others) = attempts.split_first().ok_or_else(nothing)?;
    best.verify(&pictures)?;
    let other = others.iter().find_map(|other| Some((other.differs_from(best)?, other.reading())));
    let PlayedOut { start, jumps, .. } = &best.game;
    let is_drawn = |at| legends.iter().any(|it| it.start.position == start.after(&jumps[..at]));
    let stray = pictures.first.filter(|_| !(0..=jumps.len()).any(is_drawn));
    let passages = best.skipped(text).into_iter().map(|passage| &all[span_in(text, passage)]);
    let skipped = stray.into_iter().chain(pictures.set_aside).chain(passages);
    Ok(Pasted { reading: best.reading(), other, skipped: skipped.map(quote).collect() })
}

/// One way to understand the text.
struct Attempt {
    game: PlayedOut,
    convention: Convention,
    /// All that the text has written this way, however far the game got.
    written: Rc<[Written]>,
    start: Start,
}

impl Attempt {
    fn new(start: Start, written: Rc<[Written]>, convention: Convention) -> Self {
        Self { game: PlayedOut::play(start.position, &written), convention, written, start }
    }

    fn reading(&self) -> Reading {
        let PlayedOut { start, jumps, .. } = &self.game;
        Reading { start: *start, jumps: jumps.clone(), convention: self.convention }
    }

    /// How it differs from the `best` attempt, if it makes as much sense.
    fn differs_from(&self, best: &Self) -> Option<Difference> {
        let PlayedOut { start, jumps, fault, .. } = &self.game;
        let gets_as_far = *fault == best.game.fault && jumps.len() == best.game.jumps.len();
        let is_same = (start, jumps) == (&best.game.start, &best.game.jumps);
        let difference = if self.start.difference != best.start.difference {
            self.start.difference.filter(|_| !is_same)?
        } else if self.convention != best.convention && *jumps != best.game.jumps {
            Difference::Convention
        } else {
            (start.triangle() != best.game.start.triangle()).then_some(Difference::Board)?
        };
        (gets_as_far && !start.is_stuck()).then_some(difference)
    }

    fn straight(&self) -> usize {
        self.written.iter().filter(|written| written.jump.is_ok()).count()
    }

    /// A jump is blamed only if those before it, or the rest of the game, vouch for the reading.
    fn verify(&self, pictures: &Pictures) -> Result<(), ReadError> {
        let Self { game, convention, written, .. } = self;
        let Some(fault) = game.fault else { return Ok(()) };
        let mut retold = written.iter().zip(game.jumps.iter().cycle());
        let is_retold = game.is_won() && retold.all(|(written, &jump)| written.jump == Ok(jump));
        let has_too_many = 2 * self.straight() > 3 * jump_count(game.start);
        let next = game.bad_jump(&pictures.rest).filter(|_| game.jumps.len() >= TELLING_JUMPS);
        Err(match (fault, game.culprit(&pictures.rest).or(next)) {
            _ if has_too_many && !is_retold => ReadError::SeveralGames,
            (Fault::AfterWin, _) => return Ok(()),
            (Fault::NotNext, _) if self.straight() == 0 => ReadError::SeveralPositions,
            (_, Some(bad)) => ReadError::BadJump(bad, *convention),
            (_, None) => pictures.fault().unwrap_or(ReadError::NotUnderstood(self.reading())),
        })
    }

    /// The passages with numbers, other than usual labels, and last words that may spell out jumps.
    fn skipped<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut written = self.game.written[..self.game.jumps.len()].to_vec();
        written.sort_by_key(|written| written.span.start);
        let passages = between(text, &written);
        let lines = passages.iter().flat_map(|passage| passage.split(LINE_ENDS));
        let is_odd = oddity(&passages);
        let has_enough = |line: &&str| tokens(line).len() >= if is_odd(line) { 1 } else { 2 };
        let mut skipped = Vec::from_iter(lines.filter(has_enough));
        let may_go_on = |tail: &&str| {
            let words = tail.split_whitespace().filter(|word| has_words(word)).count();
            words >= 3 && !has_number(tail) && !written.is_empty() && !self.game.is_won()
        };
        skipped.extend(passages.last().copied().filter(may_go_on));
        skipped
    }
}

/// The ways to read the numbers as jumps: all worded alike, unless varied wording finds more.
fn jumps_in(text: &str, board: Position, drawn: &[Start], chosen: Notation) -> Vec<Attempt> {
    let (tokens, conventions) = (tokens(text), conventions(chosen, board.triangle()));
    let attempts = |written, convention| {
        let written: Rc<[_]> = in_playing_order(written).into();
        let starts = starts(&written, board, drawn).into_iter();
        starts.map(move |start| Attempt::new(start, written.clone(), convention))
    };
    let is_whole = |Attempt { game, .. }: &Attempt| game.is_over() && game.is_won();
    let alike = ranked(Style::likeliest(&tokens, &conventions).into_iter().flat_map(|style| {
        let (all, convention) = (style.find(text, &tokens), style.form.convention);
        // Beside a whole game, numbers that make no jump are no mistakes.
        let straight = all.iter().filter(|written| written.jump.is_ok()).cloned().collect();
        attempts(all, convention).chain(attempts(straight, convention).filter(is_whole))
    }));
    // Nor are other jumps, where there are many: a program may list those that it can choose from.
    let is_among_many = |Attempt { game, written, .. }: &Attempt| {
        let gaps = Vec::from_iter(written.windows(2).map(|it| it[0].span.end..it[1].span.start));
        let is_inside = |it: &&Written| gaps.iter().any(|gap| gap.contains(&it.span.start));
        let has_more = |best: &Attempt| best.written.iter().filter(is_inside).count() > MOST_ASIDES;
        game.legal >= TELLING_JUMPS && alike.first().is_none_or(has_more)
    };
    let runs =
        |it| prose::led_alike(text, &tokens, it).into_iter().map(move |run| attempts(run, it));
    let is_won = alike.first().is_some_and(|best| best.game.is_won());
    let led = conventions.iter().copied().filter(|_| !is_won).flat_map(runs).flatten();
    let led = ranked(led.filter(is_whole).filter(is_among_many));
    let mut wins = led.iter().filter(|it| it.convention == led[0].convention).map(Attempt::reading);
    let alike = if wins.next().is_some_and(|one| wins.all(|it| it == one)) { led } else { alike };
    let extent = |written: &[Written]| written.iter().map(|jump| jump.span.len()).sum::<usize>();
    let (legal, covered) =
        alike.first().map_or((0, 0), |best| (best.game.legal, extent(&best.written)));
    // With no jump to spare or to look for, a mistake is a mistake, not a change of wording.
    let is_complete = |Attempt { game, written, .. }: &Attempt| {
        let blamed = game.written.get(game.jumps.len());
        // A first jump that is no jump shows no start, so only the board's size is known.
        let holes = (1..=usize::from(side_needed(written))).sum::<usize>();
        let whole = if game.legal == 0 { holes - 2 } else { jump_count(game.start) };
        game.length >= whole && blamed.is_none_or(|blamed| !blamed.is_aside || blamed.jump.is_err())
    };
    if alike.first().is_some_and(is_complete) {
        return alike;
    }
    let varied = conventions.iter().flat_map(|&it| attempts(prose::find(text, &tokens, it), it));
    let varied = ranked(varied.filter(|Attempt { game, written, .. }| {
        game.is_won()
            || game.legal > legal && extent(written) > covered && written.iter().all(is_plain)
    }));
    if varied.is_empty() { alike } else { varied }
}

/// The starts that are `drawn`, or else `board`, and then those that the first jump implies.
fn starts(written: &[Written], board: Position, drawn: &[Start]) -> Vec<Start> {
    let start = |position, is_far_fetched| Start { position, difference: None, is_far_fetched };
    let starts = if drawn.is_empty() { vec![start(board, false)] } else { drawn.to_vec() };
    let likeliest = side_needed(written).max(board.triangle().side());
    let asides = written.iter().take(MOST_ASIDES).take_while(|jump| jump.is_aside).count();
    let implied = written.iter().take(asides + 1).flat_map(implied_starts);
    let is_far_fetched = |it: Position| !drawn.is_empty() || it.triangle().side() != likeliest;
    starts.into_iter().chain(implied.map(|it| start(it, is_far_fetched(it)))).collect()
}

fn is_credible(Attempt { game, convention, written, start }: &Attempt) -> bool {
    let is_usual = !convention.is_landing_first && convention.long_row_first.is_none();
    let is_list = written.len() > 1 || written.iter().any(is_plain);
    is_list && (game.is_won() || !start.is_far_fetched && (is_usual || game.legal >= TELLING_JUMPS))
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
    let steps = (first.unwrap_or(0)..=u8::MAX).map(Some);
    if moves.iter().zip(steps).all(|(chain, step)| chain[0].label == step) {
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
    sides.into_iter().nth_back(1).unwrap_or(0).max(Triangle::MIN_SIDE)
}

fn ranked(attempts: impl Iterator<Item = Attempt>) -> Vec<Attempt> {
    let mut attempts = Vec::from_iter(attempts.filter(is_credible));
    attempts.sort_by_key(|attempt| Reverse(attempt.game.rank()));
    attempts
}
