//! Takes the pictures of positions out of a text: rows of 1, 2, 3… marks, or all on one line.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::convention::{Convention, Naming};
use super::pasted::Difference;
use super::replay::Fault;
use super::tokens::{LINE_ENDS, span_in};
use super::written::Written;
use crate::notation::Notation;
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
    pub start: Position,
    pub difference: Option<Difference>,
    /// Whether it goes against what the marks plainly say, so that only play can vouch for it.
    pub is_far_fetched: bool,
}

impl<'a> Pictures<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut set_aside = Vec::from_iter(text.split_whitespace().filter(is_address_or_date));
        let (rows, mut found, mut at) = (Vec::from_iter(rows(text)), Vec::new(), 0);
        while at < rows.len() {
            let (height, marks) = (triangle(&rows[at..], false).max(triangle(&rows[at..], true)))
                .max(point_down(&rows[at..]).unwrap_or_default());
            let (height, pictures) = strip(&rows[at..]).unwrap_or((height, vec![marks]));
            for marks in pictures {
                match marks.len() {
                    ..FEWEST_MARKS => found.extend(flat(rows[at])),
                    _ if counts_up(&marks) => set_aside.push(&text[span(text, &marks)]),
                    _ => found.push(marks),
                }
            }
            at += if height < Triangle::MIN_SIDE.into() { 1 } else { height };
        }
        let mut rest = text.to_owned();
        for &part in found.iter().flatten().chain(&set_aside) {
            let blanks =
                part.bytes().map(|it| if it.is_ascii_whitespace() { it as char } else { ' ' });
            rest.replace_range(span_in(text, part), &String::from_iter(blanks));
        }
        Self { text, found, set_aside, rest }
    }

    pub fn convention(&self, chosen: Notation) -> Convention {
        let is_point_down =
            self.found.first().is_some_and(|marks| !marks.is_sorted_by_key(|it| it.as_ptr()));
        Convention::new(
            if is_point_down { Naming::PicturesPointDown } else { Naming::Pictures },
            chosen,
        )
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
            // Where pegs have names, only the empty hole's mark is used again and again.
            marks.sort_by_key(|mark| {
                Reverse((both.iter().filter(|&it| it == mark).count(), is_blank(mark)))
            });
        }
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
            let (start, is_far_fetched) =
                (position(first, empty, difference)?, is_plain && index > 0);
            Some(Legend { empty: empty.to_owned(), start, difference, is_far_fetched })
        });
        legends.collect()
    }

    /// The jump that leads to each picture from the one before.
    pub fn steps(&self, legend: &Legend) -> Vec<Written> {
        let read = |marks| position(marks, &legend.empty, legend.difference);
        let begins_game = |position: Position| position.peg_count() >= legend.start.peg_count();
        let steps = self.found.windows(2).filter_map(|pair| {
            let (before, after) = (read(&pair[0])?, read(&pair[1])?);
            let jump =
                before.jumps().find(|&it| before.play(it) == Ok(after)).ok_or(Fault::NotNext);
            let opens = begins_game(before).then_some(before);
            let span = span(self.text, &pair[usize::from(opens.is_none())..].concat());
            let is_restart = after == legend.start || begins_game(after) && opens.is_none();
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
                !has_captions && (are_names(&all) || !packed && are_marks(&all))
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

/// Whether these are one mark for the empty holes, and a short name of its own for each peg.
fn are_names(marks: &[&str]) -> bool {
    let is_name = |mark: &&str| {
        mark.len() <= 3 && !is_blank(mark) && marks.iter().filter(|&it| it == mark).count() == 1
    };
    kinds(marks).into_iter().filter(|mark| !is_name(mark)).count() <= 1
}

/// Whether these are single characters, a few of which may point out the last jump.
fn are_marks(marks: &[&str]) -> bool {
    kinds(marks).len() <= 4 && marks.iter().all(|mark| mark.chars().count() == 1)
}

fn is_blank(mark: &str) -> bool {
    !mark.contains(char::is_alphanumeric)
}

/// A triangle whose long row comes first, with its marks as if it stood upright.
fn point_down<'a>(rows: &[&'a str]) -> Option<(usize, Vec<&'a str>)> {
    [false, true].into_iter().find_map(|packed| {
        let side = cells(rows[0], packed).take(usize::from(Triangle::MAX_SIDE) + 1).count();
        let rows = rows.get(..side).filter(|rows| {
            side >= Triangle::MIN_SIDE.into() && cells(rows[side - 1], packed).nth(1).is_none()
        })?;
        let upright = Vec::from_iter(rows.iter().rev().copied());
        Some(triangle(&upright, packed)).filter(|(height, _)| *height == side)
    })
}

/// The height and the marks of pictures that stand side by side.
fn strip<'a>(rows: &[&'a str]) -> Option<(usize, Vec<Vec<&'a str>>)> {
    let marks = |row| {
        cells(row, false).map(|it| MARKS.contains(it).then_some(it)).collect::<Option<Vec<_>>>()
    };
    let count = marks(rows[0]).map(|points| points.len()).filter(|&count| count > 1)?;
    let (mut height, mut pictures) = (0, vec![Vec::new(); count]);
    for (row, width) in rows.iter().zip(1..=Triangle::MAX_SIDE.into()) {
        let Some(row) = marks(row).filter(|row| row.len() == count * width) else { break };
        pictures.iter_mut().zip(row.chunks(width)).for_each(|(marks, more)| marks.extend(more));
        height = width;
    }
    (height >= Triangle::MIN_SIDE.into()).then_some((height, pictures))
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
