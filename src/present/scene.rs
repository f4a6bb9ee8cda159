//! All that the board is told, so that it needs to know no rules.

use super::words;
use crate::analysis::Chance;
use crate::analysis::taught::{Part, Win};
use crate::game::{Line, State};
use crate::notation::{Notation, in_words};
use crate::solver::{Goal, Hole, Jump, Position};

/// The three colours of the colour rule.
pub const COLOUR_NAMES: [&str; 3] = ["A", "B", "C"];

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub goal: Goal,
    /// What is written under each hole.
    pub labels: Vec<String>,
    /// The jumps that the player may make.
    pub jumps: Vec<Jump>,
    pub lifted: Option<Hole>,
    /// A tap chooses a hole, and doesn't move a peg.
    pub is_choosing: bool,
    /// A swipe adds or removes the pegs that it passes.
    pub is_marking: bool,
    /// A hinted peg, or the holes in which a game can end.
    pub ringed: Vec<Hole>,
    /// The strokes of a shape that is being named.
    pub shape: Vec<(Hole, Hole)>,
    pub arrow: Option<Jump>,
    /// The player's latest.
    pub last_jump: Option<Jump>,
    /// The board has just been turned a third: clockwise, or not.
    pub turned: Option<bool>,
    /// A jump that lost the game, or that can't be played.
    pub mistake: Option<(Hole, Hole)>,
    /// What comes of each choice. There is at most one to a hole, so no two overlap.
    pub badges: Vec<(Hole, Chance)>,
    pub overlay: Overlay,
    pub is_celebrating: bool,
}

/// How a lesson colours the holes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    None,
    /// The corners and the inner holes.
    Zones,
    Colours,
}

impl Scene {
    pub(super) fn new(position: Position, goal: Goal, notation: Notation) -> Self {
        Self {
            position,
            goal,
            labels: position.triangle().holes().map(|hole| notation.hole(hole)).collect(),
            jumps: position.jumps().collect(),
            lifted: None,
            is_choosing: false,
            is_marking: false,
            ringed: Vec::new(),
            shape: Vec::new(),
            arrow: None,
            last_jump: None,
            turned: None,
            mistake: None,
            badges: Vec::new(),
            overlay: Overlay::None,
            is_celebrating: false,
        }
    }

    /// The position on the board, with no marks.
    pub(super) fn of(state: &State, goal: Goal) -> Self {
        let lifted = state.board().lifted;
        Self { lifted, ..Self::new(state.line().position(), goal, state.notation()) }
    }

    pub(super) fn choosing(self) -> Self {
        Self { is_choosing: true, jumps: Vec::new(), ..self }
    }

    /// Each peg shows the `chances` of its jumps, and a lifted one shows them by landing hole.
    pub(super) fn with_counts(mut self, chances: &[Chance]) -> Self {
        for (jump, &chance) in self.position.jumps().zip(chances) {
            match (self.lifted, self.badges.last_mut(), chance) {
                (Some(peg), ..) if peg == jump.from() => self.badges.push((jump.to(), chance)),
                (Some(_), ..) => {}
                (None, Some((peg, Chance::Solutions(sum))), Chance::Solutions(more))
                    if *peg == jump.from() =>
                {
                    *sum = sum.saturating_add(more);
                }
                (None, ..) => self.badges.push((jump.from(), chance)),
            }
        }
        self
    }

    pub fn can_jump(&self, hole: Hole) -> bool {
        self.jumps.iter().any(|jump| jump.from() == hole)
    }

    /// The lifted peg's jump into `to`.
    pub fn jump_to(&self, to: Hole) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| Some(jump.from()) == self.lifted && jump.to() == to)
    }

    /// The board's shape and its empty holes, for someone who can't see it.
    pub fn description(&self) -> String {
        let side = self.position.triangle().side();
        let empty = self.position.complement().pegs();
        format!(
            "A triangle of {side} rows. Hole 1 is at the top, and each row has one more hole. Empty: {}.",
            list(empty.collect(), Notation::default(), "and").as_deref().unwrap_or("none")
        )
    }

    /// Where the lifted peg can land.
    pub(super) fn landings(&self, notation: Notation) -> Option<String> {
        let holes = self.position.triangle().holes().filter(|&hole| self.jump_to(hole).is_some());
        Some(format!("It can land in hole {}.", list(holes.collect(), notation, "or")?))
    }

    /// `Hole 4, peg, can jump`
    pub fn name(&self, hole: Hole) -> String {
        let label = &self.labels[hole.index()];
        let arrow = self.arrow.filter(|jump| jump.from() == hole);
        let chance = self.badges.iter().find(|badge| badge.0 == hole).map(|badge| match badge.1 {
            Chance::Solutions(count) => in_words(count, "solution"),
            Chance::Uncounted => "solvable".to_owned(),
        });
        let parts = vec![
            Some(format!("Hole {hole}")),
            Some(if self.position.has_peg(hole) { "peg" } else { "empty" }.to_owned()),
            (!label.is_empty() && *label != hole.to_string()).then(|| label.clone()),
            (self.goal == Goal::Hole(hole)).then(|| "goal".to_owned()),
            self.can_jump(hole).then(|| "can jump".to_owned()),
            self.jump_to(hole).map(|_| "can land here".to_owned()),
            arrow.map(|jump| format!("arrow to {}", jump.to())),
            (self.is_choosing && self.ringed.contains(&hole)).then(|| "possible".to_owned()),
            chance,
        ];
        words::join_some(parts, ", ")
    }
}

/// The holes in which a last peg can end, once that is known.
pub(super) fn finishes(state: &State) -> Option<Vec<Hole>> {
    let badges =
        state.line().start().triangle().holes().zip(state.work.slots.badges.answer()?.iter());
    Some(badges.filter(|(_, chance)| **chance != Chance::NONE).map(|(hole, _)| hole).collect())
}

/// The strokes of the part of the taught win that `line` has come to, if it is that win.
///
/// The bend is three gaps. Any other part is the path of its jumps.
pub(super) fn taught_shape(line: &Line) -> Vec<(Hole, Hole)> {
    let step = if line.jumps().len() == 2 { 0 } else { line.cursor() };
    match Win::beginning(line.start(), line.jumps()).and_then(|win| win.part_at(step)) {
        Some((Part::Bend, jumps)) => {
            let gaps = line.start().after(jumps).complement();
            let pairs = gaps.triangle().jumps().iter().map(|jump| (jump.from(), jump.over()));
            pairs.filter(|&(one, other)| gaps.has_peg(one) && gaps.has_peg(other)).collect()
        }
        Some((_, jumps)) => jumps.iter().map(|jump| (jump.from(), jump.to())).collect(),
        None => Vec::new(),
    }
}

fn list(holes: Vec<Hole>, notation: Notation, conjunction: &str) -> Option<String> {
    let names = Vec::from_iter(holes.into_iter().map(|hole| notation.hole(hole)));
    (!names.is_empty()).then(|| words::list(&names, conjunction))
}
