use std::str::FromStr;
use std::{error, fmt};

use super::bits::Bits;
use super::hole::holes_above;
use super::{Hole, IllegalJump, Jump, ReplayError, Triangle};

/// Which holes of a triangle hold a peg.
///
/// ```
/// use peg_triangle::solver::{Position, Triangle};
///
/// let start = Position::full(Triangle::CLASSIC).without(Triangle::CLASSIC.hole(1).unwrap());
/// assert_eq!(start.jumps().count(), 2);
///
/// let jump = start.jumps().next().unwrap();
/// assert_eq!(start.play(jump)?.peg_count(), 13);
/// # Ok::<(), peg_triangle::solver::IllegalJump>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    triangle: Triangle,
    bits: u32,
}

impl Position {
    /// The board with no pegs.
    pub const fn empty(triangle: Triangle) -> Self {
        Self { triangle, bits: 0 }
    }

    /// The board with a peg in every hole.
    pub const fn full(triangle: Triangle) -> Self {
        Self::from_bits(triangle, u32::MAX)
    }

    /// This position with a peg in `hole`, or unchanged if the board has no such hole.
    #[must_use]
    pub fn with(self, hole: Hole) -> Self {
        Self::from_bits(self.triangle, self.bits | hole.bit())
    }

    /// This position with `hole` empty.
    #[must_use]
    pub const fn without(self, hole: Hole) -> Self {
        let bits = self.bits & !hole.bit();
        Self { bits, ..self }
    }

    /// The board that the pegs stand on.
    pub const fn triangle(self) -> Triangle {
        self.triangle
    }

    /// Whether `hole` holds a peg.
    pub const fn has_peg(self, hole: Hole) -> bool {
        self.bits & hole.bit() != 0
    }

    /// The holes that hold a peg, in reading order.
    pub fn pegs(self) -> impl Iterator<Item = Hole> {
        Bits(self.bits.into()).map(|index| Hole(index as u8))
    }

    /// The number of pegs.
    pub const fn peg_count(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// The legal jumps, in order.
    pub fn jumps(self) -> impl Iterator<Item = Jump> {
        let all = self.triangle.jumps().iter().copied();
        all.filter(move |jump| self.bits & jump.bits() == jump.bits() ^ jump.to.bit())
    }

    /// Whether no peg can jump.
    pub fn is_stuck(self) -> bool {
        self.jumps().next().is_none()
    }

    /// The position after `jump`.
    ///
    /// # Errors
    ///
    /// The rule that the jump breaks.
    pub fn play(self, jump: Jump) -> Result<Self, IllegalJump> {
        if jump.bits() & !Self::full(self.triangle).bits != 0 {
            Err(IllegalJump::OffBoard)
        } else if !self.has_peg(jump.from) {
            Err(IllegalJump::NoPeg)
        } else if !self.has_peg(jump.over) {
            Err(IllegalJump::NothingToTake)
        } else if self.has_peg(jump.to) {
            Err(IllegalJump::Occupied)
        } else {
            Ok(self.toggled(jump))
        }
    }

    /// The position after all of `jumps`.
    ///
    /// ```
    /// use peg_triangle::solver::{Problem, Triangle};
    ///
    /// let jump = Triangle::CLASSIC.parse_jump("4-1")?;
    /// let start = Problem::CLASSIC.start;
    /// assert_eq!(start.replay(&[jump])?, "101011111111111".parse()?);
    ///
    /// let error = start.replay(&[jump, jump]).unwrap_err();
    /// assert_eq!(error.to_string(), "jump 2, 4-1, starts from an empty hole");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first jump that can't be played.
    pub fn replay(self, jumps: &[Jump]) -> Result<Self, ReplayError> {
        jumps.iter().enumerate().try_fold(self, |position, (index, &jump)| {
            position.play(jump).map_err(|reason| ReplayError { index, jump, reason })
        })
    }

    /// The pegs as bits, with hole 1 lowest.
    pub(crate) const fn bits(self) -> u32 {
        self.bits
    }

    /// The position with these pegs, less any that are off the board.
    pub(crate) const fn from_bits(triangle: Triangle, bits: u32) -> Self {
        Self { triangle, bits: bits & ((1 << holes_above(triangle.side())) - 1) }
    }

    /// Plays a jump that is known to be legal, or takes back one just played.
    pub(crate) const fn toggled(self, jump: Jump) -> Self {
        let bits = self.bits ^ jump.bits();
        Self { bits, ..self }
    }

    /// Pegs for holes and holes for pegs. A game played backwards is a game of complements.
    pub(crate) const fn complement(self) -> Self {
        Self::from_bits(self.triangle, !self.bits)
    }

    /// The empty hole, if there is just one.
    pub(crate) fn sole_vacancy(self) -> Option<Hole> {
        let vacancies = self.complement();
        vacancies.pegs().next().filter(|_| vacancies.peg_count() == 1)
    }
}

/// Writes a digit for each hole in reading order, 1 for a peg: `011111111111111`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |hole| if self.has_peg(hole) { '1' } else { '0' };
        f.pad(&self.triangle.holes().map(digit).collect::<String>())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Reads a position as it is displayed. The number of digits gives the side.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(other) = text.chars().find(|digit| !matches!(digit, '0' | '1')) {
            return Err(ParsePositionError::Character(other));
        }
        let triangle = Triangle::all()
            .find(|triangle| triangle.holes().len() == text.len())
            .ok_or(ParsePositionError::Length(text.len()))?;
        let pegs = triangle.holes().filter(|hole| text.as_bytes()[hole.index()] == b'1');
        Ok(pegs.fold(Self::empty(triangle), Self::with))
    }
}

/// Why a text isn't a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// This character is neither `0` nor `1`.
    Character(char),
    /// No board has this many holes.
    Length(usize),
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(other) => write!(f, "a position has only 0 and 1, not '{other}'"),
            Self::Length(holes) => write!(f, "a board has 10, 15, 21 or 28 holes, not {holes}"),
        }
    }
}

impl error::Error for ParsePositionError {}
