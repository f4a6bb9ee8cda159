//! The lesson "How a computer solves it": its words, its picture and its code.

use std::rc::Rc;

use super::{table, watch};
use crate::analysis::{Chance, Moment, SEARCH_LIMIT, Search};
use crate::game::{Action, Line, Record, Run, Searching, State, Step, Study};
use crate::notation::{Notation, grouped, in_figures};
use crate::present::{Button, Page, Scene, Status, alert, learn, notice, words};
use crate::solver::Problem;

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub search: Rc<Search>,
    /// How many of the search's strands are drawn so far.
    pub drawn: usize,
    /// The spots of the line on the board, from the start.
    pub thread: Vec<usize>,
    /// Strands to point out besides the thread.
    pub branches: Vec<usize>,
    /// The counts to write under the thread's end.
    pub sum: Vec<u64>,
    /// The visits that the whole search takes, without remembering and with, once both are of interest.
    pub saving: Option<[u64; 2]>,
    pub remembers: bool,
    /// The search has just come back to a position that it remembers.
    pub is_recalling: bool,
}

/// What the last step did.
#[derive(Clone, Copy, PartialEq)]
enum Happening {
    Start,
    Jump,
    DeadEnd,
    Win,
    Recall,
    Back,
    End,
}

fn happening(run: &Run, search: &Search) -> Happening {
    let moment = search.moment(run.steps(search), run.remembers);
    let position = run.problem.start.after(&search.map.jumps_of(&moment.path));
    match moment.taken_back {
        _ if run.has_ended(search) => Happening::End,
        _ if run.steps(search) == 0 => Happening::Start,
        Some(_) => Happening::Back,
        None if run.problem.goal.is_met(position) => Happening::Win,
        None if run.remembers && moment.is_repeat => Happening::Recall,
        None if position.is_stuck() => Happening::DeadEnd,
        None => Happening::Jump,
    }
}

/// The screen until the search has come. From then on, its component draws [`page`] in the frame of this.
pub(super) fn waiting(state: &State, run: &Run) -> Page {
    let is_too_large = state.work.slots.search.answer().is_some_and(|search| search.is_none());
    let classic = Button::new("Search the classic game", Study::SearchClassic);
    let limit = grouped(SEARCH_LIMIT as u64);
    let why = format!("The game that you have in Play can reach over {limit} positions.");
    let status = match is_too_large {
        true => Status::titled("Too large to draw.", why),
        false if state.work.has_failed() => Status::plain("Nothing to show yet."),
        false => Status::thinking(),
    };
    Page {
        layout: "search",
        is_wide: true,
        scene: Some(Scene::new(run.problem.start, run.problem.goal, state.notation())),
        status,
        warning: alert::failure(state),
        offers: Vec::from_iter(is_too_large.then(|| classic.primary())),
        toolbar: learn::toolbar(&state.record, run.step, &[], false),
        ..headed(run)
    }
}

pub fn page(run: &Run, search: &Search, record: &Record) -> Page {
    let (line, notation) = (run.line(search), record.notation());
    let arrows = [Searching::Back, Searching::Forward].map(Action::Search);
    let [back, forward] = watch::steps(&line, arrows.clone());
    let mut scene =
        Scene { lifted: run.lifted, ..Scene::new(line.position(), run.problem.goal, notation) };
    let (mut status, tools, is_done) = if run.step == Step::Sums {
        let here = search.map.spots_along(line.played()).last().copied().unwrap_or(0);
        scene = scene
            .with_counts(&Vec::from_iter(terms(search, here).into_iter().map(Chance::Solutions)));
        (sum(search, here), vec![back.primary_if(here > 0), forward], here == 0)
    } else {
        scene.arrow = line.upcoming().filter(|_| !run.is_running);
        scene.jumps.retain(|_| !run.is_running);
        (status(run, search, &line, notation), tools(run, search), run.has_ended(search))
    };
    if let Some(text) = run.notice.as_ref().and_then(|notice| notice::text(notice, notation)) {
        status.text = text;
    }
    status.unseen = scene.landings(notation).unwrap_or_default();
    let refusal = "The computer chooses the jumps here. Press Step forward.";
    Page {
        scene: Some(scene),
        status: status.refusing(run.notice.as_ref(), refusal),
        toolbar: learn::toolbar(record, run.step, &tools, is_done),
        arrows: Some(arrows),
        ..headed(run)
    }
}

/// The page that searches the player's own problem leads to where that is changed.
fn headed(run: &Run) -> Page {
    let leads = if run.step == Step::OwnSearch { table::SET_UP } else { learn::ALL_LESSONS };
    Page { heading: learn::heading(run.step), heading_leads: Some(leads), ..Page::default() }
}

