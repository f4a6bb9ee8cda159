//! Positions as text: a 0 or 1 for each hole, or a drawing.

use crate::solver::{Hole, Position, Triangle};

const PEG_MARKS: &str = "1xX*#@pP●•⬤";
const EMPTY_MARKS: &str = "0._-eE○◯·";
/// A peg among dots, but a hole among crosses.
const RING_MARKS: &str = "oO";
const SPACERS: &str = ",;|\\[](){}\"'`>\u{feff}";

/// The smallest board's holes: fewer marks than this are not a position.
const FEWEST_MARKS: usize = 10;

pub fn write_bits(position: Position) -> String {
    let holes = position.triangle().holes();
    holes.map(|hole| if position.has_peg(hole) { '1' } else { '0' }).collect()
}

pub fn read_bits(triangle: Triangle, bits: &str) -> Option<Position> {
    let marks: Vec<char> = bits.chars().collect();
    from_marks(triangle, &marks).filter(|position| write_bits(*position) == bits)
}

/// The empty hole, if there is just one.
pub fn sole_vacancy(position: Position) -> Option<Hole> {
    let mut holes = position.triangle().holes();
    let just_one = position.peg_count() + 1 == holes.len();
    just_one.then(|| holes.find(|&hole| !position.has_peg(hole)))?
}

/// A mark for each hole, if there are as many marks as holes.
pub(super) fn from_marks(triangle: Triangle, marks: &[char]) -> Option<Position> {
    let rings_are_pegs = !marks.iter().any(|&mark| PEG_MARKS.contains(mark));
    let mut position = Position::empty(triangle);
    for (hole, &mark) in triangle.holes().zip(marks) {
        if PEG_MARKS.contains(mark) || rings_are_pegs && RING_MARKS.contains(mark) {
            position = position.with(hole);
        }
    }
    (marks.len() == triangle.holes().len()).then_some(position)
}

/// Takes the first position out of `text`, and gives its marks and the text that is left.
pub(super) fn extract(text: &str) -> Option<(Vec<char>, String)> {
    let mut words = text.split(|c: char| !c.is_ascii_digit());
    if let Some(bits) = words.find(|word| is_bit_string(word)) {
        return Some((bits.chars().collect(), text.replacen(bits, "\n", 1)));
    }

    let mut lines: Vec<&str> = text.split(['\n', '\r', '/', ':']).collect();
    lines.retain(|line| marks_in(line).is_none_or(|marks| !marks.is_empty()));
    (0..lines.len()).find_map(|first| {
        let (marks, rows) = drawing(&lines[first..])?;
        Some((marks, [&lines[..first], &lines[first + rows..]].concat().join("\n")))
    })
}

fn is_bit_string(word: &str) -> bool {
    word.len() >= FEWEST_MARKS && word.bytes().all(|digit| digit <= b'1')
}

/// The marks at the head of `lines`, all on one or in rows of 1, 2, 3…, and the lines they take.
fn drawing(lines: &[&str]) -> Option<(Vec<char>, usize)> {
    let mut marks = marks_in(lines.first()?)?;
    let mut rows = 1;
    if marks.len() == 1 {
        while let Some(row) = lines.get(rows).and_then(|line| marks_in(line)) {
            if row.len() != rows + 1 {
                break;
            }
            marks.extend(row);
            rows += 1;
        }
    } else if marks.iter().all(|&mark| mark == marks[0] && !mark.is_ascii_digit()) {
        // A rule under a title.
        return None;
    }
    (marks.len() >= FEWEST_MARKS).then_some((marks, rows))
}

/// The line's marks, if it has nothing else.
fn marks_in(line: &str) -> Option<Vec<char>> {
    let is_mark = |c: char| [PEG_MARKS, EMPTY_MARKS, RING_MARKS].iter().any(|set| set.contains(c));
    let visible = line.chars().filter(|&c| !c.is_whitespace() && !SPACERS.contains(c));
    visible.map(|c| is_mark(c).then_some(c)).collect()
}
