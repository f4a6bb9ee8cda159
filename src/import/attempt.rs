//! One way to understand a text, and whether it can be trusted.

use std::rc::Rc;

use super::game::{Game, Start, jump_count, side_needed};
use super::style::{Written, sides};
use super::tokens::{Link, Token, has_words, tokens};
use super::{BadJump, Difference, Fault, Notation, ReadError, Reading, excerpt};
use crate::solver::Position;

pub struct Attempt {
    pub start: Start,
    /// All that the text has written this way, however far the game got.
    pub written: Rc<[Written]>,
    pub game: Game,
    notation: Option<Notation>,
}

impl Attempt {
    pub fn new(start: Start, written: Rc<[Written]>, notation: Option<Notation>) -> Self {
        Self { start, game: Game::play(start.position, &written), written, notation }
    }

    pub fn reading(&self) -> Reading {
        Reading { start: self.game.start, jumps: self.game.jumps.clone(), notation: self.notation }
    }

    /// Pictures that are printed last first make another game with their marks swapped.
    pub fn backwards(&self) -> Option<(Difference, Reading)> {
        let Game { start, jumps, written, .. } = &self.game;
        let (end, full) = (start.after(jumps), Position::full(start.triangle()));
        let (start, jumps) =
            (end.pegs().fold(full, Position::without), jumps.iter().rev().copied().collect());
        let is_swapped = self.start.difference == Some(Difference::SwappedMarks)
            && written.first()?.tokens.is_empty();
        is_swapped.then_some((Difference::SwappedMarks, Reading { start, jumps, notation: None }))
    }

    /// Whether these are all the jumps that are `drawn`, and not captions in some other code.
    pub fn covers(&self, drawn: &Self) -> bool {
        let steps: Vec<_> = drawn.written.iter().filter(|step| step.jump.is_ok()).collect();
        let listed = steps.iter().filter(|step| self.written.iter().any(|it| it.jump == step.jump));
        self.written.len() >= drawn.written.len() && 2 * listed.count() >= steps.len()
    }

    /// How it differs from the `best` attempt, if it makes as much sense.
    pub fn differs_from(&self, best: &Self) -> Option<Difference> {
        let Game { start, jumps, fault, .. } = &self.game;
        let is_sensible =
            fault.is_none() && jumps.len() == best.game.jumps.len() && start.jumps().count() > 0;
        let difference = match self.notation.zip(best.notation) {
            Some((notation, other)) if notation != other => Difference::Notation,
            _ if start.triangle() != best.game.start.triangle() => {
                Difference::Side(start.triangle().side())
            }
            _ => self.start.difference.filter(|_| *start != best.game.start)?,
        };
        is_sensible.then_some(difference)
    }

