//! All that the board is told, so that it needs to know no rules.

use super::analysis::Chance;
use super::state::Coaching;
use super::{Mode, State, View};
use crate::notation::Notation;
use crate::solver::{Goal, Hole, Jump, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub goal: Goal,
    pub notation: Notation,
    /// For each hole, where the peg that last stood in it began the game. That fixes its colour.
    pub origins: Vec<Hole>,
    /// The jumps that the player may make.
    pub jumps: Vec<Jump>,
    /// In Set up, a tap chooses a hole instead.
    pub choosing: bool,
    pub hinted_peg: Option<Hole>,
    pub hinted_jump: Option<Jump>,
    /// The solutions that each jump leaves.
    pub jump_counts: Vec<(Jump, u64)>,
    /// The chance that goes with choosing each hole.
    pub hole_chances: Vec<Chance>,
    pub celebrating: bool,
}

/// The jump that turns one scene into the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub jump: Jump,
    pub backwards: bool,
}

impl Scene {
    pub fn can_jump(&self, hole: Hole) -> bool {
        self.jumps.iter().any(|jump| jump.from() == hole)
    }

    /// The one jump, played or taken back, between `before` and this scene.
    pub fn flight_from(&self, before: &Self) -> Option<Flight> {
        let between =
            |from: Position, to: Position| from.jumps().find(|&jump| from.toggled(jump) == to);
        let forwards =
            between(before.position, self.position).map(|jump| Flight { jump, backwards: false });
        forwards
            .or(between(self.position, before.position)
                .map(|jump| Flight { jump, backwards: true }))
    }
}

impl State {
    pub fn scene(&self) -> Scene {
        let position = self.position();
        let choosing = self.view == View::Setup;
        let mut origins: Vec<Hole> = position.triangle().holes().collect();
        for jump in self.line().played() {
            origins[jump.to().index()] = origins[jump.from().index()];
        }
        let (hinted_peg, hinted_jump) = self.hints().filter(|_| !choosing).unzip();
        Scene {
            position,
            goal: self.problem().goal,
            notation: self.settings.notation,
            origins,
            jumps: position.jumps().filter(|_| !choosing).collect(),
            choosing,
            hinted_peg,
            hinted_jump: hinted_jump.flatten(),
            jump_counts: self.jump_counts().to_vec(),
            hole_chances: if choosing { self.map(self.tool).to_vec() } else { Vec::new() },
            celebrating: self.coaching == Coaching::Celebrating,
        }
    }

    /// The solutions that each legal jump leaves, if the player has asked to see them.
    pub fn jump_counts(&self) -> &[(Jump, u64)] {
        let shown = self.settings.show_counts && self.view == View::Play && self.watch.is_none();
        self.outlook().filter(|_| shown).map_or(&[], |outlook| &outlook.choices)
    }

    /// The peg to point out, and its jump if that is given away too.
    fn hints(&self) -> Option<(Hole, Option<Jump>)> {
        let (jump, whole) = match &self.watch {
            Some(watch) if matches!(watch.mode, Mode::Practice { peeking: true, .. }) => {
                (watch.line.upcoming()?, true)
            }
            None if self.coaching >= Coaching::Peg => {
                (self.advised_jump()?, self.coaching == Coaching::Jump)
            }
            _ => return None,
        };
        Some((jump.from(), whole.then_some(jump)))
    }

    pub(super) fn advised_jump(&self) -> Option<Jump> {
        self.outlook()?.plan.jumps.get(self.line().cursor()).copied()
    }
}
