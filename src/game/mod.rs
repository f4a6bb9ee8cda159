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
mod run;
mod screen;
mod state;
mod touch;
mod views;
mod work;

use self::{hand::Hand, navigation::Navigation, work::Work};
use link::{Fields, Link};
use record::{Change, Saved};
use views::{Learn, LessonPage, Solutions, Table};

pub use action::{Action, Browse, Edit, Event, Play, Study};
pub use board::{Awaited, Board, Hint};
pub use draft::{Draft, Tool};
pub use effect::Effect;
pub use exercise::Exercise;
pub use lesson::{Lesson, Step, Task};
pub use line::{Line, Manner, Practice};
pub use link::{LinkError, write_puzzle};
pub use message::{Alert, Message, Notice};
pub use navigation::{AddressChange, Drawer, Place, View};
pub use own_game::{Game, Maker, Name};
pub use puzzle::{Challenge, Date, Grade, Puzzle};
pub use record::{Archive, BackupError, GAME_LIMIT, Items, MAX_BACKUP_BYTES, Pace, Record};
pub use record::{Setting, Solved, Storage, StoredGame, games_key, is_progress_file, save};
pub use reduce::{PageLoad, is_news, reduce, start};
pub use run::{Run, Searching};
pub use screen::Screen;
pub use state::State;
pub use touch::{Misstep, Touch};
