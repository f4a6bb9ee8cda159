//! Learn: its list, and a lesson's step. `tests/app/lessons.rs` checks the figures in their words.

use super::{table, watch};
use crate::analysis::proofs::{self, is_corner, is_inner, last_colour, score_gap, worth};
use crate::analysis::taught::{Part, Win};
use crate::game::{Action, Exercise, Lesson, Notice, Play, State, Step, Study, Task};
use crate::notation::in_words;
use crate::present::scene::{COLOUR_NAMES, Overlay, Scene, finishes, taught_shape};
use crate::present::words::{self, Status, signed};
use crate::present::{Button, Figure, Page, Panel, alert, learn};
use crate::solver::{Goal, Jump, Triangle, moves_in};

pub fn contents() -> Page {
    Page { layout: "contents", panel: Panel::Lessons, ..Page::default() }
}

pub fn lesson(state: &State, exercise: &Exercise) -> Page {
    let (task, is_done) = (exercise.step.task(), exercise.is_done());
    let again = match task {
        Task::Win | Task::Guess => Button::with_icon("restart", "New hole", Action::Restart),
        _ => table::restart().enabled_if(exercise.has_begun()),
    };
    let help = match task {
        Task::Win => Some(Button::with_icon("hint", "Hint", Play::Hint).enabled_if(!is_done)),
        Task::Watch { .. } => Some(watch::watch_or_pause(state).primary_if(!is_done)),
        _ => exercise.is_scripted().then(|| watch::watch_or_pause(state)),
    };
    let tools =
        [table::undo(state).enabled_if(exercise.has_begun()), again].into_iter().chain(help);
    let turn = exercise.turned().map(|_| Button::new("Turn the board", Study::TurnBoard));
    let needed = score_gap(exercise.problem()).filter(|_| exercise.step == Step::Score && is_done);
    Page {
        layout: if turn.is_some() { "split learn offering" } else { "split learn" },
        heading: learn::heading(exercise.step),
        heading_leads: Some(learn::ALL_LESSONS),
        scene: Some(scene(state, exercise)),
        figures: figures(exercise),
        inset: needed
            .map(|(_, it)| (it, exercise.goal, format!("scores {}", signed(proofs::score(it))))),
        status: status(state, exercise).refusing(state.notice(), &refusal(exercise)),
        warning: alert::failure(state),
        offers: Vec::from_iter(turn.map(Button::primary)),
        toolbar: learn::toolbar(&state.record, exercise.step, &Vec::from_iter(tools), is_done),
        arrows: Some([Action::Undo, Action::Redo]),
        ..Page::default()
    }
}

fn scene(state: &State, exercise: &Exercise) -> Scene {
    let hinted = state.board().hint.and_then(|_| exercise.hinted_jump());
    let mut scene = Scene {
        arrow: if exercise.is_scripted() { watch::arrow(state) } else { hinted },
        turned: exercise.is_turned().then_some(exercise.step == Step::BesideCorner),
        is_celebrating: state.notice() == Some(&Notice::Finished)
            && exercise.line.position().peg_count() == 1,
        ..Scene::of(state, exercise.goal)
    };
    let holes = scene.position.triangle().holes();
    match exercise.step {
        Step::Guess => {
            scene.ringed = finishes(state).filter(|_| exercise.is_done()).unwrap_or_default();
            scene = scene.choosing();
        }
        Step::Colours => {
            scene.overlay = Overlay::Colours;
            scene.labels = holes.map(|hole| COLOUR_NAMES[hole.colour()].to_owned()).collect();
        }
        Step::Score => {
            let hole = |number| Triangle::CLASSIC.hole(number);
            let edges =
                proofs::EDGES.iter().filter_map(|&[one, _, other]| hole(one).zip(hole(other)));
            scene.labels =
                holes.map(|hole| ["−1", "", "+1"][(worth(hole) + 1) as usize].to_owned()).collect();
            scene.shape = edges.collect();
        }
        step if step.lesson() == Lesson::Thumb => scene.overlay = Overlay::Zones,
        Step::YourTurn => {}
        step if step.lesson() == Lesson::Win => scene.shape = taught_shape(&exercise.line),
        _ => {}
    }
    scene
}

