//! The ways to narrow the list.

use crate::analysis::Filter;
use crate::game::State;
use crate::notation::{Notation, in_figures};
use crate::solver::Jump;

/// A filter's name, with what is left when it is removed.
pub fn chips(filter: &Filter, notation: Notation) -> Vec<(String, Filter)> {
    let opening = (!filter.opening.is_empty()).then(|| {
        let name = format!("Opens {}", notation.jumps(&filter.opening, ' '));
        (name, Filter { opening: Vec::new(), ..filter.clone() })
    });
    let moves = filter
        .moves
        .map(|moves| (in_figures(moves as u64, "move"), Filter { moves: None, ..filter.clone() }));
    let family = (filter.family)
        .map(|number| (format!("Family {number}"), Filter { family: None, ..filter.clone() }));
    [opening, moves, family].into_iter().flatten().collect()
}

/// A filter to choose, with the solutions behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub count: u64,
    pub filter: Filter,
    pub chosen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filters {
    pub chips: Vec<(String, Filter)>,
    /// The player's own jumps as an opening, if there are some and it isn't that already.
    pub my_game: Option<Filter>,
    pub next_jumps: Vec<Choice>,
    pub moves: Vec<Choice>,
}

pub(super) fn filters(state: &State) -> Filters {
    let (filter, notation) = (state.browsing.filter(), state.settings.notation());
    let opening = |opening: Vec<Jump>| Filter { opening, ..filter.clone() };
    let played = state.game().line.played();
    let next_jumps = state.analysis.choices.answer().into_iter().flat_map(|it| it.iter());
    let by_moves = state.analysis.groups.answer().into_iter().flat_map(|it| &it.by_moves);
    Filters {
        chips: chips(filter, notation),
        my_game: (!played.is_empty() && played != filter.opening).then(|| opening(played.into())),
        next_jumps: (next_jumps.map(|&(jump, count)| Choice {
            label: notation.jump(jump),
            count,
            filter: opening([&filter.opening[..], &[jump]].concat()),
            chosen: false,
        }))
        .collect(),
        moves: (by_moves.map(|&(moves, count)| Choice {
            label: in_figures(moves as u64, "move"),
            count,
            filter: Filter { moves: Some(moves), ..filter.clone() },
            chosen: filter.moves == Some(moves),
        }))
        .collect(),
    }
}
