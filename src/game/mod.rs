//! The app's state, in parts that guard their own fields, and one reducer that returns effects.

mod action;
mod board;
mod effect;
mod exercise;
mod history;
mod lesson;
mod line;
mod link;
mod message;
mod navigation;
mod own_game;
mod puzzle;
mod reduce;
mod setup;
mod state;
mod storage;
mod work;

pub use action::{Action, Browse, Edit, Event, Play, Touch};
pub use board::{Awaited, Board, Hint, Origin, Practice, Shown};
pub use effect::{AddressChange, Effect, Host};
pub use exercise::Exercise;
pub use lesson::{Lesson, Step, Task};
pub use line::Line;
pub use link::{LinkError, write_puzzle};
pub use message::{Alert, Message, Misstep, Notice};
pub use navigation::{Drawer, Place, View};
pub use own_game::Game;
pub use puzzle::{Challenge, Date, Grade, Puzzle};
pub use reduce::{PageLoad, reduce, start};
pub use setup::Tool;
pub use state::State;
pub use storage::{BackupError, Best, CAPACITY, Item, MAX_BACKUP_BYTES, Pace, Setting, Solved};
