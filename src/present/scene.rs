//! All that the board is told, so that it needs to know no rules.

use crate::analysis::taught::Win;
use crate::analysis::{Aim, Chance, proofs};
use crate::game::{Draft, Tool};
use crate::game::{Drawer, Exercise, Hint, Lesson, Notice, Origin, Pace, Shown, State, Step};
use crate::notation::in_words;
use crate::solver::{Goal, Hole, Jump, Position, Triangle};

/// The three colours of the colour rule.
pub const COLOUR_NAMES: [&str; 3] = ["A", "B", "C"];

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub goal: Goal,
    /// What is written under each hole.
    pub labels: Vec<String>,
    /// The jumps that the player may make.
    pub jumps: Vec<Jump>,
    pub lifted: Option<Hole>,
    /// A tap chooses a hole, and doesn't move a peg.
    pub is_choosing: bool,
    /// A swipe adds or removes the pegs that it passes.
    pub is_marking: bool,
    /// A hinted peg, or the holes in which a game can end.
    pub ringed: Vec<Hole>,
    /// The strokes of a shape that is being named.
    pub shape: Vec<(Hole, Hole)>,
    pub arrow: Option<Jump>,
    /// The player's latest.
    pub last_jump: Option<Jump>,
    /// The board has just been turned a third: clockwise, or not.
    pub turned: Option<bool>,
    /// A jump that lost the game, or that can't be played.
    pub mistake: Option<(Hole, Hole)>,
    /// What comes of each choice. There is at most one to a hole, so no two overlap.
    pub badges: Vec<(Hole, Chance)>,
    pub overlay: Overlay,
    pub is_celebrating: bool,
}

/// How a lesson colours the holes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    None,
    /// The corners and the inner holes.
    Zones,
    Colours,
}

impl Scene {
    pub fn can_jump(&self, hole: Hole) -> bool {
        self.jumps.iter().any(|jump| jump.from() == hole)
    }

