//! What taps, keys and drags mean.

use super::geometry::Point;
use super::keys::Key;
use crate::game::{Action, Edit, Misstep};
use crate::present::Scene;
use crate::solver::{Hole, Jump};

/// How far a pointer moves before a tap becomes a drag.
const DRAG_THRESHOLD: i32 = 14;
/// How near a landing hole a dragged peg must be dropped.
const DROP_RADIUS: i32 = 62;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gesture {
    pub selected: Option<Hole>,
    /// The hole under the pointer or the keyboard's focus.
    pub pointed: Option<Hole>,
    /// The board's one tab stop.
    pub focused: Option<Hole>,
    /// The focus needs its ring, which Safari omits once a hole has been clicked.
    pub by_keyboard: bool,
    /// The last jump, if the peg was dragged there and so needn't fly.
    pub dropped: Option<Jump>,
    drag: Option<Drag>,
    /// The pointer has been dragged since it was pressed, so its click means nothing.
    has_dragged: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    pointer: i32,
    from: Hole,
    began: Point,
    /// Where the peg is, once it has passed the threshold.
    at: Option<Point>,
}

pub enum Input {
    Click { hole: Option<Hole>, by_pointer: bool },
    Key(Key, Hole),
    Focus(Option<Hole>),
    Hover(Option<Hole>),
    Press { hole: Option<Hole>, pointer: i32, at: Point },
    Drag { pointer: i32, at: Point },
    Release(i32),
    BoardChanged,
}

impl Gesture {
    /// The peg in the player's hand, and where it is.
    pub fn carried(&self) -> Option<(Hole, Point)> {
        self.drag.and_then(|drag| Some((drag.from, drag.at?)))
    }

    pub fn dragging_pointer(&self) -> Option<i32> {
        self.drag.and_then(|drag| drag.at.and(Some(drag.pointer)))
    }

    pub fn apply(&mut self, input: Input, scene: &Scene) -> Option<Action> {
        match input {
            Input::Click { by_pointer: true, .. } if self.has_dragged => {}
            Input::Click { hole, .. } => return Some(self.activate(hole?, scene)),
            Input::Key(key, hole) => {
                self.by_keyboard = true;
                match key {
                    Key::Activate => return Some(self.activate(hole, scene)),
                    Key::Cancel => (self.selected, self.drag) = (None, None),
                    Key::Go(_) => {}
                }
            }
            Input::Focus(hole) => (self.focused, self.pointed) = (hole, hole),
            Input::Hover(hole) => (self.pointed, self.drag) = (hole, None),
            Input::Press { hole, pointer, at } => {
                (self.has_dragged, self.by_keyboard) = (false, false);
                let from = hole.filter(|&hole| scene.can_jump(hole))?;
                self.drag = Some(Drag { pointer, from, began: at, at: None });
            }
            Input::Drag { pointer, at } => self.follow(pointer, at, scene),
            Input::Release(pointer) => return self.release(pointer, scene),
            Input::BoardChanged => (self.selected, self.drag, self.dropped) = (None, None, None),
        }
        None
    }

    fn activate(&mut self, hole: Hole, scene: &Scene) -> Action {
        if scene.choosing {
            return Edit::Hole(hole).into();
        }
        let selected = self.selected.take();
        if let Some(jump) = scene.jump(selected, hole) {
            Action::Jump(jump)
        } else if scene.can_jump(hole) {
            self.selected = (selected != Some(hole)).then_some(hole);
            Action::Lift
        } else if scene.position.has_peg(hole) {
            Action::Misstep(Misstep::StuckPeg(hole))
        } else {
            self.selected = selected;
            Action::Misstep(selected.map_or(Misstep::NoPegChosen, |_| Misstep::OutOfReach(hole)))
        }
    }

    fn follow(&mut self, pointer: i32, at: Point, scene: &Scene) {
        let Some(drag) = self.drag.filter(|drag| drag.pointer == pointer) else {
            return;
        };
        if drag.at.is_none() && at.is_within(DRAG_THRESHOLD, drag.began) {
            return;
        }
        self.drag = Some(Drag { at: Some(at), ..drag });
        self.selected = Some(drag.from);
        self.has_dragged = true;
        // A landing hole attracts the peg from further off than any other hole does.
        self.pointed = scene.position.triangle().holes().find(|&hole| {
            let lands = scene.jump(Some(drag.from), hole).is_some();
            at.is_within(if lands { DROP_RADIUS } else { DROP_RADIUS / 2 }, Point::of(hole))
        });
    }

    fn release(&mut self, pointer: i32, scene: &Scene) -> Option<Action> {
        let drag = self.drag.take_if(|drag| drag.pointer == pointer)?;
        drag.at?;
        let Some(hole) = self.pointed.filter(|&hole| hole != drag.from) else {
            return Some(Action::Lift);
        };
        self.dropped = scene.jump(Some(drag.from), hole);
        self.selected.take_if(|_| self.dropped.is_some());
        Some(self.dropped.map_or(Action::Misstep(Misstep::OutOfReach(hole)), Action::Jump))
    }
}
