//! The note that is kept, unseen, with each history entry. A reload brings back every view from it.
//!
//! Each view has a line, which is its link with a few more keys. The games are on lines of their own.

use std::mem;

use super::link::{self, Fields, Link, LinkedLine, VIEWS, name_of, pair};
use super::record::{read_games, write_games};
use super::{Awaited, Board, Date, Draft, Drawer, Exercise, Game, Hand, Hint, LessonPage};
use super::{Manner, Navigation, Place, Run, Solutions, State, Table, Task, Tool, View};
use crate::solver::{Goal, Hole};

const HINTS: [(&str, Hint); 3] = [("1", Hint::Prospects), ("2", Hint::Peg), ("3", Hint::Jump)];
const MANNERS: [(&str, Manner); 2] = [("preview", Manner::Preview), ("shortest", Manner::Shortest)];
const TOOLS: [(&str, Tool); 5] = [
    ("empty", Tool::EmptyHole),
    ("goal", Tool::Goal),
    ("pegs", Tool::Pegs),
    ("copy", Tool::Copy),
    ("win", Tool::WinFrom),
];

/// The lines of a note, in their order.
#[derive(Clone, Copy)]
enum Part {
    Head,
    PlayHand,
    Play,
    PuzzlesHand,
    Puzzles,
    Solutions,
    Learn,
    Setup,
    Drafts,
}

pub struct Note<'a>(pub &'a str);

pub fn write(state: &State) -> String {
    let Solutions { is_of_puzzle, board, filter, shows_list, .. } = &state.solutions;
    let browsed = Link { filter: filter.clone(), shows_list: *shows_list, ..Link::to(None) };
    let table = |table: &Table| {
        [
            table.hand.write(),
            write_board(&table.board, Link::to(Some(table.hand.game().restarted()))),
        ]
    };
    let subject = state.table_of(*is_of_puzzle).hand.game().restarted();
    let head = [
        pair("visit", Some(state.navigation.visit)),
        pair("drawer", state.navigation.is_drawer_entry.then_some(1)),
        pair("view", Some(name_of(&VIEWS, &state.view()))),
        pair("today", Some(state.today)),
        pair("copied", state.copied),
    ];
    let lines = [
        &[head.concat()][..],
        &table(&state.play),
        &state.puzzles.as_ref().map(table).unwrap_or_default(),
        &[write_board(board, Link { game: Some(subject), ..browsed }), write_lesson(state)],
        &state.setup.as_ref().map(write_draft).unwrap_or_default(),
    ];
    lines.concat().join("\n")
}

fn write_board(board: &Board, link: Link) -> String {
    let offered = board.awaited.as_ref().and_then(Awaited::linked_line);
    let watched = board.watched.clone().map(|(line, manner)| (LinkedLine::Jumps(line), manner));
    let place = board.drawer.map_or(link.place, Place::Drawer);
    let more = [
        pair("awaited", offered.as_ref().map(|_| 1)),
        pair("manner", board.manner().map(|manner| name_of(&MANNERS, &manner))),
        pair("hint", board.hint.map(|hint| name_of(&HINTS, &hint))),
        pair("lifted", board.lifted),
    ];
    link::write(&Link { watched: offered.or(watched), place, ..link }) + &more.concat()
}

fn write_lesson(state: &State) -> String {
    let (line, goal, lifted, more) = match &state.learn.page {
        None => return String::new(),
        Some(LessonPage::Exercise(page)) => (&page.line, page.goal, None, String::new()),
        Some(LessonPage::Search(run)) => {
            let more = format!("&speed={}&remembers={}", run.speed, u8::from(run.remembers));
            (&run.route, run.problem.goal, run.lifted, more + &pair("steps", run.steps))
        }
    };
    let link = Link { step: state.learn.step(), ..Link::to(Some(Game::with_line(line, goal))) };
    write_board(&state.learn.board, link) + &pair("lifted", lifted) + &more
}

fn write_draft(draft: &Draft) -> [String; 2] {
    let goal = |goal| if let Goal::Hole(hole) = goal { hole.number() } else { 0 };
    let head = [
        pair("tool", Some(name_of(&TOOLS, &draft.tool))),
        pair("from", Some(name_of(&VIEWS, &draft.opened_from))),
        pair("counts", draft.shows_counts.then_some(1)),
        pair("goal", draft.chosen_goal.map(goal)),
        pair("settings", draft.board.drawer.map(|_| 1)),
    ];
    [head.concat(), write_games(&draft.versions, draft.cursor)]
}

