//! Takes the pictures out of a text, and works out which mark is a peg and what was played.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use super::shapes::{self, MARKS, Marks, cells, count, kinds, rows};
use super::tokens::{LINE_ENDS, blanked, has_number, span_in};
use super::{Difference, Fault, ReadError, Written};
use crate::notation::{Convention, Naming, Notation};
use crate::solver::Position;

const DOTS: &str = "._-·";
const HOLLOW: [&str; 3] = ["○", "◯", "⚪"];
const FILLED: [&str; 8] = ["1", "*", "●", "•", "⬤", "⚫", "True", "true"];

pub struct Pictures<'a> {
    text: &'a str,
    found: Vec<Marks<'a>>,
    pub first: Option<&'a str>,
    /// Keys to the holes, rulers, addresses and dates: their numbers are no jumps.
    pub set_aside: Vec<&'a str>,
    /// The text with spaces in place of all these.
    pub rest: String,
}

/// A picture's position, if it fits a board, and its place in the text.
type Drawn = (Option<Position>, Range<usize>);

/// How to read the pictures. Every mark but `empty` is a peg.
pub struct Legend {
    empty: String,
    pub start: Start,
    pub convention: Convention,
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
        let (keys, found): (Vec<_>, _) = shapes::find(text).into_iter().partition(is_key);
        set_aside.extend(keys.iter().map(|key| &text[span(text, key)]));
        set_aside.extend(rows(text).filter(is_ruler));
        let rest =
            blanked(text, found.iter().flatten().chain(&set_aside).map(|it| span_in(text, it)));
        let first = found.first().map(|marks| &text[span(text, marks)]);
        Self { text, found, first, set_aside, rest }
    }

    /// Whether a picture fits no board, or a row of its marks belongs to no picture.
    pub fn is_misshapen(&self) -> bool {
        let Some(first) = self.found.first() else { return false };
        let packed = span(self.text, first).len() < 2 * first.concat().len() - 1;
        let is_row = |row: &&str| cells(row, packed).all(|cell| first.contains(&cell));
        self.found.iter().any(|marks| position(marks, "", None).is_none())
            || rows(&self.rest).filter(is_row).any(|it| (3..9).contains(&cells(it, packed).count()))
    }

    /// What is wrong with the pictures of a text that can't be read, if they seem to be the cause.
    pub fn fault(&self) -> Option<ReadError> {
        let [all, stray] = [self.text, &self.rest].map(|text| {
            let lines = text.split(LINE_ENDS).map(|line| Vec::from_iter(cells(line, false)));
            Vec::from_iter(lines.filter(|row| row.iter().all(|it| MARKS.contains(it))))
        });
        let tapers = |rows: &[Marks]| (2..=3).all(|width| rows.iter().any(|it| it.len() == width));
        let is_blank = kinds(&all.concat()).len() == 1 && !stray.concat().is_empty();
        let fault = if is_blank { ReadError::BlankHoles } else { ReadError::MisshapenPicture };
        tapers(if is_blank { &all } else { &stray }).then_some(fault)
    }

    /// The ways to read the pictures, the likeliest first. Any game is a game with its marks
    /// swapped too, if it is read from the other end, so play can't choose between those two.
    pub fn legends(&self, chosen: Notation) -> Vec<Legend> {
        let Some(first) = self.found.first() else { return Vec::new() };
        let is_flat = self.first.is_some_and(|drawn| !drawn.contains(LINE_ENDS));
        let is_bits = is_flat && first.iter().all(|&mark| mark == "0" || mark == "1");
        let both = self.found[..self.found.len().min(2)].concat();
        let mut marks = if is_bits { vec!["0", "1"] } else { Vec::from_iter(kinds(&both)) };
        let place = |mark| MARKS.find(mark).or(MARKS.find('?'));
        marks.sort_by_key(|&mark| (fullness(mark), place(mark), count(first, mark)));
        let has_names = marks.len() > 3;
        if has_names {
            // Where pegs have names, the empty hole's mark is the one that is least like a name.
            let is_symbol = |mark: &str| !mark.contains(char::is_alphanumeric);
            marks.sort_by_key(|&it| Reverse((count(&both, it), is_symbol(it), !has_number(it))));
        }
        marks.resize(2, "");
        let is_usual = has_names || fullness(marks[0]) != fullness(marks[1]);
        let is_plain = is_bits || DOTS.contains(marks[0]);
        let trend = self.trend(marks[0]);
        // Nobody sets a puzzle with one peg.
        let has_one_peg = !is_plain && count(first, marks[0]) + 1 >= first.len();
        if trend.is_gt() && !is_usual || trend.is_eq() && has_one_peg {
            marks.swap(0, 1);
        }
        let legend = |empty: &str, difference: Option<Difference>| {
            let is_last_first = self.trend(empty).is_gt();
            let position = self.positions(empty, difference, is_last_first)[0].0?;
            let is_point_down = !first.is_sorted_by_key(|mark| mark.as_ptr());
            let naming =
                Naming::Pictures { empty_mark: empty.parse().ok(), is_point_down, is_last_first };
            let is_far_fetched = is_plain && difference.is_some();
            let (empty, start) = (empty.to_owned(), Start { position, difference, is_far_fetched });
            Some(Legend { empty, start, convention: Convention::new(naming, chosen) })
        };
        let reversed = legend(marks[0], Some(Difference::ReversedBits)).filter(|_| is_bits);
        let swapped = legend(marks[1], Some(Difference::SwappedMarks));
        let swapped = swapped.filter(|_| !(is_usual && trend.is_lt()));
        [legend(marks[0], None), reversed, swapped].into_iter().flatten().collect()
    }

    /// Whether the pegs mostly grow fewer from one picture to the next, or more.
    fn trend(&self, empty: &str) -> Ordering {
        let change = |pair: &[Marks]| count(&pair[0], empty).cmp(&count(&pair[1], empty)) as isize;
        self.found.windows(2).map(change).sum::<isize>().cmp(&0)
    }

    /// In playing order. The pictures of a game that is printed last first share its whole span.
    fn positions(&self, empty: &str, how: Option<Difference>, is_last_first: bool) -> Vec<Drawn> {
        let read = |marks: &Marks| (position(marks, empty, how), span(self.text, marks));
        let mut all = Vec::from_iter(self.found.iter().map(read));
        let pegs = |position: Option<Position>| position.map(Position::peg_count);
        for game in all.chunk_by_mut(|a, b| is_last_first && pegs(a.0) <= pegs(b.0)) {
            let whole = game[0].1.start..game[game.len() - 1].1.end;
            game.reverse();
            game.iter_mut().for_each(|(_, span)| *span = whole.clone());
        }
        all
    }

    /// The jump that leads to each picture from the one before.
    pub fn steps(&self, Legend { empty, start, convention }: &Legend) -> Vec<Written> {
        let positions = self.positions(empty, start.difference, convention.is_last_first());
        let begins_game = |position: Position| position.peg_count() >= start.position.peg_count();
        let steps = positions.windows(2).filter_map(|pair| {
            let (before, after) = (pair[0].0?, pair[1].0?);
            let jump = before.jump_to(after).ok_or(Fault::NotNext);
            let opens = begins_game(before).then_some(before);
            let span = pair[usize::from(opens.is_none())].1.start..pair[1].1.end;
            let is_restart = after == start.position || begins_game(after) && opens.is_none();
            (after != before && !is_restart).then(|| Written { opens, ..Written::new(jump, span) })
        });
        steps.collect()
    }
}

