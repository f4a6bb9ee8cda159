//! The reducer. Each file beside this one handles the actions of one part of the app.

mod analysis;
mod navigation;
mod play;
mod setup;

use super::analysis::{Filter, Pick};
use super::games::Games;
use super::state::{Coaching, Notice};
use super::watch::Wish;
use super::{Action, Alert, Counting, Drawer, Game, Mode, State, View, Watch};
use crate::notation::{excerpt, read_count};
use crate::solver::Goal;

impl State {
    /// Applies `action`. One that makes no sense in this state does nothing.
    pub fn apply(&mut self, action: Action) {
        let (game, position) = (self.game().clone(), self.position());
        let opens_link = matches!(action, Action::Open(_) | Action::Revisit(_));
        let jumps_by_hand = matches!(action, Action::Jump(_));
        let rewinds = matches!(action, Action::Rewind);
        if !action.is_background() {
            self.begin_turn(&action);
        }

        self.dispatch(action);

        if *self.game() != game && !opens_link {
            self.saved = self.game().clone();
        }
        if (self.problem(), self.position()) != (game.problem, position) {
            let earned = self
                .watch
                .as_ref()
                .map_or(!self.game().assisted, |watch| watch.mode.slips().is_some());
            self.coaching = if jumps_by_hand && earned && self.is_won() {
                Coaching::Celebrating
            } else if rewinds {
                Coaching::Jump
            } else {
                Coaching::Quiet
            };
        }
        self.grant_solve();
    }

    /// A new action ends what the last one left standing.
    fn begin_turn(&mut self, action: &Action) {
        self.notice = None;
        self.alert = None;
        self.printing = false;
        if !action.keeps_wish() {
            self.wish = None;
        }
        self.stalled &= action.is_plain_play();
    }

    fn dispatch(&mut self, action: Action) {
        match action {
            Action::Jump(jump) => self.jump(jump),
            Action::Misstep(misstep) => self.say(self.misstep_text(misstep)),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::Seek(step) => self.seek(step),
            Action::Recover => self.change_game(Games::recover),
            Action::SetGoal(goal) => self.set_goal(goal),

            Action::Hint => self.hint(),
            Action::Rewind => self.rewind(),
            Action::Solve => self.solve(),
            Action::RewindAndSolve => self.rewind_and_solve(),

            Action::Lift | Action::Pause => self.on_watch(Watch::pause),
            Action::Resume => self.on_watch(Watch::resume),
            Action::Tick => {
                self.notice = None;
                self.on_watch(Watch::tick);
            }
            Action::Scrub(step) => self.on_watch(|watch| watch.seek(step)),
            Action::StopWatching => self.watch = None,
            Action::TakeOver => self.take_over(),
            Action::Practise => self.practise(),
            Action::Peek => self.peek(),

            Action::Pick(pick) => self.pick(pick),
            Action::Shortest => self.wish = Some(Wish::Shortest(Mode::Paused)),
            Action::GoTo(text) => self.go_to(&text),
            Action::Filter(filter) => {
                // Choosing a family is one step, so the list is shown at once.
                self.drawer.take_if(|drawer| *drawer == Drawer::Families);
                self.set_filter(filter);
            }
            Action::Scroll(place) => self.first_row = place,
            Action::Fit(rows) => self.row_count = rows,
            Action::Drawer(drawer) => (self.drawer, self.more_families) = (drawer, 0),
            Action::MoreFamilies => self.more_families += 1,
            Action::Download => self.downloading = true,
            Action::Count => self.count(),
            Action::CancelCount => self.counting = Counting::Idle,

            Action::Tool(tool) => self.use_tool(tool),
            Action::Choose(hole) => self.choose(hole),
            Action::SetPegs(start) => self.set_pegs(start),
            Action::SetTriangle(triangle) => self.set_triangle(triangle),
            Action::Paste(text, notation) => self.paste(text, notation),

            Action::Show(view) => self.show(view),
            Action::Settings(settings) => self.settings = settings,
            Action::Open(fragment) => self.open(&fragment),
            Action::Revisit(fragment) => self.revisit(&fragment),
            Action::Print => self.printing = true,
            Action::Notice(text) => self.say(text.to_owned()),
            Action::Alert(text) => self.warn(text.to_owned()),
            Action::DismissAlert => {}

            Action::Progress(percent) => self.progress(percent),
            Action::Answered(answered) => self.receive(answered),
            Action::WorkerFailed => self.stall(),
            Action::CountFailed => self.lose_count(),
        }
    }

    /// Changes the player's game, and drops whatever belonged to the one before.
    fn change_game(&mut self, change: impl FnOnce(&mut Games)) {
        let before = self.problem();
        change(&mut self.games);
        self.watch = None;
        if self.problem() != before {
            self.set_filter(Filter::default());
            self.counting = Counting::Idle;
            self.last_goal_hole = match before.goal {
                Goal::Hole(hole) if before.start == self.problem().start => Some(hole),
                _ => None,
            };
        }
    }

    fn replace_game(&mut self, game: Game) {
        self.change_game(|games| games.replace(game));
    }

    fn on_watch(&mut self, change: impl FnOnce(&mut Watch)) {
        if let Some(watch) = &mut self.watch {
            change(watch);
        }
    }

    fn pick(&mut self, pick: Pick) {
        self.show(View::Solutions);
        self.wish = Some(Wish::Show { pick, step: 0, mode: Mode::Paused });
    }

    fn go_to(&mut self, text: &str) {
        match read_count(text) {
            Some(number) => self.pick(Pick::Number(number)),
            None if text.trim().is_empty() => {
                self.warn("Type the number of a solution.".to_owned())
            }
            None => self.warn(format!("“{}” is not the number of a solution.", excerpt(text))),
        }
    }

    fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.downloading = false;
        self.first_row = 0;
    }

    fn say(&mut self, text: String) {
        self.notice = Some(Notice::Text(text));
    }

    fn warn_about_paste(&mut self, text: String) {
        self.alert = Some(Alert { text, about_paste: true });
    }

    fn warn(&mut self, text: String) {
        self.alert = Some(Alert { text, about_paste: false });
    }
}