fn figures(exercise: &Exercise) -> Vec<Figure> {
    let position = exercise.line.position();
    let (counts, score) = (proofs::colour_counts(position), signed(proofs::score(position)));
    let tally = |(name, count): (_, usize)| Figure {
        colour: Some(name),
        value: count.to_string(),
        unit: ["even", "odd"][count % 2],
    };
    match exercise.step {
        Step::Guess => Vec::new(),
        Step::Colours => COLOUR_NAMES.into_iter().zip(counts).map(tally).collect(),
        Step::Score => vec![Figure { colour: None, value: score, unit: "score" }],
        Step::FewestMoves => vec![Figure::count(moves_in(exercise.line.played()), "move", "moves")],
        _ => vec![Figure::pegs(position)],
    }
}

/// What is said of a legal jump that the step doesn't take.
fn refusal(exercise: &Exercise) -> String {
    let parts = Win::beginning(exercise.line.start(), &[]).map_or(&[][..], |win| win.parts);
    let names = Vec::from_iter(parts.iter().map(|&(part, _)| words::part(part).to_owned()));
    let names = words::list(&names, "and");
    match exercise.step.task() {
        Task::Win => format!("That jump would lose. Remember {names}, or press Hint."),
        _ if exercise.is_done() => "That’s all for this step. Press Next.".to_owned(),
        _ => "That jump is allowed. For now, follow the arrow.".to_owned(),
    }
}

fn status(state: &State, exercise: &Exercise) -> Status {
    let (step, line, is_done) = (exercise.step, &exercise.line, exercise.is_done());
    let (heading, task, outcome) = script(step);
    let part =
        Win::beginning(line.start(), line.jumps()).and_then(|win| win.part_at(line.cursor()));
    let part =
        part.filter(|_| exercise.is_turned() || matches!(step, Step::Ending | Step::InnerHole));
    let hinted = state.board().hint.and_then(|_| exercise.hinted_jump());
    let directed = line.upcoming().filter(|_| exercise.is_turned()).or(hinted);
    let text = match (step, directed, part) {
        (Step::Guess, ..) => return guess(state, exercise),
        (Step::Colours, ..) => &colours(exercise),
        (Step::Score, ..) => &score(exercise),
        (Step::FewestMoves, ..) => {
            let moves = state.notation().moves(line.jumps()).join("  ");
            &format!("{} {moves}", if is_done { outcome } else { task })
        }
        _ if is_done && exercise.is_turned() => {
            "The same ending, or its mirror image. All 12 starts on the edges share it."
        }
        _ if is_done => outcome,
        (_, Some(jump), _) => &words::directions(jump, line.start().triangle()),
        (.., Some((part, _))) => how_to_play(part),
        _ if step.lesson() == Lesson::Thumb && exercise.has_begun() => thumb(exercise),
        _ => task,
    };
    let title = match (step.next().filter(|_| is_done && step.ends_lesson()), part) {
        (Some(next), _) => format!("Lesson finished. Next: {}.", learn::names(next.lesson()).0),
        (_, Some((part, _))) if !is_done => words::capitalised(words::part(part)),
        _ => heading.to_owned(),
    };
    Status::titled(title, text)
}

