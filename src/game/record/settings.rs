//! The player's choices. Each is stored alone, so that tabs don't undo each other's.

use super::change::Change;
use super::copy::Record;
use crate::game::Lesson;
use crate::game::link::{name_of, named};
use crate::notation::Notation;

const NOTATION: &str = "notation";
const COUNTS: &str = "counts";
const SPEED: &str = "speed";
const LESSON: &str = "lesson";
/// The settings that a progress file may carry.
pub(super) const SETTINGS: [&str; 4] = [NOTATION, COUNTS, SPEED, LESSON];

const NOTATIONS: [(&str, Notation); 3] =
    [("from1", Notation::FromOne), ("from0", Notation::FromZero), ("bell", Notation::Bell)];
const SWITCH: [(&str, bool); 2] = [("0", false), ("1", true)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Notation(Notation),
    ShowCounts(bool),
    Pace(Pace),
    /// The one that Learn offers to go on with.
    Lesson(Lesson),
}

/// How fast a line plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Pace {
    Slowest,
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Pace {
    pub const ALL: [Self; 5] = [Self::Slowest, Self::Slow, Self::Normal, Self::Fast, Self::Fastest];
    /// In the same order: the stored name of each, and its milliseconds from one jump to the next.
    const SPEEDS: [(&str, u32); 5] =
        [("0.15", 5_000), ("0.5", 1_500), ("1", 750), ("2", 375), ("4", 190)];

    pub fn millis(self) -> u32 {
        Self::SPEEDS[self as usize].1
    }

    fn name(self) -> &'static str {
        Self::SPEEDS[self as usize].0
    }
}

impl Record {
    pub fn notation(&self) -> Notation {
        self.setting(NOTATION, &NOTATIONS).unwrap_or_default()
    }

    pub fn shows_counts(&self) -> bool {
        self.setting(COUNTS, &SWITCH).unwrap_or_default()
    }

    pub fn pace(&self) -> Pace {
        self.setting(SPEED, &Pace::ALL.map(|pace| (pace.name(), pace))).unwrap_or_default()
    }

    pub fn last_lesson(&self) -> Option<Lesson> {
        self.setting(LESSON, &Lesson::NAMES)
    }

    pub(in crate::game) fn set(&mut self, setting: Setting) {
        let (name, value) = match setting {
            Setting::Notation(notation) => (NOTATION, name_of(&NOTATIONS, &notation)),
            Setting::ShowCounts(is_on) => (COUNTS, name_of(&SWITCH, &is_on)),
            Setting::Pace(pace) => (SPEED, pace.name()),
            Setting::Lesson(lesson) => (LESSON, lesson.name()),
        };
        self.change(Change::Choose(name.into(), value.into()));
    }

    fn setting<T: Copy>(&self, name: &str, values: &[(&str, T)]) -> Option<T> {
        named(values, &self.get(name)?)
    }
}
