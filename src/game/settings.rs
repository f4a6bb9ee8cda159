use crate::notation::Notation;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    notation: Notation,
    shows_counts: bool,
    pace: Pace,
}

/// One setting with its value. Each is stored alone, so that tabs don't undo each other's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Notation(Notation),
    ShowCounts(bool),
    Pace(Pace),
}

impl Settings {
    pub fn notation(self) -> Notation {
        self.notation
    }

    pub fn shows_counts(self) -> bool {
        self.shows_counts
    }

    pub fn pace(self) -> Pace {
        self.pace
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Notation(notation) => self.notation = notation,
            Setting::ShowCounts(shown) => self.shows_counts = shown,
            Setting::Pace(pace) => self.pace = pace,
        }
    }
}

/// How fast a line plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Pace {
    /// Slow enough to copy each jump onto a real board.
    Table,
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Pace {
    pub const ALL: [Self; 5] = [Self::Table, Self::Slow, Self::Normal, Self::Fast, Self::Fastest];

    /// The time from one jump to the next.
    pub fn millis(self) -> u32 {
        match self {
            Self::Table => 5_000,
            Self::Slow => 1_500,
            Self::Normal => 750,
            Self::Fast => 375,
            Self::Fastest => 190,
        }
    }
}
