use std::ops::Range;
use std::rc::Rc;

use fastrand::Rng;

use super::board::{Awaited, Board, Hint, Shown};
use super::draft::Tool;
use super::effect::Effect;
use super::exercise::Run;
use super::lesson::Task;
use super::line::{Line, Manner};
use super::link::{self, Link, LinkedLine};
use super::message::{Alert, Message, Notice};
use super::navigation::{Drawer, Navigation, View};
use super::own_game::Game;
use super::puzzle::Date;
use super::record::Record;
use super::work::Work;
use crate::analysis::{Advice, Aim, Breakdown, CheckRequest, Listing, Map, Pick, Picked};
use crate::analysis::{Rescue, Search, Slot, is_slow_to_count};
use crate::import::Report;
use crate::solver::{Goal, Jump, Problem};

/// Anyone may read the parts. Only [`reduce`](super::reduce) can change them.
#[derive(Clone)]
pub struct State {
    pub board: Board,
    /// That of Puzzles while Play's is out, and the other way round, once it has been needed.
    pub spare_board: Option<Board>,
    pub record: Record,
    pub work: Work,
    pub message: Option<Message>,
    pub today: Date,
    /// The indexes of the rows that the list last asked for.
    pub(super) rows: Range<u64>,
    pub(super) navigation: Navigation,
    pub(super) rng: Rng,
    /// What the action being reduced asks of the browser, so far.
    pub(super) effects: Vec<Effect>,
}

/// Questions that span the parts.
impl State {
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn problem(&self) -> Problem {
        self.game().problem()
    }

    /// The draft's or the lesson's, where one stands in for the game.
    pub fn shown_problem(&self) -> Problem {
        match self.board.shown() {
            Shown::Draft(draft) => draft.problem(),
            Shown::Lesson(exercise) => exercise.problem(),
            _ => self.problem(),
        }
    }

    pub fn line(&self) -> &Line {
        self.board.line()
    }

    pub fn view(&self) -> View {
        match self.navigation.place.view() {
            View::Play if self.is_puzzle() => View::Puzzles,
            view => view,
        }
    }

    /// Whether the board that is out is that of Puzzles.
    pub fn is_puzzle(&self) -> bool {
        self.game().puzzle.is_some()
    }

    /// That of Set up, while it is open.
    pub fn tool(&self) -> Option<Tool> {
        self.board.draft().map(|draft| draft.tool)
    }

    pub fn drawer(&self) -> Option<Drawer> {
        self.navigation.place.drawer()
    }

    pub fn shows_list(&self) -> bool {
        self.navigation.shows_list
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

    /// Whether a tap chooses a hole, and doesn't move a peg.
    pub fn is_choosing(&self) -> bool {
        self.view() == View::Setup
            || self.board.exercise().is_some_and(|exercise| exercise.step.task() == Task::Guess)
    }

    /// Whether the game is an unsolved puzzle that has had no help, so that nothing may spoil it.
    pub fn hides_answers(&self) -> bool {
        self.game().puzzle.is_some_and(|puzzle| self.record.is_unspoilt(puzzle))
    }

    /// Whether the problem's solutions may be shown. Under another aim they would mislead.
    pub fn offers_solutions(&self) -> bool {
        self.game().aim() == Aim::Goal && !self.hides_answers()
    }

    /// Whether each jump is to be labelled with the solutions behind it.
    pub fn shows_counts(&self) -> bool {
        self.record.shows_counts() && self.offers_solutions()
    }

    /// Whether Undo at the start of the game that is shown leads to another.
    pub fn has_earlier_game(&self) -> bool {
        self.board.shows_game() && self.board.hand.has_earlier_game(&self.record)
    }

    /// Whether the problem may be counted without asking.
    pub fn may_count(&self) -> bool {
        !is_slow_to_count(self.problem().start)
            || self.work.allowed_counts.contains(&self.problem())
    }

    /// About the player's own game, as it stands.
    pub fn advice(&self) -> Option<&Advice> {
        self.work.slots.advice.answer().map(AsRef::as_ref)
    }

    /// The jump that Hint is pointing to in the player's game, or whose peg it is.
    pub fn hinted_jump(&self) -> Option<Jump> {
        let is_named = self.board.shows_game() && self.board.hint() >= Some(Hint::Peg);
        self.advice().filter(|_| is_named)?.best.get(self.line().cursor()).copied()
    }

    /// What Hint goes for: the flag while that can be reached, and then one peg anywhere.
    pub fn live_goal(&self) -> Option<Goal> {
        let can_win = self.game().is_won_by(&self.advice()?.best);
        Some(if can_win { self.game().goal } else { Goal::Anywhere })
    }

    /// Whether the player's game stands at its end, where it is played.
    pub fn shows_result(&self) -> bool {
        let is_played_here = matches!(self.view(), View::Play | View::Puzzles);
        is_played_here
            && self.board.shows_game()
            && self.line().is_over()
            && self.line().cursor() > 0
    }

    /// The last chance of the player's game, if it has missed one and that may be told.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.advice().filter(|_| !self.hides_answers())?.rescue.as_ref()
    }

