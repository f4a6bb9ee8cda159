//! What Set up remembers.

use crate::solver::{Goal, Position};

/// What a tap on a hole does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    EmptyHole,
    Goal,
    Pegs,
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    tool: Tool,
    shows_counts: bool,
    chosen_goal: Option<Goal>,
    /// The history's revision just after the last edit.
    draft: Option<u32>,
}

impl Setup {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn shows_counts(&self) -> bool {
        self.shows_counts
    }

    /// The goal that the player asked for, which comes back whenever it is possible.
    pub fn chosen_goal(&self) -> Option<Goal> {
        self.chosen_goal
    }

    /// It first asks which hole is empty, unless that would hide a position with several.
    pub(super) fn open_on(&mut self, start: Position) {
        self.take_up(if start.sole_vacancy().is_some() { Tool::EmptyHole } else { Tool::Pegs });
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        self.draft = None;
    }

    pub(super) fn show_counts(&mut self, shown: bool) {
        self.shows_counts = shown;
    }

    pub(super) fn choose_goal(&mut self, goal: Option<Goal>) {
        self.chosen_goal = goal;
    }

    /// Whether nothing has happened since the last edit, so that its result is only a draft.
    pub(super) fn is_drafting(&self, revision: u32) -> bool {
        self.draft == Some(revision)
    }

    pub(super) fn note_draft(&mut self, revision: u32) {
        self.draft = Some(revision);
    }
}
