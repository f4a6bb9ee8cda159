//! The player's choices. Each is stored alone, so that tabs don't undo each other's.

use super::Storage;
use crate::game::lesson::{Lesson, Step};
use crate::game::link::{name_of, named};
use crate::notation::Notation;

pub(super) const NOTATION: &str = "notation";
pub(super) const COUNTS: &str = "counts";
pub(super) const SPEED: &str = "speed";
const FOLLOW: &str = "follow";
/// The lesson that was open last. `lesson.<name>` holds the page at which each was left.
const LESSON: &str = "lesson";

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
    /// Solve waits for a tap at each jump.
    FollowAlong(bool),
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

/// Whether an item with this name is a setting.
pub(super) fn is_setting(name: &str) -> bool {
    [NOTATION, COUNTS, SPEED, FOLLOW].contains(&name) || name.starts_with(LESSON)
}

impl Storage {
    pub fn notation(&self) -> Notation {
        named(&NOTATIONS, self.setting(NOTATION)).unwrap_or_default()
    }

    pub fn shows_counts(&self) -> bool {
        named(&SWITCH, self.setting(COUNTS)).unwrap_or_default()
    }

    pub fn pace(&self) -> Pace {
        named(&SPEEDS, self.setting(SPEED)).unwrap_or_default()
    }

    pub fn follows_along(&self) -> bool {
        named(&SWITCH, self.setting(FOLLOW)).unwrap_or_default()
    }

    /// The step at which a lesson was left.
    pub fn step_in(&self, lesson: Lesson) -> Step {
        lesson.step_at(self.setting(&format!("{LESSON}.{}", lesson.name())).parse().unwrap_or(1))
    }

    /// The step at which Learn was left.
    pub fn last_step(&self) -> Step {
        let lesson = Lesson::ALL.into_iter().find(|lesson| lesson.name() == self.setting(LESSON));
        self.step_in(lesson.unwrap_or(Lesson::Rules))
    }

    pub(in crate::game) fn set(&mut self, setting: Setting) {
        let (name, value) = match setting {
            Setting::Notation(notation) => (NOTATION, name_of(&NOTATIONS, &notation)),
            Setting::ShowCounts(is_on) => (COUNTS, name_of(&SWITCH, &is_on)),
            Setting::Pace(pace) => (SPEED, name_of(&SPEEDS, &pace)),
            Setting::FollowAlong(is_on) => (FOLLOW, name_of(&SWITCH, &is_on)),
        };
        self.items.set(name, value.to_owned());
    }

    pub(in crate::game) fn note_step(&mut self, step: Step) {
        let lesson = step.lesson().name();
        self.items.set(LESSON, lesson.to_owned());
        self.items.set(&format!("{LESSON}.{lesson}"), step.page().to_string());
    }

    fn setting(&self, name: &str) -> &str {
        self.items.get(name).unwrap_or_default()
    }
}