/// Less for a mark that is usually an empty hole, and greater for one that is usually a peg.
fn fullness(mark: &str) -> Ordering {
    FILLED.contains(&mark).cmp(&(DOTS.contains(mark) || HOLLOW.contains(&mark)))
}

fn position(marks: &[&str], empty: &str, difference: Option<Difference>) -> Option<Position> {
    let bits = marks.iter().map(|&mark| if mark == empty { '0' } else { '1' });
    let is_reversed = difference == Some(Difference::ReversedBits);
    if is_reversed { String::from_iter(bits.rev()) } else { String::from_iter(bits) }.parse().ok()
}

/// Whether these are `1 2 3…` or `A B C…`.
fn counts_up<'a>(marks: impl Iterator<Item = &'a str>) -> bool {
    let values = marks.map(|mark| mark.parse().or_else(|_| u8::from_str_radix(mark, 36)).ok());
    values.is_sorted_by(|a, b| a.is_some_and(|a| *b == Some(a.saturating_add(1))))
}

/// A key to the holes counts up from the point, or else from the top of the page.
fn is_key(marks: &Marks) -> bool {
    let mut as_printed = marks.clone();
    as_printed.sort_by_key(|mark| mark.as_ptr());
    counts_up(marks.iter().copied()) || counts_up(as_printed.into_iter())
}

fn is_ruler(row: &&str) -> bool {
    let mut numbers = cells(row, false);
    matches!(numbers.next(), Some("0" | "1")) && counts_up(cells(row, false)) && numbers.count() > 2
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
