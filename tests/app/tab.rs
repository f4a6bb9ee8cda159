//! A tab of the stand-in browser, with a player at it.

use std::ops::Deref;
use std::rc::Rc;

use peg_triangle::analysis::{Pick, Reply};
use peg_triangle::game::*;
use peg_triangle::notation::Notation;
use peg_triangle::present::{self, Button, Group, Page, Scene};
use peg_triangle::solver::{Hole, Jump, Triangle};

pub use crate::host::{Browser, Window};

pub const TAUGHT: &str = "4-1 6-4 7-2 1-4 15-6 3-10 12-5 14-12 11-13 13-6 10-3 4-6 6-1";
pub const STRANDS_8: &str = "4-1 13-4 10-8 7-9 6-13 1-6";
pub const FIRST: &str = "4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13 13-6 3-10 15-6 6-4 4-1";
pub const FIVE: &str = "4-1 6-4 1-6 7-2 10-3";

pub fn hole(number: u8) -> Hole {
    Triangle::new(7).unwrap().hole(number).unwrap()
}

pub fn jumps(text: &str) -> Vec<Jump> {
    text.split_whitespace().map(|it| Triangle::new(7).unwrap().parse_jump(it).unwrap()).collect()
}

pub fn written(jumps: &[Jump]) -> String {
    Notation::FromOne.jumps(jumps, ' ')
}

pub fn date(year: u32, month: u32, day: u32) -> Date {
    Date::new(year, month, day).unwrap()
}

/// Every stored game, newest first.
pub fn games_of(record: &Record) -> Vec<Game> {
    record.earlier_games().iter().filter_map(StoredGame::read).collect()
}

pub fn scene(tab: &Tab) -> Scene {
    tab.page().scene.unwrap()
}

/// Each button's label and note.
pub fn labels(buttons: &[Button]) -> Vec<String> {
    let words = |it: &Button| {
        it.note.as_ref().map_or(it.label.clone(), |note| format!("{}: {note}", it.label))
    };
    buttons.iter().map(words).collect()
}

pub struct Tab {
    state: State,
    /// The run that the search's component holds.
    run: Option<Run>,
    pub window: Window,
    /// Whether jobs are answered at once, or wait in the window.
    pub worker_is_prompt: bool,
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// A tab in a browser of its own.
pub fn open(link: &str) -> Tab {
    Browser::default().open(link)
}

impl Browser {
    pub fn open(&self, link: &str) -> Tab {
        let mut window = Window::new(self.clone(), link);
        let (state, effects) = start(window.load());
        let mut tab = Tab { state, run: None, window, worker_is_prompt: true };
        tab.perform(effects).sync();
        tab
    }

    /// What a page shows before it has read storage whole.
    pub fn first_screen(&self, link: &str) -> State {
        start(Window::new(self.clone(), link).load()).0
    }

    fn record(&self) -> Record {
        let (items, read, today) =
            (self.stored(), Rc::new(|_, _: &str| Vec::new()), Date::default());
        let (link, note) = Default::default();
        start(PageLoad { link, note, items, read, today, seed: 0 }).0.record
    }

    /// The games that a new tab would find, newest first.
    pub fn stored_games(&self) -> Vec<Game> {
        games_of(&self.record())
    }

    /// The jumps of those that Earlier games would list.
    pub fn games(&self) -> Vec<String> {
        let games = self.record().earlier_games();
        games.iter().map(|game| written(game.read().unwrap().line.jumps())).collect()
    }
}

impl Tab {
    pub fn browser(&self) -> Browser {
        self.window.browser.clone()
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = match (action.into(), self.run()) {
            (Action::Search(action), Some(run)) => self.search_on(run, action),
            (Action::Touch(touch), Some(run)) => self.search_on(run, Searching::Touch(touch)),
            (action, _) => action,
        };
        let effects = reduce(&mut self.state, action);
        if !matches!(self.screen(), Screen::Search(_)) {
            self.run = None;
        }
        self.perform(effects)
    }

    /// Does as the search's component does.
    fn search_on(&mut self, mut run: Run, action: Searching) -> Action {
        run.apply(action, self.search().unwrap());
        self.run = Some(run.clone());
        Event::Searched(run).into()
    }

    pub fn run(&self) -> Option<Run> {
        let Screen::Search(told) = self.screen() else { return None };
        let own =
            self.run.clone().filter(|own| (own.step, own.problem) == (told.step, told.problem));
        self.search().map(|_| own.unwrap_or(told.clone()))
    }

