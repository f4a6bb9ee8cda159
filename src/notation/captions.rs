//! Sets aside titles, notes and totals, whose numbers are not holes.

use super::excerpt;
use super::tokens::{Gap, Token, tokens};

/// A text without its captions.
pub(super) struct Stripped<'a> {
    pub body: String,
    captions: Vec<&'a str>,
}

impl Stripped<'_> {
    /// What was set aside, to tell the player. The last caption may be a mistyped jump.
    pub fn skipped(&self) -> String {
        match self.captions[..] {
            [] => String::new(),
            [only] => quote(only),
            [first, last] => format!("{} and {}", quote(first), quote(last)),
            [.., last] => format!("{} lines, the last {}", self.captions.len(), quote(last)),
        }
    }
}

/// The text without its caption lines, and then without a leading label as well.
pub(super) fn strippings(text: &str) -> impl Iterator<Item = Stripped<'_>> {
    let (label, unlabelled) = split_label(text);
    let lines = strip(text, None);
    lines.into_iter().chain(label.and_then(|_| strip(unlabelled, label)))
}

fn strip<'a>(text: &'a str, label: Option<&'a str>) -> Option<Stripped<'a>> {
    let (text, total) = split_total(text);
    let mut body = String::new();
    let mut captions = Vec::from_iter(label);
    let lines = text.split_inclusive(['\n', '\r']).map(|line| (line, tokens(line)));
    let lines: Vec<_> = lines.filter(|(_, numbers)| !numbers.is_empty()).collect();
    let joint = |index: usize| Some(&lines.get(index)?.1.get(1)?.gap);
    for (index, (line, numbers)) in lines.iter().enumerate() {
        // In any language, lines that are worded alike are jumps.
        let echoed = joint(index).is_some()
            && [joint(index.wrapping_sub(1)), joint(index + 1)].contains(&joint(index));
        if is_heading(line, numbers) || !echoed && is_remark(line, numbers) {
            captions.push(line);
        } else {
            body.push_str(line);
        }
    }
    captions.extend(total);
    (!captions.is_empty()).then_some(Stripped { body, captions })
}

/// Parts a closing `(13)` or `(10 moves)` from a text that has no other brackets.
fn split_total(text: &str) -> (&str, Option<&str>) {
    let parts = text.trim_end().strip_suffix(')').and_then(|text| text.split_once('('));
    match parts {
        Some((body, total))
            if !total.contains(')')
                && !has_jump(total)
                && (has_word(total) || tokens(total).len() == 1) =>
        {
            (body, Some(total))
        }
        _ => (text, None),
    }
}

/// Parts `Solution 12:` from the jumps that follow it.
fn split_label(text: &str) -> (Option<&str>, &str) {
    match text.split_once(':') {
        Some((label, rest)) if has_word(label) && !has_jump(label) => (Some(label), rest),
        _ => (None, text),
    }
}

/// A date, a comment, or words that end in a colon.
fn is_heading(line: &str, numbers: &[Token<'_>]) -> bool {
    let has_year = numbers.iter().any(|token| token.text.len() == 4);
    let is_comment = numbers.first().is_some_and(|first| first.gap.is_comment());
    has_year && (3..=6).contains(&numbers.len())
        || has_word(line) && (is_comment || line.trim_end().ends_with(':'))
}

/// Words with a few numbers among them, and nothing like a jump.
fn is_remark(line: &str, numbers: &[Token<'_>]) -> bool {
    has_word(line) && !has_jump(line) && numbers.len() <= 6
}

/// The words after the last number, quoted. They may be jumps that are spelt out.
pub(super) fn closing_words(text: &str) -> Option<String> {
    let words = tail(text).trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    (words.split_whitespace().count() >= 3).then(|| quote(words))
}

fn quote(caption: &str) -> String {
    format!("“{}”", excerpt(caption.trim()))
}

fn tail(text: &str) -> &str {
    text.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default()
}

fn has_word(text: &str) -> bool {
    let mut pairs = text.as_bytes().windows(2);
    pairs.any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// Whether it has a jump, or the beginning of one that was cut off.
fn has_jump(text: &str) -> bool {
    let mut gaps = tokens(text).into_iter().skip(1).map(|token| token.gap);
    gaps.any(|gap| gap.links()) || Gap::new(tail(text).trim()).links()
}
