//! Phrases that many sentences share.

use std::cmp::Ordering;
use std::fmt;

use crate::analysis::Aim;
use crate::analysis::taught::Part;
use crate::game::{Date, Notice};
use crate::notation::{Notation, in_words};
use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

/// The words under the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub title: Option<String>,
    pub text: String,
    /// A challenge that the game has met.
    pub tick: Option<String>,
    /// What only a screen reader is told, as others can see it.
    pub unseen: String,
}

impl Status {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn titled(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..Self::plain(text) }
    }

    /// Has the screen's own words for a legal jump that it doesn't take, if that is the `notice`.
    pub(super) fn refusing(self, notice: Option<&Notice>, text: &str) -> Self {
        if notice == Some(&Notice::WrongJump) { Self { text: text.into(), ..self } } else { self }
    }

    pub(super) fn thinking() -> Self {
        Self::plain("Working it out…")
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [self.title.as_ref(), Some(&self.text), self.tick.as_ref(), Some(&self.unseen)];
        f.write_str(&sentences(parts.map(|part| part.filter(|it| !it.is_empty()).cloned())))
    }
}

/// `4 over 2 to 1`
pub fn spoken(jump: Jump, notation: Notation) -> String {
    let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| notation.hole(hole));
    format!("{from} over {over} to {to}")
}

/// `third row, left end`, which suits a board that has no numbers. The top hole has no such name.
pub fn place(hole: Hole, triangle: Triangle) -> Option<String> {
    const ORDINALS: [&str; 5] = ["second", "third", "fourth", "fifth", "sixth"];
    let ordinal = |index: u8| ORDINALS[usize::from(index) - 1];
    let (left, right) = (hole.place(), hole.row() - hole.place());
    let place = match (left, right) {
        (0, _) => "left end".to_owned(),
        (_, 0) => "right end".to_owned(),
        _ if left == right => "middle".to_owned(),
        _ if left < right => format!("{} from left", ordinal(left)),
        _ => format!("{} from right", ordinal(right)),
    };
    match hole.row() {
        0 => None,
        row if row + 1 == triangle.side() => Some(format!("bottom row, {place}")),
        row => Some(format!("{} row, {place}", ordinal(row))),
    }
}

/// `Third row, left end: jump up and right.`
pub fn directions(jump: Jump, triangle: Triangle) -> String {
    let (from, to) = (jump.from(), jump.to());
    let peg = place(from, triangle).unwrap_or("top peg".to_owned());
    let upright = match to.row().cmp(&from.row()) {
        Ordering::Less => "up and ",
        Ordering::Equal => "",
        Ordering::Greater => "down and ",
    };
    let is_leftward = 2 * to.place() + from.row() < 2 * from.place() + to.row();
    format!("{}: jump {upright}{}.", capitalised(&peg), if is_leftward { "left" } else { "right" })
}

/// `the bend`
pub fn part(part: Part) -> &'static str {
    match part {
        Part::Bend => "the bend",
        Part::Pinches | Part::InnerPinches => "the pinches",
        Part::Sweep => "the sweep",
        Part::Climb => "the climb",
        Part::Spiral => "the spiral",
        Part::Shuttle => "the shuttle",
    }
}

/// `21 holes`
pub fn board(triangle: Triangle) -> String {
    format!("{} holes", triangle.holes().len())
}

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// `December 2026`
pub fn month(date: Date) -> String {
    #[rustfmt::skip]
    const MONTHS: [&str; 12] = [
        "January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December",
    ];
    format!("{} {}", MONTHS[date.month() as usize - 1], date.year())
}

/// `26 December 2026`
pub fn date(date: Date) -> String {
    format!("{} {}", date.day(), month(date))
}

/// `two pegs`
pub fn pegs(count: usize) -> String {
    in_words(count as u64, "peg")
}

/// `Two pegs are left.`
pub fn pegs_left(count: usize) -> String {
    format!("{} {} left.", capitalised(&pegs(count)), if count == 1 { "is" } else { "are" })
}

/// `in hole 1` or `anywhere`
pub fn goal(goal: Goal, notation: Notation) -> String {
    match goal {
        Goal::Hole(hole) => format!("in hole {}", notation.hole(hole)),
        Goal::Anywhere => "anywhere".to_owned(),
    }
}

/// `Hole 1 empty` or `21 holes, 12 pegs`
pub fn start(start: Position, notation: Notation) -> String {
    let pegs = match start.sole_vacancy() {
        Some(hole) => format!("hole {} empty", notation.hole(hole)),
        None => pegs(start.peg_count()),
    };
    match start.triangle() {
        Triangle::CLASSIC => capitalised(&pegs),
        other => format!("{}, {pegs}", board(other)),
    }
}

/// `Hole 1 empty, last peg in hole 1`
pub fn problem(problem: Problem, notation: Notation) -> String {
    format!("{}, last peg {}", start(problem.start, notation), goal(problem.goal, notation))
}

/// `Leave one peg, in hole 1.`
pub fn instruction(problem: Problem, aim: Aim, notation: Notation) -> String {
    match aim {
        Aim::Goal => format!("Leave one peg, {}.", goal(problem.goal, notation)),
        Aim::Strand(count) => format!("Get stuck with exactly {} left.", pegs(count)),
        Aim::Moves(most) => format!("Leave one peg in {most} moves. {WHAT_A_MOVE_IS}"),
    }
}

/// For a game that can't get down to one peg.
pub fn beyond_winning(fewest: usize) -> String {
    format!("This can’t be won. At best it leaves {}.", pegs(fewest))
}

pub const WHAT_A_MOVE_IS: &str = "Jumps in a row by one peg count as one move.";
pub const UNREADABLE: &str = "The browser couldn’t read that file. Choose it again.";

/// `4, 6 and 13`
pub fn list(items: &[String], conjunction: &str) -> String {
    let [rest @ .., last] = items else { return String::new() };
    if rest.is_empty() { last.clone() } else { format!("{} {conjunction} {last}", rest.join(", ")) }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The sentences that there are, one after another.
pub fn sentences(sentences: impl Into<Vec<Option<String>>>) -> String {
    join_some(sentences.into(), " ")
}

pub fn join_some(parts: Vec<Option<String>>, between: &str) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(between)
}

/// With a true minus sign.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}
