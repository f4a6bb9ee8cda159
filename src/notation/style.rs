//! Works out how a text writes its jumps, and finds what is written that way.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::Notation;
use super::form::Form;
use super::replay::Fault;
use super::tokens::{Token, has_words};
use crate::solver::Jump;

/// The jump that would begin at each token.
type Named = [Result<Jump, Fault>];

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
            for numbered in [Numbered::Nothing, Numbered::Jumps, Numbered::Lines] {
                for chained in [false].into_iter().chain(form.can_chain().then_some(true)) {
                    let joints = (wording == Wording::Alike).then(|| joints.clone());
                    let style = Self { form, joints, numbered, chained };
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
        let mut written = self.scan(tokens, &named(self.form, tokens));
        let mut counts = HashMap::new();
        for side in written.iter().flat_map(|it| sides(tokens, &it.tokens)) {
            *counts.entry(side).or_insert(0) += 1;
        }
        let few = (written.len() / 4).max(1);
        for Written { jump, tokens: range, is_aside, .. } in &mut written {
            *is_aside = sides(tokens, range).any(|side| has_words(side.1) && counts[&side] <= few)
                && (jump.is_err() || sides(tokens, range).all(|side| counts[&side] <= few));
        }
        written
    }

    fn scan(&self, tokens: &[Token<'_>], named: &Named) -> Vec<Written> {
        let (width, stride) = (self.form.width(), self.form.stride());
        let group = |at: usize| tokens.get(at..at + width).filter(|group| self.form.suits(group));
        let is_linked = |at| group(at).is_some_and(|group| group[stride].link.is_some());
        let is_jump = |at, in_chain: bool| match (group(at), &self.joints) {
            (Some(group), Some(joints)) => group[1..].iter().map(|token| &token.gap).eq(joints),
            (Some(_), None) => {
                is_linked(at) || !in_chain && named[at].is_ok() && !is_linked(at + 1)
            }
            (None, _) => false,
        };
        let (mut written, mut at, mut step, mut in_chain) = (Vec::new(), 0, 0, false);
        while let Some(token) = tokens.get(at) {
            let first = at + usize::from(self.numbered == Numbered::Jumps && !in_chain);
            let number = token.number.filter(|&it| it <= 1 || it.abs_diff(step) <= 2);
            let is_step =
                || number.is_some() && token.letter.is_none() && !has_words(&tokens[first].gap);
            if is_jump(first, false)
                && (self.numbered == Numbered::Nothing || !tokens[first].starts_line)
                && (first == at || is_step())
            {
                let (end, last) = (first + width, first + width - stride);
                let span = tokens[first].span.start..tokens[end - 1].span.end;
                written.push(Written {
                    jump: named[first],
                    span,
                    tokens: at..end,
                    is_aside: false,
                });
                step = number.filter(|_| first > at).unwrap_or(step);
                in_chain = self.chained && is_jump(last, true);
                at = if in_chain { last } else { end };
            } else {
                (at, in_chain) = (at + 1, false);
            }
        }
        written
    }
}

fn named(form: Form, tokens: &[Token<'_>]) -> Vec<Result<Jump, Fault>> {
    tokens.windows(form.width()).map(|group| form.jump(group)).collect()
}

fn commonest_joints(form: Form, tokens: &[Token<'_>], named: &Named) -> Option<Vec<String>> {
    let mut tally = HashMap::new();
    for (at, (group, jump)) in tokens.windows(form.width()).zip(named).enumerate() {
        let is_linked = group[form.stride()].link.is_some();
        if form.suits(group) && (jump.is_ok() || is_linked) {
            let joints: Vec<_> = group[1..].iter().map(|token| &token.gap).collect();
            tally.entry(joints).or_insert((0, is_linked, Reverse(at))).0 += u32::from(jump.is_ok());
        }
    }
    let (joints, _) = tally.into_iter().max_by_key(|(_, rank)| *rank)?;
    Some(joints.into_iter().cloned().collect())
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
