//! The first state, from what the browser knows when the page opens.

use fastrand::Rng;

use super::{address, settle, storage};
use crate::analysis::Filter;
use crate::game::browsing::Browsing;
use crate::game::effect::{Effect, Urgency};
use crate::game::exercise::Exercise;
use crate::game::history::History;
use crate::game::navigation::{Navigation, Stamp};
use crate::game::progress::Progress;
use crate::game::puzzle::Date;
use crate::game::record::Record;
use crate::game::settings::Settings;
use crate::game::state::State;
use crate::game::version_one::{self, VersionOne};
use crate::lessons;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    /// The address's fragment, without its `#`.
    pub link: String,
    /// The history entry's stamp, if this is a reload or a return.
    pub stamp: Option<Stamp>,
    /// Every key and value in local storage.
    pub stored: Vec<(String, String)>,
    pub today: Date,
    pub seed: u64,
}

pub fn start(visit: &Visit) -> (State, Vec<Effect>) {
    let (mut games, mut last_game, mut imported) = (Vec::new(), None, String::new());
    let (mut settings, mut progress) = (Settings::default(), Progress::default());
    for record in visit.stored.iter().filter_map(|(key, value)| Record::read(key, Some(value))) {
        match record {
            Record::Game(key, game) => games.extend(game.map(|game| (key, game))),
            Record::LastGame(game) => last_game = Some(game),
            Record::Setting(setting) => settings.set(setting),
            Record::Score(name, score) => _ = progress.improve(&name, score),
            Record::Imported(record) => imported = record,
        }
    }

    let mut rng = Rng::with_seed(visit.seed);
    let history = History::new(rng.u32(..), games, last_game);
    let mut state = State {
        browsing: Browsing::new(history.game().problem(), Filter::default()),
        navigation: Navigation::new(Stamp { visit: rng.u32(..), revision: 0 }),
        exercise: Exercise::new(&lessons::RULES, 0, &mut rng),
        history,
        settings,
        progress,
        rng,
        today: visit.today,
        board: Default::default(),
        hand: Default::default(),
        setup: Default::default(),
        analysis: Default::default(),
        delivery: Default::default(),
        message: None,
        effects: Vec::new(),
    };
    if let Some((_, record)) = visit.stored.iter().find(|(key, _)| key == version_one::KEY) {
        import(&mut state, record, &imported);
    }
    address::arrive(&mut state, &visit.link, visit.stamp);
    settle::settle(&mut state);
    let effects = address::finish(&mut state, Some(Urgency::Now));
    (state, effects)
}

/// Takes over whatever version 1 has stored since the last import.
fn import(state: &mut State, record: &str, imported: &str) {
    if record == imported {
        return;
    }
    let VersionOne { settings, game } = VersionOne::changes(record, imported);
    for setting in settings {
        state.settings.set(setting);
        storage::store(state, &Record::Setting(setting));
    }
    if let Some(game) = game {
        state.history.adopt(game);
    }
    for record in state.history.take_unsaved() {
        storage::store(state, &record);
    }
    // This comes last, so that a full storage leaves the import to be tried again.
    storage::store(state, &Record::Imported(record.to_owned()));
}
