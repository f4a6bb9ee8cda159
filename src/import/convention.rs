//! The ways in which a text may name holes.

use serde::{Deserialize, Serialize};

use crate::notation::Notation;
use crate::solver::{Hole, Triangle};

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
    Pictures,
    PicturesPointDown,
}

impl Convention {
    pub(super) fn new(naming: Naming, notation: Notation) -> Self {
        Self { naming, notation, long_row_first: None, is_landing_first: false }
    }

    /// Every way to name holes, the likeliest first, for a user who has `board` showing.
    pub(super) fn all(chosen: Notation, board: Triangle) -> Vec<Self> {
        let counted = |naming| {
            [Notation::FromOne, Notation::FromZero].map(|notation| Self::new(naming, notation))
        };
        let mut all = Vec::from(Notation::ALL.map(|notation| Self::new(Naming::Single, notation)));
        all.sort_by_key(|convention| convention.notation != chosen);
        all.extend([Naming::RowThenPlace, Naming::PlaceThenRow].into_iter().flat_map(counted));
        for triangle in
            [board].into_iter().chain((board != Triangle::CLASSIC).then_some(Triangle::CLASSIC))
        {
            let upright = [Naming::Single, Naming::RowThenPlace].into_iter().flat_map(counted);
            all.extend(
                upright.map(|convention| Self { long_row_first: Some(triangle), ..convention }),
            );
        }
        all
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

    /// The numbers in the name of `hole`. A letter counts from 1, and comes second.
    pub(super) fn numbers(self, hole: Hole) -> [u8; 2] {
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