/// The switch for remembering, on the pages that have it.
pub fn remember(run: &Run, search: &Search) -> Option<Button> {
    let icon = if run.remembers { "solved" } else { "unsolved" };
    let switch = Button::with_icon(icon, "Remember positions", Searching::Remember(!run.remembers));
    let switch = switch.pressed_if(run.remembers).primary_if(asks_to_remember(run, search));
    matches!(run.step, Step::Remember | Step::OwnSearch).then_some(switch)
}

fn asks_to_remember(run: &Run, search: &Search) -> bool {
    run.step == Step::Remember && !run.remembers && !run.is_running && !run.has_ended(search)
}

fn tools(run: &Run, search: &Search) -> Vec<Button> {
    let has_more = !run.has_ended(search);
    // The small board is stepped as far as its first win.
    let is_stepped = run.step == Step::SmallSearch && Some(run.steps(search)) < search.first_win[0];
    let is_ready = has_more && !run.is_running && !asks_to_remember(run, search);
    let button = |icon, label, action| Button::with_icon(icon, label, action).enabled_if(has_more);
    let play = match run.is_running {
        true => Button::with_icon("pause", "Pause", Searching::Pause),
        false => Button::with_icon("play", "Run", Searching::Run),
    };
    let skip = button("skip", "Skip to the end", Searching::SkipToEnd).class("long");
    vec![
        Button::with_icon("back", "Step back", Searching::Back).enabled_if(run.steps(search) > 0),
        play.primary_if(is_ready && !is_stepped),
        button("forward", "Step forward", Searching::Forward).primary_if(is_ready && is_stepped),
        skip.primary_if(run.is_running),
    ]
}

pub fn picture(run: &Run, search: &Rc<Search>) -> Picture {
    let (line, moment) = (run.line(search), search.moment(run.steps(search), run.remembers));
    let (thread, is_sum) = (search.map.spots_along(line.played()), run.step == Step::Sums);
    let here = thread.last().copied().unwrap_or(0);
    let may_remember = matches!(run.step, Step::Remember | Step::OwnSearch);
    let visits = [false, true].map(|remembers| search.step_count(remembers) / 2 + 1);
    Picture {
        search: search.clone(),
        drawn: moment.drawn,
        thread,
        branches: match may_remember && moment.is_repeat && !run.is_running {
            true => search.first_route(here),
            false => search.map.leaving(here).filter(|_| is_sum).collect(),
        },
        sum: if is_sum { terms(search, here) } else { Vec::new() },
        saving: (may_remember && run.has_ended(search)).then_some(visits),
        remembers: run.remembers && !is_sum,
        is_recalling: happening(run, search) == Happening::Recall,
    }
}

/// Such as `260 visits`.
pub fn counters(run: &Run, search: &Search) -> Vec<String> {
    let Moment { solutions, visits, positions, .. } =
        search.moment(run.steps(search), run.remembers);
    let shown = match run.step {
        Step::Sums => 0,
        Step::SmallSearch | Step::WholeSearch => 2,
        _ => 3,
    };
    let all = [(solutions, "solution"), (visits, "visit"), (positions as u64, "position")];
    all[..shown].iter().map(|&(count, unit)| in_figures(count, unit)).collect()
}

/// How the line of the code begins that is being run.
pub fn current_line(run: &Run, search: &Search) -> &'static str {
    match happening(run, search) {
        _ if run.step == Step::Sums => "total +=",
        Happening::Start => "fn ",
        Happening::Jump => "let next",
        Happening::Win => "return 1",
        Happening::Recall => "return known",
        Happening::Back => "total +=",
        Happening::DeadEnd | Happening::End => "total\n",
    }
}

/// The counts one jump on from `spot`.
fn terms(search: &Search, spot: usize) -> Vec<u64> {
    let map = &search.map;
    map.leaving(spot).map(|strand| map.spots[map.strands[strand].to].ways_on).collect()
}

