//! Works out how a text writes its jumps, and finds what is written that way.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::Notation;
use super::replay::Fault;
use super::tokens::{Gap, LINE_ENDS, Link, Token, has_words};
use crate::solver::{Hole, Jump, Triangle};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    From,
    Over,
    To,
}

/// The orders in which a jump's holes may be written.
const SHAPES: [&[Role]; 6] = {
    use Role::{From, Over, To};
    let (from_over, to_from) = (&[From, Over], &[To, From]);
    [&[From, To], &[From, Over, To], &[From, To, Over], &[From, Over, To, Over], from_over, to_from]
};

#[derive(Clone, Copy)]
enum Holes {
    Named(Notation),
    /// A row and a place in it, both counted from `first`.
    Coordinates {
        first: u8,
        row_first: bool,
    },
}

/// What has a number of its own in front.
#[derive(Clone, Copy, PartialEq)]
enum Numbered {
    Nothing,
    Jumps,
    Lines,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Alike,
    Varied,
}

/// One way to write jumps.
#[derive(Clone)]
pub struct Style {
    holes: Holes,
    shape: &'static [Role],
    /// What stands between the numbers of a jump, unless the wording varies.
    joints: Option<Vec<Gap>>,
    numbered: Numbered,
    /// Whether `4-6-15` is two jumps.
    chained: bool,
}

/// Something that is written as the text writes its jumps.
#[derive(Clone)]
pub struct Written {
    pub jump: Result<Jump, Fault>,
    /// Its holes, in bytes.
    pub span: Range<usize>,
    /// Its tokens, with its own number.
    pub tokens: Range<usize>,
    /// Whether a dash, an arrow or a word like "to" joins its holes.
    pub is_linked: bool,
    /// Whether words that the other jumps lack set it apart, so that it may be no jump.
    pub is_aside: bool,
}