    /// The lifted peg's jump into `to`.
    pub fn jump_to(&self, to: Hole) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| Some(jump.from()) == self.lifted && jump.to() == to)
    }

    /// `Hole 4, peg, can jump`
    pub fn name(&self, hole: Hole) -> String {
        let label = &self.labels[hole.index()];
        let arrow = self.arrow.filter(|jump| jump.from() == hole);
        let chance = self.badges.iter().find(|badge| badge.0 == hole).map(|badge| match badge.1 {
            Chance::Solutions(count) => in_words(count, "solution"),
            Chance::Uncounted => "solvable".to_owned(),
        });
        let parts = [
            Some(format!("Hole {hole}")),
            Some(if self.position.has_peg(hole) { "peg" } else { "empty" }.to_owned()),
            (!label.is_empty() && *label != hole.to_string()).then(|| label.clone()),
            (self.goal == Goal::Hole(hole)).then(|| "goal".to_owned()),
            self.can_jump(hole).then(|| "can jump".to_owned()),
            self.jump_to(hole).map(|_| "can land here".to_owned()),
            arrow.map(|jump| format!("arrow to {}", jump.to())),
            (self.is_choosing && self.ringed.contains(&hole)).then(|| "possible".to_owned()),
            chance,
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

pub fn scene(state: &State) -> Scene {
    let (line, is_choosing) = (state.line(), state.is_choosing());
    let (position, is_running) =
        (line.position(), state.run().is_some() && state.board.is_playing());
    let mut scene = Scene {
        position,
        goal: state.shown_problem().goal,
        labels: labels(state, position.triangle()),
        jumps: position.jumps().filter(|_| !is_choosing && !is_running).collect(),
        lifted: state.board.lifted(),
        is_choosing,
        is_marking: false,
        ringed: Vec::new(),
        shape: Vec::new(),
        arrow: None,
        last_jump: None,
        turned: None,
        mistake: None,
        badges: Vec::new(),
        overlay: Overlay::None,
        is_celebrating: matches!(state.notice(), Some(Notice::Finished))
            && position.peg_count() == 1,
    };
    let next = line.upcoming().filter(|_| !is_hurried(state));
    match state.board.shown() {
        Shown::Draft(draft) => setup(state, draft, &mut scene),
        Shown::Game => game(state, &mut scene),
        &Shown::Watched(_, Origin::Mistake(from, to)) if next.is_none() => {
            scene.mistake = Some((from, to))
        }
        Shown::Watched(..) => (scene.arrow, scene.is_celebrating) = (next, false),
        Shown::Practice(_, practice) => {
            scene.arrow = next.filter(|_| state.board.hint().is_some());
            scene.is_celebrating &= practice.peeks == 0;
        }
        Shown::Lesson(exercise) => {
            let hinted = state.board.hint().and_then(|_| exercise.hinted_jump());
            scene.arrow =
                if exercise.is_scripted() || state.run().is_some() { next } else { hinted };
            lesson(state, exercise, &mut scene);
        }
    }
    scene
}

/// Whether a line plays too fast for an arrow to be read.
pub(super) fn is_hurried(state: &State) -> bool {
    state.board.is_playing() && (state.run().is_some() || state.record.pace() > Pace::Slow)
}

/// The holes in which a last peg can end, once that is known.
pub(super) fn finishes(state: &State) -> Option<Vec<Hole>> {
    let badges =
        state.line().start().triangle().holes().zip(state.work.slots.badges.answer()?.iter());
    Some(badges.filter(|(_, chance)| **chance != Chance::NONE).map(|(hole, _)| hole).collect())
}

/// Beside a file's report, the holes are named as the file names them.
fn labels(state: &State, triangle: Triangle) -> Vec<String> {
    let (holes, notation) = (triangle.holes(), state.record.notation());
    match state.check().and(state.report()).filter(|_| state.drawer() == Some(Drawer::Check)) {
        Some(report) => holes.map(|hole| report.convention.hole_name(triangle, hole)).collect(),
        None => holes.map(|hole| notation.hole(hole)).collect(),
    }
}

fn game(state: &State, scene: &mut Scene) {
    let (game, hinted) = (state.game(), state.hinted_jump());
    scene.last_jump = game.line.played().last().copied();
    scene.ringed.extend(hinted.map(|jump| jump.from()));
    scene.arrow = hinted.filter(|_| state.board.hint() == Some(Hint::Jump));
    if let Some(Notice::Rewound(jump)) = state.notice() {
        scene.mistake = Some((jump.from(), jump.to()));
    }
    let has_ended = matches!(state.notice(), Some(Notice::Finished));
    let is_win =
        if game.aim() == Aim::Goal { scene.is_celebrating } else { has_ended && game.is_won() };
    scene.is_celebrating = is_win && !game.is_helped();

    add_counts(state, scene);
}

/// Each peg shows the solutions behind it, and a lifted one shows them by landing hole.
fn add_counts(state: &State, scene: &mut Scene) {
    let chances = state.work.slots.badges.answer().map_or(&[][..], |chances| chances);
    for (jump, &chance) in scene.position.jumps().zip(chances) {
        match (scene.lifted, scene.badges.last_mut(), chance) {
            (Some(peg), ..) => {
                scene.badges.extend((peg == jump.from()).then_some((jump.to(), chance)))
            }
            (None, Some((peg, Chance::Solutions(sum))), Chance::Solutions(more))
                if *peg == jump.from() =>
            {
                *sum = sum.saturating_add(more);
            }
            (None, ..) => scene.badges.push((jump.from(), chance)),
        }
    }
}

/// Each tool draws the position that its figures are about.
fn setup(state: &State, draft: &Draft, scene: &mut Scene) {
    let start = draft.line().start();
    match draft.tool {
        Tool::EmptyHole if start.sole_vacancy().is_some() => scene.position = start,
        Tool::EmptyHole => scene.position = Position::full(start.triangle()),
        Tool::WinFrom => {
            (scene.position, scene.goal) = (Position::full(start.triangle()), Goal::Anywhere)
        }
        Tool::Goal => scene.ringed = finishes(state).unwrap_or_default(),
        Tool::Pegs | Tool::Copy => scene.is_marking = true,
    }
    if let Some(chances) = state.work.slots.badges.answer().filter(|_| draft.shows_counts) {
        scene.badges = start.triangle().holes().zip(chances.iter().copied()).collect();
    }
}

fn lesson(state: &State, exercise: &Exercise, scene: &mut Scene) {
    let holes = scene.position.triangle().holes();
    scene.turned = exercise.is_turned().then_some(exercise.step == Step::BesideCorner);
    match exercise.step {
        Step::Guess if exercise.is_done() => scene.ringed = finishes(state).unwrap_or_default(),
        Step::Sums => add_counts(state, scene),
        Step::Colours => {
            scene.overlay = Overlay::Colours;
            scene.labels = holes.map(|hole| COLOUR_NAMES[hole.colour()].to_owned()).collect();
        }
        Step::Score => {
            let label = |hole| ["−1", "", "+1"][(proofs::worth(hole) + 1) as usize].to_owned();
            let hole = |number| Triangle::CLASSIC.hole(number);
            scene.labels = holes.map(label).collect();
            scene.shape = proofs::EDGES
                .iter()
                .filter_map(|&[one, _, other]| hole(one).zip(hole(other)))
                .collect();
        }
        step if step.lesson() == Lesson::Thumb => scene.overlay = Overlay::Zones,
        step if step.lesson() == Lesson::Win && exercise.is_scripted() => {
            scene.shape = shape(exercise)
        }
        _ => {}
    }
}

/// The bend is three gaps. Any other part is the path of its jumps.
fn shape(exercise: &Exercise) -> Vec<(Hole, Hole)> {
    let (line, step) = (&exercise.line, exercise.line.cursor());
    if line.jumps().len() == 2 {
        let gaps = line.end().complement();
        let is_between = |one: Hole, other: Hole| {
            Triangle::CLASSIC
                .jumps()
                .iter()
                .any(|jump| [jump.from(), jump.to()].contains(&one) && jump.over() == other)
        };
        let pairs = gaps.pegs().flat_map(|one| gaps.pegs().map(move |other| (one, other)));
        return pairs.filter(|&(one, other)| is_between(one, other)).collect();
    }
    let part = Win::beginning(line.start(), line.jumps()).and_then(|win| win.part_at(step));
    part.iter().flat_map(|(_, jumps)| jumps.iter().map(|jump| (jump.from(), jump.to()))).collect()
}
