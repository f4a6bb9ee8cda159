//! Finds the shapes that positions are drawn in: rows of 1, 2, 3… marks, or all on one line.

use std::collections::BTreeSet;

use crate::solver::Triangle;

/// The usual marks, from the likeliest to be an empty hole to the likeliest to be a peg.
pub const MARKS: &str = "._-·○◯⚪eE0oO?xX*#@pP1●•⬤";
const SPACERS: &str = ",;|\\[](){}\"'`\u{feff}";
const MIN_SIDE: usize = Triangle::MIN_SIDE as usize;
const MAX_SIDE: usize = Triangle::MAX_SIDE as usize;
/// The smallest board's holes.
const FEWEST_MARKS: usize = 10;

/// The marks of one picture, in the order of the holes.
pub type Marks<'a> = Vec<&'a str>;

pub fn find(text: &str) -> Vec<Marks<'_>> {
    let (rows, mut found) = (Vec::from_iter(rows(text)), Vec::new());
    let mut rest = &rows[..];
    while let Some(row) = rest.first() {
        // A file may have millions of rows that are too short for a picture.
        let has_room = rest.iter().take(MIN_SIDE).any(|row| row.len() >= MIN_SIDE);
        let shape = has_room.then(|| strip(rest).or_else(|| alone(rest))).flatten();
        let (height, pictures) = shape.unwrap_or_else(|| (1, flat(row)));
        found.extend(pictures);
        rest = &rest[height..];
    }
    found
}

pub fn rows(text: &str) -> impl Iterator<Item = &str> {
    let rows = text.split(['\n', '\r', '/', ':']).map(|row| row.trim_start_matches(['>', ' ']));
    rows.filter(|row| cells(row, false).next().is_some())
}

/// The words of a row, or if it is `packed` their characters.
pub fn cells(row: &str, packed: bool) -> impl Iterator<Item = &str> {
    let words = row.split(|c: char| c.is_whitespace() || SPACERS.contains(c));
    words.flat_map(move |word| word.split_inclusive(move |_| packed))
}

/// The height and the marks of one picture, with its point up or down.
fn alone<'a>(rows: &[&'a str]) -> Option<(usize, Vec<Marks<'a>>)> {
    let point_down = |packed| {
        let side = cells(rows[0], packed).take(MAX_SIDE + 1).count();
        let upright = Vec::from_iter(rows.get(..side)?.iter().rev().copied());
        Some(triangle(&upright, packed)).filter(|(height, _)| *height == side)
    };
    let shapes = [false, true].map(|packed| point_down(packed).max(Some(triangle(rows, packed))));
    let (height, marks) = shapes.into_iter().flatten().max()?;
    (height >= MIN_SIDE).then(|| (height, vec![marks]))
}

/// How many of the first rows have 1, 2, 3… marks, and those marks.
fn triangle<'a>(rows: &[&'a str], packed: bool) -> (usize, Marks<'a>) {
    let (mut height, mut marks, mut has_captions) = (0, Vec::new(), false);
    for (row, width) in rows.iter().zip(1..=MAX_SIDE) {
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
    let is_label = |mark: &str| mark.len() <= 3 && mark.contains(char::is_alphanumeric);
    kinds(marks).iter().filter(|mark| !is_label(mark) || count(marks, mark) > 1).count() <= 1
}

/// Whether these are single characters, a few of which may point out the last jump.
fn are_marks(marks: &[&str]) -> bool {
    kinds(marks).len() <= 4 && marks.iter().all(|mark| mark.chars().count() == 1)
}

/// The height and the marks of pictures that stand side by side.
fn strip<'a>(rows: &[&'a str]) -> Option<(usize, Vec<Marks<'a>>)> {
    let usual = |cell: &'a str| MARKS.contains(cell).then_some(cell);
    let marks = |row| cells(row, false).map(usual).collect::<Option<Marks>>();
    let count = marks(rows[0]).map(|points| points.len()).filter(|&count| count > 1)?;
    let (mut height, mut pictures) = (0, vec![Vec::new(); count]);
    for (row, width) in rows.iter().zip(1..=MAX_SIDE) {
        let Some(row) = marks(row).filter(|row| row.len() == count * width) else { break };
        pictures.iter_mut().zip(row.chunks(width)).for_each(|(marks, more)| marks.extend(more));
        height = width;
    }
    (height >= MIN_SIDE).then_some((height, pictures))
}

/// The pictures that are all on one row: its words of bits, or a list of two usual marks.
fn flat(row: &str) -> Vec<Marks<'_>> {
    let words = row.split(|c: char| !c.is_ascii_digit());
    let bits =
        words.filter(|word| word.len() >= FEWEST_MARKS && word.bytes().all(|digit| digit <= b'1'));
    let found = Vec::from_iter(bits.map(|word| Vec::from_iter(cells(word, true))));
    let lists = row.split(['[', ']', '(', ')']).map(|list| (list, false)).chain([(row, true)]);
    let marked = lists.filter(|&(list, packed)| cells(list, packed).all(|it| MARKS.contains(it)));
    let mut drawn = marked.map(|(list, packed)| Vec::from_iter(cells(list, packed)));
    let is_picture = |marks: &Marks| marks.len() >= FEWEST_MARKS && kinds(marks).len() == 2;
    if found.is_empty() { Vec::from_iter(drawn.find(is_picture)) } else { found }
}

pub fn kinds<'a>(marks: &[&'a str]) -> BTreeSet<&'a str> {
    marks.iter().copied().collect()
}

pub fn count(marks: &[&str], mark: &str) -> usize {
    marks.iter().filter(|&&other| other == mark).count()
}
