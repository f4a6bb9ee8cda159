//! Reads pasted text: tries its pictures and its numbers, and lets the rules of the game choose.

use std::cmp::Reverse;

use super::game::{Game, Start, jump_count, play, side_needed, starts};
use super::pictures::Pictures;
use super::style::{Style, Wording, Written};
use super::tokens::{Gap, Link, Token, has_words, tokens};
use super::{BadJump, Difference, Fault, MAX_BYTES, Notation, Pasted, ReadError, Reading, excerpt};
use crate::solver::Position;

/// One way to understand the text.
struct Attempt {
    game: Game,
    notation: Option<Notation>,
    difference: Option<Difference>,
    /// All that the text has written this way, however far the game got.
    written: std::rc::Rc<[Written]>,
}

/// Reads `text`, which may continue `board`. Where two notations fit, `chosen` wins.
pub fn read(text: &str, board: Position, chosen: Notation) -> Result<Pasted, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let pictures = Pictures::of(text);
    let (text, legends) = (&*pictures.rest, pictures.legends());
    let tokens = tokens(text);
    let drawn = ranked(
        legends
            .iter()
            .map(|(legend, start)| Attempt::new(*start, pictures.steps(legend).into(), None)),
    );
    let drawn_starts: Vec<_> = legends.iter().map(|(_, start)| *start).collect();
    let listed = listed(&tokens, board, &drawn_starts, chosen);

    let is_listed = listed
        .first()
        .is_some_and(|it| drawn.first().is_none_or(|drawn| it.tells_as_much_as(drawn)));
    let attempts = if is_listed { &listed } else { &drawn };
    if pictures.is_misshapen() && !attempts.first().is_some_and(|best| best.game.is_whole()) {
        return Err(ReadError::MisshapenPicture);
    }
    let (best, others) = attempts.split_first().ok_or(ReadError::NothingFound { chosen })?;
    let tokens = if is_listed { &tokens[..] } else { &[] };
    if let Some(error) = best.refusal(text, tokens, chosen) {
        return Err(error);
    }
    let passages = pictures.set_aside.iter().copied().chain(best.skipped(text, tokens));
    Ok(Pasted {
        reading: best.reading(),
        other: others.iter().find_map(|other| Some((other.differs_from(best)?, other.reading()))),
        skipped: passages.map(quote).collect(),
    })
}

