//! The player's choices. Each is stored alone, so that tabs don't undo each other's.

use super::change::Change;
use super::copy::Record;
use crate::game::lesson::Lesson;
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
const SPEEDS: [(&str, Pace); 5] = [
    ("0.15", Pace::Slowest),
    ("0.5", Pace::Slow),
    ("1", Pace::Normal),
    ("2", Pace::Fast),
    ("4", Pace::Fastest),
];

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

    /// The time from one jump to the next.
    pub fn millis(self) -> u32 {
        match self {
            Self::Slowest => 5_000,
            Self::Slow => 1_500,
            Self::Normal => 750,
            Self::Fast => 375,
            Self::Fastest => 190,
        }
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
        self.setting(SPEED, &SPEEDS).unwrap_or_default()
    }

    pub fn last_lesson(&self) -> Option<Lesson> {
        self.setting(LESSON, &Lesson::ALL.map(|lesson| (lesson.name(), lesson)))
    }

    pub(in crate::game) fn set(&mut self, setting: Setting) {
        let (name, value) = match setting {
            Setting::Notation(notation) => (NOTATION, name_of(&NOTATIONS, &notation)),
            Setting::ShowCounts(is_on) => (COUNTS, name_of(&SWITCH, &is_on)),
            Setting::Pace(pace) => (SPEED, name_of(&SPEEDS, &pace)),
            Setting::Lesson(lesson) => (LESSON, lesson.name()),
        };
        self.change(Change::Choose(name.into(), value.into()));
    }

    fn setting<T: Copy>(&self, name: &str, values: &[(&str, T)]) -> Option<T> {
        named(values, &self.get(name)?)
    }
}
