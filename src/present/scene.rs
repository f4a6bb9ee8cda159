//! All that the board is told, so that it needs to know no rules.

use crate::analysis::{Advice, Aim, Chance};
use crate::game::{Help, Hint, Manner, Notice, Pace, State, Tool, View};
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
    /// The peg in the player's hand.
    pub lifted: Option<Hole>,
    /// In Set up, a tap chooses a hole instead.
    pub choosing: bool,
    /// A hinted peg, or the holes in which a game can end.
    pub ringed: Vec<Hole>,
    pub arrow: Option<Jump>,
    /// The jump that lost the game, just taken back.
    pub mistake: Option<Jump>,
    /// The solutions that each jump leaves.
    pub jump_counts: Vec<(Jump, u64)>,
    /// What comes of choosing each hole.
    pub chances: Vec<Chance>,
    pub overlay: Overlay,
    pub celebrating: bool,
}

impl Scene {
    /// The position, with nothing pointed out.
    fn plain(state: &State) -> Self {
        let in_play = state.position_in_play();
        Self {
            position: in_play.unwrap_or_else(|| state.line().position()),
            goal: state.problem().goal,
            notation: state.settings.notation(),
            jumps: in_play.into_iter().flat_map(Position::jumps).collect(),
            lifted: state.hand.peg(),
            choosing: in_play.is_none(),
            ringed: Vec::new(),
            arrow: None,
            mistake: None,
            jump_counts: Vec::new(),
            chances: Vec::new(),
            overlay: Overlay::None,
            celebrating: false,
        }
    }

    /// The solutions behind the peg in `hole`, or behind the lifted peg's jump into it.
    ///
    /// With one count to a hole, no two can overlap.
    pub fn chance_at(&self, hole: Hole) -> Option<Chance> {
        let concerns = |jump: Jump| match self.lifted {
            Some(peg) => jump.from() == peg && jump.to() == hole,
            None => jump.from() == hole,
        };
        let counts = self.jump_counts.iter().filter(|&&(jump, _)| concerns(jump));
        let sum = counts.map(|&(_, count)| count).reduce(u64::saturating_add);
        self.chances.get(hole.index()).copied().or(sum.map(Chance::Solutions))
    }

    pub fn can_jump(&self, hole: Hole) -> bool {
        self.jumps.iter().any(|jump| jump.from() == hole)
    }

    /// The lifted peg's jump into `to`.
    pub fn jump_to(&self, to: Hole) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| Some(jump.from()) == self.lifted && jump.to() == to)
    }
}

pub fn scene(state: &State) -> Scene {
    let own = Scene::plain(state);
    let finished = matches!(state.notice(), Some(Notice::Finished { .. }));
    let one_peg = own.position.peg_count() == 1;
    match (state.view(), state.board.watch()) {
        (View::Setup, _) => setup(state, own),
        (View::Puzzles, _) => Scene { goal: Goal::Anywhere, ..own },
        (View::Learn, _) => Scene {
            goal: Goal::Anywhere,
            arrow: state
                .exercise
                .arrow()
                .filter(|_| !is_hurried(state, state.exercise.is_playing())),
            overlay: state.exercise.page().overlay,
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
                mistake: match state.notice() {
                    Some(&Notice::Rewound(jump)) => Some(jump),
                    _ => None,
                },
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
fn setup(state: &State, mut scene: Scene) -> Scene {
    let start = state.problem().start;
    let chances = state.analysis.hole_chances.answer().map_or(&[][..], |chances| chances);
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
