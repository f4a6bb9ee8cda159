use gloo::timers::callback::Timeout;

use super::Ui;
use crate::game::{Action, Line, Mode};

/// The wait before the first jump, which needn't be a whole beat.
const LEAD_IN_MS: u32 = 300;

/// The app's one playback timer, and the line that it is about to advance.
#[derive(Default)]
pub struct Ticker(Option<(Line, Timeout)>);

impl Ticker {
    /// Starts, keeps or stops the timer. Replacing it cancels the old one.
    pub fn follow(&mut self, ui: &Ui) {
        let playing = ui.state.watch.as_ref().filter(|watch| watch.mode == Mode::Playing);
        let line = playing.map(|watch| &watch.line);
        if line != self.0.as_ref().map(|(line, _)| line) {
            let delay =
                if self.0.is_some() { ui.state.settings.speed.millis() } else { LEAD_IN_MS };
            let send = ui.send.clone();
            self.0 = line
                .map(|line| (line.clone(), Timeout::new(delay, move || send.emit(Action::Tick))));
        }
    }
}
