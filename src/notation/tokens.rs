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
    /// The text back to the token before.
    pub before: &'a str,
    /// The text up to the next token.
    pub after: &'a str,
    pub gap: Gap,
}

/// The text before a token, in lower case, without spaces, and with every dash and arrow as `-`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Gap {
    wording: String,
    pub link: Option<Link>,
}

/// How a gap ties two holes into a jump.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Link {
    To,
    Over,
    From,
}

impl Gap {
    pub fn new(text: &str) -> Self {
        let mut wording = String::new();
        for c in text.chars().filter(|c| !c.is_whitespace()) {
            match c {
                '←' | '⇐' | '⟵' | '⬅' => wording.push('<'),
                '-' | '>' | '‐'..='―' | '−' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' | '⬅'..='⮕' =>
                {
                    wording.extend((!wording.ends_with('-')).then_some('-'));
                }
                _ => wording.push(c.to_ascii_lowercase()),
            }
        }
        // Words may wrap inside a jump, but a line end alone or before a bullet parts two jumps.
        if text.contains(LINE_ENDS) && !has_words(text) {
            wording.push('\n');
        }
        let words = text.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let link = match wording.trim_matches(['(', ')', '[', ']', '"', '*', '`']) {
            "<" | "<-" | "<=" => Some(Link::From),
            "-" | "=-" => Some(Link::To),
            _ => words.take(3).find_map(|word| match &*word.to_ascii_lowercase() {
                "to" | "into" | "onto" => Some(Link::To),
                "over" => Some(Link::Over),
                "from" => Some(Link::From),
                _ => None,
            }),
        };
        Self { wording, link }
    }

    pub fn is_blank(&self) -> bool {
        self.wording.trim().is_empty()
    }
}

impl Token<'_> {
    pub fn starts_line(&self) -> bool {
        self.before.contains(LINE_ENDS) || self.before.len() == self.span.start
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let (mut gap_start, mut end) = (0, 0);
    while let Some(first) = text[end..].find(|c: char| c.is_ascii_digit()).map(|at| end + at) {
        end = first + text[first..].bytes().take_while(u8::is_ascii_digit).count();
        let letter = bell_letter(&text.as_bytes()[gap_start..first], !tokens.is_empty());
        let span = first - usize::from(letter.is_some())..end;
        let (before, after) = (&text[gap_start..span.start], &text[end..]);
        if let Some(last) = tokens.last_mut() {
            last.after = before;
        }
        let number = text[first..end].parse().ok();
        tokens.push(Token { span, letter, number, before, after, gap: Gap::new(before) });
        gap_start = end;
    }
    tokens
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

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
