//! What is on a board. Play has one, and Puzzles another.

use super::draft::Draft;
use super::exercise::Exercise;
use super::hand::Hand;
use super::line::{Line, Manner, Practice};
use super::link::LinkedLine;
use super::own_game::Game;
use crate::analysis::{Filter, Pick};
use crate::solver::{Hole, Jump};

#[derive(Clone, Debug)]
pub struct Board {
    /// The player's game, which waits here while something else is shown.
    pub hand: Hand,
    /// On the solutions of that game's problem.
    pub filter: Filter,
    shown: Shown,
    awaited: Option<Awaited>,
    is_playing: bool,
    // These end when the position changes.
    has_just_ended: bool,
    hint: Option<Hint>,
    /// It is state, so that taps which come faster than the page can draw are still read rightly.
    lifted: Option<Hole>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Game,
    Watched(Line, Origin),
    Practice(Line, Practice),
    Lesson(Exercise),
    Draft(Draft),
}

impl Shown {
    pub(super) fn line(line: Line, manner: Manner) -> Self {
        match manner {
            Manner::Watch => Self::Watched(line, Origin::Chosen),
            Manner::Follow => Self::Watched(line, Origin::Followed),
            Manner::Practise(practice) => Self::Practice(line, practice),
        }
    }
}

/// How a watched line came to be on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// Solutions put it there unasked, and it leaves with that view unless it is touched.
    Preview,
    Chosen,
    Followed,
    Shortest,
    /// It is from a checked file, which goes on with this jump that can't be played.
    Mistake(Hole, Hole),
}

/// How much has been given away. In the player's game, each press of Hint gives more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Hint {
    /// Whether the game can still be won.
    Prospects,
    Peg,
    Jump,
}

/// A line that goes on the board as soon as it has been worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaited {
    /// The best line from the player's position.
    Solve(Manner),
    /// A win from the player's last chance.
    Rescue,
    /// That of a practice, after this jump that wasn't its own.
    Attempt(Jump),
    /// A win, which goes on paper and not on the board.
    Print,
    /// That of a search, where its page opens.
    Search,
    /// A line from a link. It waits for as long as it would give a puzzle away.
    Linked(LinkedLine, Manner),
    /// The first solution that passes the filter.
    Preview,
    Solution {
        pick: Pick,
        step: usize,
        manner: Manner,
    },
}