impl Style {
    /// The styles that make jumps of the most numbers, the likeliest first.
    pub fn likeliest(tokens: &[Token<'_>], wording: Wording, chosen: Notation) -> Vec<Self> {
        let others = Notation::ALL.into_iter().filter(|&other| other != chosen);
        let coordinates = [(1, true), (0, true), (1, false), (0, false)]
            .map(|(first, row_first)| Holes::Coordinates { first, row_first });
        let mut scored = Vec::new();
        for holes in [chosen].into_iter().chain(others).map(Holes::Named).chain(coordinates) {
            for shape in SHAPES {
                let mut plain = Self {
                    holes,
                    shape,
                    joints: None,
                    numbered: Numbered::Nothing,
                    chained: false,
                };
                let named = plain.named(tokens);
                let Some(joints) = plain.commonest_joints(tokens, &named) else { continue };
                plain.joints = (wording == Wording::Alike).then_some(joints);
                for style in plain.variants() {
                    scored.push((style.explained(tokens, &style.scan(tokens, &named)), style));
                }
            }
        }
        let most = scored.iter().map(|(explained, _)| *explained).max();
        scored.into_iter().filter(|(score, _)| Some(*score) == most).map(|(_, it)| it).collect()
    }

    pub fn notation(&self) -> Option<Notation> {
        match self.holes {
            Holes::Named(notation) => Some(notation),
            Holes::Coordinates { .. } => None,
        }
    }

    /// All that is written in this style.
    pub fn find(&self, tokens: &[Token<'_>]) -> Vec<Written> {
        let mut written = self.scan(tokens, &self.named(tokens));
        mark_asides(&mut written, tokens);
        written
    }

    fn variants(&self) -> impl Iterator<Item = Self> {
        let all = [Numbered::Nothing, Numbered::Jumps, Numbered::Lines].into_iter();
        all.flat_map(|numbered| {
            [false, true].map(|chained| Self { numbered, chained, ..self.clone() })
        })
        .filter(|style| !style.chained || style.shape == [Role::From, Role::To])
    }

    fn hole_width(&self) -> usize {
        if self.notation().is_some() { 1 } else { 2 }
    }

    fn width(&self) -> usize {
        self.shape.len() * self.hole_width()
    }

    /// The jump that begins at each token.
    fn named(&self, tokens: &[Token<'_>]) -> Vec<Result<Jump, Fault>> {
        let Some(board) = Triangle::new(Triangle::MAX_SIDE) else { return Vec::new() };
        let holes: Vec<_> =
            tokens.windows(self.hole_width()).map(|it| self.hole(board, it)).collect();
        let jump = |first: usize| {
            let written = self.shape.iter().zip(holes[first..].iter().step_by(self.hole_width()));
            let from =
                written.clone().find_map(|(&role, &hole)| hole.filter(|_| role == Role::From));
            let from = from.filter(|_| written.clone().all(|(_, hole)| hole.is_some()));
            let from = from.ok_or(Fault::NoSuchHole)?;
            let onward = &board.jumps()[board.jumps().partition_point(|jump| jump.from() < from)..];
            let mut jumps = onward.iter().copied().take_while(|jump| jump.from() == from);
            let found = jumps
                .find(|&jump| written.clone().all(|(role, &hole)| hole == Some(role.of(jump))));
            found.ok_or(Fault::NotAJump)
        };
        (0..tokens.windows(self.width()).len()).map(jump).collect()
    }

    fn hole(&self, board: Triangle, tokens: &[Token<'_>]) -> Option<Hole> {
        let number = tokens[0].number?;
        match (self.holes, tokens[0].letter) {
            (Holes::Named(Notation::FromOne), None) => board.hole(number),
            (Holes::Named(Notation::FromZero), None) => board.hole(number.checked_add(1)?),
            (Holes::Named(Notation::Bell), Some(place)) => {
                board.hole_at(number.checked_sub(1)?, place)
            }
            (Holes::Coordinates { first, row_first }, _) => {
                let (a, b) = (number.checked_sub(first)?, tokens[1].number?.checked_sub(first)?);
                if row_first { board.hole_at(a, b) } else { board.hole_at(b, a) }
            }
            _ => None,
        }
    }

    /// Whether the words between the holes allow this shape.
    fn suits(&self, group: &[Token<'_>]) -> bool {
        let link = group[self.hole_width()].gap.link;
        // A jump is as straight backwards as forwards, so only the words can tell.
        (self.shape[0] == Role::To) == (link == Some(Link::From))
            && !(self.shape == [Role::From, Role::Over] && link == Some(Link::To))
            && group[1..self.hole_width()].iter().all(|place| place.gap.link.is_none())
    }

    fn is_linked(&self, group: &[Token<'_>]) -> bool {
        group[self.hole_width()].gap.link.is_some()
    }

    fn commonest_joints(
        &self,
        tokens: &[Token<'_>],
        named: &[Result<Jump, Fault>],
    ) -> Option<Vec<Gap>> {
        let mut tally = HashMap::new();
        for (at, (group, jump)) in tokens.windows(self.width()).zip(named).enumerate() {
            if self.suits(group) && (jump.is_ok() || self.is_linked(group)) {
                let joints: Vec<_> = group[1..].iter().map(|token| &token.gap).collect();
                let (count, ..) =
                    tally.entry(joints).or_insert((0, self.is_linked(group), Reverse(at)));
                *count += usize::from(jump.is_ok());
            }
        }
        let (joints, _) = tally.into_iter().max_by_key(|(_, rank)| *rank)?;
        Some(joints.into_iter().cloned().collect())
    }

    fn scan(&self, tokens: &[Token<'_>], named: &[Result<Jump, Fault>]) -> Vec<Written> {
        let group = |at: usize| tokens.get(at..at + self.width()).filter(|group| self.suits(group));
        let is_linked = |at| group(at).is_some_and(|group| self.is_linked(group));
        let is_jump = |at| {
            group(at).is_some_and(|group| match &self.joints {
                Some(joints) => group[1..].iter().map(|token| &token.gap).eq(joints),
                None => is_linked(at) || named[at].is_ok() && !is_linked(at + 1),
            })
        };
        let mut written = Vec::new();
        let (mut at, mut in_chain) = (0, false);
        while at < tokens.len() {
            let first = at + usize::from(self.numbered == Numbered::Jumps && !in_chain);
            if !is_jump(first) || self.numbered != Numbered::Nothing && tokens[first].starts_line()
            {
                (at, in_chain) = (at + 1, false);
                continue;
            }
            let end = first + self.width();
            written.push(Written {
                jump: named[first],
                span: tokens[first].span.start..tokens[end - 1].span.end,
                tokens: at..end,
                is_linked: is_linked(first),
                is_aside: false,
            });
            in_chain = self.chained && is_jump(end - self.hole_width());
            at = if in_chain { end - self.hole_width() } else { end };
        }
        written
    }

    /// How many numbers are holes of a jump, or count the jumps. One jump may be mistyped.
    fn explained(&self, tokens: &[Token<'_>], written: &[Written]) -> usize {
        let mut forgives = written.iter().any(|written| written.jump.is_ok());
        let (mut explained, mut end, mut step) = (0, 0, None);
        for Written { jump, tokens: range, .. } in written {
            if jump.is_ok() || std::mem::take(&mut forgives) {
                explained += self.width().min(range.end - end);
            }
            if range.len() > self.width() {
                let number = tokens[range.start].number.map(usize::from);
                explained += usize::from(number.is_some_and(|it| it <= 1 || Some(it - 1) == step));
                step = number;
            }
            end = range.end;
        }
        explained
    }
}

impl Role {
    fn of(self, jump: Jump) -> Hole {
        match self {
            Self::From => jump.from(),
            Self::Over => jump.over(),
            Self::To => jump.to(),
        }
    }
}

fn mark_asides(written: &mut [Written], tokens: &[Token<'_>]) {
    // What stands on the same line to its left and to its right, if anything.
    let sides = |written: &Written| {
        let (first, last) = (&tokens[written.tokens.start], &tokens[written.tokens.end - 1]);
        let ends_line = tokens.get(written.tokens.end).is_none_or(Token::starts_line);
        let left = (first.before.rsplit(LINE_ENDS).next(), first.starts_line());
        let sides = [left, (last.after.split(LINE_ENDS).next(), ends_line)].into_iter().enumerate();
        sides.filter_map(|(side, (text, at_edge))| {
            Some((side, text?.trim())).filter(|(_, text)| !(at_edge && text.is_empty()))
        })
    };
    let mut counts = HashMap::new();
    for side in written.iter().flat_map(sides) {
        *counts.entry(side).or_insert(0) += 1;
    }
    let few = (written.len() / 4).max(1);
    for written in written {
        written.is_aside = sides(written).any(|side| counts[&side] <= few && has_words(side.1))
            && (written.jump.is_err() || sides(written).all(|side| counts[&side] <= few));
    }
}
