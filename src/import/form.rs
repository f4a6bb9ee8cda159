//! The forms that one jump can take: how a hole is named, and which holes come in which order.

use super::Notation;
use super::replay::Fault;
use super::tokens::{Link, Token};
use crate::solver::{Hole, Jump, Triangle};

const FROM: usize = 0;
const OVER: usize = 1;
const TO: usize = 2;
const ORDERS: [&[usize]; 6] = [
    &[FROM, TO],
    &[FROM, OVER, TO],
    &[FROM, TO, OVER],
    &[FROM, OVER, TO, OVER],
    &[FROM, OVER],
    &[TO, FROM],
];

#[derive(Clone, Copy)]
pub struct Form {
    /// `None` for coordinates.
    pub notation: Option<Notation>,
    /// The number of the first hole, row and place.
    first: u8,
    is_row_first: bool,
    order: &'static [usize],
}

impl Form {
    /// Every form, the likeliest first.
    pub fn all(chosen: Notation) -> impl Iterator<Item = Self> {
        let others = Notation::ALL.into_iter().filter(move |&other| other != chosen);
        let named =
            [chosen].into_iter().chain(others).map(|it| (Some(it), it != Notation::FromZero, true));
        let coordinates =
            [true, false].map(|from_one| [(None, from_one, true), (None, from_one, false)]);
        named.chain(coordinates.concat()).flat_map(|(notation, from_one, is_row_first)| {
            ORDERS.map(|order| Self { notation, first: from_one.into(), is_row_first, order })
        })
    }

    /// The tokens in one hole.
    pub fn stride(self) -> usize {
        if self.notation.is_some() { 1 } else { 2 }
    }

    /// The tokens in one jump.
    pub fn width(self) -> usize {
        self.order.len() * self.stride()
    }

    pub fn can_chain(self) -> bool {
        self.order == [FROM, TO]
    }

    /// Whether the words in `group` allow this form. Only they can tell a jump from its reverse.
    pub fn suits(self, group: &[Token<'_>]) -> bool {
        let link = group[self.stride()].link;
        (self.order[0] == TO) == (link == Some(Link::From))
            && !(self.order == [FROM, OVER] && link == Some(Link::To))
            && group[1..self.stride()].iter().all(|coordinate| coordinate.link.is_none())
            && group[1].gap != ")"
    }

    /// The jump that `group` names, on the largest board.
    pub fn jump(self, group: &[Token<'_>]) -> Result<Jump, Fault> {
        let board = Triangle::new(Triangle::MAX_SIDE).ok_or(Fault::NoSuchHole)?;
        let mut holes = [None; 4];
        for (hole, tokens) in holes.iter_mut().zip(group.chunks(self.stride())) {
            *hole = Some(self.hole(board, tokens).ok_or(Fault::NoSuchHole)?);
        }
        let from = holes[usize::from(self.order[0] != FROM)];
        let onward = &board.jumps()[board.jumps().partition_point(|it| Some(it.from()) < from)..];
        let is_named = |jump: &Jump| {
            let roles = [jump.from(), jump.over(), jump.to()];
            self.order.iter().zip(holes).all(|(&role, hole)| hole == Some(roles[role]))
        };
        onward
            .iter()
            .copied()
            .take_while(|it| Some(it.from()) == from)
            .find(is_named)
            .ok_or(Fault::NotAJump)
    }

    fn hole(self, board: Triangle, tokens: &[Token<'_>]) -> Option<Hole> {
        let index = |at: usize| tokens[at].number?.checked_sub(self.first);
        match (self.notation, tokens[0].letter) {
            (None, _) if self.is_row_first => board.hole_at(index(0)?, index(1)?),
            (None, _) => board.hole_at(index(1)?, index(0)?),
            (Some(Notation::Bell), place) => board.hole_at(index(0)?, place?),
            (Some(_), letter) => board.holes().nth(index(0)?.into()).filter(|_| letter.is_none()),
        }
    }
}