    /// How many solutions the problem has, once that is known.
    pub fn total(&self) -> Option<u64> {
        if self.problem().obeys_colour_rule() { **self.work.slots.count.answer()? } else { Some(0) }
    }

    /// The list under the current filter. Its rows may be those that were needed a moment ago.
    pub fn listing(&self) -> Option<&Rc<Listing>> {
        let (request, listing) = self.work.slots.list.latest()?;
        (request.problem == self.problem() && request.filter == self.board.filter)
            .then_some(listing)
    }

    /// The line on the board as a solution, once it is known to be one.
    pub fn solution(&self) -> Option<&Picked> {
        let (request, listing) = self.work.slots.list.latest()?;
        let is_shown = |picked: &&Picked| picked.row.jumps == self.line().jumps();
        listing.picked.as_ref().filter(is_shown).filter(|_| request.problem == self.problem())
    }

    /// That of the problem whose map is wanted. It may be for the filter of a moment ago.
    pub fn breakdown(&self) -> Option<&Rc<Breakdown>> {
        let slot = &self.work.slots.breakdown;
        let (request, breakdown) = slot.latest()?;
        (request.problem == slot.request()?.problem).then_some(breakdown)
    }

    pub fn map(&self) -> Option<&Rc<Map>> {
        self.breakdown()?.map.as_ref()
    }

    /// The search that a lesson is about, once the worker has run it.
    pub fn search(&self) -> Option<&Rc<Search>> {
        Option::as_ref(self.work.slots.search.answer()?)
    }

    /// How far that search has been stepped, on the pages that step it.
    pub fn run(&self) -> Option<Run> {
        let exercise = self.board.exercise()?;
        (exercise.step.task() == Task::Search).then_some(exercise.run)
    }

    /// The check of a file, if the board has the problem that it had then, or the file's own.
    pub fn check(&self) -> Option<&Slot<CheckRequest>> {
        let slot = &self.work.slots.check;
        let is_own = self.report().is_some_and(|report| report.problem == self.problem());
        (is_own || slot.request()?.question.problem == self.problem()).then_some(slot)
    }

    /// The verdict on the file that was checked last.
    pub fn report(&self) -> Option<&Report> {
        Result::as_ref(self.work.slots.check.answer()?).ok()
    }

    /// The fragment, without its `#`, that opens this state.
    pub fn link(&self) -> String {
        self.link_with(self.game().clone())
    }

    /// The link for someone else. It has the player's game only where that is what is shown.
    pub fn shared_link(&self) -> String {
        let is_shown = self.board.shows_game() && self.view() != View::Solutions;
        self.link_with(if is_shown { self.game().clone() } else { self.game().restarted() })
    }

    fn link_with(&self, game: Game) -> String {
        link::write(&Link {
            game: Some(game),
            watched: self.linked_line(),
            filter: self.board.filter.clone(),
            shows_list: self.shows_list() && self.view() == View::Solutions,
            place: self.navigation.place,
            step: self.board.exercise().map(|exercise| exercise.step),
        })
    }

    fn linked_line(&self) -> Option<(LinkedLine, Manner)> {
        match self.board.awaited() {
            Some(&Awaited::Solution { pick: Pick::Number(number), step, manner }) => {
                return Some((LinkedLine::Solution { number, step }, manner));
            }
            Some(Awaited::Linked(line, manner)) => return Some((line.clone(), *manner)),
            _ => {}
        }
        let line = self.board.watched()?;
        // Opening a number on side 7 takes a count, so outside Solutions the line is written out.
        let is_numbered = self.view() == View::Solutions || !is_slow_to_count(line.start());
        let linked = match self.solution().filter(|_| is_numbered) {
            Some(picked) => LinkedLine::Solution { number: picked.row.number, step: line.cursor() },
            None => LinkedLine::Jumps(line.clone()),
        };
        Some((linked, self.board.manner()?))
    }

    pub(super) fn say(&mut self, message: impl Into<Message>) {
        self.message = Some(message.into());
    }
}
