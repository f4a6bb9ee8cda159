//! A result: the player's game at its end.

use super::problem;
use super::table::{self, at_table};
use crate::analysis::{Aim, is_possible};
use crate::game::{Action, Browse, Challenge, Game, Grade, Lesson, Maker};
use crate::game::{Notice, Play, Puzzle, Solved, State, Study};
use crate::notation::{grouped, in_words, spelled};
use crate::present::map::{self, map_view};
use crate::present::{Button, Page, Scene, Status, puzzles, sharing, words};
use crate::solver::moves_in;

pub fn result(state: &State) -> Page {
    let (game, (other, next)) = (state.game(), next_steps(state));
    let offers_restart = next.as_ref().is_some_and(|next| next.action == Some(Action::Restart));
    let is_win =
        if game.aim() == Aim::Goal { game.line.position().peg_count() == 1 } else { game.is_won() };
    let has_just_ended = state.notice() == Some(&Notice::Finished);
    let status = Status::titled(headline(state), verdict(state));
    let has_map = state.drawer().is_none() && state.work.slots.breakdown.request().is_some();
    let daily = sharing::daily_result(state).filter(|_| game.is_won());
    let (other, offers) = match daily {
        Some(share) => (None, vec![next_puzzle(state), share.primary()]),
        None => (other, Vec::from_iter(next.map(Button::primary))),
    };
    // My game takes the place of Restart, which goes under More.
    let my_game = table::set_aside(state).map(|_| table::my_game());
    let restart = (!offers_restart).then(table::restart);
    let (restart, menu) = if my_game.is_some() { (None, restart) } else { (restart, None) };
    let page = Page {
        layout: match (state.drawer(), state.is_puzzle()) {
            (Some(_), _) => "",
            (_, true) if has_just_ended => "result puzzle earned",
            (_, true) => "result puzzle",
            _ if has_map => "result mapped",
            _ => "result",
        },
        scene: Some(Scene {
            last_jump: game.line.played().last().copied(),
            is_celebrating: is_win && !game.is_helped() && has_just_ended,
            ..Scene::of(state, game.goal)
        }),
        corner: Vec::from_iter(my_game),
        menu: Vec::from_iter(menu),
        status: Status { tick: challenge_met(state), ..status },
        game_map: has_map.then(|| map_view(state).ok_or(map::absence(state))),
        offers,
        toolbar: [Some(table::undo(state)), restart, other].into_iter().flatten().collect(),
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
            let other = (maker == Maker::Both).then_some(watch).or(see).or(table::its_map(state));
            (other.or(table::rewind(state)), Some(next_puzzle(state)))
        }
        _ if state.hides_answers() => {
            let reveal = Button::with_icon("peek", "Where did I lose?", Play::Reveal);
            (Some(reveal.helps_if(true)), Some(Button::new("Restart", Action::Restart)))
        }
        _ => {
            let lesson = Study::Open(state.record.step_in(Lesson::Win));
            let learn = Button::with_icon("hint", "Learn to win", lesson);
            let restart = state.advice().map(|_| Button::new("Restart", Action::Restart));
            (problem::wooden("", state).and(Some(learn)), table::rewind(state).or(restart))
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
            let weekday = words::WEEKDAYS[day.weekday() as usize];
            let near = week.iter().zip(["today", "yesterday"]).find(|(near, _)| **near == day);
            let name = near.map_or(format!("last {weekday}"), |(_, name)| name.to_owned());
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
        (_, Aim::Strand(_), _) => &format!("That leaves {}.", words::pegs(count)),
        (.., 2) => "Almost: two pegs.",
        _ => &format!("Stuck with {}.", words::pegs(count)),
    };
    headline.to_owned()
}

fn verdict(state: &State) -> String {
    let (game, count) = (state.game(), state.game().line.position().peg_count());
    let (left, record) = (words::pegs_left(count), &state.record);
    let number = table::solution_name(state).filter(|_| game.puzzle.is_none());
    let what = match (game.aim(), game.puzzle, game.is_won()) {
        (Aim::Moves(_), ..) if count == 1 => {
            Some(format!("That took {} moves.", moves_in(game.line.played())))
        }
        (_, Some(puzzle @ Puzzle::Daily(_)), true) => {
            let is_help_in_headline = record.solved(puzzle) == Some(Solved::WithHelp);
            let tries = puzzles::tries(puzzle, record).filter(|_| is_help_in_headline);
            let how = tries.or_else(|| puzzles::outcome(puzzle, record));
            let next = Some("A new puzzle comes at midnight.".to_owned());
            Some(words::sentences([how.map(|it| format!("You solved it {it}.")), crux(game), next]))
        }
        (_, Some(Puzzle::Graded(..)), true) => crux(game),
        (.., true) => number.map(|name| format!("That was {name}.")).or(Some(left.clone())),
        (Aim::Goal, ..) if count == 1 && game.maker() != Maker::Other => {
            is_possible(game.problem()).then(|| "Now try to finish at the flag.".to_owned())
        }
        _ if state.hides_answers() => Some("It can be done another way.".to_owned()),
        _ if count == 1 => None,
        _ => state.rescue().map(|rescue| format!("Jump {} lost it.", rescue.step + 1)),
    };
    let best = match record.best(game.problem()).map(|best| best as usize) {
        _ if game.is_helped() || game.aim() != Aim::Goal || count == 1 => None,
        Some(0 | 1) => Some("You have won here before.".to_owned()),
        Some(best) if best < count => Some(format!("Your best so far is {}.", words::pegs(best))),
        _ => None,
    };
    // The headline of someone else's game doesn't count the pegs.
    let left = (game.maker() == Maker::Other && what.as_ref() != Some(&left)).then_some(left);
    words::sentences([left, what, best])
}

fn challenge_met(state: &State) -> Option<String> {
    let game = Some(state.game()).filter(|game| !game.is_helped())?;
    let mut others = Challenge::all().filter(|&it| Some(Puzzle::Challenge(it)) != game.puzzle);
    let met = others.find(|challenge| challenge.is_met_by(&game.line))?;
    Some(format!("Challenge: {}", puzzles::feat(met, state.notation())))
}

/// What made it a puzzle.
fn crux(game: &Game) -> Option<String> {
    let choices = game.problem().solve().ok()?.choices(game.line.start())?;
    let winning = choices.iter().filter(|&&(_, ways)| ways > 0).count() as u64;
    let all = in_words(choices.len() as u64, "first jump");
    Some(match winning == choices.len() as u64 {
        true => "The hard part came after the first jump.".to_owned(),
        false => format!("Only {} of the {all} can win.", spelled(winning)),
    })
}
