//! Pulls the numbers out of any text, and keeps what stood between them.

use std::ops::Range;

use crate::{notation::excerpt, solver::Triangle};

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A number, perhaps after a letter as in Bell's `a3`.
pub struct Token {
    pub span: Range<usize>,
    /// The letter's place in the alphabet, from 1.
    pub letter: Option<u8>,
    /// `None` if it is too large to be a hole or a step.
    pub number: Option<u8>,
    /// The wording between the token before and this one.
    pub gap: String,
    pub tie: Option<Tie>,
    pub starts_line: bool,
}

/// How a gap ties two holes into a jump.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    To,
    Over,
    From,
}

pub fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    while let Some(digit) = text[end..].find(|c: char| c.is_ascii_digit()).map(|at| end + at) {
        let letter = bell_letter(&text.as_bytes()[end..digit], end > 0);
        let before = &text[end..digit - usize::from(letter.is_some())];
        let (start, gap) = (end + before.len(), wording(before));
        end = digit + number_length(&text[digit..]);
        let (number, tie) = (text[digit..end].parse().ok(), tie(before, &gap));
        let starts_line = tokens.is_empty() || gap.ends_with('\n');
        tokens.push(Token { span: start..end, letter, number, gap, tie, starts_line });
    }
    // The letters in `h7 to h2` aren't Bell's, which differ and are within their rows.
    let names = Vec::from_iter(tokens.iter().filter_map(|token| token.letter.zip(token.number)));
    let alike = names.iter().filter(|(letter, _)| *letter == names[names.len() / 2].0);
    let misfits = alike.clone().filter(|(letter, row)| letter > row || *row > Triangle::MAX_SIDE);
    let is_prefix = misfits.count() > 1 && 4 * alike.count() > 3 * names.len();
    tokens.iter_mut().filter(|_| is_prefix).for_each(|token| token.letter = None);
    tokens
}

/// The bytes of the number that begins `text`. `6,816` is one number.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(text);
    while text[length..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
        length += 4;
    }
    length
}

/// In lower case, without spaces, with every dash and arrow as `-`, and with any line end last.
fn wording(text: &str) -> String {
    let plain = text.chars().filter(|c| !c.is_whitespace()).map(|c| match c {
        '←' | '⇐' | '⟵' | '⬅' => '<',
        '‐'..='―' | '−' => '-',
        '>' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' | '⬅'..='⮕' => '-',
        _ => c.to_ascii_lowercase(),
    });
    let mut wording = String::new();
    for c in plain.chain(text.contains(LINE_ENDS).then_some('\n')) {
        wording.extend((!wording.ends_with(c)).then_some(c));
    }
    wording
}

fn tie(text: &str, wording: &str) -> Option<Tie> {
    let words = text.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    match wording.trim_matches(['(', ')', '[', ']', '"', '*', '`']) {
        "<" | "<-" | "<=" => Some(Tie::From),
        "-" | "=-" => Some(Tie::To),
        _ => words.take(3).find_map(|word| match &*word.to_ascii_lowercase() {
            "to" | "into" | "onto" => Some(Tie::To),
            "over" => Some(Tie::Over),
            "from" => Some(Tie::From),
            _ => None,
        }),
    }
}

/// The letter that ends `before`, unless it ends a word or is the cross in `4x1`.
fn bell_letter(before: &[u8], follows_token: bool) -> Option<u8> {
    let letter = match before {
        [b'x' | b'X'] if follows_token => return None,
        [b'x' | b'X', letter] if follows_token => letter,
        [.., b'a'..=b'z' | b'A'..=b'Z', _] | [] => return None,
        [.., letter] => letter,
    };
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)
}

/// The text with spaces in place of all but the white space in these parts of it.
pub fn blanked(text: &str, parts: impl Iterator<Item = Range<usize>>) -> String {
    let mut rest = text.to_owned();
    let blank = |byte: u8| if byte.is_ascii_whitespace() { byte as char } else { ' ' };
    parts.for_each(|it| {
        rest.replace_range(it.clone(), &String::from_iter(text[it].bytes().map(blank)))
    });
    rest
}

/// The text with spaces in place of a terminal's colour codes.
pub fn uncoloured(text: &str) -> String {
    let codes = text.match_indices("\u{1b}[").filter_map(|(at, _)| {
        let rest = text[at + 2..].trim_start_matches(|c| matches!(c, '0'..='9' | ';'));
        Some(at..text.len() - rest.strip_prefix('m')?.len())
    });
    blanked(text, codes)
}

pub fn has_words(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(1).is_some())
}

pub fn has_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// A hash that is the same for lines that differ only in their numbers, case and punctuation.
/// `None` for a line of nothing but punctuation.
pub fn outline(line: &str) -> Option<u64> {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let bytes = words.flat_map(|word| if has_number(word) { "0" } else { word }.bytes());
    let letters = bytes.map(|byte| u64::from(byte.to_ascii_lowercase()));
    letters.reduce(|hash, letter| hash.wrapping_mul(131).wrapping_add(letter))
}

/// Lines end with LF, CRLF or CR.
pub fn line_ends(text: &str) -> usize {
    text.matches(LINE_ENDS).count() - text.matches("\r\n").count()
}

/// Where `part`, which is a slice of `text`, lies in it.
pub fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The start of a passage, on one line.
pub fn quote(passage: &str) -> String {
    let passage = passage.trim_start_matches([',', '.', ';', ')', '\u{feff}']);
    excerpt(&Vec::from_iter(passage.split_whitespace().take(20)).join(" "))
}
