use std::fmt;
use std::sync::OnceLock;

use super::hole::holes_above;
use super::{Hole, Jump, ParseJumpError};

/// A board with 4 to 7 holes along each side.
///
/// ```
/// use peg_triangle::solver::Triangle;
///
/// assert_eq!(Triangle::new(6).unwrap().holes().len(), 21);
/// assert_eq!(Triangle::new(8), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Triangle {
    side: u8,
}

/// The six ways to step to a neighbour, as (rows, places), in reading order.
const DIRECTIONS: [(i8, i8); 6] = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)];

impl Triangle {
    /// The 15-hole board.
    pub const CLASSIC: Self = Self { side: 5 };

    pub(crate) const MIN_SIDE: u8 = 4;
    pub(crate) const MAX_SIDE: u8 = 7;
    pub(crate) const LARGEST: Self = Self { side: Self::MAX_SIDE };

    /// The board with `side` holes along an edge, if that is 4 to 7.
    pub fn new(side: u8) -> Option<Self> {
        (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side).then_some(Self { side })
    }

    /// Every board, from the smallest.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::MIN_SIDE..=Self::MAX_SIDE).map(|side| Self { side })
    }

    /// The number of holes along an edge.
    pub const fn side(self) -> u8 {
        self.side
    }

    /// Every hole, in reading order.
    pub fn holes(self) -> impl ExactSizeIterator<Item = Hole> + Clone {
        (0..holes_above(self.side)).map(Hole)
    }

    /// The hole with this number, from 1, if the board has it.
    pub fn hole(self, number: u8) -> Option<Hole> {
        self.holes().nth(usize::from(number).checked_sub(1)?)
    }

    /// The jump between two holes, if they are two apart in a line.
    ///
    /// ```
    /// use peg_triangle::solver::Triangle;
    ///
    /// let hole = |number| Triangle::CLASSIC.hole(number).unwrap();
    /// assert_eq!(Triangle::CLASSIC.jump(hole(4), hole(1)).unwrap().over(), hole(2));
    /// assert_eq!(Triangle::CLASSIC.jump(hole(5), hole(1)), None);
    /// ```
    pub fn jump(self, from: Hole, to: Hole) -> Option<Jump> {
        let mut jumps = self.jumps().iter().copied();
        jumps.find(|jump| jump.from == from && jump.to == to)
    }

    /// Reads a jump as it is displayed. Whether it is legal is for a position to say.
    ///
    /// ```
    /// use peg_triangle::solver::{ParseJumpError, Triangle};
    ///
    /// assert_eq!(Triangle::CLASSIC.parse_jump("4-1")?.over().number(), 2);
    /// assert_eq!(Triangle::CLASSIC.parse_jump("7-16"), Err(ParseJumpError::NoSuchHole(16)));
    /// # Ok::<(), ParseJumpError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why the text isn't a jump on this board.
    pub fn parse_jump(self, text: &str) -> Result<Jump, ParseJumpError> {
        let hole = |number: &str| {
            let number = number.parse().map_err(|_| ParseJumpError::Syntax)?;
            self.hole(number).ok_or(ParseJumpError::NoSuchHole(number))
        };
        let (from, to) = text.split_once('-').ok_or(ParseJumpError::Syntax)?;
        self.jump(hole(from)?, hole(to)?).ok_or(ParseJumpError::NotInLine)
    }

    /// The hole at `place` in `row`, both from 0.
    pub(crate) fn hole_at(self, row: u8, place: u8) -> Option<Hole> {
        (row < self.side && place <= row).then(|| Hole(holes_above(row) + place))
    }

    /// Every jump that fits the board, in order: 36 on the classic one.
    pub fn jumps(self) -> &'static [Jump] {
        const SIDES: usize = Triangle::MAX_SIDE as usize + 1;
        static BY_SIDE: [OnceLock<Vec<Jump>>; SIDES] = [const { OnceLock::new() }; SIDES];
        BY_SIDE[usize::from(self.side)].get_or_init(|| {
            let mut jumps = Vec::new();
            for from in self.holes() {
                jumps.extend(DIRECTIONS.iter().filter_map(|&direction| {
                    let over = self.neighbour(from, direction)?;
                    let to = self.neighbour(over, direction)?;
                    Some(Jump { from, to, over })
                }));
            }
            jumps
        })
    }

    fn neighbour(self, hole: Hole, (rows, places): (i8, i8)) -> Option<Hole> {
        self.hole_at(hole.row().checked_add_signed(rows)?, hole.place().checked_add_signed(places)?)
    }
}

/// Writes the side: `side 5`.
impl fmt::Display for Triangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("side {}", self.side))
    }
}