impl Note<'_> {
    /// Takes over the note's history entry, and says whether that belongs to the same visit.
    pub fn arrive(&self, state: &mut State) -> bool {
        let visit = self.head().count("visit").map_or(state.rng.u32(1..), |visit| visit as u32);
        let is_drawer_entry = self.head().has_any(&["drawer"]);
        let navigation = Navigation { visit, is_drawer_entry, ..Navigation::new(state.view()) };
        mem::replace(&mut state.navigation, navigation).visit == visit
    }

    pub fn date(&self) -> Option<Date> {
        Date::parse(self.head().text("today")?)
    }

    pub fn hand(&self, is_puzzle: bool) -> Option<Hand> {
        Hand::read(self.line(if is_puzzle { Part::PuzzlesHand } else { Part::PlayHand }))
    }

    /// Gives `None`, and changes nothing, if the note is not one of this release's.
    pub fn restore(&self, state: &mut State) -> Option<()> {
        let table = |is_puzzle, part| {
            Some(Table { hand: self.hand(is_puzzle)?, board: self.board(part)?.0 })
        };
        let (view, (board, link)) =
            (self.head().named("view", &VIEWS)?, self.board(Part::Solutions)?);
        state.play = table(false, Part::Play)?;
        state.puzzles = table(true, Part::Puzzles);
        let (is_of_puzzle, filter) = (link.is_puzzle(), link.filter);
        state.solutions =
            Solutions { is_of_puzzle, board, filter, shows_list: link.shows_list, rows: 0..0 };
        if let Board { watched: None, awaited: awaited @ None, .. } = &mut state.solutions.board {
            *awaited = Some(Awaited::Match);
        }
        (state.learn.page, state.learn.board) =
            self.lesson().map_or_else(Default::default, |(page, board)| (Some(page), board));
        state.setup = self.draft();
        state.copied = self.head().text("copied").and_then(|pegs| pegs.parse().ok());
        state.navigation.view = view;
        self.arrive(state);
        Some(())
    }

    fn head(&self) -> Fields {
        Fields::new(self.line(Part::Head))
    }

    fn line(&self, part: Part) -> &str {
        self.0.split('\n').nth(part as usize).unwrap_or_default()
    }

    fn board(&self, part: Part) -> Option<(Board, Link)> {
        let (fields, (link, _)) =
            (Fields::new(self.line(part)), link::read(self.line(part)).ok()??);
        let mut board = Board {
            drawer: link.place.drawer(),
            hint: fields.named("hint", &HINTS),
            lifted: hole(link.game.as_ref()?, fields.count("lifted")),
            ..Board::default()
        };
        match link.watched.clone() {
            Some((LinkedLine::Jumps(line), manner)) if !fields.has_any(&["awaited"]) => {
                board.watched = Some((line, fields.named("manner", &MANNERS).unwrap_or(manner)));
            }
            offered => board.awaited = offered.map(|(line, manner)| Awaited::Linked(line, manner)),
        }
        Some((board, link))
    }

    fn lesson(&self) -> Option<(LessonPage, Board)> {
        let (fields, (mut board, link)) =
            (Fields::new(self.line(Part::Learn)), self.board(Part::Learn)?);
        let (step, game) = link.step.zip(link.game)?;
        let page = match step.task() {
            Task::Search => LessonPage::Search(Run {
                steps: fields.count("steps"),
                remembers: fields.count("remembers")? == 1,
                speed: fields.count("speed")? as u8,
                lifted: board.lifted.take(),
                route: game.line.clone(),
                ..Run::new(step, game.problem())
            }),
            _ => LessonPage::Exercise(Exercise { step, line: game.line, goal: game.goal }),
        };
        Some((page, board))
    }

    fn draft(&self) -> Option<Draft> {
        let (fields, (versions, cursor)) =
            (Fields::new(self.line(Part::Setup)), read_games(self.line(Part::Drafts))?);
        let goal =
            |number| hole(&versions[cursor], Some(number)).map_or(Goal::Anywhere, Goal::Hole);
        Some(Draft {
            tool: fields.named("tool", &TOOLS)?,
            opened_from: fields.named("from", &VIEWS).unwrap_or(View::Play),
            shows_counts: fields.has_any(&["counts"]),
            chosen_goal: fields.count("goal").map(goal),
            board: Board {
                drawer: fields.count("settings").map(|_| Drawer::Settings),
                ..Board::default()
            },
            versions,
            cursor,
        })
    }
}

fn hole(game: &Game, number: Option<u64>) -> Option<Hole> {
    game.line.start().triangle().hole(number? as u8)
}
