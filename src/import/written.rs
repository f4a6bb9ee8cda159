//! A jump as it stands in a text, and what is odd about the passages around it.

use std::collections::HashMap;
use std::ops::Range;

use super::replay::Fault;
use super::tokens::{LINE_ENDS, has_number, has_words, line_ends, outline, span_in};
use crate::solver::{Hole, Jump, Position};

#[derive(Clone)]
pub struct Written {
    pub jump: Result<Jump, Fault>,
    pub span: Range<usize>,
    /// The holes that it leaves and lands in, even if they aren't in line.
    pub ends: Option<(Hole, Hole)>,
    /// The number in front of it.
    pub label: Option<u8>,
    /// Whether a dash, an arrow or a word like "to" ties its holes together.
    pub is_tied: bool,
    /// Whether words that the other jumps lack set it apart, so that it may be no jump.
    pub is_aside: bool,
    /// An odd passage before it, and one after, that may be what is left of a jump.
    pub odd_passages: [Option<OddPassage>; 2],
    /// The line ends since the jump before.
    pub gap: usize,
    /// The picture before it, if that begins a game.
    pub opens: Option<Position>,
}

#[derive(Clone)]
pub struct OddPassage {
    pub span: Range<usize>,
    /// Whether it has no words and isn't set off as a label is: `10-x`, not `(10)`.
    pub is_bare: bool,
}

impl Written {
    pub fn new(jump: Result<Jump, Fault>, span: Range<usize>) -> Self {
        let (ends, label, odd_passages, opens, is_tied, is_aside, gap) = Default::default();
        Self { jump, span, ends, label, is_tied, is_aside, odd_passages, gap, opens }
    }
}

/// What stands before each jump, and after the last.
pub fn between<'a>(text: &'a str, written: &[Written]) -> Vec<&'a str> {
    let starts = [0].into_iter().chain(written.iter().map(|jump| jump.span.end));
    let ends = written.iter().map(|jump| jump.span.start).chain([text.len()]);
    // The jumps of a chain overlap.
    starts.zip(ends).map(|(start, end)| &text[start.min(end)..end]).collect()
}

/// Tells whether a line of `passages` is odd: few of the others look like it.
pub fn oddity(passages: &[&str]) -> impl Fn(&&str) -> bool + use<> {
    let (mut counts, few) = (HashMap::new(), (passages.len() / 4).max(1));
    let lines = passages.iter().flat_map(|passage| passage.split(LINE_ENDS));
    lines.filter_map(outline).for_each(|outline| *counts.entry(outline).or_insert(0) += 1);
    move |line| outline(line).is_some_and(|it| counts.get(&it).is_none_or(|&count| count <= few))
}

/// Notes on each jump what stands around it in `text`.
pub fn in_context(text: &str, mut written: Vec<Written>) -> Vec<Written> {
    if written.is_empty() {
        return written;
    }
    let passages = between(text, &written);
    let is_odd = oddity(&passages);
    for (at, passage) in passages.into_iter().enumerate() {
        let (mut odd_passage, mut has_odd_words) = (None::<OddPassage>, [false; 2]);
        for line in passage.split(LINE_ENDS).filter(&is_odd) {
            let (span, is_wordy) = (span_in(text, line), has_words(line));
            has_odd_words[0] |= is_wordy && span.start == span_in(text, passage).start;
            has_odd_words[1] |= is_wordy && span.end == span_in(text, passage).end;
            let is_bare = !is_wordy && !line.contains([':', '.', ')', ']', '#']);
            if is_bare || odd_passage.is_none() && has_number(line) {
                odd_passage = Some(OddPassage { span, is_bare });
            }
        }
        if let Some(before) = at.checked_sub(1).map(|at| &mut written[at]) {
            before.is_aside |= has_odd_words[0];
            before.odd_passages[1] = odd_passage.clone();
        }
        if let Some(after) = written.get_mut(at) {
            after.is_aside |= has_odd_words[1];
            (after.odd_passages[0], after.gap) = (odd_passage, line_ends(passage));
        }
    }
    written
}
