//! Takes the pictures of positions out of a text: rows of 1, 2, 3… marks, or all on one line.

use std::collections::BTreeSet;
use std::ops::Range;

use super::game::Start;
use super::tokens::LINE_ENDS;
use super::{Difference, Fault, Written};
use crate::solver::{Position, Triangle};

/// The usual marks, from the likeliest to be an empty hole to the likeliest to be a peg.
const MARKS: &str = "._-·○◯⚪eE0oO?1xX*#@pP●•⬤";
const DOTS: &str = "._-·";
const SPACERS: &str = ",;|\\[](){}\"'`\u{feff}";
/// The smallest board's holes.
const FEWEST_MARKS: usize = 10;

pub struct Pictures<'a> {
    text: &'a str,
    /// The marks of each picture.
    found: Vec<Vec<&'a str>>,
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

impl<'a> Pictures<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut set_aside = Vec::from_iter(text.split_whitespace().filter(is_address_or_date));
        let (rows, mut found, mut at) = (Vec::from_iter(rows(text)), Vec::new(), 0);
        while at < rows.len() {
            let (height, marks) = triangle(&rows[at..], false).max(triangle(&rows[at..], true));
            match marks.len() {
                ..FEWEST_MARKS if rows[at].len() < FEWEST_MARKS => {}
                ..FEWEST_MARKS => found.extend(flat(rows[at])),
                _ if counts_up(&marks) => set_aside.push(&text[span(text, &marks)]),
                _ => found.push(marks),
            }
            at += if height < Triangle::MIN_SIDE.into() { 1 } else { height };
        }
        let mut rest = text.to_owned();
        for &part in found.iter().flatten().chain(&set_aside) {
            let blanks =
                part.bytes().map(|it| if it.is_ascii_whitespace() { it as char } else { ' ' });
            rest.replace_range(span(text, &[part]), &String::from_iter(blanks));
        }
        Self { text, found, set_aside, rest }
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
        marks.resize(2, "");
        let is_plain = is_bits || DOTS.contains(marks[0]);
        // Nobody sets a puzzle with one peg.
        if !is_plain && count(marks[0]) + 1 >= first.len() {
            marks.swap(0, 1);
        }
        let reversed = is_bits.then_some((marks[0], Some(Difference::ReversedBits)));
        let ways =
            [Some((marks[0], None)), reversed, Some((marks[1], Some(Difference::SwappedMarks)))]
                .into_iter()
                .flatten();
        let legends = ways.enumerate().filter_map(|(index, (empty, difference))| {
            let (position, needs_whole_game) =
                (position(first, empty, difference)?, is_plain && index > 0);
            Some(Legend {
                empty: empty.to_owned(),
                start: Start { position, needs_whole_game, difference },
            })
        });
        legends.collect()
    }

    /// The jump that leads to each picture from the one before.
    pub fn steps(&self, legend: &Legend) -> Vec<Written> {
        let read = |marks| position(marks, &legend.empty, legend.start.difference);
        let steps = self.found.windows(2).filter_map(|pair| {
            let (before, after) = (read(&pair[0])?, read(&pair[1])?);
            let jump =
                before.jumps().find(|&it| before.play(it) == Ok(after)).ok_or(Fault::NotNext);
            // The start again begins another game.
            let is_step = after != before && after != legend.start.position;
            is_step.then(|| Written {
                jump,
                span: span(self.text, &pair[1]),
                tokens: 0..0,
                is_aside: false,
            })
        });
        steps.collect()
    }
}

fn position(marks: &[&str], empty: &str, difference: Option<Difference>) -> Option<Position> {
    let bits = marks.iter().map(|&mark| if mark == empty { '0' } else { '1' });
    let is_reversed = difference == Some(Difference::ReversedBits);
    if is_reversed { String::from_iter(bits.rev()) } else { String::from_iter(bits) }.parse().ok()
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    let rows = text.split(['\n', '\r', '/', ':']).map(|row| row.trim_start_matches(['>', ' ']));
    rows.filter(|row| cells(row, false).next().is_some())
}