/// A step's heading, what it asks, and what is said once that is done.
fn script(step: Step) -> (&'static str, &'static str, &'static str) {
    match step {
        Step::Jump => (
            "Jump",
            "A peg jumps over its neighbour into an empty hole. Tap the peg, then the hole, or drag it there.",
            "The peg that you jumped over leaves the board.",
        ),
        Step::AnyDirection => (
            "Any direction",
            "Jumps go in a straight line: across, up or down. Follow the arrows.",
            "Every jump takes exactly one peg.",
        ),
        Step::LeaveOne => (
            "Leave one",
            "The game ends when no peg can jump. Finish this one, in the hole with the flag.",
            "One peg anywhere is a win. One peg at the flag is better still.",
        ),
        Step::Bend => (
            "The bend",
            "Fill the top corner from the left edge. Then jump across the board, into the hole that you left.",
            "The three lit gaps are the bend. Remember its shape: one ending wins from it.",
        ),
        Step::Ending => (
            "The whole win",
            "",
            "Bend, pinches, sweep, climb. The last peg is back in the corner.",
        ),
        Step::BesideCorner => (
            "Beside a corner",
            "Jump up the edge into the gap. Then fill the middle of that edge from the bottom row.",
            "The bend again, round the bottom left corner. Turn the board to put that corner at the top, and you know the rest.",
        ),
        Step::MiddleOfEdge => (
            "The middle of an edge",
            "Jump across the board into the gap. Then jump up and left from the bottom row, into the inner gap.",
            "The bend again, round the bottom right corner. Turn the board, and play the same ending.",
        ),
        Step::InnerHole => (
            "An inner hole",
            "",
            "Spiral, pinches, shuttle. The other two inner holes are the same, seen from another side.",
        ),
        Step::YourTurn => (
            "Your turn",
            "A hole at random, and no arrows. Any jump that can still win is fine.",
            "You did it! Try a few more holes, and you won’t need the phone.",
        ),
        Step::ThumbFromCorner => (
            "Corners and middle",
            "Don’t jump into a corner, or out of the three inner holes, unless you must. That is the advice of George Bell, who studies the mathematics of peg solitaire. Try it.",
            "From this start, random jumps win 1 game in 146. Random jumps that keep the rule win 1 in 24.",
        ),
        Step::ThumbFromEdge => (
            "Better odds",
            "From this start, random jumps win 1 game in 141. With the rule they win 1 in 12. You can do better by planning.",
            "The rule does not always win. It keeps pegs out of the corners, where nothing can jump over them.",
        ),
        Step::Colours => ("Three colours", "", ""),
        Step::Score => ("A score that never rises", "", ""),
        Step::FewestMoves => (
            "Fewest moves",
            "Jumps in a row by one peg count as one move. No win on this board takes fewer than these 9:",
            "With 21 holes the record is also 9 moves, and with 28 it is 12. These were the 9:",
        ),
        Step::MostStranded => (
            "Most pegs stuck",
            "Leaving many pegs is hard too. From an inner hole, four jumps can leave 10 pegs stuck.",
            "Only 2 of this start’s 137,846 games leave 10 pegs. From a corner the most is 8.",
        ),
        Step::EasiestStart => (
            "The easiest start",
            "Leave the middle of an edge empty, and 85,258 games end with one peg.",
            "85,258 ways to win: nearly three times as many as from a corner.",
        ),
        Step::HardestStart => (
            "The hardest start",
            "Leave an inner hole empty, and only 1,550 games end with one peg.",
            "All 1,550 end in the same hole: the middle of the far edge.",
        ),
        _ => ("", "", ""),
    }
}

/// With the board as the lesson shows it. Each phrase fits just one jump.
fn how_to_play(part: Part) -> &'static str {
    match part {
        Part::Bend => script(Step::Bend).1,
        Part::Pinches => {
            "On the left edge, jump up into the gap, then down from the top. On the right edge, up from the corner, then down."
        }
        Part::Sweep => {
            "The bottom row’s second peg jumps up to the middle. Along the bottom, jump left, then right, and on up to the right edge."
        }
        Part::Climb => {
            "Jump up the right edge. Then the left peg jumps across, and on up to the flag."
        }
        Part::Spiral => {
            "An inner hole has its own win. Jump in from the bottom, across from the right edge, and down from the left edge. Then left along the bottom."
        }
        Part::InnerPinches => {
            "On the right edge, jump down, then up from the corner. On the left edge, up, then down from the top."
        }
        Part::Shuttle => {
            "Jump the right-hand peg down to the bottom row, then jump over it, to the right. Jump the left-hand peg down, jump back over it, and finish from the corner."
        }
    }
}

