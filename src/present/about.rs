//! The figures in About.

use super::words;
use crate::game::{Line, State};
use crate::notation::{grouped, in_figures};
use crate::solver::Goal;
use crate::solver::study::{Ending, Statistics};

#[derive(Clone, Debug, PartialEq)]
pub struct About {
    pub facts: Vec<String>,
    /// Whole games, by the pegs that they leave.
    pub endings: Vec<EndingRow>,
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EndingRow {
    pub label: String,
    pub games: String,
    /// Compared with the commonest ending.
    pub percent: u8,
    pub example: Line,
}

pub fn about(state: &State) -> Option<About> {
    let statistics = state.analysis.about.answer()?;
    let largest = statistics.endings.iter().map(size).fold(1.0, f64::max);
    let row = |ending: &Ending| EndingRow {
        label: format!("{} left", ending.pegs),
        games: ending.games.map_or("too many to count".to_owned(), games),
        percent: (100.0 * size(ending) / largest).ceil() as u8,
        example: Line::new(state.problem().start, &ending.example),
    };
    let positions = format!(
        "{} can be reached, and {} of them lie on a solution.",
        in_figures(statistics.reachable, "position"),
        grouped(statistics.winning)
    );
    Some(About {
        facts: [Some(positions), odds(statistics), moves(state)].into_iter().flatten().collect(),
        endings: statistics.endings.iter().map(row).collect(),
        note: one_left(state, statistics),
    })
}

fn size(ending: &Ending) -> f64 {
    ending.games.map_or(0.0, |games| games as f64)
}

fn games(games: u128) -> String {
    match u64::try_from(games) {
        Ok(count) => grouped(count),
        Err(_) => format!("{},{:03}", self::games(games / 1_000), (games % 1_000) as u64),
    }
}

/// To two figures: `3,900`
fn rounded(number: f64) -> String {
    let whole = number.round() as u64;
    let unit = 10_u64.pow(whole.max(10).ilog10() - 1);
    grouped(whole.saturating_add(unit / 2) / unit * unit)
}

fn odds(statistics: &Statistics) -> Option<String> {
    let chance = Some(statistics.random_win).filter(|&chance| chance > 0.0)?;
    Some(if chance > 0.1 {
        format!("Random jumps win about {} games in 100.", rounded(100.0 * chance))
    } else {
        format!("Random jumps win about 1 game in {}.", rounded(1.0 / chance))
    })
}

fn moves(state: &State) -> Option<String> {
    let &(fewest, count) = state.analysis.groups.answer()?.by_moves.first()?;
    Some(format!(
        "{} The fewest that win is {fewest}, in {}.",
        words::WHAT_A_MOVE_IS,
        in_figures(count, "solution")
    ))
}

fn one_left(state: &State, statistics: &Statistics) -> Option<String> {
    let goal = Some(state.problem().goal).filter(|&goal| goal != Goal::Anywhere)?;
    statistics.endings.first().filter(|ending| ending.pegs == 1)?;
    let total = state.total().map_or("those".to_owned(), |total| format!("the {}", grouped(total)));
    let goal = words::goal(goal, state.settings.notation());
    Some(format!(
        "“1 left” counts a last peg in any hole. Only {total} that end {goal} are solutions."
    ))
}
