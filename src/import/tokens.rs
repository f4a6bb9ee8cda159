//! Pulls the numbers out of any text, and keeps what stood between them.

use std::ops::Range;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A number, perhaps after a letter as in Bell's `a3`.
pub struct Token<'a> {
    pub span: Range<usize>,
    /// The letter's place in the alphabet, from 0.
    pub letter: Option<u8>,
    /// `None` if it is too large to be a hole or a step.
    pub number: Option<u8>,
    /// The wording between the token before and this one.
    pub gap: String,
    pub link: Option<Link>,
    pub starts_line: bool,
    /// The text to its left and to its right, up to the next number or the end of the line.
    pub sides: [&'a str; 2],
}

/// How a gap ties two holes into a jump.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    To,
    Over,
    From,
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::<Token<'_>>::new(), 0);
    loop {
        let digit =
            text[end..].find(|c: char| c.is_ascii_digit()).map_or(text.len(), |at| end + at);
        let letter =
            bell_letter(&text.as_bytes()[end..digit], end > 0).filter(|_| digit < text.len());
        let before = &text[end..digit - usize::from(letter.is_some())];
        let mut lines = before.split(LINE_ENDS).map(|it| it.trim().trim_matches([',', ';']).trim());
        let right = lines.next().unwrap_or_default();
        if let Some(last) = tokens.last_mut() {
            last.sides[1] = right;
        }
        if digit == text.len() {
            return tokens;
        }
        let (start, gap) = (end + before.len(), wording(before));
        end = digit + number_length(&text[digit..]);
        let (number, link) = (text[digit..end].parse().ok(), link(before, &gap));
        let starts_line = tokens.is_empty() || gap.ends_with('\n');
        let sides = [lines.next_back().unwrap_or(right), ""];
        tokens.push(Token { span: start..end, letter, number, gap, link, starts_line, sides });
    }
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
        '>' | '‐'..='―' | '−' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' | '⬅'..='⮕' => {
            '-'
        }
        _ => c.to_ascii_lowercase(),
    });
    let mut wording = String::new();
    for c in plain.chain(text.contains(LINE_ENDS).then_some('\n')) {
        if !wording.ends_with(c) {
            wording.push(c);
        }
    }
    wording
}

fn link(text: &str, wording: &str) -> Option<Link> {
    let words = text.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    match wording.trim_matches(['(', ')', '[', ']', '"', '*', '`']) {
        "<" | "<-" | "<=" => Some(Link::From),
        "-" | "=-" => Some(Link::To),
        _ => words.take(3).find_map(|word| match &*word.to_ascii_lowercase() {
            "to" | "into" | "onto" => Some(Link::To),
            "over" => Some(Link::Over),
            "from" => Some(Link::From),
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
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a')
}

/// The text with spaces in place of a terminal's colour codes.
pub fn uncoloured(text: &str) -> String {
    let mut plain = text.to_owned();
    for (at, _) in text.match_indices("\u{1b}[") {
        let length =
            2 + text[at + 2..].bytes().take_while(|it| matches!(it, b'0'..=b'9' | b';')).count();
        if text[at + length..].starts_with('m') {
            plain.replace_range(at..=at + length, &" ".repeat(length + 1));
        }
    }
    plain
}

pub fn has_words(text: &str) -> bool {
    text.matches(char::is_alphabetic).nth(1).is_some()
}
