//! All that outlasts the page: games, results, places in lessons, and settings.
//!
//! `docs/formats.md` gives the format, and `docs/architecture.md` the rules.

mod backup;
mod change;
mod copy;
mod games;
mod items;
mod outcome;
mod progress;
mod settings;

pub use backup::{BackupError, MAX_BACKUP_BYTES, is_progress_file};
pub use change::{Archive, Change, Saved, Storage, games_key, save};
pub use copy::{Reader, Record};
pub use games::{GAME_LIMIT, StoredGame};
pub use items::Items;
pub use progress::Solved;
pub use settings::{Pace, Setting};