/// The words of a row, or if it is `packed` their characters.
fn cells(row: &str, packed: bool) -> impl Iterator<Item = &str> {
    let words = row.split(|c: char| c.is_whitespace() || SPACERS.contains(c));
    words.flat_map(move |word| word.split_inclusive(move |_| packed))
}

/// How many of the first rows have 1, 2, 3… marks, and those marks.
fn triangle<'a>(rows: &[&'a str], packed: bool) -> (usize, Vec<&'a str>) {
    let (mut height, mut marks, mut has_captions) = (0, Vec::new(), false);
    // A file may have millions of short rows.
    if rows.get(3).is_none_or(|fourth| fourth.len() < 4) {
        return (height, marks);
    }
    for (row, width) in rows.iter().zip(1..=Triangle::MAX_SIDE.into()) {
        let mut words = cells(row, false).peekable();
        let drawn = words.by_ref().take(if packed { 1 } else { width });
        let new = Vec::from_iter(drawn.flat_map(|word| cells(word, packed)).take(width + 1));
        if new.len() != width {
            break;
        }
        let all = [&marks[..], &new].concat();
        has_captions |= words.peek().is_some();
        // A list of jumps has rows too, but it has more kinds of marks, or a number as its caption.
        let fits = match words.peek() {
            _ if kinds(&all).len() > 2 => {
                let belongs = width <= 3
                    || kinds(&marks).len() > 2
                    || kinds(&all).len() < kinds(&marks).len() + kinds(&new).len();
                let is_label =
                    |mark: &&str| mark.chars().count() == 1 || mark.parse::<u8>().is_ok();
                !packed && !has_captions && belongs && new.iter().all(is_label)
            }
            Some(word) if width == 1 => word.parse::<u8>().is_err(),
            Some(_) => words.any(|word| !all.contains(&word)),
            None => true,
        };
        if !fits {
            break;
        }
        (height, marks) = (width, all);
    }
    (height, marks)
}

/// The pictures that are all on one row: its words of bits, or the whole of it in two usual marks.
fn flat(row: &str) -> Vec<Vec<&str>> {
    let words = row.split(|c: char| !c.is_ascii_digit());
    let bits = words.filter(|word| word.len() >= FEWEST_MARKS && word.bytes().all(|it| it <= b'1'));
    let mut found = Vec::from_iter(bits.map(|word| Vec::from_iter(cells(word, true))));
    if found.is_empty() && cells(row, true).all(|mark| MARKS.contains(mark)) {
        let marks = Vec::from_iter(cells(row, true));
        found.extend((marks.len() >= FEWEST_MARKS && kinds(&marks).len() == 2).then_some(marks));
    }
    found
}

fn kinds<'a>(marks: &[&'a str]) -> BTreeSet<&'a str> {
    marks.iter().copied().collect()
}

/// Whether these are `1 2 3…` or `A B C…`: a key to the holes.
fn counts_up(marks: &[&str]) -> bool {
    let value = |mark: &str| mark.parse().or_else(|_| u8::from_str_radix(mark, 36)).ok();
    marks.is_sorted_by(|a, b| value(a).is_some_and(|a| value(b) == Some(a.saturating_add(1))))
}

fn is_address_or_date(word: &&str) -> bool {
    let parts =
        Vec::from_iter(word.trim_matches(|c: char| !c.is_ascii_digit()).splitn(4, ['-', '/']));
    let is_year = |part: &str| part.len() == 4 && part.parse::<u16>().is_ok();
    word.contains("://") || matches!(parts[..], [first, _, last] if is_year(first) || is_year(last))
}

/// Where `parts`, which are slices of `text`, lie in it.
fn span(text: &str, parts: &[&str]) -> Range<usize> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    parts
        .first()
        .zip(parts.last())
        .map_or(0..0, |(first, last)| offset(first)..offset(last) + last.len())
}