fn status(run: &Run, search: &Search, line: &Line, notation: Notation) -> Status {
    let steps = run.steps(search);
    let moment = search.moment(steps, run.remembers);
    let last_jump = moment.taken_back.or(moment.path.last().copied());
    let jump = last_jump.map(|strand| words::spoken(search.map.strands[strand].jump, notation));
    let (jump, pegs) = (jump.unwrap_or_default(), line.position().peg_count());
    let is_meeting =
        run.step == Step::Remember && steps == search.meeting[usize::from(run.remembers)];
    let (title, text) = match happening(run, search) {
        Happening::End => return ending(run, &moment),
        // A screen reader is told of each change, so a run has only its milestones.
        _ if run.is_running => ("Searching.", milestone(search, run)),
        _ if is_meeting && !run.remembers => (
            "It has been here before.",
            "The dotted route has the same jumps, in another order. Turn on Remember positions, so that it searches here only once.".to_owned(),
        ),
        _ if is_meeting => (
            "Now it remembers.",
            "It notes how many wins each position has. If it comes back, it uses that number. Press Run.".to_owned(),
        ),
        Happening::Start => opening(run, notation),
        Happening::Jump if steps == 1 => {
            ("It jumps.", format!("{jump} is the first that it sees. Each arrival at a position is a visit."))
        }
        Happening::Jump => ("It jumps.", format!("That was {jump}. The arrow shows what it tries next.")),
        Happening::DeadEnd if pegs == 1 => {
            ("A dead end.", format!("{jump} leaves one peg, but not at the flag."))
        }
        Happening::DeadEnd => {
            ("A dead end.", format!("{jump} leaves {} stuck.", words::pegs(pegs)))
        }
        Happening::Win => {
            let [number, visit] = [moment.solutions, moment.visits].map(grouped);
            ("A win!", format!("That is solution {number}, at visit {visit}. It goes on, to find the rest."))
        }
        Happening::Recall => ("Seen before.", format!("{jump} leads to a position whose count it knows.")),
        Happening::Back if line.upcoming().is_some() => {
            ("It goes back.", format!("It takes back {jump}, to try the next jump instead."))
        }
        Happening::Back => {
            ("It goes back.", format!("It takes back {jump}. There is nothing else to try here."))
        }
    };
    Status::titled(title, text)
}

fn opening(run: &Run, notation: Notation) -> (&'static str, String) {
    match run.step {
        Step::SmallSearch => (
            "Try everything.",
            "It simply tries every jump. When it is stuck, it takes one back. Press Step forward.".to_owned(),
        ),
        Step::WholeSearch => (
            "Now the real board.",
            "It tries every jump, and goes back when it is stuck. That is called backtracking. Press Run.".to_owned(),
        ),
        _ => {
            let problem = words::problem(run.problem, notation);
            let title = if run.problem == Problem::CLASSIC { "The classic game." } else { "Your own game." };
            (title, format!("{problem}. Run the search, with or without remembering."))
        }
    }
}

fn milestone(search: &Search, run: &Run) -> String {
    match search.first_win[usize::from(run.remembers)].filter(|&step| step <= run.steps(search)) {
        None => "No win so far.".to_owned(),
        Some(step) => {
            let visit = grouped(search.moment(step, run.remembers).visits);
            format!("The first win came at visit {visit}. That is solution 1.")
        }
    }
}

fn ending(run: &Run, moment: &Moment) -> Status {
    let title = match moment.solutions {
        0 => "No game wins.".to_owned(),
        count => format!("{} in all.", in_figures(count, "solution")),
    };
    let visits = in_figures(moment.visits, "visit");
    let positions = in_figures(moment.positions as u64, "position");
    let text = match (run.step, run.remembers) {
        (Step::SmallSearch | Step::WholeSearch, _) => {
            format!("It tried every game that can be played. That took {visits}.")
        }
        (Step::OwnSearch, _) => {
            let task = "Now write it yourself. Your program should find 14 wins on 10 holes with hole 2 empty, and 6,816 on the classic board. Then Check a file.";
            return Status::titled(format!("{title} Lesson finished."), task);
        }
        (_, true) => format!(
            "The same answer in {visits}, of only {positions}. Remembering answers like this is called memoisation."
        ),
        (_, false) => {
            format!("That took {visits}, of only {positions}. Now try Remember positions.")
        }
    };
    Status::titled(title, text)
}

fn sum(search: &Search, here: usize) -> Status {
    let terms = Vec::from_iter(terms(search, here).into_iter().map(grouped));
    let count = search.map.spots[here].ways_on;
    let title = match (terms.len(), count) {
        (0, 0) => "A dead end counts 0.",
        (_, 0) => "No jump from here can win, so it counts 0.",
        (0, _) => "A win counts 1.",
        _ => &format!("{} = {}", terms.join(" + "), grouped(count)),
    };
    let text = match (terms.len(), count, here) {
        (_, 0, _) => "Tap a gold position, or press Step back.",
        (0, ..) => "Add up the wins after each jump. Press Step back, or tap the picture.",
        (.., 0) => {
            "That is every solution. Without its dead ends, the picture is the map in Solutions."
        }
        _ => "Add up the wins after each jump.",
    };
    Status::titled(title, text)
}
