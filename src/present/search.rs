//! The lesson "How a computer finds them": its words, its picture and its code.

use super::map::MapView;
use super::words::{self, Status};
use crate::analysis::{Moment, SEARCH_LIMIT, Search};
use crate::game::{Exercise, Run, State, Step};
use crate::notation::{grouped, in_figures};

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchView {
    pub picture: MapView,
    /// Such as `260 visits`.
    pub counters: Vec<String>,
    /// A tap on the picture goes to a position.
    pub takes_taps: bool,
    pub code: String,
    /// How the line of the code begins that is being run.
    pub current_line: &'static str,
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

/// The page of sums shows a search that has ended.
fn run_of(exercise: &Exercise, search: &Search) -> Run {
    let ended = Run { steps: search.step_count(true), remembers: true, has_ended: true, speed: 0 };
    if exercise.step == Step::Sums { ended } else { exercise.run }
}

fn happening(exercise: &Exercise, run: Run, moment: &Moment) -> Happening {
    match moment.taken_back {
        _ if run.has_ended => Happening::End,
        _ if run.steps == 0 => Happening::Start,
        Some(_) => Happening::Back,
        None if exercise.goal.is_met(exercise.line.position()) => Happening::Win,
        None if run.remembers && moment.is_repeat => Happening::Recall,
        None if exercise.line.is_over() => Happening::DeadEnd,
        None => Happening::Jump,
    }
}

pub fn view(state: &State) -> Option<SearchView> {
    let (search, exercise) = (state.search()?, state.board.exercise()?);
    let (run, map, is_sum) = (run_of(exercise, search), &search.map, exercise.step == Step::Sums);
    let moment = search.moment(run.steps, run.remembers);
    let thread = map.spots_along(exercise.line.played());
    let here = *thread.last()?;

    let mut picture = MapView {
        grown: Some((search.clone(), moment.drawn)),
        bead: Some(here),
        ..MapView::new(map, thread)
    };
    if is_sum {
        picture.branches = map.leaving(here).collect();
        picture.sum = terms(search, here);
    } else if moment.is_repeat && exercise.step == Step::Remember && !state.board.is_playing() {
        picture.branches = search.first_route(here);
    }
    let mut counters =
        vec![in_figures(moment.solutions, "solution"), in_figures(moment.visits, "visit")];
    if !matches!(exercise.step, Step::SmallSearch | Step::WholeSearch) {
        counters.push(in_figures(moment.positions as u64, "position"));
    }
    let current_line = match happening(exercise, run, &moment) {
        _ if is_sum => "total +=",
        Happening::Start => "fn ",
        Happening::Jump => "let next",
        Happening::Win => "return 1",
        Happening::Recall => "return known",
        Happening::Back => "total +=",
        Happening::DeadEnd | Happening::End => "total\n",
    };
    Some(SearchView {
        picture,
        counters: if is_sum { Vec::new() } else { counters },
        takes_taps: is_sum,
        code: search.code[usize::from(run.remembers)].clone(),
        current_line,
    })
}

/// The counts one jump on from `spot`.
fn terms(search: &Search, spot: usize) -> Vec<u64> {
    let map = &search.map;
    map.leaving(spot).map(|strand| map.spots[map.strands[strand].to].ways_on).collect()
}

pub fn is_too_large(state: &State) -> bool {
    state.work.slots.search.answer().is_some_and(|search| search.is_none())
}

pub(super) fn status(state: &State, exercise: &Exercise) -> Status {
    let Some(search) = state.search() else {
        let limit = grouped(SEARCH_LIMIT as u64);
        return match is_too_large(state) {
            true => Status::titled(
                "Too large to draw.",
                format!("The game that you have in Play can reach over {limit} positions."),
            ),
            false if state.work.has_failed() => Status::plain("Nothing to show yet."),
            false => Status::thinking(),
        };
    };
    if exercise.step == Step::Sums {
        return sum(search, exercise);
    }
    let (run, notation) = (exercise.run, state.record.notation());
    let moment = search.moment(run.steps, run.remembers);
    let last_jump = moment.taken_back.or(moment.path.last().copied());
    let jump = last_jump.map(|strand| words::spoken(search.map.strands[strand].jump, notation));
    let (jump, pegs) = (jump.unwrap_or_default(), exercise.line.position().peg_count());
    let is_meeting =
        exercise.step == Step::Remember && run.steps == search.meeting[usize::from(run.remembers)];
    let (title, text) = match happening(exercise, run, &moment) {
        Happening::End => return ending(exercise, &moment),
        // A screen reader is told of each change, so a run has only its milestones.
        _ if state.board.is_playing() => ("Searching.", milestone(search, run)),
        _ if is_meeting && !run.remembers => (
            "It has been here before.",
            "The dotted route made the same jumps in another order. Now it will search all that follows again. Turn on Remember positions.".to_owned(),
        ),
        _ if is_meeting => (
            "Now it remembers.",
            "It notes each position’s count, and on meeting one again it just looks that up. Press Run.".to_owned(),
        ),
        Happening::Start => opening(state, exercise),
        Happening::Jump if run.steps == 1 => {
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
        Happening::Back if exercise.line.upcoming().is_some() => {
            ("It backs up.", format!("It takes back {jump}, to try the next jump instead."))
        }
        Happening::Back => {
            ("It backs up.", format!("It takes back {jump}. There is nothing else to try here."))
        }
    };
    Status::titled(title, text)
}

fn opening(state: &State, exercise: &Exercise) -> (&'static str, String) {
    match exercise.step {
        Step::SmallSearch => (
            "Try everything.",
            "A computer has no hunches. It makes the first jump that it sees, and when it is stuck it takes one back. Press Step forward.".to_owned(),
        ),
        Step::WholeSearch => (
            "Now the real board.",
            "Trying every jump, and backing up from each dead end, is called backtracking. Press Run, and turn up the speed.".to_owned(),
        ),
        _ => {
            let problem = words::problem(exercise.problem(), state.record.notation());
            ("Your own game.", format!("{problem}. Run the search, with or without remembering."))
        }
    }
}

fn milestone(search: &Search, run: Run) -> String {
    match search.first_win[usize::from(run.remembers)].filter(|&step| step <= run.steps) {
        None => "No win so far.".to_owned(),
        Some(step) => {
            let visit = grouped(search.moment(step, run.remembers).visits);
            format!("The first win came at visit {visit}. That is solution 1 in the list.")
        }
    }
}

fn ending(exercise: &Exercise, moment: &Moment) -> Status {
    let title = match moment.solutions {
        0 => "No game wins.".to_owned(),
        count => format!("{} in all.", in_figures(count, "solution")),
    };
    let visits = in_figures(moment.visits, "visit");
    let positions = in_figures(moment.positions as u64, "position");
    let text = match (exercise.step, exercise.run.remembers) {
        (Step::SmallSearch | Step::WholeSearch, _) => {
            format!(
                "It tried every game that can be played, so it has missed none. That took {visits}."
            )
        }
        (Step::Remember, true) => format!(
            "The same answer in {visits}, of only {positions}. Remembering answers like this is called memoisation."
        ),
        (_, true) => format!("Remembering, that took {visits}, of {positions}."),
        (_, false) => {
            format!("That took {visits}, of only {positions}. Now try Remember positions.")
        }
    };
    Status::titled(title, text)
}

fn sum(search: &Search, exercise: &Exercise) -> Status {
    let here = search.map.spots_along(exercise.line.played()).last().copied().unwrap_or(0);
    let (count, terms) = (search.map.spots[here].ways_on, terms(search, here));
    let (title, text) = match (terms.len(), count) {
        (0, 0) => ("A dead end counts 0.".to_owned(), "Tap a gold position, or press Step back."),
        (0, _) => (
            "A win counts 1.".to_owned(),
            "Any other position counts the sum of those one jump on. Press Step back, or tap the picture.",
        ),
        _ => {
            let terms: Vec<String> = terms.into_iter().map(grouped).collect();
            let sum = format!("{} = {}", terms.join(" + "), grouped(count));
            match here {
                0 => (
                    sum,
                    "That is every solution. Without its dead ends, the picture is the map in Solutions.",
                ),
                _ => (sum, "The ways to win from here are those after each jump, added up."),
            }
        }
    };
    Status::titled(title, text)
}