    pub fn verify(
        &self,
        text: &str,
        tokens: &[Token<'_>],
        chosen: Notation,
    ) -> Result<(), ReadError> {
        let Game { start, written, jumps, fault } = &self.game;
        let unsure = |number, written| ReadError::NotUnderstood { number, written, chosen };
        // A text that has all its jumps can't have lost one to a slip of the pen.
        if let Some(at) =
            self.broken_jump(tokens).filter(|_| self.written.len() < jump_count(*start))
        {
            let number = 1 + written.iter().filter(|it| it.tokens.start < at).count();
            let last = tokens.get(at + 1).filter(|it| it.link.is_some()).unwrap_or(&tokens[at]);
            return Err(unsure(number, quote(&text[tokens[at].span.start..last.span.end])));
        }
        let Some(bad) = self.game.bad_jump(text) else { return Ok(()) };
        let straight = self.written.iter().filter(|written| written.jump.is_ok()).count();
        let holes: usize = (1..=side_needed(&self.written).into()).sum();
        let whole = if *fault == Some(Fault::AfterWin) { jumps.len() } else { holes - 2 };
        let is_jump = !written[jumps.len()].is_aside || written.len() == jump_count(*start);
        let is_sure = tokens.is_empty() || is_jump && 2 * straight + 1 >= self.written.len();
        Err(match bad.fault {
            _ if 2 * straight > 3 * whole => ReadError::SeveralGames,
            Fault::NotNext if straight == 0 => ReadError::SeveralPositions,
            _ if is_sure => ReadError::BadJump(bad, self.notation),
            _ => unsure(bad.number, bad.written),
        })
    }

    /// The first skipped number that stands where a jump would, or is linked as a jump's holes are.
    fn broken_jump(&self, tokens: &[Token<'_>]) -> Option<usize> {
        let Game { written, jumps, .. } = &self.game;
        let first_line =
            tokens.get(..=written.first()?.tokens.start)?.iter().rposition(|it| it.starts_line)?;
        let beside = |at: usize| sides(tokens, &(at..at + 1));
        let usual: Vec<_> =
            written.iter().flat_map(|it| it.tokens.clone()).flat_map(beside).collect();
        let is_usual = |at| beside(at).all(|side| side.1.is_empty() || usual.contains(&side));
        let is_in_place = |at: usize| {
            is_usual(at) && (tokens[at].starts_line || written.iter().any(|it| it.tokens.end == at))
        };
        let is_stray = |at: &usize| !written.iter().any(|it| it.tokens.contains(at));
        let is_linked = |at: usize| {
            is_stray(&at)
                && matches!(tokens.get(at).and_then(|it| it.link), Some(Link::To | Link::Over))
        };
        // A letter was typed for the other hole: `10-E`.
        let is_half = |at: usize| {
            let [left, right] = tokens[at].sides;
            let others = [left.strip_suffix('-'), right.strip_prefix('-')];
            others.into_iter().flatten().any(|other| other.chars().count() == 1)
        };
        let is_joined = |at: usize| is_linked(at) || is_linked(at + 1) || is_half(at);
        let end = written.get(jumps.len()).map_or(tokens.len(), |bad| bad.tokens.start);
        let preamble = (0..first_line).rfind(|&at| !is_usual(at)).map_or(0, |at| at + 1);
        let mut strays = (preamble..end).filter(is_stray);
        strays.find(|&at| is_in_place(at) || at >= first_line && is_joined(at))
    }

    /// The passages between the jumps that hold a number, and words that may spell out more jumps.
    pub fn skipped<'a>(&self, text: &'a str, tokens: &[Token<'_>]) -> Vec<&'a str> {
        let has_number = |passage: &&str| passage.contains(|c: char| c.is_ascii_digit());
        let (mut passages, mut end) = (Vec::new(), 0);
        for written in self.game.written.iter().filter(|it| !it.tokens.is_empty()) {
            passages
                .extend(text.get(end..tokens[written.tokens.start].span.start).filter(has_number));
            end = written.span.end;
        }
        let words = text[end..].split_whitespace().filter(|word| has_words(word)).count();
        let may_go_on = end > 0 && !self.game.is_whole() && words >= 3;
        passages.extend(Some(&text[end..]).filter(|tail| has_number(tail) || may_go_on));
        passages
    }
}

impl Game {
    pub fn bad_jump(&self, text: &str) -> Option<BadJump> {
        let (fault, number) = (self.fault?, self.jumps.len() + 1);
        let text = &text[self.written[number - 1].span.clone()];
        let holes: Vec<_> = tokens(text).into_iter().map(|hole| &text[hole.span]).collect();
        let written = match quote(text) {
            _ if self.written[0].tokens.is_empty() => format!("picture {}", number + 1),
            cut if cut.ends_with('…') => excerpt(&holes.join("-")),
            whole => whole,
        };
        Some(BadJump { number, written, fault })
    }
}

pub fn quote(passage: &str) -> String {
    let passage = passage.trim_start_matches([',', '.', ';', ')', '\u{feff}']);
    excerpt(&Vec::from_iter(passage.split_whitespace()).join(" "))
}
