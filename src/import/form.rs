//! The forms that one jump can take: a convention, and which holes come in which order.

use super::{Fault, Tie, Token, Written};
use crate::notation::{Convention, Naming, Notation};
use crate::solver::{Hole, Jump, Triangle};

const FROM: usize = 0;
const OVER: usize = 1;
const TO: usize = 2;
/// The longest come first, so that prose leaves no part of a jump behind.
const ORDERS: [&[usize]; 6] = [
    &[FROM, OVER, TO, OVER],
    &[FROM, OVER, TO],
    &[FROM, TO, OVER],
    &[FROM, TO],
    &[FROM, OVER],
    &[TO, FROM],
];

#[derive(Clone)]
pub struct Form {
    pub convention: Convention,
    order: &'static [usize],
    /// The holes, by the two numbers in their names.
    holes: [[Option<Hole>; 8]; 29],
}

/// Every way to name holes, the likeliest first, for a user who has `board` showing.
pub fn conventions(chosen: Notation, board: Triangle) -> Vec<Convention> {
    let counted =
        |naming| [Notation::FromOne, Notation::FromZero].map(|it| Convention::new(naming, it));
    let mut all = Notation::ALL.map(Convention::plain).to_vec();
    all.sort_by_key(|convention| convention.notation != chosen);
    all.extend([Naming::RowThenPlace, Naming::PlaceThenRow].into_iter().flat_map(counted));
    let classic = (board != Triangle::CLASSIC).then_some(Triangle::CLASSIC);
    for long_row_first in [board].into_iter().chain(classic).map(Some) {
        let upright = [Naming::Single, Naming::RowThenPlace].into_iter().flat_map(counted);
        all.extend(upright.map(|convention| Convention { long_row_first, ..convention }));
    }
    all
}

impl Form {
    pub fn all(convention: Convention) -> [Self; 6] {
        let mut holes = [[None; 8]; 29];
        for hole in convention.long_row_first.unwrap_or(Triangle::LARGEST).holes() {
            let [first, second] = convention.numbers(hole).map(usize::from);
            holes[first][second] = Some(hole);
        }
        ORDERS.map(|order| Self { convention, order, holes })
    }

    /// The tokens in one hole.
    pub fn stride(&self) -> usize {
        if self.convention.naming == Naming::Single { 1 } else { 2 }
    }

    /// The tokens in one jump.
    pub fn width(&self) -> usize {
        self.order.len() * self.stride()
    }

    pub fn can_chain(&self) -> bool {
        self.order == [FROM, TO]
    }

    pub fn omits_landing(&self) -> bool {
        !self.order.contains(&TO)
    }

    /// The jump that `tokens` begin with, on the largest board, unless their words rule it out.
    pub fn jump(&self, tokens: &[Token]) -> Option<Result<Jump, Fault>> {
        let group = tokens.get(..self.width())?;
        let tie = group[self.stride()].tie;
        let suits = (self.order[0] == TO) == (tie == Some(Tie::From))
            && !(self.omits_landing() && tie == Some(Tie::To))
            && group[1..self.stride()].iter().all(|coordinate| coordinate.tie.is_none())
            && group[1].gap != ")";
        suits.then(|| self.straight_jump(group))
    }

    /// The `jump` that begins at token `at`, with its place in the text.
    pub fn written(&self, tokens: &[Token], at: usize, jump: Result<Jump, Fault>) -> Written {
        let group = &tokens[at..at + self.width()];
        let (from, to) = if self.convention.is_landing_first { (TO, FROM) } else { (FROM, TO) };
        Written {
            ends: self.hole(group, from).zip(self.hole(group, to)),
            label: at.checked_sub(1).and_then(|before| tokens[before].number),
            is_tied: group[1..].iter().any(|token| token.tie.is_some()),
            ..Written::new(jump, group[0].span.start..group[group.len() - 1].span.end)
        }
    }

    fn straight_jump(&self, group: &[Token]) -> Result<Jump, Fault> {
        let mut holes = [None; 4];
        for (at, hole) in holes.iter_mut().enumerate().take(self.order.len()) {
            *hole = Some(self.hole_at(group, at).ok_or(Fault::NoSuchHole)?);
        }
        let jumps = Triangle::LARGEST.jumps();
        let from = self.hole(group, FROM);
        let onward = &jumps[jumps.partition_point(|jump| Some(jump.from()) < from)..];
        let is_named = |jump: &&Jump| {
            let roles = [jump.from(), jump.over(), jump.to()];
            self.order.iter().zip(holes).all(|(&role, hole)| hole == Some(roles[role]))
        };
        let jump = onward.iter().take_while(|it| Some(it.from()) == from).find(is_named).copied();
        let backwards = |jump: Jump| Triangle::LARGEST.jump(jump.to(), jump.from());
        let jump = if self.convention.is_landing_first { jump.and_then(backwards) } else { jump };
        jump.ok_or(Fault::NotAJump)
    }

    fn hole(&self, group: &[Token], role: usize) -> Option<Hole> {
        self.hole_at(group, self.order.iter().position(|&other| other == role)?)
    }

    fn hole_at(&self, group: &[Token], at: usize) -> Option<Hole> {
        let name = &group[at * self.stride()..];
        // In `5->0n3->0`, the letter only parts two jumps.
        let letter = name[0].letter.filter(|_| group[1].letter.is_some());
        let second = if self.stride() == 1 { letter.unwrap_or(0) } else { name[1].number? };
        *self.holes.get(usize::from(name[0].number?))?.get(usize::from(second))?
    }
}
