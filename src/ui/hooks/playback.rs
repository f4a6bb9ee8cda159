use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::use_send;
use crate::browser::wake_lock::WakeLock;
use crate::game::Event;

/// While a line is playing, sends a tick `millis` after each `step` is reached.
#[hook]
pub fn use_ticker(millis: Option<u32>, step: usize) {
    let send = use_send();
    use_effect_with((millis, step), move |&(millis, _)| {
        let timer =
            millis.map(|millis| Timeout::new(millis, move || send.emit(Event::Tick.into())));
        || drop(timer)
    });
}

#[hook]
pub fn use_wake_lock(wanted: bool) {
    use_effect_with(wanted, |wanted| {
        let lock = wanted.then(WakeLock::acquire);
        || drop(lock)
    });
}
