//! A line that is being watched or practised.

use crate::analysis::Aim;
use crate::game::{Line, Origin, Practice, State, View};
use crate::notation::{grouped, in_figures, in_words};
use crate::present::map;
use crate::present::scene::is_hurried;
use crate::present::words::{self, Status};
use crate::solver::moves_in;

pub fn watching(state: &State, line: &Line, origin: Origin) -> Status {
    if matches!(origin, Origin::Mistake(..)) && line.upcoming().is_none() {
        return Status::titled(
            format!("Jump {} is wrong.", line.cursor() + 1),
            "It is the dotted one.",
        );
    }
    if state.view() == View::Solutions {
        return Status::titled(
            shortfall(state, line).unwrap_or_else(|| number(state)),
            in_solutions(state, line, origin),
        );
    }
    match shortfall(state, line) {
        Some(shortfall) => Status::titled(shortfall, progress(state, line).to_string()),
        None => progress(state, line),
    }
}

pub fn practising(state: &State, line: &Line, Practice { slips, peeks }: Practice) -> Status {
    let slips = in_words(slips.into(), "wrong jump");
    match line.upcoming() {
        None if peeks == 0 => Status::titled("Done from memory!", format!("You made {slips}.")),
        None => Status::titled(
            "Done.",
            format!("You took {} and made {slips}.", in_words(peeks.into(), "peek")),
        ),
        Some(next) if state.board.hint().is_some() => Status::titled(
            jump_name(line, line.cursor()),
            words::directions(next, line.start().triangle()),
        ),
        Some(_) => Status::titled(jump_name(line, line.cursor()), "Make it from memory."),
    }
}

/// How a line falls short of what the game asks, if it does.
fn shortfall(state: &State, line: &Line) -> Option<String> {
    let (game, pegs) = (state.game(), line.end().peg_count());
    let is_best =
        !game.line.is_over() && state.advice().is_some_and(|advice| advice.best == line.jumps());
    (!game.is_won_by(line.jumps())).then(|| match pegs {
        1 if game.aim() == Aim::Goal => "A win, though not at the flag.".to_owned(),
        _ if is_best => words::beyond_winning(pegs),
        _ => format!("This game leaves {}.", words::pegs(pegs)),
    })
}

fn number(state: &State) -> String {
    let game = state.game();
    match (state.solution().filter(|_| game.aim() == Aim::Goal), state.total()) {
        // Two numbers of twenty digits would crowd out all else.
        (Some(picked), Some(total)) if total < 1_000_000_000_000 => {
            format!("Solution {} of {}.", grouped(picked.row.number), grouped(total))
        }
        (Some(picked), _) => format!("Solution {}.", grouped(picked.row.number)),
        (None, _) => "A solution.".to_owned(),
    }
}

fn in_solutions(state: &State, line: &Line, origin: Origin) -> String {
    if let (Origin::Shortest, Some(listing)) = (origin, state.listing()) {
        let moves = in_figures(moves_in(line.jumps()) as u64, "move");
        return format!(
            "It takes {moves}, and none of the {} listed takes fewer.",
            grouped(listing.matching)
        );
    }
    let is_hidden =
        state.listing().is_some() && state.solution().is_some_and(|picked| picked.index.is_none());
    match (map::ways(state), line.played().last(), line.upcoming()) {
        _ if is_hidden => "This one doesn’t match the filter.".to_owned(),
        (_, Some(&jump), Some(_)) if state.board.is_playing() => {
            let spoken = words::spoken(jump, state.record.notation());
            format!("{} {spoken}.", jump_name(line, line.cursor() - 1))
        }
        (Some(ways), _, Some(_)) => ways,
        _ => progress(state, line).to_string(),
    }
}

/// `Jump 3 of 13.`
fn jump_name(line: &Line, step: usize) -> String {
    format!("Jump {} of {}.", step + 1, line.jumps().len())
}

fn progress(state: &State, line: &Line) -> Status {
    let (step, pegs) = (line.cursor(), line.end().peg_count());
    let is_changed =
        state.rescue().is_some_and(|rescue| rescue.plan == line.jumps() && rescue.step == step);
    let Some(next) = line.upcoming() else {
        return Status::titled(
            "Done.",
            match (state.game().aim(), pegs) {
                (Aim::Moves(_), 1) => format!("That took {} moves.", moves_in(line.jumps())),
                (_, 1) => "One peg is left, and that’s a win.".to_owned(),
                _ => format!("{} are left.", words::capitalised(&words::pegs(pegs))),
            },
        );
    };
    match words::directions(next, line.start().triangle()) {
        _ if is_changed => Status::titled(
            jump_name(line, step),
            "Up to here it is your game. Now it makes a better jump.",
        ),
        _ if is_hurried(state) => Status::titled(jump_name(line, step.saturating_sub(1)), ""),
        directions => Status::titled(jump_name(line, step), directions),
    }
}
