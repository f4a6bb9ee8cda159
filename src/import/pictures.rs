//! Takes the pictures out of a text, and works out which mark is a peg and what was played.

use std::cmp::Reverse;
use std::ops::Range;

use super::convention::{Convention, Naming};
use super::pasted::Difference;
use super::replay::Fault;
use super::shapes::{self, MARKS, Marks, cells, kinds, rows};
use super::tokens::{LINE_ENDS, has_number, span_in};
use super::written::Written;
use crate::notation::Notation;
use crate::solver::Position;

const DOTS: &str = "._-·";

pub struct Pictures<'a> {
    text: &'a str,
    found: Vec<Marks<'a>>,
    /// Keys to the holes, addresses and dates: their numbers are no jumps.
    pub set_aside: Vec<&'a str>,
    /// The text with spaces in place of all these.
    pub rest: String,
}

/// How to read the pictures. Every mark but `empty` is a peg.
pub struct Legend {
    empty: String,
    pub start: Start,
}

/// A position that a text may begin at.
#[derive(Clone, Copy)]
pub struct Start {
    pub position: Position,
    /// How it departs from the plain reading of a picture.
    pub difference: Option<Difference>,
    /// Whether only play can vouch for it.
    pub is_far_fetched: bool,
}

impl<'a> Pictures<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut set_aside = Vec::from_iter(text.split_whitespace().filter(is_address_or_date));
        let (keys, found): (Vec<_>, _) =
            shapes::find(text).into_iter().partition(|marks| counts_up(marks));
        set_aside.extend(keys.iter().map(|key| &text[span(text, key)]));
        let mut rest = text.to_owned();
        for &part in found.iter().flatten().chain(&set_aside) {
            let blanks = part
                .bytes()
                .map(|byte| if byte.is_ascii_whitespace() { byte as char } else { ' ' });
            rest.replace_range(span_in(text, part), &String::from_iter(blanks));
        }
        Self { text, found, set_aside, rest }
    }

    pub fn convention(&self, chosen: Notation) -> Convention {
        let is_upright = self.found.iter().take(1).flatten().is_sorted_by_key(|mark| mark.as_ptr());
        let naming = if is_upright { Naming::Pictures } else { Naming::PicturesPointDown };
        Convention::new(naming, chosen)
    }

    /// Whether a picture fits no board, or a row of its marks belongs to no picture.
    pub fn is_misshapen(&self) -> bool {
        let Some(first) = self.found.first() else { return false };
        let packed = span(self.text, first).len() < 2 * first.concat().len() - 1;
        let is_row = |row| cells(row, packed).all(|cell| first.contains(&cell));
        self.found.iter().any(|marks| position(marks, "", None).is_none())
            || rows(&self.rest)
                .any(|row| is_row(row) && (3..9).contains(&cells(row, packed).count()))
    }

    /// The ways to read the pictures, the likeliest first.
    pub fn legends(&self) -> Vec<Legend> {
        let Some(first) = self.found.first() else { return Vec::new() };
        let count = |mark: &str| first.iter().filter(|&&other| other == mark).count();
        let is_flat = !self.text[span(self.text, first)].contains(LINE_ENDS);
        let is_bits = is_flat && count("0") + count("1") == first.len();
        let both = self.found[..self.found.len().min(2)].concat();
        let mut marks = if is_bits { vec!["0", "1"] } else { Vec::from_iter(kinds(&both)) };
        marks.sort_by_key(|mark| (MARKS.find(mark).or(MARKS.find('?')), count(mark)));
        if marks.len() > 3 {
            // Where pegs have names, the empty hole's mark is the one that is least like a name.
            let uses = |mark| both.iter().filter(|&&other| other == mark).count();
            let is_symbol = |mark: &str| !mark.contains(char::is_alphanumeric);
            marks.sort_by_key(|&mark| Reverse((uses(mark), is_symbol(mark), !has_number(mark))));
        }
        marks.resize(2, "");
        let is_plain = is_bits || DOTS.contains(marks[0]);
        // Nobody sets a puzzle with one peg.
        if !is_plain && count(marks[0]) + 1 >= first.len() {
            marks.swap(0, 1);
        }
        let legend = |empty: &str, difference: Option<Difference>| {
            let is_far_fetched = is_plain && difference.is_some();
            let start =
                Start { position: position(first, empty, difference)?, difference, is_far_fetched };
            Some(Legend { empty: empty.to_owned(), start })
        };
        let reversed = legend(marks[0], Some(Difference::ReversedBits)).filter(|_| is_bits);
        let swapped = legend(marks[1], Some(Difference::SwappedMarks));
        [legend(marks[0], None), reversed, swapped].into_iter().flatten().collect()
    }

    /// The jump that leads to each picture from the one before.
    pub fn steps(&self, Legend { empty, start }: &Legend) -> Vec<Written> {
        let read = |marks| position(marks, empty, start.difference);
        let begins_game = |position: Position| position.peg_count() >= start.position.peg_count();
        let steps = self.found.windows(2).filter_map(|pair| {
            let (before, after) = (read(&pair[0])?, read(&pair[1])?);
            let jump =
                before.jumps().find(|&jump| before.play(jump) == Ok(after)).ok_or(Fault::NotNext);
            let opens = begins_game(before).then_some(before);
            let span = span(self.text, &pair[usize::from(opens.is_none())..].concat());
            let is_restart = after == start.position || begins_game(after) && opens.is_none();
            (after != before && !is_restart).then(|| Written { opens, ..Written::new(jump, span) })
        });
        steps.collect()
    }
}

fn position(marks: &[&str], empty: &str, difference: Option<Difference>) -> Option<Position> {
    let bits = marks.iter().map(|&mark| if mark == empty { '0' } else { '1' });
    let is_reversed = difference == Some(Difference::ReversedBits);
    if is_reversed { String::from_iter(bits.rev()) } else { String::from_iter(bits) }.parse().ok()
}

/// Whether these are `1 2 3…` or `A B C…`: a key to the holes.
fn counts_up(marks: &[&str]) -> bool {
    let value = |mark: &str| mark.parse().or_else(|_| u8::from_str_radix(mark, 36)).ok();
    let mut marks = marks.to_vec();
    marks.sort_by_key(|mark| mark.as_ptr());
    marks.is_sorted_by(|a, b| value(a).is_some_and(|a| value(b) == Some(a.saturating_add(1))))
}

fn is_address_or_date(word: &&str) -> bool {
    let parts =
        Vec::from_iter(word.trim_matches(|c: char| !c.is_ascii_digit()).splitn(4, ['-', '/']));
    let is_year = |part: &str| part.len() == 4 && part.parse::<u16>().is_ok();
    word.contains("://") || matches!(parts[..], [first, _, last] if is_year(first) || is_year(last))
}

/// The part of `text` that holds all the `marks`.
fn span(text: &str, marks: &[&str]) -> Range<usize> {
    let spans = marks.iter().map(|mark| span_in(text, mark));
    spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or_default()
}
