//! The reader's place in a lesson. It has its own line, so it never touches the player's game.

use fastrand::Rng;

use super::line::Line;
use crate::analysis::is_possible;
use crate::import::read_jumps;
use crate::lessons::{self, Lesson, Page, Task};
use crate::solver::{Goal, Jump, Position, Problem, Triangle};

#[derive(Clone, Debug)]
pub struct Exercise {
    lesson: &'static Lesson,
    index: usize,
    line: Line,
    /// The step at which the page's task begins.
    first_step: usize,
    playing: bool,
}

impl Exercise {
    /// The page at `index`, or the last.
    pub(super) fn new(lesson: &'static Lesson, index: usize, rng: &mut Rng) -> Self {
        let index = index.min(lesson.pages.len() - 1);
        let task = lesson.pages[index].task;
        let (empty, text, steps) = match task {
            Task::Follow { empty, line, from, to } => (empty, line, from..to),
            Task::Watch { empty, line } => (empty, line, 0..usize::MAX),
            Task::Explore { empty } => (empty, "", 0..0),
            Task::Win => (rng.u8(1..=Triangle::CLASSIC.holes().len() as u8), "", 0..0),
        };
        let full = Position::full(Triangle::CLASSIC);
        let start = Triangle::CLASSIC.hole(empty).map_or(full, |hole| full.without(hole));
        let (mut jumps, _) = read_jumps(start, text);
        jumps.truncate(steps.end);
        let line = Line::new(start, &jumps).at(steps.start);
        Self { lesson, index, line, first_step: steps.start, playing: false }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    /// The page's place in the lesson, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn page(&self) -> &'static Page {
        &self.lesson.pages[self.index]
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn has_begun(&self) -> bool {
        self.line.cursor() > self.first_step
    }

    pub fn is_done(&self) -> bool {
        if self.is_scripted() { self.line.upcoming().is_none() } else { self.line.is_over() }
    }

    /// The jump that the reader is shown.
    pub fn arrow(&self) -> Option<Jump> {
        self.line.upcoming().filter(|_| self.is_scripted())
    }

    /// The lesson and page after this one.
    pub fn next_page(&self) -> Option<(&'static Lesson, usize)> {
        Self::all_pages().skip_while(|&page| !self.is_at(page)).nth(1)
    }

    pub fn previous_page(&self) -> Option<(&'static Lesson, usize)> {
        Self::all_pages().take_while(|&page| !self.is_at(page)).last()
    }

    /// Plays `jump` if the task allows it.
    pub(super) fn play(&mut self, jump: Jump) -> bool {
        self.playing = false;
        let allowed = match self.page().task {
            Task::Follow { .. } | Task::Watch { .. } => self.line.upcoming() == Some(jump),
            Task::Explore { .. } => true,
            Task::Win => (self.line.position().play(jump))
                .is_ok_and(|start| is_possible(Problem { start, goal: Goal::Anywhere })),
        };
        allowed && self.line.play(jump)
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.playing = false;
        self.line.seek(step.max(self.first_step));
    }

    /// Plays the page's line, from its start if it is done, or pauses it.
    pub(super) fn set_playing(&mut self, playing: bool) {
        if playing && self.is_done() {
            self.seek(0);
        }
        self.playing = playing && self.arrow().is_some();
    }

    pub(super) fn tick(&mut self) {
        if self.playing {
            self.line.seek(self.line.cursor() + 1);
            self.playing = !self.is_done();
        }
    }

    fn is_scripted(&self) -> bool {
        matches!(self.page().task, Task::Follow { .. } | Task::Watch { .. })
    }

    fn is_at(&self, (lesson, index): (&Lesson, usize)) -> bool {
        lesson.id == self.lesson.id && index == self.index
    }

    fn all_pages() -> impl Iterator<Item = (&'static Lesson, usize)> {
        let pages = |lesson: &'static Lesson| (0..lesson.pages.len()).map(move |i| (lesson, i));
        lessons::ALL.into_iter().flat_map(pages)
    }
}
