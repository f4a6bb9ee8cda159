//! Works out how a text writes its jumps, and finds what is written that way.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::Notation;
use super::form::Form;
use super::replay::Fault;
use super::tokens::{Token, has_words};
use crate::solver::{Jump, Triangle};

/// The jump that would begin at each token, where the wording allows one.
type Named = Vec<Option<Result<Jump, Fault>>>;

#[derive(Clone)]
pub struct Style {
    pub form: Form,
    /// What stands between the numbers of a jump, unless the wording varies.
    joints: Option<Vec<String>>,
    numbered: Numbered,
    /// Whether `4-6-15` is two jumps.
    chained: bool,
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

/// Something that is written as the text writes its jumps.
#[derive(Clone)]
pub struct Written {
    pub jump: Result<Jump, Fault>,
    /// Its holes, in bytes.
    pub span: Range<usize>,
    /// Its tokens, with its own number. A picture has none.
    pub tokens: Range<usize>,
    /// Whether words that the other jumps lack set it apart, so that it may be no jump.
    pub is_aside: bool,
}

impl Style {
    /// The styles that make jumps of the most numbers, the likeliest first.
    pub fn likeliest(tokens: &[Token<'_>], wording: Wording, chosen: Notation) -> Vec<Self> {
        let mut scored = Vec::new();
        for form in Form::all(chosen) {
            let named = named(form, tokens);
            let Some(joints) = commonest_joints(form, tokens, &named) else { continue };
            let joints = (wording == Wording::Alike).then_some(joints);
            let plain = Self { form, joints, numbered: Numbered::Nothing, chained: false };
            let named = plain.worded(tokens, named);
            for numbered in [Numbered::Nothing, Numbered::Jumps, Numbered::Lines] {
                for chained in [false].into_iter().chain(form.can_chain().then_some(true)) {
                    let style = Self { numbered, chained, ..plain.clone() };
                    let written = style.scan(tokens, &named);
                    if numbered == Numbered::Nothing || written.len() > 1 {
                        scored.push((score(&written), style));
                    }
                }
            }
        }
        let most = scored.iter().map(|(score, _)| *score).max();
        scored.into_iter().filter(|(score, _)| Some(*score) == most).map(|(_, it)| it).collect()
    }

    /// All that is written in this style.
    pub fn find(&self, tokens: &[Token<'_>]) -> Vec<Written> {
        let mut written = self.scan(tokens, &self.worded(tokens, named(self.form, tokens)));
        let mut counts = HashMap::new();
        for side in written.iter().flat_map(|it| sides(tokens, &it.tokens)) {
            *counts.entry(side).or_insert(0) += 1;
        }
        let few = (written.len() / 4).max(1);
        for Written { jump, tokens: range, is_aside, .. } in &mut written {
            *is_aside = sides(tokens, range).any(|side| has_words(side.1) && counts[&side] <= few)
                && (jump.is_err() || sides(tokens, range).all(|side| counts[&side] <= few));
        }
        if self.has_heading(tokens, &written) {
            written.remove(0);
        }
        written
    }

    /// Whether the first is an aside above the list, from a hole to itself: a problem, not a jump.
    /// If a whole game would be a jump short without it, it may be a mistake instead.
    fn has_heading(&self, tokens: &[Token<'_>], written: &[Written]) -> bool {
        let [first, second, ..] = written else { return false };
        let end = first.tokens.end;
        let hole = |at: usize| (tokens[at].letter, tokens[at].number);
        let mut boards = (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new);
        first.is_aside
            && self.form.width() == 2
            && hole(end - 2) == hole(end - 1)
            && tokens[end..second.tokens.end].iter().any(|it| it.starts_line)
            && boards.all(|board| board.holes().len() != written.len() + 2)
    }

    /// Keeps the groups that are worded as this style words its jumps.
    fn worded(&self, tokens: &[Token<'_>], named: Named) -> Named {
        let is_linked = |at: usize| {
            named.get(at).is_some_and(Option::is_some)
                && tokens[at + self.form.stride()].link.is_some()
        };
        let fits = |at: usize, jump: &Result<_, _>| match &self.joints {
            Some(joints) => tokens[at + 1..].iter().zip(joints).all(|(it, joint)| it.gap == *joint),
            None => is_linked(at) || jump.is_ok() && !is_linked(at + 1),
        };
        named.iter().enumerate().map(|(at, jump)| jump.filter(|jump| fits(at, jump))).collect()
    }

    fn scan(&self, tokens: &[Token<'_>], named: &Named) -> Vec<Written> {
        let (width, stride) = (self.form.width(), self.form.stride());
        let jump = |at: usize| named.get(at).copied().flatten();
        let is_linked = |at: usize| tokens[at + stride].link.is_some();
        // In `12: 15:13`, the number that is left over is the first.
        let is_label = |at| {
            let groups = [at, at + 1, at + width].map(jump);
            !is_linked(at) && matches!(groups, [Some(Err(_)), Some(Ok(_)), None])
        };
        let (mut written, mut at, mut step, mut in_chain) = (Vec::new(), 0, 0, false);
        while let Some(token) = tokens.get(at) {
            let first = at + usize::from(self.numbered == Numbered::Jumps && !in_chain);
            let number = token.number.filter(|&it| it <= 1 || it.abs_diff(step) <= 2);
            let is_step =
                || number.is_some() && token.letter.is_none() && !has_words(&tokens[first].gap);
            if let Some(named) = jump(first)
                && (self.numbered == Numbered::Nothing || !tokens[first].starts_line)
                && (first == at || is_step())
                && !(written.is_empty() && is_label(first))
            {
                let (end, last) = (first + width, first + width - stride);
                let span = tokens[first].span.start..tokens[end - 1].span.end;
                written.push(Written { jump: named, span, tokens: at..end, is_aside: false });
                step = number.filter(|_| first > at).unwrap_or(step);
                in_chain = self.chained
                    && jump(last).is_some()
                    && (self.joints.is_some() || is_linked(last));
                at = if in_chain { last } else { end };
            } else {
                (at, in_chain) = (at + 1, false);
            }
        }
        written
    }
}

fn named(form: Form, tokens: &[Token<'_>]) -> Named {
    tokens.windows(form.width()).map(|group| form.suits(group).then(|| form.jump(group))).collect()
}

/// The wording of the most straight jumps, or else of the first that is linked as a jump.
fn commonest_joints(form: Form, tokens: &[Token<'_>], named: &Named) -> Option<Vec<String>> {
    let joints = |at: usize| tokens[at + 1..at + form.width()].iter().map(|token| &token.gap);
    let is_linked = |at: usize| tokens[at + form.stride()].link.is_some();
    let mut straight =
        Vec::from_iter((0..named.len()).filter(|&at| matches!(named[at], Some(Ok(_)))));
    straight.sort_by(|&a, &b| joints(a).cmp(joints(b)));
    let rank = |alike: &&[usize]| {
        let first = alike[0];
        (alike.len(), is_linked(first), !has_words(&tokens[first + 1].gap), Reverse(first))
    };
    let commonest = straight.chunk_by(|&a, &b| joints(a).eq(joints(b))).max_by_key(rank);
    let linked = || (0..named.len()).find(|&at| named[at].is_some() && is_linked(at));
    Some(joints(commonest.map(|alike| alike[0]).or_else(linked)?).cloned().collect())
}

/// How many numbers the jumps account for. One jump may be mistyped, but more count against them.
fn score(written: &[Written]) -> isize {
    let mut forgives = written.iter().any(|written| written.jump.is_ok());
    let (mut gained, mut lost, mut end) = (0_usize, 0, 0);
    for Written { jump, tokens, .. } in written {
        if jump.is_ok() || std::mem::take(&mut forgives) {
            gained += tokens.end - tokens.start.max(end);
        } else {
            lost += 1;
        }
        end = tokens.end;
    }
    gained.cast_signed() - lost
}

/// What stands to the left (0) and to the right (1) of some tokens, unless the line ends there.
pub fn sides<'a>(
    tokens: &[Token<'a>],
    range: &Range<usize>,
) -> impl Iterator<Item = (u8, &'a str)> + use<'a> {
    let (left, right) = (tokens[range.start].sides[0], tokens[range.end - 1].sides[1]);
    let starts_line = tokens[range.start].starts_line && left.is_empty();
    let ends_line =
        tokens.get(range.end).is_none_or(|it| it.starts_line) && matches!(right, "" | ".");
    (!starts_line).then_some((0, left)).into_iter().chain((!ends_line).then_some((1, right)))
}
