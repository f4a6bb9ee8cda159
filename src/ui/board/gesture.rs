//! Telling taps from drags, and reading keys. What each does is for the reducer to decide.

use yew::KeyboardEvent;

use super::geometry::Point;
use crate::game::Touch;
use crate::present::Scene;
use crate::solver::{Hole, Jump, Triangle};

/// How far a pointer moves before a tap becomes a drag.
const DRAG_THRESHOLD: i32 = 14;
/// How near a landing hole a dragged peg must be dropped.
const DROP_RADIUS: i32 = 62;
/// How near a hole a swipe must pass to mark it.
const MARK_RADIUS: i32 = 42;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gesture {
    /// The hole under the pointer or the keyboard's focus.
    pub pointed: Option<Hole>,
    /// The board's one tab stop.
    pub focused: Option<Hole>,
    /// The focus needs its ring, which Safari omits once a hole has been clicked.
    pub by_keyboard: bool,
    /// The last jump, if the peg was dragged there and so needn't fly.
    pub dropped: Option<Jump>,
    drag: Option<Drag>,
    /// The pointer's release has been acted on, so the click that follows it means nothing.
    is_handled: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    pointer: i32,
    from: Hole,
    began: Point,
    /// Where the pointer is, once it has passed the threshold.
    at: Option<Point>,
    /// A swipe that begins on a peg clears those that it passes, and any other adds them.
    began_on_peg: bool,
}

pub enum Input {
    Click { hole: Option<Hole>, by_pointer: bool },
    Key(Key, Hole),
    Focus(Option<Hole>),
    Hover(Option<Hole>),
    Press { hole: Option<Hole>, pointer: i32, at: Point },
    Drag { pointer: i32, at: Point },
    Release(i32),
    Abandon,
}

impl Gesture {
    /// The pointer that is carrying the `lifted` peg, and where it is.
    pub fn carrying(&self, lifted: Option<Hole>) -> Option<(i32, Point)> {
        let drag = self.drag.filter(|drag| Some(drag.from) == lifted)?;
        Some((drag.pointer, drag.at?))
    }

    pub fn apply(&mut self, input: Input, scene: &Scene) -> Option<Touch> {
        match input {
            Input::Click { by_pointer: true, .. } if self.is_handled => self.is_handled = false,
            Input::Click { hole, .. } => return hole.map(Touch::Tap),
            Input::Key(key, hole) => {
                (self.by_keyboard, self.drag) = (true, None);
                return match key {
                    Key::Activate => Some(Touch::Tap(hole)),
                    Key::Cancel => Some(Touch::PutBack),
                    Key::Go(_) => None,
                };
            }
            Input::Focus(hole) => (self.focused, self.pointed) = (hole, hole),
            Input::Hover(hole) => (self.pointed, self.drag) = (hole, None),
            Input::Press { hole, pointer, at } => {
                (self.is_handled, self.by_keyboard) = (false, false);
                let began_on_peg = scene.position.has_peg(hole?);
                self.drag = Some(Drag { pointer, from: hole?, began: at, at: None, began_on_peg });
            }
            Input::Drag { pointer, at } => return self.follow(pointer, at, scene),
            Input::Release(pointer) => return self.release(pointer, scene),
            Input::Abandon => {
                self.drag.take()?;
                self.is_handled = true;
                return Some(Touch::PutBack);
            }
        }
        None
    }

    fn follow(&mut self, pointer: i32, at: Point, scene: &Scene) -> Option<Touch> {
        let drag = self.drag.filter(|drag| drag.pointer == pointer)?;
        if drag.at.is_none() && at.is_within(DRAG_THRESHOLD, drag.began) {
            return None;
        }
        self.drag = Some(Drag { at: Some(at), ..drag });
        let triangle = scene.position.triangle();
        if scene.is_marking {
            let mut holes = swept(triangle, drag.at.unwrap_or(drag.began), at);
            holes.extend(drag.at.is_none().then_some(drag.from));
            holes.retain(|&hole| scene.position.has_peg(hole) == drag.began_on_peg);
            return (!holes.is_empty())
                .then_some(Touch::Mark { holes, has_peg: !drag.began_on_peg });
        }
        // A hole two away in a line attracts the peg from further off than any other does.
        self.pointed = triangle.holes().find(|&hole| {
            let in_line = triangle.jump(drag.from, hole).is_some();
            at.is_within(if in_line { DROP_RADIUS } else { DROP_RADIUS / 2 }, Point::of(hole))
        });
        drag.at.is_none().then_some(Touch::Lift(drag.from))
    }

    /// Taps are taken from here, as a browser sends no click for one that follows a flick.
    fn release(&mut self, pointer: i32, scene: &Scene) -> Option<Touch> {
        let Drag { from, at, .. } = self.drag.take_if(|drag| drag.pointer == pointer)?;
        self.is_handled = true;
        match at.and(self.pointed).filter(|&hole| hole != from) {
            _ if at.is_some() && scene.is_marking => None,
            Some(to) => {
                self.dropped = scene.position.triangle().jump(from, to);
                Some(Touch::Drop { from, to })
            }
            // A peg that was dragged and let go stays lifted.
            None if at.is_some() && scene.position.has_peg(from) => None,
            None => Some(Touch::Tap(from)),
        }
    }
}

/// The holes on the way from one point to another: a quick swipe crosses several between events.
fn swept(triangle: Triangle, from: Point, to: Point) -> Vec<Hole> {
    let way = (0..=100).step_by(5).map(|percent| from + (to - from).percent(percent));
    let is_passed = |&hole: &Hole| way.clone().any(|at| at.is_within(MARK_RADIUS, Point::of(hole)));
    triangle.holes().filter(is_passed).collect()
}

#[derive(Clone, Copy)]
pub enum Key {
    Activate,
    Cancel,
    Go(Hole),
}

pub fn key_meaning(key: &KeyboardEvent, hole: Hole, triangle: Triangle) -> Option<Key> {
    if key.ctrl_key() || key.meta_key() || key.alt_key() {
        return None;
    }
    let (row, place) = (hole.row(), hole.place());
    let target = match key.key().as_str() {
        "Enter" | " " => return Some(Key::Activate),
        "Escape" => return Some(Key::Cancel),
        "ArrowLeft" => triangle.hole(hole.number() - 1),
        "ArrowRight" => triangle.hole(hole.number() + 1),
        // No hole is straight above another, so these zigzag to stay in one column.
        "ArrowDown" => triangle.hole_at(row + 1, place + row % 2),
        "ArrowUp" => (row.checked_sub(1))
            .and_then(|above| triangle.hole_at(above, place.saturating_sub(above % 2).min(above))),
        "Home" => triangle.holes().next(),
        "End" => triangle.holes().last(),
        _ => return None,
    };
    Some(Key::Go(target.unwrap_or(hole)))
}
