//! Takes the pictures of positions out of a text: rows of 1, 2, 3… marks, or all on one line.

use std::collections::BTreeSet;
use std::ops::Range;

use super::game::Start;
use super::replay::Fault;
use super::tokens::LINE_ENDS;
use super::{Difference, Written};
use crate::solver::{Position, Triangle};

/// Marks that people use, from the likeliest to be an empty hole to the likeliest to be a peg.
const DOTS: &str = "._-·";
const RINGS: &str = "○◯⚪eE0oO";
const SOLIDS: &str = "1xX*#@pP●•⬤";
const SPACERS: &str = ",;|\\[](){}\"'`\u{feff}";
/// The smallest board's holes.
const FEWEST_MARKS: usize = 10;

struct Picture<'a> {
    span: Range<usize>,
    marks: Vec<&'a str>,
    is_flat: bool,
}

pub struct Pictures<'a> {
    found: Vec<Picture<'a>>,
    /// The text with spaces in place of the pictures, and of what is `set_aside`.
    pub rest: String,
    /// Keys to the holes, addresses and dates: their numbers are no jumps.
    pub set_aside: Vec<&'a str>,
}

/// How to read the pictures. Every mark but `empty` is a peg.
#[derive(Clone)]
pub struct Legend {
    empty: String,
    reverses_bits: bool,
    runs_backwards: bool,
}

impl<'a> Pictures<'a> {
    pub fn of(text: &'a str) -> Self {
        let rows: Vec<_> = rows(text).collect();
        let (mut found, mut at) = (Vec::new(), 0);
        let mut set_aside: Vec<_> =
            text.split_whitespace().filter(|word| is_address_or_date(word)).collect();
        while let Some(row) = rows.get(at) {
            let [spaced, packed] = [false, true].map(|packed| triangle(&rows[at..], packed));
            let marks = if packed.len() > spaced.len() { packed } else { spaced };
            let Some(last) = marks.last().filter(|_| marks.len() >= FEWEST_MARKS) else {
                found.extend(flat(row).into_iter().map(|marks| Picture::new(text, marks, true)));
                at += 1;
                continue;
            };
            at += rows[at..].iter().take_while(|row| row.as_ptr() <= last.as_ptr()).count();
            let picture = Picture::new(text, marks, false);
            if picture.is_key() { set_aside.push(&text[picture.span]) } else { found.push(picture) }
        }

        let mut rest = text.to_owned();
        let marks = found.iter().flat_map(|picture| &picture.marks);
        for part in marks.chain(&set_aside) {
            let blank =
                |byte| if LINE_ENDS.contains(&char::from(byte)) { char::from(byte) } else { ' ' };
            rest.replace_range(span_in(text, part), &part.bytes().map(blank).collect::<String>());
        }
        Self { found, rest, set_aside }
    }

    /// Whether a picture fits no board, or a row of its marks belongs to no picture.
    pub fn is_misshapen(&self) -> bool {
        let Some(first) = self.found.first() else { return false };
        let is_packed = first.span.len() < 2 * first.marks.len();
        self.found.iter().any(|picture| picture.triangle().is_none())
            || !first.is_flat
                && rows(&self.rest).any(|row| {
                    (3..FEWEST_MARKS).contains(&cells(row, is_packed).count())
                        && cells(row, is_packed).all(|cell| first.marks.contains(&cell))
                })
    }

    /// The ways to read the pictures, the likeliest first, and the start that each gives.
    pub fn legends(&self) -> Vec<(Legend, Start)> {
        let Some(first) = self.found.first() else { return Vec::new() };
        let count = |mark: &str| first.marks.iter().filter(|&&other| other == mark).count();
        let is_bits = first.is_flat && count("0") + count("1") == first.marks.len();
        let mut marks = if is_bits { vec!["0", "1"] } else { Vec::from_iter(kinds(&first.marks)) };
        marks.sort_by_key(|mark| (solidity(mark), count(mark)));
        marks.resize(2, "");
        let is_dot = DOTS.contains(marks[0]);
        // Nobody sets a puzzle with one peg.
        if !is_bits && !is_dot && count(marks[0]) + 1 >= first.marks.len() {
            marks.swap(0, 1);
        }

        let swapped = (!is_dot).then_some(Difference::SwappedMarks);
        let mut ways = vec![(marks[0], false, false, None), (marks[1], false, false, swapped)];
        if is_bits {
            ways.insert(1, (marks[0], true, false, Some(Difference::ReversedBits)));
        }
        // A game that is printed last picture first is another game with the marks swapped.
        ways.push((marks[0], false, true, Some(Difference::SwappedMarks)));
        let start =
            |(index, (empty, reverses_bits, runs_backwards, difference)): (_, (&str, _, _, _))| {
                let legend = Legend { empty: empty.to_owned(), reverses_bits, runs_backwards };
                let (position, _) = *self.positions(&legend).first()?;
                let needs_whole_game = index > 0 && (is_bits || is_dot || runs_backwards);
                Some((legend, Start { position, needs_whole_game, difference }))
            };
        ways.into_iter().enumerate().filter_map(start).collect()
    }

    /// The jump that leads to each picture from the one before.
    pub fn steps(&self, legend: &Legend) -> Vec<Written> {
        let positions = self.positions(legend);
        let pairs = positions.iter().zip(positions.iter().skip(1));
        // Many more pegs begin another game.
        let pairs = pairs.filter(|((a, _), (b, _))| a != b && b.peg_count() <= a.peg_count() + 2);
        let step =
            |((before, _), (after, span)): (&(Position, _), &(Position, &Range<usize>))| Written {
                jump: before
                    .jumps()
                    .find(|&jump| before.play(jump) == Ok(*after))
                    .ok_or(Fault::NotNext),
                span: (*span).clone(),
                tokens: 0..0,
                is_linked: true,
                is_aside: false,
            };
        pairs.map(step).collect()
    }

