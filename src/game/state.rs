use fastrand::Rng;

use super::analysis::Analysis;
use super::board::{Awaited, Board, Watch};
use super::browsing::Browsing;
use super::effect::{Delivery, Effect};
use super::exercise::Exercise;
use super::hand::Hand;
use super::history::History;
use super::line::Line;
use super::link::{self, Link, Shown};
use super::message::{Alert, Message, Notice};
use super::navigation::{Drawer, Navigation, View};
use super::own_game::{Game, Help};
use super::progress::Progress;
use super::puzzle::{Date, Puzzle};
use super::settings::Settings;
use super::setup::Setup;
use crate::analysis::{Advice, Aim, Location, Rescue, Which, is_quick};
use crate::solver::{Position, Problem};

/// Anyone may read the parts. Only [`reduce`](super::reduce) can change them.
#[derive(Clone, Debug)]
pub struct State {
    pub history: History,
    pub board: Board,
    pub hand: Hand,
    pub navigation: Navigation,
    pub browsing: Browsing,
    pub setup: Setup,
    pub exercise: Exercise,
    pub analysis: Analysis,
    pub message: Option<Message>,
    pub settings: Settings,
    pub progress: Progress,
    pub today: Date,
    /// Where the file that is being written is to go.
    pub(super) delivery: Delivery,
    pub(super) rng: Rng,
    /// What the action being reduced asks of the browser, so far.
    pub(super) effects: Vec<Effect>,
}

/// Questions that span the parts.
impl State {
    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn problem(&self) -> Problem {
        self.game().problem()
    }

    pub fn view(&self) -> View {
        self.navigation.place().view()
    }

    pub fn drawer(&self) -> Option<Drawer> {
        self.navigation.place().drawer()
    }

    /// The line that Undo, Redo and playback move along.
    pub fn line(&self) -> &Line {
        match (self.view(), self.board.watch()) {
            (View::Learn, _) => self.exercise.line(),
            (_, Some(watch)) => &watch.line,
            (_, None) => &self.game().line,
        }
    }

    /// The position in which the player can jump. Set up has none.
    pub fn position_in_play(&self) -> Option<Position> {
        match self.view() {
            View::Setup => None,
            View::Puzzles => Some(Puzzle::Daily(self.today).problem().start),
            View::Play | View::Solutions | View::Learn => Some(self.line().position()),
        }
    }

    pub fn notice(&self) -> Option<&Notice> {
        match &self.message {
            Some(Message::Notice(notice)) => Some(notice),
            _ => None,
        }
    }

    pub fn alert(&self) -> Option<&Alert> {
        match &self.message {
            Some(Message::Alert(alert)) => Some(alert),
            _ => None,
        }
    }

    /// Whether Solutions would spoil a puzzle that has had no help.
    pub fn hides_answers(&self) -> bool {
        let game = self.game();
        game.puzzle.is_some() && game.help == Help::None && !game.is_won()
    }

    /// About the player's own game, as it stands.
    pub fn advice(&self) -> Option<&Advice> {
        self.analysis.advice.answer().map(AsRef::as_ref)
    }

    /// The last chance of the player's game, if it is known to be lost.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.advice()?.rescue()
    }

    /// Where the line on the board stands in the list, once that is known.
    pub fn location(&self) -> Option<Location> {
        **self.analysis.location.answer()?
    }

    /// How many solutions the problem has, once that is known.
    pub fn total(&self) -> Option<u64> {
        let from_the_start = self.advice().filter(|_| self.game().aim() == Aim::Goal);
        let lost = matches!(from_the_start, Some(Advice::Lost { rescue: None, .. }));
        if lost || !self.problem().obeys_colour_rule() {
            return Some(0);
        }
        **self.analysis.count.answer()?
    }

    /// The number of the solution on the board, if it is one and that is known.
    pub fn solution_number(&self) -> Option<u64> {
        self.board
            .watch()
            .and_then(|watch| watch.number)
            .or(self.location().map(|found| found.number))
    }

    /// The fragment, without its `#`, that opens this state.
    pub fn link(&self) -> String {
        let learning = self.view() == View::Learn;
        link::write(&Link {
            game: Some(self.game().clone()),
            shown: self.shown(),
            filter: self.browsing.filter().clone(),
            place: self.navigation.place(),
            lesson: learning.then(|| (self.exercise.lesson(), self.exercise.index())),
        })
    }

    fn shown(&self) -> Shown {
        if let Some(Awaited::Solution { which: Which::Number(number), step, manner }) =
            self.board.awaited()
        {
            return Shown::Solution { number, step, manner };
        }
        let Some(&Watch { ref line, manner, .. }) = self.board.watch() else {
            return Shown::OwnGame;
        };
        // Opening a number on side 7 takes a count, so outside Solutions the line is written out.
        let numbered = self.view() == View::Solutions || is_quick(line.start());
        match self.solution_number().filter(|_| numbered) {
            Some(number) => Shown::Solution { number, step: line.cursor(), manner },
            None => Shown::Line(line.clone(), manner),
        }
    }

    pub(super) fn say(&mut self, message: impl Into<Message>) {
        self.message = Some(message.into());
    }
}
