use std::rc::Rc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Alert, Awaited, Board, Date, Draft, Drawer, Effect, Game, Hint};
use super::{Learn, LessonPage, Line, Link, Message, Navigation, Notice};
use super::{Place, Record, Solutions, Table, View, Work, link};
use crate::analysis::{Advice, Aim, Breakdown, CheckRequest, CountRequest, Listing, Map, Picked};
use crate::analysis::{Pick, Rescue, Search, Slot, is_slow_to_count};
use crate::import::Report;
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Position, Problem};

/// Anyone may read the parts. Only [`reduce`](super::reduce) can change them.
///
/// The parts that aren't skipped are the *note* that is kept, unseen, with each history entry.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub play: Table,
    /// `None` until Puzzles is first opened, as the daily puzzles take a moment to work out.
    pub puzzles: Option<Table>,
    pub solutions: Solutions,
    pub learn: Learn,
    /// Set up is no tab: its draft lasts only while it is open.
    pub setup: Option<Draft>,
    /// The wooden board that was copied last.
    pub(super) copied: Option<Position>,
    pub today: Date,
    pub(super) navigation: Navigation,

    #[serde(skip)]
    pub record: Record,
    #[serde(skip)]
    pub work: Work,
    #[serde(skip)]
    pub message: Option<Message>,
    #[serde(skip, default = "unseeded")]
    pub(super) rng: Rng,
    /// What the action being reduced asks of the browser, so far.
    #[serde(skip)]
    pub(super) effects: Vec<Effect>,
}

fn unseeded() -> Rng {
    Rng::with_seed(0)
}

/// The parts that belong to the view that is showing.
impl State {
    pub fn view(&self) -> View {
        self.navigation.view
    }

    /// Whether the view is about the game of Puzzles. Every other is about Play's.
    pub fn is_puzzle(&self) -> bool {
        self.view() == View::Puzzles
            || (self.view() == View::Solutions && self.solutions.is_of_puzzle)
    }

    pub fn table(&self) -> &Table {
        self.table_of(self.is_puzzle())
    }

    pub(super) fn table_of(&self, is_puzzle: bool) -> &Table {
        self.puzzles.as_ref().filter(|_| is_puzzle).unwrap_or(&self.play)
    }

    pub fn board(&self) -> &Board {
        match (&self.setup, self.view()) {
            (Some(draft), _) => &draft.board,
            (_, View::Solutions) => &self.solutions.board,
            (_, View::Learn) => &self.learn.board,
            _ => &self.table().board,
        }
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        match (&mut self.setup, self.navigation.view, &mut self.puzzles) {
            (Some(draft), ..) => &mut draft.board,
            (_, View::Solutions, _) => &mut self.solutions.board,
            (_, View::Learn, _) => &mut self.learn.board,
            (_, View::Puzzles, Some(table)) => &mut table.board,
            _ => &mut self.play.board,
        }
    }

    pub fn game(&self) -> &Game {
        self.table().hand.game()
    }

    pub fn problem(&self) -> Problem {
        self.game().problem()
    }

    /// The line on the board.
    pub fn line(&self) -> &Line {
        match (&self.setup, &self.learn.page, &self.board().watched) {
            (Some(draft), ..) => draft.line(),
            (_, Some(LessonPage::Exercise(page)), _) if self.view() == View::Learn => &page.line,
            (.., Some((line, _))) => line,
            (.., None) => &self.game().line,
        }
    }

    /// Whether that line is the player's game.
    pub fn shows_game(&self) -> bool {
        !matches!(self.view(), View::Learn | View::Setup) && self.board().watched.is_none()
    }

    pub fn drawer(&self) -> Option<Drawer> {
        self.board().drawer
    }
}

/// Questions that span the parts.
impl State {
    pub fn notation(&self) -> Notation {
        self.record.notation()
    }

    pub fn notice(&self) -> Option<&Notice> {
        if let Some(Message::Notice(notice)) = &self.message { Some(notice) } else { None }
    }

    pub fn alert(&self) -> Option<&Alert> {
        if let Some(Message::Alert(alert)) = &self.message { Some(alert) } else { None }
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
        self.shows_game() && self.table().hand.has_earlier_game(&self.record)
    }

