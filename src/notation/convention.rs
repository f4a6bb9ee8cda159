//! The ways in which other people's programs name holes.

use serde::{Deserialize, Serialize};

use super::write::Notation;
use crate::solver::{Hole, Jump, Position, Triangle};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Convention {
    pub naming: Naming,
    /// Coordinates count from 0 or 1 as it does. Pictures borrow the user's.
    pub notation: Notation,
    /// The board whose long row is counted first, unless counting starts at the point.
    pub long_row_first: Option<Triangle>,
    pub is_landing_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Naming {
    Single,
    RowThenPlace,
    PlaceThenRow,
    Pictures { empty_mark: Option<char>, is_point_down: bool, is_last_first: bool },
}

impl Convention {
    pub(crate) fn new(naming: Naming, notation: Notation) -> Self {
        Self { naming, notation, long_row_first: None, is_landing_first: false }
    }

    /// How the app itself writes in `notation`.
    pub fn plain(notation: Notation) -> Self {
        Self::new(Naming::Single, notation)
    }

    /// What a text in this convention calls `hole`.
    pub fn hole_name(self, triangle: Triangle, hole: Hole) -> String {
        let long_row_first = self.long_row_first.map(|_| triangle);
        let [first, second] = Self { long_row_first, ..self }.numbers(hole);
        match self.naming {
            Naming::RowThenPlace | Naming::PlaceThenRow => format!("{first},{second}"),
            _ if long_row_first.is_some() => first.to_string(),
            _ => self.notation.hole(hole),
        }
    }

    /// A jump from one hole to another, in the order in which this convention names them.
    pub fn jump_name(self, triangle: Triangle, (from, to): (Hole, Hole)) -> String {
        let [from, to] = [from, to].map(|hole| self.hole_name(triangle, hole));
        if self.is_landing_first { format!("{to}←{from}") } else { format!("{from}-{to}") }
    }

    /// A game on one line, which reads back as the same game.
    ///
    /// The first jump tells where a single empty hole was. Any other start is written out.
    pub fn game(self, start: Position, jumps: &[Jump]) -> String {
        let names = jumps.iter().map(|it| self.jump_name(start.triangle(), (it.from(), it.to())));
        let written = match self == Self::plain(self.notation) {
            true => self.notation.jumps(jumps, ' '),
            false => Vec::from_iter(names).join(" "),
        };
        match (jumps, start.sole_vacancy()) {
            ([], _) => start.to_string(),
            (_, Some(_)) => written,
            (_, None) => format!("{start}: {written}"),
        }
    }

    pub(crate) fn is_last_first(self) -> bool {
        matches!(self.naming, Naming::Pictures { is_last_first: true, .. })
    }

    /// The numbers in the name of `hole`. A letter counts from 1, and comes second.
    pub(crate) fn numbers(self, hole: Hole) -> [u8; 2] {
        let (row, before): (u8, u8) = match self.long_row_first.map(Triangle::side) {
            Some(side) => (side.saturating_sub(hole.row() + 1), (hole.row() + 2..=side).sum()),
            None => (hole.row(), (1..=hole.row()).sum()),
        };
        let first = u8::from(self.notation != Notation::FromZero);
        let (row, place) = (first + row, first + hole.place());
        match (self.naming, self.notation) {
            (Naming::RowThenPlace, _) | (_, Notation::Bell) => [row, place],
            (Naming::PlaceThenRow, _) => [place, row],
            _ => [before + place, 0],
        }
    }
}
