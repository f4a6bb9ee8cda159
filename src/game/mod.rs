//! The app's state, in parts that guard their own fields, and one reducer that returns effects.

mod action;
mod board;
mod draft;
mod effect;
mod exercise;
mod hand;
mod lesson;
mod line;
mod link;
mod message;
mod navigation;
mod own_game;
mod puzzle;
mod record;
mod reduce;
mod state;
mod work;

pub use action::{Action, Browse, Edit, Event, Play, Searching, Touch};
pub use board::{Awaited, Board, Hint, Origin, Shown};
pub use draft::{Draft, Tool};
pub use effect::{Effect, Host};
pub use exercise::{Exercise, Run};
pub use lesson::{Lesson, Step, Task};
pub use line::{Line, Manner, Practice};
pub use link::{LinkError, write_puzzle};
pub use message::{Alert, Message, Misstep, Notice};
pub use navigation::{AddressChange, Drawer, Place, View};
pub use own_game::{Game, Maker, Name};
pub use puzzle::{Challenge, Date, Grade, Puzzle, random_odds};
pub use record::{BackupError, Best, GAME_LIMIT, Items, MAX_BACKUP_BYTES, Pace, Record};
pub use record::{Setting, Solved, Storage, StoredGame, is_progress_file};
pub use reduce::{PageLoad, reduce, start};
pub use state::State;