    /// The problem's count, unless it is a slow one that the player has yet to ask for.
    pub fn count(&self) -> Option<&Slot<CountRequest>> {
        let (slots, problem) = (&self.work.slots, self.problem());
        let is_asked = slots.slow_count.request() == Some(&CountRequest(problem));
        let slow_count = is_asked.then_some(&slots.slow_count);
        if is_slow_to_count(problem.start) { slow_count } else { Some(&slots.count) }
    }

    /// How many solutions the problem has, once that is known.
    pub fn total(&self) -> Option<u64> {
        if self.problem().obeys_colour_rule() { **self.count()?.answer()? } else { Some(0) }
    }

    /// About the player's own game, as it stands.
    pub fn advice(&self) -> Option<&Advice> {
        self.work.slots.advice.answer().map(AsRef::as_ref)
    }

    /// The jump that Hint is pointing to in the player's game, or whose peg it is.
    pub fn hinted_jump(&self) -> Option<Jump> {
        let is_named = self.shows_game() && self.board().hint >= Some(Hint::Peg);
        self.advice().filter(|_| is_named)?.best.get(self.line().cursor()).copied()
    }

    /// What Hint goes for: the flag while that can be reached, and then one peg anywhere.
    pub fn live_goal(&self) -> Option<Goal> {
        let can_win = self.game().is_won_by(&self.advice()?.best);
        Some(if can_win { self.game().goal } else { Goal::Anywhere })
    }

    /// The last chance of the player's game, if it has missed one and that may be told.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.advice().filter(|_| !self.hides_answers())?.rescue.as_ref()
    }

    pub fn is_filtered(&self) -> bool {
        self.view() == View::Solutions && self.solutions.filter != Default::default()
    }

    /// The list under the current filter. Its rows may be those that were needed a moment ago.
    pub fn listing(&self) -> Option<&Rc<Listing>> {
        let (request, listing) = self.work.slots.list.latest()?;
        (request.problem == self.problem() && request.filter == self.solutions.filter)
            .then_some(listing)
    }

    /// The line on the board as a solution, once it is known to be one.
    pub fn solution(&self) -> Option<&Picked> {
        let (request, listing) = self.work.slots.list.latest()?;
        let is_shown = |picked: &&Picked| picked.row.jumps == self.line().jumps();
        listing.picked.as_ref().filter(is_shown).filter(|_| request.problem == self.problem())
    }

    /// The breakdown of the problem whose map is wanted. It may be for the filter of a moment ago.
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

    /// The fragment, without its `#`, that opens this view.
    pub fn link(&self) -> String {
        self.link_with(self.game().clone())
    }

    /// The link for someone else. It has the player's game only where that is what is shown.
    pub fn shared_link(&self) -> String {
        let is_shown = self.shows_game() && self.view() != View::Solutions;
        self.link_with(if is_shown { self.game().clone() } else { self.game().restarted() })
    }

    fn link_with(&self, game: Game) -> String {
        let solutions = Some(&self.solutions).filter(|_| self.view() == View::Solutions);
        let is_linkable = |it: &Awaited| {
            matches!(it, Awaited::Linked(..) | Awaited::Solution(Pick::Number(_), ..))
        };
        let awaited = self.board().awaited.clone().filter(is_linkable);
        link::write(&Link {
            game: Some(game),
            watched: awaited.or_else(|| self.linked_line()),
            filter: solutions.map(|solutions| solutions.filter.clone()).unwrap_or_default(),
            shows_list: solutions.is_some_and(|solutions| solutions.shows_list),
            place: self.drawer().map_or(Place::View(self.view()), Place::Drawer),
            step: self.learn.step().filter(|_| self.view() == View::Learn),
        })
    }

    fn linked_line(&self) -> Option<Awaited> {
        let (line, manner) = self.board().watched.as_ref()?;
        // Opening a number on side 7 takes a count, so outside Solutions the line is written out.
        let is_numbered = self.view() == View::Solutions || !is_slow_to_count(line.start());
        Some(match self.solution().filter(|_| is_numbered) {
            Some(it) => Awaited::Solution(Pick::Number(it.row.number), line.cursor(), *manner),
            None => Awaited::Linked(line.clone(), *manner),
        })
    }

    pub(super) fn note(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub(super) fn say(&mut self, message: impl Into<Message>) {
        self.message = Some(message.into());
    }
}
