//! Sets aside titles, notes and totals, whose numbers are not holes.

use super::tokens::{Gap, tokens};

/// The text without its captions, and the first of them that had a number in it.
pub(super) fn strip(text: &str) -> Option<(String, &str)> {
    let (body, total) = split_total(text);
    let mut kept = String::new();
    let mut first_caption = None;
    for part in body.split_inclusive(['\n', '\r']).flat_map(split_label) {
        if is_caption(part) {
            first_caption = first_caption.or(Some(part));
            kept.push('\n');
        } else {
            kept.push_str(part);
        }
    }
    Some((kept, first_caption.or(total)?.trim()))
}

/// Parts a closing `(13)` or `(10 moves)` from a text that has no other brackets.
fn split_total(text: &str) -> (&str, Option<&str>) {
    if let Some(open) = text.find('(') {
        let (body, total) = text.split_at(open);
        let closes_text = total.find(')') == Some(total.trim_end().len() - 1);
        if closes_text && !has_jump(total) {
            return (body, Some(total));
        }
    }
    (text, None)
}

/// Parts `Solution 12:` from the jumps that follow it on its line.
fn split_label(line: &str) -> [&str; 2] {
    let label = line
        .find(':')
        .map(|colon| &line[..=colon])
        .filter(|label| has_word(label));
    let (label, rest) = line.split_at(label.map_or(0, str::len));
    if has_jump(rest) || !has_word(rest) {
        [label, rest]
    } else {
        [line, ""]
    }
}

fn is_caption(part: &str) -> bool {
    let numbers = tokens(part);
    let Some(first) = numbers.first() else {
        return false;
    };
    let dated = numbers.len() >= 3 && numbers.iter().take(3).any(|token| token.text.len() == 4);
    let heading = part.trim_end().ends_with(':') || first.gap.is_comment();
    dated && numbers.len() <= 6 || has_word(part) && (heading || !has_jump(part))
}

fn has_word(text: &str) -> bool {
    let mut pairs = text.as_bytes().windows(2);
    pairs.any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// Whether it has a jump, or the beginning of one that was cut off.
fn has_jump(text: &str) -> bool {
    let tail = text
        .rsplit(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default();
    tokens(text).iter().skip(1).any(|token| token.gap.links()) || Gap::new(tail.trim()).links()
}