    fn positions(&self, legend: &Legend) -> Vec<(Position, &Range<usize>)> {
        let all = self.found.iter().filter_map(|it| Some((it.position(legend)?, &it.span)));
        if legend.runs_backwards { all.rev().collect() } else { all.collect() }
    }
}

impl<'a> Picture<'a> {
    fn new(text: &str, marks: Vec<&'a str>, is_flat: bool) -> Self {
        let span = span_in(text, marks[0]).start..span_in(text, marks[marks.len() - 1]).end;
        Self { span, marks, is_flat }
    }

    fn triangle(&self) -> Option<Triangle> {
        let mut all = (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new);
        all.find(|triangle| triangle.holes().len() == self.marks.len())
    }

    fn position(&self, legend: &Legend) -> Option<Position> {
        let (triangle, mut marks) = (self.triangle()?, self.marks.clone());
        if legend.reverses_bits {
            marks.reverse();
        }
        let pegs = triangle.holes().zip(marks).filter(|(_, mark)| *mark != legend.empty);
        Some(pegs.map(|(hole, _)| hole).fold(Position::empty(triangle), Position::with))
    }

    /// Whether its marks count up, as `1 2 3…` or `A B C…`.
    fn is_key(&self) -> bool {
        let value = |mark: &str| mark.parse().or_else(|_| u16::from_str_radix(mark, 36)).ok();
        self.marks
            .windows(2)
            .all(|pair| value(pair[0]).is_some_and(|it| value(pair[1]) == it.checked_add(1)))
    }
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    let rows = text.split(['\n', '\r', '/', ':']).map(|row| row.trim_start_matches(['>', ' ']));
    rows.filter(|row| cells(row, false).next().is_some())
}

/// The words of a row, or if it is `packed` their characters.
fn cells(row: &str, packed: bool) -> impl Iterator<Item = &str> + Clone {
    let words = row.split(|c: char| c.is_whitespace() || SPACERS.contains(c));
    words.flat_map(move |word| word.split_inclusive(move |_| packed))
}

/// The marks in as many of the first rows as have 1, 2, 3… of them.
fn triangle<'a>(rows: &[&'a str], packed: bool) -> Vec<&'a str> {
    let (mut marks, mut has_captions) = (Vec::new(), false);
    for (row, width) in rows.iter().zip(1..=usize::from(Triangle::MAX_SIDE)) {
        let mut words = cells(row, false);
        let new: Vec<_> = match packed {
            true => words
                .next()
                .into_iter()
                .flat_map(|word| cells(word, true))
                .take(width + 1)
                .collect(),
            false => words.by_ref().take(width).collect(),
        };
        let all = [&marks[..], &new].concat();
        let fits = match words.clone().next() {
            // A list of jumps has rows too, but more than two kinds of marks, or more numbers.
            Some(caption) => {
                has_captions = true;
                kinds(&all).len() <= 2
                    && words.any(|word| !all.contains(&word))
                    && (width > 1 || caption.parse::<u8>().is_err())
            }
            // Each peg may have a label of its own.
            None => {
                let is_label =
                    |mark: &&str| mark.chars().count() == 1 || mark.parse::<u8>().is_ok();
                let belongs = width <= 3
                    || kinds(&marks).len() > 2
                    || new.iter().any(|it| marks.contains(it));
                kinds(&all).len() <= 2
                    || !packed && !has_captions && belongs && all.iter().all(is_label)
            }
        };
        if new.len() != width || !fits {
            break;
        }
        marks = all;
    }
    marks
}

/// The positions that are all on one row: the whole of it in the usual marks, or words of bits.
fn flat(row: &str) -> Vec<Vec<&str>> {
    let is_usual = |mark| [DOTS, RINGS, SOLIDS].iter().any(|usual| usual.contains(mark));
    let words = row.split(|c: char| !c.is_ascii_digit());
    let bits = words.filter(|word| word.len() >= FEWEST_MARKS && word.bytes().all(|it| it <= b'1'));
    let mut found: Vec<Vec<_>> = bits.map(|word| cells(word, true).collect()).collect();
    if found.is_empty() && cells(row, true).all(is_usual) {
        let marks: Vec<_> = cells(row, true).collect();
        // One mark throughout is a rule under a title.
        found.extend((marks.len() >= FEWEST_MARKS && kinds(&marks).len() == 2).then_some(marks));
    }
    found
}

fn kinds<'a>(marks: &[&'a str]) -> BTreeSet<&'a str> {
    marks.iter().copied().collect()
}

fn solidity(mark: &str) -> usize {
    [DOTS, RINGS].concat().find(mark).unwrap_or(usize::MAX - usize::from(!SOLIDS.contains(mark)))
}

fn is_address_or_date(word: &str) -> bool {
    let parts: Vec<_> = word.trim_matches(|c: char| !c.is_ascii_digit()).splitn(4, '-').collect();
    let is_year = |part: &str| part.len() == 4 && part.parse::<u16>().is_ok();
    word.contains("://") || matches!(parts[..], [first, _, last] if is_year(first) || is_year(last))
}

/// Where `part`, a slice of `text`, lies in it.
fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
