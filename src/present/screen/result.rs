//! A result: the player's game at its end.

use super::problem;
use super::table::{self, at_table};
use crate::analysis::Aim;
use crate::game::{
    Action, Best, Browse, Challenge, Game, Grade, Lesson, Maker, Notice, Play, Puzzle, State, Study,
};
use crate::notation::{grouped, in_words, spelled};
use crate::present::button::Button;
use crate::present::map::map_view;
use crate::present::page::Page;
use crate::present::scene::Scene;
use crate::present::words::{self, Status};
use crate::present::{puzzles, sharing};
use crate::solver::moves_in;

pub fn result(state: &State) -> Page {
    let (game, (other, next)) = (state.game(), next_steps(state));
    let offers_restart = next.as_ref().is_some_and(|next| next.action == Some(Action::Restart));
    let is_win =
        if game.aim() == Aim::Goal { game.line.position().peg_count() == 1 } else { game.is_won() };
    let has_map = state.drawer().is_none() && state.work.slots.breakdown.request().is_some();
    let daily = sharing::daily_result(state).filter(|_| game.is_won());
    let (other, offers) = match daily {
        Some(share) => (None, vec![next_puzzle(state), share.primary()]),
        None => (other, Vec::from_iter(next.map(Button::primary))),
    };
    let page = Page {
        layout: match (state.drawer(), state.is_puzzle()) {
            (Some(_), _) => "",
            (_, true) if state.notice() == Some(&Notice::Finished) => "result puzzle earned",
            (_, true) => "result puzzle",
            _ if has_map => "result mapped",
            _ => "result",
        },
        scene: Some(Scene {
            last_jump: game.line.played().last().copied(),
            is_celebrating: is_win
                && !game.is_helped()
                && state.notice() == Some(&Notice::Finished),
            ..Scene::of(state, game.goal)
        }),
        corner: table::set_aside(state).map(|_| table::my_game()),
        status: Status::titled(headline(state), verdict(state).unwrap_or_default()),
        game_map: has_map.then(|| map_view(state)),
        offers,
        toolbar: [Some(table::undo(state)), (!offers_restart).then(table::restart), other]
            .into_iter()
            .flatten()
            .collect(),
        ..Page::default()
    };
    at_table(state, page)
}

/// A result's quieter button, and its green one.
fn next_steps(state: &State) -> (Option<Button>, Option<Button>) {
    let game = state.game();
    let watch = Button::with_icon("play", "Watch", Play::Show(game.line.clone().at(0)));
    let has_one_peg = game.aim() == Aim::Goal && game.line.position().peg_count() == 1;
    match game.maker() {
        _ if game.is_helped() && !state.is_puzzle() && table::see_all(state).is_some() => {
            (Some(watch), table::see_all(state))
        }
        Maker::Other => (None, Some(watch)),
        Maker::Both if has_one_peg && !state.is_puzzle() => (None, Some(watch)),
        maker if game.is_won() || has_one_peg => {
            let see = state.solution().filter(|_| !state.is_puzzle()).map(|solution| {
                let label = format!("See solution {}", grouped(solution.row.number));
                Button::with_icon("list", &label, Browse::Open(Some(game.line.clone())))
            });
            let other = (maker == Maker::Both).then_some(watch);
            (
                other.or(see).or(table::its_map(state)).or(table::rewind(state)),
                Some(next_puzzle(state)),
            )
        }
        _ if state.hides_answers() => {
            let reveal = Button::with_icon("peek", "Where did I lose?", Play::Reveal);
            (Some(reveal.helps_if(true)), Some(Button::new("Restart", Action::Restart)))
        }
        _ => {
            let learn = Action::Learn(Study::Open(state.record.step_in(Lesson::Win)));
            let learn = problem::wooden("", state)
                .map(|_| Button::with_icon("hint", "Learn to win", learn));
            let restart = state.advice().map(|_| Button::new("Restart", Action::Restart));
            (learn, table::rewind(state).or(restart))
        }
    }
}

fn next_puzzle(state: &State) -> Button {
    let is_unsolved = |&puzzle: &Puzzle| state.record.solved(puzzle).is_none();
    let week = Vec::from_iter(state.today.and_before().take(7));
    let played = week.iter().position(|&day| state.game().puzzle == Some(Puzzle::Daily(day)));
    let missed = (0..week.len()).filter(|&index| is_unsolved(&Puzzle::Daily(week[index])));
    let missed =
        missed.min_by_key(|index| index.abs_diff(played.unwrap_or(0))).map(|index| week[index]);
    let action = match (state.game().puzzle, missed) {
        (Some(Puzzle::Daily(_)), Some(day)) => {
            let name =
                if day == state.today { "today" } else { words::WEEKDAYS[day.weekday() as usize] };
            return Button::new(format!("Next puzzle: {name}"), Play::Puzzle(Puzzle::Daily(day)));
        }
        (Some(Puzzle::Graded(grade, _)), _) => Play::NextPuzzle(grade),
        (Some(Puzzle::Challenge(_)), _) => {
            (Challenge::all().map(Puzzle::Challenge).find(is_unsolved))
                .map_or(Play::NextPuzzle(Grade::Hard), Play::Puzzle)
        }
        (_, Some(day)) if day == state.today => Play::Puzzle(Puzzle::Daily(day)),
        _ => Play::NextPuzzle(Grade::Medium),
    };
    Button::new("Next puzzle", action)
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
    if let Some(puzzle @ Puzzle::Daily(_)) = game.puzzle.filter(|_| game.is_won()) {
        let outcome = puzzles::outcome(puzzle, &state.record)
            .map(|it| it.replacen("Solved", "You solved it", 1));
        let next = Some("A new puzzle comes at midnight.".to_owned());
        return Some(words::sentences([
            outcome,
            crux(game).map(|it| words::capitalised(&it) + "."),
            next,
        ]));
    }
    let count = game.line.position().peg_count();
    let number = table::solution_name(state).filter(|_| game.puzzle.is_none());
    let number = number.map(|name| format!("that was {name}"));
    let what = match (game.aim(), game.puzzle) {
        (Aim::Strand(_), _) if game.is_won() => {
            Some(format!("you are stuck with {}", words::pegs(count)))
        }
        (Aim::Moves(_), _) if count == 1 => {
            Some(format!("that took {} moves", moves_in(game.line.played())))
        }
        (_, Some(Puzzle::Graded(..))) if game.is_won() => crux(game),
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
