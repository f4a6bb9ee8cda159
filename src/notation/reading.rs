//! One way to understand a run of tokens as jumps, tried by replaying it.

use serde::{Deserialize, Serialize};

use super::tokens::Token;
use super::{Notation, excerpt};
use crate::solver::{Hole, Jump, Position, Triangle};

/// How the holes of a jump are written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// `4-1`
    Pairs,
    /// `4-6-15`
    Chains,
    /// `4 over 2 into 1`
    FromOverTo,
    /// `4 to 1 (takes 2)`
    FromToOver,
    /// `4 over 2`
    FromOver,
    /// `4 over 2 into 1, and remove 2`
    FromOverToOver,
    /// `to 1 from 4`
    ToFrom,
}

impl Shape {
    const ALL: [Self; 7] = [
        Self::Pairs,
        Self::Chains,
        Self::FromOverTo,
        Self::FromToOver,
        Self::FromOver,
        Self::FromOverToOver,
        Self::ToFrom,
    ];

    pub fn description(self) -> &'static str {
        match self {
            Self::Pairs => "from-to",
            Self::Chains => "chains",
            Self::FromOverTo | Self::FromOverToOver => "from-over-to",
            Self::ToFrom => "to-from",
            Self::FromToOver => "from-to-over",
            Self::FromOver => "from-over",
        }
    }

    /// The holes of `jump` as this shape writes them.
    fn holes(self, jump: Jump) -> Vec<Hole> {
        match self {
            Self::Pairs | Self::Chains => vec![jump.from(), jump.to()],
            Self::FromOverTo => vec![jump.from(), jump.over(), jump.to()],
            Self::FromToOver => vec![jump.from(), jump.to(), jump.over()],
            Self::FromOver => vec![jump.from(), jump.over()],
            Self::FromOverToOver => vec![jump.from(), jump.over(), jump.to(), jump.over()],
            Self::ToFrom => vec![jump.to(), jump.from()],
        }
    }

    fn width(self) -> usize {
        match self {
            Self::Pairs | Self::Chains | Self::FromOver | Self::ToFrom => 2,
            Self::FromOverTo | Self::FromToOver => 3,
            Self::FromOverToOver => 4,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub notation: Notation,
    pub shape: Shape,
    /// Whether a step number comes before each jump or chain.
    numbered: bool,
}

/// The first jump that a reading can't play.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The jump's place in the text, from 1.
    pub step: usize,
    pub written: String,
    pub reason: String,
    pub notation: Notation,
    /// Whether its first two holes are joined as the first jump's are.
    pub regular: bool,
}

impl Reading {
    /// Every reading, the likeliest first.
    pub fn all(preferred: Notation) -> Vec<Self> {
        let others = Notation::ALL.into_iter().filter(|&other| other != preferred);
        let mut all = Vec::new();
        for notation in [preferred].into_iter().chain(others) {
            for numbered in [false, true] {
                all.extend(Shape::ALL.map(|shape| Self { notation, shape, numbered }));
            }
        }
        all
    }

    /// Whether the text begins as this reading would have it written.
    pub fn suits(self, tokens: &[Token<'_>]) -> bool {
        let Some((first, rest)) = tokens[usize::from(self.numbered)..].split_first() else {
            return false;
        };
        let says_to = rest.first().is_some_and(|second| second.gap.leads_to());
        // Any jump is as legal backwards on a fresh board, so only the words can tell.
        let says_from = rest.first().is_some_and(|second| second.gap.leads_from());
        (self.shape == Shape::ToFrom) == says_from
            && (!self.numbered || is_step_number(tokens, 0))
            && first.letter.is_some() == (self.notation == Notation::Bell)
            && !(self.shape == Shape::FromOver && says_to)
    }

    /// The start and the jumps. With no `start` given, the first jump lands in the empty hole.
    pub fn replay(
        self,
        mut tokens: &[Token<'_>],
        triangle: Triangle,
        mut start: Option<Position>,
    ) -> Result<(Position, Vec<Jump>), Fault> {
        let link = tokens.get(1 + usize::from(self.numbered)).map(|second| &second.gap);
        let full = Position::full(triangle);
        let mut jumps = Vec::new();
        let mut position = start;
        let mut steps = 0;
        let mut in_chain = false;
        while !tokens.is_empty() {
            if self.numbered && !in_chain && tokens.len() > 1 && is_step_number(tokens, steps) {
                tokens = &tokens[1..];
                steps += 1;
            }
            let (group, rest) = tokens.split_at(self.shape.width().min(tokens.len()));
            let fault = |reason| Fault {
                step: jumps.len() + 1,
                written: written(group),
                reason,
                notation: self.notation,
                regular: group.get(1).is_none_or(|second| Some(&second.gap) == link),
            };
            if position.is_some_and(|position| position.peg_count() == 1) {
                return Err(fault("comes after the game is won".to_owned()));
            }
            let jump = self.jump(group, triangle).map_err(fault)?;
            let before = position.unwrap_or(*start.get_or_insert(full.without(jump.to())));
            position = Some(before.play(jump).map_err(|rule| fault(rule.to_string()))?);
            jumps.push(jump);

            in_chain = self.shape == Shape::Chains
                && rest.first().zip(link).is_some_and(|(next, link)| next.gap.continues(link));
            tokens = if in_chain { &tokens[1..] } else { rest };
        }
        Ok((start.unwrap_or(full), jumps))
    }

    fn jump(self, group: &[Token<'_>], triangle: Triangle) -> Result<Jump, String> {
        let mut holes = Vec::new();
        for token in group {
            let lacking = || format!("names hole {}, which this board lacks", excerpt(token.text));
            holes.push(self.hole(token, triangle).ok_or_else(lacking)?);
        }
        if holes.len() < self.shape.width() {
            return Err("is cut short".to_owned());
        }
        let mut jumps = triangle.jumps().iter().copied();
        (jumps.find(|&jump| self.shape.holes(jump) == holes))
            .ok_or_else(|| "is not a straight jump over one hole".to_owned())
    }

    fn hole(self, token: &Token<'_>, triangle: Triangle) -> Option<Hole> {
        match (self.notation, token.letter, token.number?) {
            (Notation::FromOne, None, number) => triangle.hole(number),
            (Notation::FromZero, None, number) => triangle.hole(number.checked_add(1)?),
            (Notation::Bell, Some(place), row) => triangle.hole_at(row.checked_sub(1)?, place),
            _ => None,
        }
    }
}

fn written(group: &[Token<'_>]) -> String {
    let holes: Vec<String> = group.iter().map(|token| excerpt(token.text)).collect();
    holes.join("-")
}

/// Whether `tokens` begin with a step number, when `seen` have come before.
fn is_step_number(tokens: &[Token<'_>], seen: u8) -> bool {
    let counts_on = tokens[0].number.is_some_and(|number| number == seen || number == seen + 1);
    let punctuated = tokens.get(1).is_some_and(|next| next.gap.closes_step_number());
    let tied_to_next = tokens.get(1).is_some_and(|next| next.gap.links())
        && tokens.get(2).is_none_or(|third| !third.gap.links());
    tokens[0].letter.is_none() && (punctuated || counts_on && !tied_to_next)
}
