//! The Solutions view: its list, its tools and its drawers.

use std::rc::Rc;

use super::about::{About, about};
use super::filters::{Filters, filters};
use super::report::{self, Verdict};
use super::sharing::{Sharing, sharing};
use crate::analysis::{Filter, Groups, LIST_LIMIT, Page};
use crate::game::{Drawer, State};
use crate::notation::{Notation, grouped, in_figures};
use crate::solver::{Position, Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub list: Option<List>,
    pub tools: Tools,
    pub drawer: Option<Contents>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tools {
    /// Whether the problem is known to have solutions.
    pub listed: bool,
    pub impossible: bool,
    pub can_download: bool,
    pub shown: Option<u64>,
    pub sharing: Sharing,
}

/// What the open drawer holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Filter(Filters),
    Families(Load<Families>),
    About(Load<About>),
    Check(Load<Verdict>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Load<T> {
    /// In percent.
    Working(u8),
    Ready(T),
    /// Why there is nothing to show.
    Absent(String),
    /// What is wrong with the player's file.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Families {
    pub start: Position,
    pub groups: Rc<Groups>,
}

pub fn panel(state: &State) -> Panel {
    let list = list(state);
    let tools = Tools {
        listed: list.is_some(),
        impossible: state.total() == Some(0),
        can_download: can_download(state),
        shown: state.solution_number(),
        sharing: sharing(state),
    };
    Panel { list, tools, drawer: state.drawer().and_then(|drawer| contents(state, drawer)) }
}

fn contents(state: &State, drawer: Drawer) -> Option<Contents> {
    let analysis = &state.analysis;
    let unfinished = "That didn’t finish.";
    Some(match drawer {
        Drawer::Filter => Contents::Filter(filters(state)),
        Drawer::Families => {
            let families = (analysis.groups.answer().cloned())
                .map(|groups| Families { start: state.problem().start, groups });
            let reason = match state.total() {
                None => "Count the solutions first.",
                Some(0) => "With no solutions, there is nothing to sort.",
                Some(1..=LIST_LIMIT) => unfinished,
                Some(_) => &format!("Families need a list of at most {}.", grouped(LIST_LIMIT)),
            };
            Contents::Families(load(families, analysis.groups.percent(), reason))
        }
        Drawer::About => Contents::About(load(about(state), analysis.about.percent(), unfinished)),
        Drawer::Check => Contents::Check(match verdict(state).transpose() {
            Ok(verdict) => load(verdict, analysis.check.percent(), "No file has been checked."),
            Err(refusal) => Load::Refused(refusal),
        }),
        Drawer::Jumps | Drawer::Earlier => return None,
    })
}

fn load<T>(ready: Option<T>, percent: Option<u8>, reason: &str) -> Load<T> {
    let waiting = percent.map(Load::Working);
    ready.map(Load::Ready).or(waiting).unwrap_or_else(|| Load::Absent(reason.to_owned()))
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub problem: Problem,
    pub filter: Filter,
    pub notation: Notation,
    /// How many solutions there are before any filter.
    pub total: u64,
    /// `None` while other rows are on their way.
    pub page: Option<Rc<Page>>,
    /// The index of the solution on the board.
    pub selected: Option<u64>,
    /// The number of the solution on the board, and how many of its jumps are played.
    pub shown: Option<(u64, usize)>,
}

/// `None` until the problem has been counted, and if it has no solutions.
fn list(state: &State) -> Option<List> {
    Some(List {
        problem: state.problem(),
        filter: state.browsing.filter().clone(),
        notation: state.settings.notation(),
        total: state.total().filter(|&total| total > 0 && !state.hides_answers())?,
        page: state.analysis.rows.answer().cloned(),
        selected: state.location().and_then(|location| location.index),
        shown: state.solution_number().map(|number| (number, state.line().cursor())),
    })
}

/// `6,816 solutions` or `422 match, out of 6,816 solutions`
pub fn heading(total: u64, matching: u64) -> String {
    let all = in_figures(total, "solution");
    if matching == total { all } else { format!("{} match, out of {all}", grouped(matching)) }
}

/// Whether the listed solutions are few enough for one file.
fn can_download(state: &State) -> bool {
    let matching = state.analysis.rows.answer().map(|page| page.matching).or(state.total());
    matching.is_some_and(|matching| (1..=LIST_LIMIT).contains(&matching))
}

/// The verdict, or why there is none. `None` until the check has run.
pub fn verdict(state: &State) -> Option<Result<Verdict, String>> {
    Some((**state.analysis.check.answer()?).as_ref().map(report::verdict).map_err(report::refusal))
}
