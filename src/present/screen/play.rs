//! Playing: the player's own game, and Hint.

use super::problem;
use super::table::{self, at_table};
use crate::analysis::{Advice, Aim, BadgeRequest};
use crate::game::{Browse, Grade, Hint, Notice, Play, Puzzle, State};
use crate::notation::grouped;
use crate::present::{Button, Figure, Group, Page, Panel, Scene, Status, puzzles, sharing, words};
use crate::solver::{Problem, Triangle, moves_in};

/// No button is green, as the likeliest next step is a jump.
pub fn playing(state: &State) -> Page {
    let (line, set_aside) = (state.line(), table::set_aside(state));
    let is_bookmark =
        line.jumps().is_empty() && set_aside.is_some_and(|game| game.problem() == state.problem());
    let is_impossible =
        state.total() == Some(0) && line.cursor() == 0 && state.board().hint.is_none();
    let offer = match line.jumps() {
        _ if state.board().hint.is_some() => table::rewind(state),
        _ if is_bookmark => Some(Button::new("Go on with my game", Play::MyGame).primary()),
        [] if state.is_puzzle() => sharing::daily_result(state).or_else(|| table::its_map(state)),
        [] if line.start().triangle() == Triangle::CLASSIC => {
            Some(Button { icon: None, ..table::win_on_my_board() })
        }
        _ => None,
    };
    let can_redo = line.upcoming().is_some() || state.table().hand.has_later_game();
    let help = |button: Button| button.helps_if(state.hides_answers()).enabled_if(!line.is_over());
    let page = Page {
        scene: Some(scene(state)),
        corner: Vec::from_iter(set_aside.filter(|_| !is_bookmark).map(|_| table::my_game())),
        figures: vec![Figure::pegs(line.position())],
        status: problem::hopeless(state, is_impossible).unwrap_or_else(|| status(state)),
        offers: if is_impossible { problem::ways_out(state) } else { Vec::from_iter(offer) },
        sides: [
            can_redo.then(|| table::redo().class("side")),
            (line.cursor() > 0).then(|| table::restart().class("side")),
        ],
        toolbar: vec![
            table::undo(state),
            help(Button::with_icon("hint", "Hint", Play::Hint)),
            help(table::solve()),
        ],
        panel: welcome(state).map_or(Panel::None, Panel::Welcome),
        ..Page::default()
    };
    at_table(state, page)
}

fn welcome(state: &State) -> Option<Group> {
    let total = grouped(state.total().filter(|_| state.problem() == Problem::CLASSIC)?);
    let see = Button::with_icon("list", &format!("See all {total}"), Browse::Open(None));
    let solve = if state.line().cursor() == 0 { " Solve shows you one." } else { "" };
    let note = format!(
        "Jump pegs until only one is left. There are {total} ways to finish in the top corner.{solve}"
    );
    Some(Group::new("Triangle peg solitaire", "", vec![see]).note(note))
}

fn scene(state: &State) -> Scene {
    let (hinted, chances) = (state.hinted_jump(), state.work.slots.badges.answer());
    let rewound = if let Some(Notice::Rewound(jump)) = state.notice() { Some(jump) } else { None };
    let scene = Scene {
        last_jump: state.line().played().last().copied(),
        ringed: Vec::from_iter(hinted.map(|jump| jump.from())),
        arrow: hinted.filter(|_| state.board().hint == Some(Hint::Jump)),
        mistake: rewound.map(|jump| (jump.from(), jump.to())),
        ..Scene::of(state, state.game().goal)
    };
    scene.with_counts(chances.map_or(&[], |chances| chances))
}

fn status(state: &State) -> Status {
    let (game, notation) = (state.game(), state.notation());
    match (state.board().hint, state.advice()) {
        (None, _) => {}
        (_, Some(advice)) => return Status::plain(hint(state, advice)),
        _ if state.work.slots.advice.has_failed() => {
            return Status::plain("The hint couldn’t be worked out.");
        }
        _ => return Status::thinking(),
    }
    let (played, moves) = (game.line.played(), moves_in(game.line.played()));
    let text = match (state.work.slots.badges.request(), game.aim(), game.puzzle) {
        (Some(BadgeRequest::Jumps(problem, _)), ..) => {
            format!(
                "The numbers are the ways to leave one peg {}.",
                words::goal(problem.goal, notation)
            )
        }
        (.., Some(puzzle)) if played.is_empty() => introduction(state, puzzle),
        _ if played.is_empty() => "Jump a peg over its neighbour to take it.".to_owned(),
        (_, Aim::Moves(most), _) if moves > most => {
            format!("That is {moves} moves: more than the {most} allowed.")
        }
        (_, Aim::Moves(most), _) => format!("Move {moves} of {most}."),
        _ => String::new(),
    };
    let is_new = !game.has_own_jumps() && table::set_aside(state).is_some();
    let text = format!("{text} {}", if is_new { "Your last game is kept." } else { "" });
    let latest = played.last().map(|&jump| format!("{}.", words::spoken(jump, notation)));
    Status { unseen: latest.unwrap_or_default(), ..Status::plain(text.trim()) }
}

fn introduction(state: &State, puzzle: Puzzle) -> String {
    let before = state.record.solved(puzzle).map(|it| format!("{} before.", puzzles::mark(it).1));
    let instruction = words::instruction(state.problem(), puzzle.aim(), state.notation());
    let grade = if let Puzzle::Daily(day) = puzzle { Some(Grade::of_day(day)) } else { None };
    let grade = grade.map(|grade| words::capitalised(grade.name()) + ".");
    let fewest = state.work.slots.shortest.answer().map(|jumps| {
        format!("The shortest way takes {} moves. {}", moves_in(jumps), words::WHAT_A_MOVE_IS)
    });
    words::sentences([before, Some(instruction), grade, fewest])
}

fn hint(state: &State, advice: &Advice) -> String {
    let (game, notation) = (state.game(), state.notation());
    let (can_win, pegs) =
        (game.is_won_by(&advice.best), game.line.start().after(&advice.best).peg_count());
    if let Some(jump) = state.hinted_jump() {
        let purpose =
            (pegs > 1 && !can_win).then(|| format!(", to get down to {}", words::pegs(pegs)));
        let named = match state.board().hint {
            Some(Hint::Peg) => format!("the peg in hole {}", notation.hole(jump.from())),
            _ => words::spoken(jump, notation),
        };
        return format!("Try {named}{}.", purpose.unwrap_or_default());
    }
    let blame =
        |did| state.rescue().map(|it| format!(" Jump {} {did}.", it.step + 1)).unwrap_or_default();
    match game.aim() {
        Aim::Goal if can_win => "You can still win. Press Hint again to see which peg.".to_owned(),
        _ if can_win => "It can still be done. Press Hint again to see which peg.".to_owned(),
        Aim::Goal if pegs == 1 => {
            let why = blame("made that impossible");
            format!("You can still win, but not at the flag.{why} Press Hint again to see how.")
        }
        Aim::Goal => words::beyond_winning(pegs) + &blame("lost it"),
        _ => format!("It can’t be done any more.{}", blame("lost it")),
    }
}
