//! The player's own game: Hint, and its result.

use crate::analysis::{Advice, Aim, BadgeRequest};
use crate::game::{Awaited, Best, Challenge, Game, Hint, Maker, Puzzle, State, random_odds};
use crate::notation::{grouped, in_words, spelled};
use crate::present::offers::set_aside;
use crate::present::puzzles;
use crate::present::words::{self, Status};
use crate::solver::{Position, moves_in};

pub fn status(state: &State) -> Status {
    let (game, notation) = (state.game(), state.record.notation());
    if game.line.is_over() {
        return Status::titled(headline(state), verdict(state).unwrap_or_default());
    }
    if state.board.hint().is_some() {
        return match state.advice() {
            Some(advice) => Status::plain(hint(state, advice)),
            None if state.work.slots.advice.has_failed() => {
                Status::plain("The hint couldn’t be worked out.")
            }
            None => Status::thinking(),
        };
    }
    let (played, moves) = (game.line.played(), moves_in(game.line.played()));
    let text = match (state.work.slots.badges.request(), game.aim(), game.puzzle) {
        _ if matches!(state.board.awaited(), Some(Awaited::Linked(..))) => {
            Some("The link has jumps for this puzzle. They stay hidden until you ask.".to_owned())
        }
        (Some(BadgeRequest::Jumps(problem, _)), ..) => Some(format!(
            "The numbers are the ways to leave one peg {}.",
            words::goal(problem.goal, notation)
        )),
        (.., Some(puzzle)) if played.is_empty() => Some(introduction(state, puzzle)),
        _ if played.is_empty() => Some("Jump a peg over its neighbour to take it.".to_owned()),
        (_, Aim::Moves(most), _) if moves > most => {
            Some(format!("That is {moves} moves: more than the {most} allowed."))
        }
        (_, Aim::Moves(most), _) => Some(format!("Move {moves} of {most}.")),
        _ => None,
    };
    let is_new = !game.has_own_jumps() && set_aside(state).is_some();
    let set_aside = is_new.then(|| "Your last game is kept.".to_owned());
    let latest = played.last().map(|&jump| format!("{}.", words::spoken(jump, notation)));
    Status {
        unseen: latest.unwrap_or_default(),
        ..Status::plain(words::sentences([text, set_aside]))
    }
}

fn introduction(state: &State, puzzle: Puzzle) -> String {
    let problem = state.problem();
    let before =
        state.record.solved(puzzle).map(|solved| format!("{} before.", puzzles::mark(solved).1));
    let instruction = words::instruction(problem, puzzle.aim(), state.record.notation());
    let is_daily = matches!(puzzle, Puzzle::Daily(_));
    words::sentences([before, Some(instruction), is_daily.then(|| difficulty(problem.start))])
}

fn difficulty(start: Position) -> String {
    let games = (1.0 / random_odds(start)).round() as u64;
    let grade = match games {
        ..15 => "A gentle one",
        15..40 => "A middling one",
        40.. => "A hard one",
    };
    format!("{grade}: jumping at random wins 1 game in {games}.")
}

fn hint(state: &State, advice: &Advice) -> String {
    let (game, notation) = (state.game(), state.record.notation());
    let (can_win, pegs) =
        (game.is_won_by(&advice.best), game.line.start().after(&advice.best).peg_count());
    let purpose = (pegs > 1 && !can_win).then(|| format!(", to get down to {}", words::pegs(pegs)));
    let (purpose, lost_at) =
        (purpose.unwrap_or_default(), state.rescue().map(|rescue| rescue.step + 1));
    match (state.hinted_jump(), game.aim()) {
        (Some(jump), _) if state.board.hint() == Some(Hint::Peg) => {
            format!("Try the peg in hole {}{purpose}.", notation.hole(jump.from()))
        }
        (Some(jump), _) => format!("Try {}{purpose}.", words::spoken(jump, notation)),
        (None, Aim::Goal) if can_win => {
            "You can still win. Press Hint again to see which peg.".to_owned()
        }
        (None, _) if can_win => {
            "It can still be done. Press Hint again to see which peg.".to_owned()
        }
        (None, Aim::Goal) if pegs == 1 => format!(
            "You can still win with one peg, though not at the flag{}. Press Hint again to see how.",
            lost_at.map(|jump| format!(": jump {jump} gave that up")).unwrap_or_default()
        ),
        (None, aim) => words::sentences([
            Some(if aim == Aim::Goal {
                words::beyond_winning(pegs)
            } else {
                "It can’t be done any more.".to_owned()
            }),
            lost_at.map(|jump| format!("It was lost at jump {jump}.")),
        ]),
    }
}

