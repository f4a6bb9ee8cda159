use crate::notation::Notation;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub notation: Notation,
    pub show_counts: bool,
    pub speed: Speed,
}

/// The pace of playback.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Half, Self::Normal, Self::Double, Self::Quadruple];

    pub fn factor(self) -> &'static str {
        ["0.5", "1", "2", "4"][self as usize]
    }

    /// The time from one jump to the next. Thirteen take about ten seconds at normal speed.
    pub fn millis(self) -> u32 {
        1_500 >> self as u32
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
