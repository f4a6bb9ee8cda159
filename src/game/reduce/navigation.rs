//! Moving between views, and opening links.

use crate::game::analysis::Pick;
use crate::game::games::Games;
use crate::game::link::{self, Link, Shown};
use crate::game::watch::Wish;
use crate::game::{State, View, Watch};

impl State {
    pub(super) fn show(&mut self, view: View) {
        if view != self.view {
            // A solution follows the player into the list. Play always returns to their own game.
            let listed = |watch: &Watch| {
                view == View::Solutions && watch.number.is_some() && watch.mode.slips().is_none()
            };
            self.watch = self.watch.take().filter(listed);
            self.view = view;
            self.drawer = None;
        }
    }

    /// Goes to Play with whatever is on the board.
    pub(super) fn return_to_play(&mut self) {
        self.view = View::Play;
        self.drawer = None;
    }

    pub(super) fn open(&mut self, fragment: &str) {
        match link::read(fragment) {
            Ok(Some(link)) => {
                // A link to a watched line leaves out undone jumps, but the stored game has them.
                let own = self.game();
                let is_reload = !matches!(link.shown, Shown::Own)
                    && (link.game.problem, link.game.line.played())
                        == (own.problem, own.line.played());
                if !is_reload {
                    self.change_game(|games| *games = Games::only(link.game.clone()));
                }
                self.present(link);
            }
            Ok(None) => {}
            Err(cause) => self.warn(cause),
        }
    }

    /// Like opening it, except that the game it replaces can be brought back.
    pub(super) fn paste_link(&mut self, fragment: &str) {
        let empty = || "That link holds no game.".to_owned();
        match link::read(fragment).and_then(|link| link.ok_or_else(empty)) {
            Ok(link) => {
                self.replace_game(link.game.clone());
                self.present(link);
            }
            Err(cause) => self.warn_about_paste(cause),
        }
    }

    /// Back and Forward change the view, and leave the game as it is now.
    pub(super) fn revisit(&mut self, fragment: &str) {
        if let Ok(Some(link)) = link::read(fragment) {
            self.show(link.view);
            if link.view == View::Solutions && link.game.problem == self.problem() {
                self.present(link);
            }
        }
    }

    /// Shows all that a link holds beside its game.
    fn present(&mut self, link: Link) {
        self.view = link.view;
        self.watch = None;
        self.drawer = None;
        self.set_filter(link.filter);
        match link.shown {
            Shown::Own => {}
            Shown::Line(watch) => self.watch = Some(watch),
            Shown::Solution { number, step, mode } => {
                self.wish = Some(Wish::Show { pick: Pick::Number(number), step, mode });
            }
        }
        if let Some(warning) = link.warning {
            self.warn(warning);
        }
    }
}