    pub fn page(&self) -> Page {
        match self.run().zip(self.search()) {
            Some((run, search)) => present::search::page(&run, search, &self.record),
            None => present::page(self),
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Screen::Lesson(exercise) = self.screen() { Some(exercise) } else { None }
    }

    pub fn jump(&mut self, jump: Jump) -> &mut Self {
        self.act(Touch::Drop { from: jump.from(), to: jump.to() })
    }

    pub fn play(&mut self, text: &str) -> &mut Self {
        jumps(text).into_iter().fold(self, Self::jump)
    }

    pub fn tap(&mut self, holes: &[u8]) -> &mut Self {
        holes.iter().fold(self, |tab, &number| tab.act(Touch::Tap(hole(number))))
    }

    /// Plays the best line to its end, without the app knowing that it had help.
    pub fn finish(&mut self) -> &mut Self {
        let rest = written(&self.advice().unwrap().best[self.line().cursor()..]);
        self.play(&rest)
    }

    #[track_caller]
    pub fn win(&mut self) -> &mut Self {
        self.finish().says("Solved")
    }

    /// Leaves a watched line by some other jump.
    pub fn take_over(&mut self) -> &mut Self {
        let line = self.line();
        let other = line.position().jumps().find(|&jump| Some(jump) != line.upcoming());
        self.jump(other.unwrap())
    }

    /// The game of each board.
    pub fn games_in_hand(&self) -> Vec<Game> {
        self.puzzles.iter().chain([&self.play]).map(|table| table.hand.game().clone()).collect()
    }

    pub fn go(&mut self, view: View) -> &mut Self {
        self.act(Action::Go(Place::View(view)))
    }

    pub fn open_drawer(&mut self, drawer: Drawer) -> &mut Self {
        self.act(Action::Go(Place::Drawer(drawer)))
    }

    /// Every button on the screen.
    pub fn buttons(&self) -> Vec<Button> {
        let page = self.page();
        let mut buttons = [page.offers, page.toolbar, page.menu].concat();
        buttons.extend(page.sides.into_iter().flatten());
        buttons.extend(page.choices.into_iter().flat_map(|group| group.buttons));
        buttons.extend(page.corner.into_iter().chain(page.warning.map(|it| it.button)));
        if self.view() == View::Solutions {
            let solutions = present::solutions::solutions(self);
            buttons.extend(solutions.explore.into_iter().chain(solutions.clear));
            buttons.extend([solutions.tools, solutions.more].concat());
        }
        buttons.extend(self.groups().into_iter().flat_map(|group| group.buttons));
        buttons
    }

    /// What the panel or the drawer holds.
    pub fn groups(&self) -> Vec<Group> {
        match (self.view(), self.drawer()) {
            (_, Some(Drawer::Jumps)) => present::past::jumps(self),
            (_, Some(Drawer::Earlier)) => {
                let games = self.record.earlier_games();
                let button = |game| present::past::earlier_game(game, &self.record, self.today);
                let note = present::past::earlier_note(self, games.len());
                vec![Group::new("", "", games.iter().map(button).collect()).note(note)]
            }
            (_, Some(Drawer::Explore)) => present::explore::facts(self).0,
            (_, Some(Drawer::Check)) => match present::report::check(self) {
                present::report::Check::Ready { offers, sections, .. } => {
                    [vec![Group::new("", "", offers)], sections].concat()
                }
                _ => Vec::new(),
            },
            (View::Puzzles, _) => present::puzzles::groups(self),
            (View::Learn, _) => match self.run() {
                Some(run) => {
                    let switch = present::search::remember(&run, self.search().unwrap());
                    vec![Group::new("", "", Vec::from_iter(switch))]
                }
                None => {
                    Vec::from_iter(self.learn.page.is_none().then(|| present::learn::lessons(self)))
                }
            },
            (View::Setup, _) => match self.page().panel {
                present::Panel::Settings(groups) => groups,
                _ => Vec::new(),
            },
            (View::Play | View::Solutions, _) => Vec::new(),
        }
    }

    pub fn has(&self, label: &str) -> bool {
        self.buttons().iter().any(|it| it.label.starts_with(label) && it.action.is_some())
    }

    /// Presses the button whose label begins so.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        let buttons = self.buttons();
        let action = buttons
            .iter()
            .filter(|it| it.label.starts_with(label))
            .find_map(|it| it.action.clone());
        assert!(action.is_some(), "no {label} to press in {:?}", labels(&buttons));
        self.act(action.unwrap())
    }

    pub fn go_to(&mut self, number: u64) -> &mut Self {
        self.act(Browse::Pick(Pick::Number(number)))
    }

    pub fn ticks(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |tab, _| tab.act(Event::Tick))
    }

    pub fn played(&self) -> String {
        written(self.line().played())
    }

    pub fn status(&self) -> String {
        self.page().status.to_string()
    }

    pub fn warning(&self) -> String {
        let page = self.page();
        (page.warning.or(page.progress.and_then(|progress| progress.warning)))
            .map(|warning| warning.text)
            .unwrap_or_default()
    }

    pub fn offers(&self) -> Vec<String> {
        labels(&self.page().offers)
    }

    pub fn number(&self) -> Option<u64> {
        self.solution().map(|solution| solution.row.number)
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.status().contains(words), "“{words}” is not in “{}”", self.status());
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        let (state, effects) = start(self.window.load());
        (self.state, self.run) = (state, None);
        self.perform(effects).sync()
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.window.add_link(link);
        self.back(-1)
    }

    /// Goes back by so many entries, or forward.
    pub fn back(&mut self, by: isize) -> &mut Self {
        match self.window.back(by) {
            Some(arrival) => self.act(arrival),
            None => self,
        }
    }

    /// Delivers the storage events from other tabs.
    pub fn sync(&mut self) -> &mut Self {
        self.act(Event::Stored(self.browser().stored()))
    }

    pub fn answer_all(&mut self) -> &mut Self {
        while !self.window.jobs.is_empty() {
            let (ticket, reply) = self.window.work(0);
            self.act(Event::Replied(ticket, reply));
        }
        self
    }

    pub fn fail(&mut self, index: usize) -> &mut Self {
        let (_, ticket, _) = self.window.jobs.remove(index);
        self.act(Event::Replied(ticket, Reply::Failed))
    }

    fn perform(&mut self, effects: Vec<Effect>) -> &mut Self {
        let events: Vec<Event> =
            effects.into_iter().filter_map(|it| self.window.perform(it)).collect();
        for event in events.into_iter().map(Action::from) {
            if is_news(&self.state, &event) {
                self.act(event);
            }
        }
        if self.worker_is_prompt { self.answer_all() } else { self }
    }
}
