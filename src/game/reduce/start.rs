//! The first state, from what the browser knows when the page opens.

use fastrand::Rng;

use super::reduce;
use crate::game::action::Event;
use crate::game::board::Board;
use crate::game::effect::Effect;
use crate::game::history::History;
use crate::game::navigation::Navigation;
use crate::game::own_game::Game;
use crate::game::puzzle::Date;
use crate::game::state::State;
use crate::game::storage::Storage;
use crate::solver::Problem;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageLoad {
    /// The address's fragment, without its `#`.
    pub link: String,
    /// The history entry's note, if this is a reload or a return.
    pub note: Option<String>,
    /// Every key and value in local storage.
    pub stored: Vec<(String, String)>,
    pub today: Date,
    pub seed: u64,
}

pub fn start(PageLoad { link, note, stored, today, seed }: PageLoad) -> (State, Vec<Effect>) {
    let mut rng = Rng::with_seed(seed);
    let storage = Storage::open(&stored, rng.u64(..));
    let game = storage.last_game().unwrap_or_else(|| Game::new(Problem::CLASSIC));
    let mut earlier: Vec<Game> =
        storage.games().filter(|it| !it.is_same_as(&game)).cloned().collect();
    earlier.reverse();
    let mut state = State {
        board: Board::new(game),
        history: History::new(earlier),
        storage,
        work: Default::default(),
        setup: Default::default(),
        filter: Default::default(),
        message: None,
        today,
        rows: 0..0,
        navigation: Navigation::new(rng.u32(..)),
        rng,
        effects: Vec::new(),
    };
    let effects = reduce(&mut state, Event::Arrived { link, note }.into());
    (state, effects)
}