impl Board {
    pub(super) fn new(hand: Hand) -> Self {
        Self {
            hand,
            filter: Filter::default(),
            shown: Shown::Game,
            awaited: None,
            is_playing: false,
            has_just_ended: false,
            hint: None,
            lifted: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.hand.game()
    }

    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    pub fn shows_game(&self) -> bool {
        matches!(self.shown, Shown::Game)
    }

    /// The line that is shown.
    pub fn line(&self) -> &Line {
        match &self.shown {
            Shown::Game => &self.game().line,
            Shown::Watched(line, _) | Shown::Practice(line, _) => line,
            Shown::Lesson(exercise) => &exercise.line,
            Shown::Draft(draft) => draft.line(),
        }
    }

    /// The line, if it is being watched or practised.
    pub fn watched(&self) -> Option<&Line> {
        matches!(self.shown, Shown::Watched(..) | Shown::Practice(..)).then(|| self.line())
    }

    /// That of the line, if it is being watched or practised.
    pub fn manner(&self) -> Option<Manner> {
        match self.shown {
            Shown::Watched(_, Origin::Followed) => Some(Manner::Follow),
            Shown::Watched(..) => Some(Manner::Watch),
            Shown::Practice(_, practice) => Some(Manner::Practise(practice)),
            _ => None,
        }
    }

    pub fn practice(&self) -> Option<Practice> {
        match self.shown {
            Shown::Practice(_, practice) => Some(practice),
            _ => None,
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.shown {
            Shown::Lesson(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn draft(&self) -> Option<&Draft> {
        match &self.shown {
            Shown::Draft(draft) => Some(draft),
            _ => None,
        }
    }

    pub(super) fn draft_mut(&mut self) -> Option<&mut Draft> {
        match &mut self.shown {
            Shown::Draft(draft) => Some(draft),
            _ => None,
        }
    }

    pub fn awaited(&self) -> Option<&Awaited> {
        self.awaited.as_ref()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether the player's last jump ended the game, and no tab has been pressed since.
    pub fn has_just_ended(&self) -> bool {
        self.has_just_ended
    }

    pub(super) fn set_just_ended(&mut self, has_just_ended: bool) {
        self.has_just_ended = has_just_ended;
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn lifted(&self) -> Option<Hole> {
        self.lifted
    }

    /// Shows the game that `change` leaves in hand. A filter lasts as long as its problem.
    pub(super) fn change_game(&mut self, change: impl FnOnce(&mut Hand)) {
        let problem = self.game().problem();
        change(&mut self.hand);
        if self.game().problem() != problem {
            self.filter = Filter::default();
        }
        self.show(Shown::Game);
    }

    pub(super) fn show(&mut self, shown: Shown) {
        self.shown = shown;
        self.come_to_rest();
    }

    pub(super) fn wait_for(&mut self, awaited: Option<Awaited>) {
        (self.awaited, self.is_playing) = (awaited, false);
    }

    /// Moves along the line, and pauses. Practice can only go backwards.
    pub(super) fn seek(&mut self, step: usize) {
        match &mut self.shown {
            Shown::Game => self.hand.seek(step),
            Shown::Watched(line, origin) => {
                line.seek(step);
                if *origin == Origin::Preview {
                    *origin = Origin::Chosen;
                }
            }
            Shown::Practice(line, _) => line.seek(step.min(line.cursor())),
            Shown::Lesson(exercise) => exercise.seek(step),
            Shown::Draft(_) => {}
        }
        self.come_to_rest();
    }

    /// Makes a legal `jump` of the line that is shown, and says whether that accepted it.
    pub(super) fn attempt(&mut self, jump: Jump) -> bool {
        match &mut self.shown {
            Shown::Lesson(exercise) if exercise.accepts(jump) => exercise.line.play(jump),
            Shown::Practice(line, _) if line.upcoming() == Some(jump) => line.play(jump),
            _ => return false,
        };
        self.come_to_rest();
        true
    }

    /// Has the line play itself: on from here, or again if it is at its end.
    pub(super) fn play(&mut self) {
        if let Shown::Watched(_, origin @ Origin::Followed) = &mut self.shown {
            *origin = Origin::Chosen;
        }
        let line = self.line();
        self.seek(line.upcoming().map_or(0, |_| line.cursor()));
        let plays_itself = matches!(self.shown, Shown::Watched(..) | Shown::Lesson(_));
        self.is_playing = plays_itself && self.line().upcoming().is_some();
    }

    pub(super) fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    pub(super) fn tick(&mut self) {
        if self.is_playing {
            self.seek(self.line().cursor() + 1);
            self.is_playing = self.line().upcoming().is_some();
        }
    }

    pub(super) fn give_hint(&mut self) {
        let hint = match (&mut self.shown, self.hint) {
            (Shown::Game, None) => Hint::Prospects,
            (Shown::Game, Some(Hint::Prospects)) => Hint::Peg,
            (Shown::Practice(line, practice), None) if line.upcoming().is_some() => {
                practice.peeks = practice.peeks.saturating_add(1);
                Hint::Jump
            }
            _ => Hint::Jump,
        };
        (self.hint, self.awaited) = (Some(hint), None);
    }

    /// A line doesn't play on under the player's hand.
    pub(super) fn lift(&mut self, peg: Option<Hole>) {
        self.lifted = peg;
        self.is_playing &= peg.is_none();
    }

    fn come_to_rest(&mut self) {
        (self.awaited, self.is_playing, self.hint, self.lifted) = (None, false, None, None);
        self.has_just_ended = false;
    }
}
