//! Keeping this tab and the others in step, through storage.

use crate::game::effect::Effect;
use crate::game::record::Record;
use crate::game::state::State;

pub fn store(state: &mut State, record: &Record) {
    let (key, value) = record.write();
    state.effects.push(Effect::Store { key, value });
}

/// Takes in an item that another tab wrote or removed.
pub fn merge(state: &mut State, key: &str, value: Option<&str>) {
    match Record::read(key, value) {
        Some(Record::Game(key, game)) => state.history.merge(key, game),
        Some(Record::Setting(setting)) => state.settings.set(setting),
        Some(Record::Score(name, score)) => {
            state.progress.improve(&name, score);
            // The other tab wrote before it had heard of this one's better score.
            if let Some(better) = state.progress.score(&name).filter(|&known| known < score) {
                store(state, &Record::Score(name, better));
            }
        }
        Some(Record::LastGame(_) | Record::Imported(_)) | None => {}
    }
}