fn headline(state: &State) -> String {
    let game = state.game();
    let count = game.line.position().peg_count();
    let is_helped = puzzles::had_help(game, &state.record);
    let headline = match (game.maker(), game.aim(), count) {
        (Maker::Other, ..) => "Someone else’s game.",
        (Maker::Both, ..) if game.is_won() => "Finished, with help.",
        _ if game.is_won() && is_helped => "Solved, with help.",
        _ if game.is_won() => "Solved!",
        (_, Aim::Goal, 1) if is_helped => "One peg, with help.",
        (_, Aim::Goal, 1) => "One peg: you win!",
        (_, Aim::Moves(_), 1) => "Too many moves.",
        (_, Aim::Strand(_), _) => &format!("Not quite: {}.", words::pegs(count)),
        (.., 2) => "So close: two pegs.",
        (.., 3) => "Not bad: three pegs.",
        _ => &format!("Stuck with {}.", words::pegs(count)),
    };
    headline.to_owned()
}

/// The one sentence under the headline.
fn verdict(state: &State) -> Option<String> {
    let (game, notation) = (state.game(), state.record.notation());
    let count = game.line.position().peg_count();
    let number = state.solution().zip(state.total()).filter(|_| game.puzzle.is_none());
    let number = number.map(|(solution, total)| {
        format!("that was solution {} of {}", grouped(solution.row.number), grouped(total))
    });
    let what = match (game.aim(), game.puzzle) {
        (Aim::Strand(_), _) if game.is_won() => {
            Some(format!("you are stuck with {}", words::pegs(count)))
        }
        (Aim::Moves(_), _) if count == 1 => {
            Some(format!("that took {} moves", moves_in(game.line.played())))
        }
        (_, Some(Puzzle::Daily(_) | Puzzle::Graded(..))) if game.is_won() => crux(game),
        _ if game.is_won() => number.or(Some("one peg is left".to_owned())),
        (Aim::Goal, _) if count == 1 => Some("leaving it at the flag is harder still".to_owned()),
        _ if state.hides_answers() => Some("it can be done another way".to_owned()),
        _ => state.rescue().map(|rescue| format!("it was lost at jump {}", rescue.step + 1)),
    };
    let is_other = |&challenge: &Challenge| Some(Puzzle::Challenge(challenge)) != game.puzzle;
    let met = Challenge::all().filter(is_other).find(|challenge| challenge.is_met_by(&game.line));
    let best = state.record.best(game.problem()).filter(|_| game.aim() == Aim::Goal && count > 1);
    let besides = match (met, best) {
        _ if game.is_helped() => None,
        (Some(challenge), _) => {
            Some(format!("it meets the challenge “{}”", puzzles::feat(challenge, notation)))
        }
        (_, Some(Best::Goal | Best::PegsLeft(1))) => Some("you have won here before".to_owned()),
        (_, Some(Best::PegsLeft(best))) if best < count => {
            Some(format!("your best so far is {}", words::pegs(best)))
        }
        _ => None,
    };
    let clauses: Vec<String> = what.into_iter().chain(besides).collect();
    (!clauses.is_empty()).then(|| {
        words::capitalised(&clauses.join(if game.is_won() { ", and " } else { ", but " })) + "."
    })
}

/// What made it a puzzle.
fn crux(game: &Game) -> Option<String> {
    let choices = game.problem().solve().ok()?.choices(game.line.start())?;
    let winning = choices.iter().filter(|&&(_, ways)| ways > 0).count() as u64;
    let all = in_words(choices.len() as u64, "first jump");
    Some(match winning {
        _ if winning == choices.len() as u64 => "the catch came after its first jump".to_owned(),
        1 => format!("only one of its {all} wins"),
        _ => format!("only {} of its {all} win", spelled(winning)),
    })
}