/// The ways to read the numbers as jumps: all worded alike, unless varied wording gets further.
fn listed(
    tokens: &[Token<'_>],
    board: Position,
    drawn: &[Start],
    chosen: Notation,
) -> Vec<Attempt> {
    let attempts = |wording| {
        ranked(Style::likeliest(tokens, wording, chosen).into_iter().flat_map(|style| {
            let written: std::rc::Rc<[Written]> = style.find(tokens).into();
            // Any two numbers in a sentence may happen to name a jump.
            let is_credible = written.len() > 1
                || written.iter().any(|it| {
                    it.is_linked || !it.is_aside || drawn.is_empty() && tokens.len() == 2
                });
            let starts = starts(&written, board, drawn).into_iter().filter(move |_| is_credible);
            starts.filter_map(move |start| {
                let attempt = Attempt::new(start, written.clone(), style.notation());
                (attempt.game.is_whole() || !start.needs_whole_game).then_some(attempt)
            })
        }))
    };
    let alike = attempts(Wording::Alike);
    if alike.first().is_some_and(|best| best.game.is_whole()) {
        return alike;
    }
    let varied = attempts(Wording::Varied);
    let to_beat = alike.first().map_or(0, |best| holes_in(&best.written));
    let wins = varied.first().is_some_and(|Attempt { game, .. }| {
        let is_plain = |written: &Written| written.is_linked || !written.is_aside;
        holes_in(&game.written[..game.jumps.len()]) > to_beat
            && (game.is_whole() || game.written.iter().all(is_plain))
    });
    if wins { varied } else { alike }
}

fn holes_in(written: &[Written]) -> usize {
    written.iter().map(|written| written.tokens.len()).sum()
}

fn ranked(attempts: impl Iterator<Item = Attempt>) -> Vec<Attempt> {
    let mut attempts: Vec<_> = attempts.collect();
    attempts.sort_by_key(|attempt| Reverse(attempt.game.rank()));
    attempts
}

impl Attempt {
    fn new(start: Start, written: std::rc::Rc<[Written]>, notation: Option<Notation>) -> Self {
        Self {
            game: play(start.position, &written),
            notation,
            difference: start.difference,
            written,
        }
    }

    fn reading(&self) -> Reading {
        Reading { start: self.game.start, jumps: self.game.jumps.clone(), notation: self.notation }
    }

    /// Whether these jumps are the ones that are `drawn`, rather than captions in some other code.
    fn tells_as_much_as(&self, drawn: &Self) -> bool {
        let steps: Vec<_> = drawn.written.iter().filter(|step| step.jump.is_ok()).collect();
        let listed = steps.iter().filter(|step| self.written.iter().any(|it| it.jump == step.jump));
        self.written.len() >= drawn.written.len() && 2 * listed.count() >= steps.len()
    }

    fn differs_from(&self, best: &Self) -> Option<Difference> {
        let (game, triangle) = (&self.game, self.game.start.triangle());
        if game.fault.is_some()
            || game.jumps.len() != best.game.jumps.len()
            || game.start.jumps().next().is_none()
        {
            None
        } else if game.jumps != best.game.jumps
            && self.notation.and(best.notation).is_some()
            && self.notation != best.notation
        {
            Some(Difference::Notation)
        } else if triangle != best.game.start.triangle() {
            Some(Difference::Side(triangle.side()))
        } else {
            self.difference
                .filter(|_| game.start != best.game.start || game.jumps != best.game.jumps)
        }
    }

    fn refusal(&self, text: &str, tokens: &[Token<'_>], chosen: Notation) -> Option<ReadError> {
        let Game { start, written, jumps, fault } = &self.game;
        let straight = self.written.iter().filter(|written| written.jump.is_ok()).count();
        let side = usize::from(side_needed(&self.written));
        let whole =
            if *fault == Some(Fault::AfterWin) { jumps.len() } else { side * (side + 1) / 2 - 2 };
        if fault.is_some() && 2 * straight > 3 * whole {
            return Some(ReadError::SeveralGames);
        }
        // A text that has all its jumps can't have lost one to a slip of the pen.
        if self.written.len() < jump_count(*start)
            && let Some((before, stray)) = self.broken_jump(tokens)
        {
            return Some(ReadError::NotUnderstood {
                number: before + 1,
                written: quote(&text[stray]),
                chosen,
            });
        }
        let (fault, bad, number) = ((*fault)?, &written[jumps.len()], jumps.len() + 1);
        let is_mostly_jumps = 2 * straight + 1 >= self.written.len();
        let quoted = bad.quote(text, number);
        Some(if fault == Fault::NotNext && straight == 0 {
            ReadError::SeveralPositions
        } else if (is_mostly_jumps || fault == Fault::NotNext)
            && (!bad.is_aside || written.len() == jump_count(*start))
        {
            ReadError::BadJump(BadJump { number, written: quoted, fault }, self.notation)
        } else {
            ReadError::NotUnderstood { number, written: quoted, chosen }
        })
    }

    /// The first skipped number that looks like what is left of a jump, and the jumps before it.
    fn broken_jump(&self, tokens: &[Token<'_>]) -> Option<(usize, std::ops::Range<usize>)> {
        let written = &self.game.written;
        let beside = |at: usize| Some((tokens.get(at)?.gap.clone(), Gap::new(tokens[at].after)));
        let lefts: Vec<_> =
            written.iter().filter_map(|it| Some(beside(it.tokens.start)?.0)).collect();
        let rights: Vec<_> = written
            .iter()
            .filter_map(|it| Some(beside(it.tokens.end.checked_sub(1)?)?.1))
            .collect();
        let first = written.first()?.tokens.start;
        let first_line = tokens.get(..=first)?.iter().rposition(Token::starts_line)?;
        let end = written.get(self.game.jumps.len()).map_or(tokens.len(), |bad| bad.tokens.start);
        let mut strays = (0..end).filter(|at| !written.iter().any(|it| it.tokens.contains(at)));
        strays.find_map(|at| {
            let (left, right) = beside(at)?;
            let is_linked =
                [left.link, right.link].iter().flatten().any(|&link| link != Link::From);
            let follows_jump = written.iter().any(|it| it.tokens.end == at);
            let is_in_place = (follows_jump || tokens[at].starts_line())
                && (left.is_blank() || lefts.contains(&left))
                && (right.is_blank() || rights.contains(&right));
            let last = if right.link.is_some() {
                tokens.get(at + 1).unwrap_or(&tokens[at])
            } else {
                &tokens[at]
            };
            let before = written.iter().take_while(|it| it.tokens.start < at).count();
            (is_in_place || is_linked && at >= first_line)
                .then(|| (before, tokens[at].span.start..last.span.end))
        })
    }

    /// The passages between the jumps that hold a number, and words that may spell out more jumps.
    fn skipped<'a>(&self, text: &'a str, tokens: &[Token<'_>]) -> Vec<&'a str> {
        let (mut passages, mut end) = (Vec::new(), 0);
        for written in &self.game.written {
            if let Some(first) = tokens.get(written.tokens.start) {
                passages.extend(text.get(end..first.span.start));
                end = written.span.end;
            }
        }
        let has_number = |passage: &str| passage.contains(|c: char| c.is_ascii_digit());
        passages.retain(|passage| has_number(passage));
        let words = text[end..].split_whitespace().filter(|word| has_words(word)).count();
        let may_go_on = end > 0 && !self.game.is_whole() && words >= 3;
        passages.extend(Some(&text[end..]).filter(|tail| has_number(tail) || may_go_on));
        passages
    }
}

impl Written {
    /// For a message about jump `number`.
    pub fn quote(&self, text: &str, number: usize) -> String {
        let text = &text[self.span.clone()];
        let holes: Vec<_> = tokens(text).into_iter().map(|hole| &text[hole.span]).collect();
        match quote(text) {
            _ if self.tokens.is_empty() => format!("picture {}", number + 1),
            cut if cut.ends_with('…') => excerpt(&holes.join("-")),
            whole => whole,
        }
    }
}

fn quote(passage: &str) -> String {
    let words: Vec<_> =
        passage.trim_start_matches([',', '.', ';', ')', '\u{feff}']).split_whitespace().collect();
    excerpt(&words.join(" "))
}
