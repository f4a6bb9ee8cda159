//! All that the board is told, so that it needs to know no rules.

use crate::analysis::{Advice, Aim, Chance};
use crate::game::{Help, Hint, Manner, Notice, Pace, Puzzle, State, Tool, View};
use crate::lessons::Overlay;
use crate::notation::Notation;
use crate::solver::{Goal, Hole, Jump, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub goal: Goal,
    pub notation: Notation,
    /// The jumps that the player may make.
    pub jumps: Vec<Jump>,
    /// In Set up, a tap chooses a hole instead.
    pub choosing: bool,
    /// A hinted peg, or the holes in which a game can end.
    pub ringed: Vec<Hole>,
    pub arrow: Option<Jump>,
    /// The solutions that each jump leaves.
    pub jump_counts: Vec<(Jump, u64)>,
    /// What comes of choosing each hole.
    pub chances: Vec<Chance>,
    pub overlay: Overlay,
    pub celebrating: bool,
}

impl Scene {
    /// A position to play, with nothing pointed out.
    pub fn plain(position: Position, goal: Goal, notation: Notation) -> Self {
        Self {
            position,
            goal,
            notation,
            jumps: position.jumps().collect(),
            choosing: false,
            ringed: Vec::new(),
            arrow: None,
            jump_counts: Vec::new(),
            chances: Vec::new(),
            overlay: Overlay::None,
            celebrating: false,
        }
    }

    pub fn can_jump(&self, hole: Hole) -> bool {
        self.jumps.iter().any(|jump| jump.from() == hole)
    }

    pub fn jump(&self, from: Option<Hole>, to: Hole) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| Some(jump.from()) == from && jump.to() == to)
    }
}

pub fn scene(state: &State) -> Scene {
    let (position, notation) = (state.line().position(), state.settings.notation());
    let own = Scene::plain(position, state.problem().goal, notation);
    let finished = state.notice() == Some(&Notice::Finished);
    let one_peg = position.peg_count() == 1;
    match (state.view(), state.board.watch()) {
        (View::Setup, _) => setup(state, own),
        (View::Puzzles, _) => {
            Scene::plain(Puzzle::Daily(state.today).problem().start, Goal::Anywhere, notation)
        }
        (View::Learn, _) => Scene {
            goal: Goal::Anywhere,
            arrow: state.attempt.arrow().filter(|_| !is_hurried(state, state.attempt.is_playing())),
            overlay: state.attempt.page().overlay,
            celebrating: finished && one_peg,
            ..own
        },
        (_, Some(watch)) => {
            let (shows_next, celebrating) = match watch.manner {
                Manner::Practising(practice) => (practice.peeking, finished && practice.peeks == 0),
                manner => (!is_hurried(state, manner == Manner::Playing), false),
            };
            let arrow = watch.line.upcoming().filter(|_| shows_next);
            Scene { arrow, celebrating: celebrating && one_peg, ..own }
        }
        (_, None) => {
            let game = state.game();
            let triumph = game.is_won() || (one_peg && game.aim() == Aim::Goal);
            let hinted = hinted_jump(state);
            Scene {
                ringed: hinted.map(|jump| jump.from()).into_iter().collect(),
                arrow: hinted.filter(|_| state.board.hint() == Some(Hint::Jump)),
                jump_counts: state.analysis.choices.answer().map_or(Vec::new(), |it| it.to_vec()),
                celebrating: finished && triumph && game.help < Help::GivenJumps,
                ..own
            }
        }
    }
}

/// Whether a line plays too fast for an arrow to be read.
pub(super) fn is_hurried(state: &State, playing: bool) -> bool {
    playing && state.settings.pace() > Pace::Slow
}

/// The jump that Hint is pointing to, or whose peg it is.
pub(super) fn hinted_jump(state: &State) -> Option<Jump> {
    let advice = state.advice().filter(|_| state.board.hint() >= Some(Hint::Peg))?;
    // In a lost challenge, fewer pegs are no consolation.
    let useful = state.game().aim() == Aim::Goal || matches!(advice, Advice::Winnable { .. });
    advice.line().get(state.game().line.cursor()).copied().filter(|_| useful)
}

/// Each tool draws the position that its figures are about.
fn setup(state: &State, own: Scene) -> Scene {
    let start = state.problem().start;
    let chances = state.analysis.hole_chances.answer().map_or(&[][..], |chances| chances);
    let mut scene = Scene { jumps: Vec::new(), choosing: true, ..own };
    match state.setup.tool() {
        Tool::EmptyHole if start.sole_vacancy().is_some() => scene.position = start,
        Tool::EmptyHole => scene.position = Position::full(start.triangle()),
        Tool::Goal => {
            let holes = start.triangle().holes().zip(chances);
            let possible = holes.filter(|&(_, &chance)| chance != Chance::NONE);
            scene.ringed = possible.map(|(hole, _)| hole).collect();
        }
        Tool::Pegs => {}
    }
    if state.setup.shows_counts() {
        scene.chances = chances.to_vec();
    }
    scene
}
