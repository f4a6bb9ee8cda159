//! Pulls what may be holes out of any text, and keeps what stood between them.

/// A number, perhaps after a letter as in Bell's `a3`.
#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// The letter's place in the alphabet, from 0.
    pub letter: Option<u8>,
    /// `None` if it is too large to be a hole or a step.
    pub number: Option<u8>,
    /// What stands between the token before and this one.
    pub gap: Gap,
}

/// Text between tokens, in lower case, without spaces, and with every dash and arrow as `-`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Gap(String);

impl Gap {
    pub fn new(text: &str) -> Self {
        let mut gap = String::new();
        for c in text.chars() {
            match c {
                '\n' | '\r' => gap.push('\n'),
                '←' | '⇐' | '⟵' | '⬅' => gap.push('<'),
                '-' | '>' | '‐'..='―' | '−' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' | '⬅'..='⮕' => {
                    if !gap.ends_with('-') {
                        gap.push('-');
                    }
                }
                _ if c.is_whitespace() => {}
                _ => gap.push(c.to_ascii_lowercase()),
            }
        }
        Self(gap)
    }

    /// Whether it says "goes to", as a dash or in words.
    pub fn leads_to(&self) -> bool {
        let words = self.0.trim_end_matches("hole");
        !self.0.contains('\n') && (words.ends_with('-') || words.ends_with("to"))
    }

    /// Whether it says "comes from", as an arrow or in words.
    pub fn leads_from(&self) -> bool {
        matches!(self.0.as_str(), "<" | "<-" | "<=")
            || !self.0.contains('\n') && self.0.contains("from")
    }

    /// Whether it ties two holes into a jump.
    pub fn links(&self) -> bool {
        self.leads_to() || self.leads_from() || !self.0.contains('\n') && self.0.contains("over")
    }

    /// Whether it is the punctuation after a step number: `1.`, `1)` or `1:`.
    pub fn closes_step_number(&self) -> bool {
        self.0.starts_with(['.', ')', ':', ']'])
    }

    /// Whether it opens a comment or a Markdown heading. `#1` is a step number instead.
    pub fn is_comment(&self) -> bool {
        self.0.len() > 1 && self.0.starts_with(['#', '/'])
    }

    /// Whether it carries on a chain whose first two holes are joined by `link`.
    pub fn continues(&self, link: &Self) -> bool {
        !self.0.contains('\n') && (self == link || link.leads_to() && self.leads_to())
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut gap_start, mut end) = (0, 0);
    while let Some(first) = text[end..].find(|c: char| c.is_ascii_digit()).map(|at| end + at) {
        end = first + text[first..].bytes().take_while(u8::is_ascii_digit).count();
        if counts_pegs(&text[end..]) {
            continue;
        }
        let letter = bell_letter(&text.as_bytes()[gap_start..first], !tokens.is_empty());
        let begin = first - usize::from(letter.is_some());
        tokens.push(Token {
            text: &text[begin..end],
            letter,
            number: text[first..end].parse().ok(),
            gap: Gap::new(&text[gap_start..begin]),
        });
        gap_start = end;
    }
    tokens
}

/// Whether the number before `words` is the score, as in `12 pegs left`.
fn counts_pegs(words: &str) -> bool {
    let begins = |score: &str| {
        words.get(..score.len()).is_some_and(|start| start.eq_ignore_ascii_case(score))
    };
    [" pegs left", " peg left", " pegs remain", " peg remain"].into_iter().any(begins)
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
