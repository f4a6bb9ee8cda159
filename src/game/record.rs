//! The one record kept between visits: the settings and the last game, as a query string.

use super::games::Games;
use super::link::{self, Fields};
use super::{Settings, Speed, State};
use crate::notation::Notation;

const VERSION: u64 = 1;

/// Whether the app may write over this stored text: anything but a newer version's record.
pub fn may_overwrite(stored: &str) -> bool {
    version(&Fields::new(stored)).is_none_or(|version| version <= VERSION)
}

fn version(fields: &Fields) -> Option<u64> {
    fields.number("version", 0..=u64::MAX).ok()?
}

fn name(notation: Notation) -> &'static str {
    match notation {
        Notation::FromOne => "from1",
        Notation::FromZero => "from0",
        Notation::Bell => "bell",
    }
}

impl State {
    /// The state that a stored record describes. What can't be read takes its default.
    pub fn resume(record: &str) -> Self {
        let fields = Fields::new(record);
        if version(&fields) != Some(VERSION) {
            return Self::default();
        }
        let is = |key, value| fields.get(key) == Ok(Some(value));
        let notation = Notation::ALL.into_iter().find(|&notation| is("notation", name(notation)));
        let speed = Speed::ALL.into_iter().find(|speed| is("speed", speed.factor()));
        let game = link::read(record).ok().flatten().map(|link| link.game).unwrap_or_default();
        Self {
            settings: Settings {
                notation: notation.unwrap_or_default(),
                show_counts: is("counts", "1"),
                speed: speed.unwrap_or_default(),
            },
            saved: game.clone(),
            games: Games::only(game),
            ..Self::default()
        }
    }

    pub fn record(&self) -> String {
        let Settings { notation, show_counts, speed } = self.settings;
        format!(
            "version={VERSION}&notation={}&counts={}&speed={}&{}",
            name(notation),
            u8::from(show_counts),
            speed.factor(),
            link::write_game(&self.saved),
        )
    }
}
