//! Where things are in a drawing of the board, in SVG units. Neighbouring holes are 100 apart.

use derive_more::{Add, Display, Sub};

use crate::solver::{Hole, Triangle};

const PITCH: i32 = 100;
const ROW_HEIGHT: i32 = 87;

#[derive(Add, Clone, Copy, Debug, Default, Display, PartialEq, Sub)]
#[display("{x} {y}")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The centre of `hole`. The apex is the origin.
    pub fn of(hole: Hole) -> Self {
        let (row, place) = (i32::from(hole.row()), i32::from(hole.place()));
        Self { x: place * PITCH - row * PITCH / 2, y: row * ROW_HEIGHT }
    }

    pub fn percent(self, percent: i32) -> Self {
        Self { x: self.x * percent / 100, y: self.y * percent / 100 }
    }

    /// Turned a quarter clockwise.
    pub fn turned(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    pub fn is_within(self, distance: i32, other: Self) -> bool {
        let Self { x, y } = self - other;
        i64::from(x).pow(2) + i64::from(y).pow(2) <= i64::from(distance).pow(2)
    }

    pub fn translation(self) -> String {
        format!("translate({self})")
    }
}

/// A rectangle around all the holes.
pub struct Frame {
    pub corner: Point,
    pub size: Point,
}

impl Frame {
    pub fn new(triangle: Triangle, margin: i32) -> Self {
        let last = last_corner(triangle);
        Self {
            corner: Point { x: -last.x - margin, y: -margin },
            size: Point { x: 2 * (last.x + margin), y: last.y + 2 * margin },
        }
    }

    pub fn view_box(&self) -> String {
        format!("{} {}", self.corner, self.size)
    }
}

/// The path of the wooden triangle, with corners rounded to a radius of 44.
pub fn outline(triangle: Triangle) -> String {
    let Point { x, y } = last_corner(triangle) + Point { x: 42, y: 24 };
    let (side, arc) = (y - 22, "a44 44 0 0 1");
    format!("M-38-70{arc} 76 0L{} {side}{arc}-38 66H-{x}{arc}-38-66z", x + 38)
}

fn last_corner(triangle: Triangle) -> Point {
    triangle.holes().last().map(Point::of).unwrap_or_default()
}