fn thumb(exercise: &Exercise) -> &'static str {
    let keeps_rule = |jump: Jump| !is_corner(jump.to()) && !is_inner(jump.from());
    let Some(&latest) = exercise.line.played().last() else { return "" };
    let had_choice = exercise.line.position().toggled(latest).jumps().any(keeps_rule);
    match keeps_rule(latest) {
        true => "That jump kept the rule. Play on to the end.",
        false if !had_choice => "No jump could keep the rule there, so that one is fine. Play on.",
        _ if is_corner(latest.to()) => "That jump went into a corner, and you had another choice.",
        false => "That jump left the middle, and you had another choice.",
    }
}

fn guess(state: &State, exercise: &Exercise) -> Status {
    let guess = match (exercise.line.start().sole_vacancy(), exercise.goal) {
        (None, _) => {
            return Status::titled(
                "An experiment",
                "Choose the hole that starts empty. Tap any one.",
            );
        }
        (_, Goal::Anywhere) => {
            return Status::titled(
                "Now guess",
                "Tap a hole in which you think the last peg can end.",
            );
        }
        (_, Goal::Hole(guess)) => guess,
    };
    let possible = finishes(state).unwrap_or_default();
    let holes = in_words(possible.len() as u64, "ringed hole");
    let is_right = possible.contains(&guess);
    let title = if is_right { "Yes, it can end there." } else { "No, it can never end there." };
    Status::titled(
        title,
        format!("However you play, it can only end in the {holes}. Press Next to see why."),
    )
}

fn colours(exercise: &Exercise) -> String {
    let colour = last_colour(exercise.line.start());
    if !exercise.has_begun() {
        let claim = colour.map_or("One peg can’t be left here.".to_owned(), |colour| {
            format!("The last peg can only end on {}.", COLOUR_NAMES[colour])
        });
        return format!(
            "{claim} Any three holes in a line are an A, a B and a C, so each jump turns every \
             count from odd to even, or back. Try a few."
        );
    }
    let Some(colour) = colour else {
        return "The three counts stay all odd or all even. One last peg would make them 1, 0 \
                and 0, so no game from this start leaves one."
            .to_owned();
    };
    let name = COLOUR_NAMES[colour];
    let verdict = match exercise.goal {
        Goal::Hole(flag) if flag.colour() != colour => {
            format!("The flag is on {}, so it can’t be reached.", COLOUR_NAMES[flag.colour()])
        }
        _ => format!("Some {name} holes are impossible too."),
    };
    format!(
        "Two counts are always both odd or both even, and {name}’s is the other kind. A last peg makes the counts 1, 0 and 0, so it must be on {name}. {verdict}"
    )
}

fn score(exercise: &Exercise) -> String {
    let (line, now) = (&exercise.line, exercise.line.position());
    match (line.played().last(), score_gap(exercise.problem())) {
        (Some(_), Some((best, needed))) if exercise.is_done() => format!(
            "After one jump the score is {} or less, and it never rises. But the last jump to the flag \
             needs a board like the small one, which scores {}. So the flag can’t be reached.",
            signed(best),
            signed(proofs::score(needed))
        ),
        (Some(&jump), _) => {
            let on_pegs = worth(jump.to()) - worth(jump.from()) - worth(jump.over());
            let on_edges = proofs::score(now) - proofs::score(now.toggled(jump)) - on_pegs;
            format!(
                "That jump: {} from the numbers, {} from the edges. None can gain: taking an edge’s −1 \
                 leaves that edge one peg, and adding a peg to an edge takes a +1. Jump again.",
                signed(on_pegs),
                signed(on_edges)
            )
        }
        _ => "Irvin Hentzel’s score shows why this flag is impossible. Add up the numbers under \
              the pegs, and 1 for each lit edge with two pegs or more. Try to raise it with a jump."
            .to_owned(),
    }
}
