//! What taps, keys and drags mean.

use web_sys::Element;
use yew::prelude::*;

use super::keys::{self, Key};
use super::{Board, Drag, MARGIN, Props};
use crate::browser::focus;
use crate::game::{Action, Misstep, Scene};
use crate::solver::{Hole, Jump};
use crate::ui::geometry::{Frame, Point};

/// How far a pointer moves before a tap becomes a drag.
const DRAG_THRESHOLD: i32 = 14;
/// How near a hole a dragged peg must be dropped.
const DROP_RADIUS: i32 = 62;

/// The hole in which an event happened.
pub(super) fn hole_under(event: &Event, scene: &Scene) -> Option<Hole> {
    let hole = event.target_unchecked_into::<Element>().closest(".hole").ok()??;
    scene.position.triangle().hole(hole.get_attribute("data-hole")?.parse().ok()?)
}

impl Board {
    /// The selected peg's jump into `hole`.
    pub(super) fn jump_to(&self, scene: &Scene, hole: Hole) -> Option<Jump> {
        let mut jumps = scene.jumps.iter().copied();
        jumps.find(|jump| Some(jump.from()) == self.selected && jump.to() == hole)
    }

    pub(super) fn click(&mut self, props: &Props, click: &MouseEvent) {
        // A screen reader's click has no count, and no drag before it.
        let ends_drag = self.dragged && click.detail() > 0;
        if let Some(hole) = hole_under(click, &props.scene).filter(|_| !ends_drag) {
            self.activate(props, hole);
        }
    }

    fn activate(&mut self, Props { scene, send }: &Props, hole: Hole) {
        self.dropping = false;
        let action = if scene.choosing {
            Action::Choose(hole)
        } else if let Some(jump) = self.jump_to(scene, hole) {
            self.selected = None;
            Action::Jump(jump)
        } else if scene.can_jump(hole) {
            self.selected = (self.selected != Some(hole)).then_some(hole);
            Action::Lift
        } else if scene.position.has_peg(hole) {
            self.selected = None;
            Action::Misstep(Misstep::StuckPeg(hole))
        } else {
            Action::Misstep(
                self.selected.map_or(Misstep::NoPegChosen, |_| Misstep::OutOfReach(hole)),
            )
        };
        send.emit(action);
    }

    pub(super) fn key(&mut self, props: &Props, key: &KeyboardEvent) {
        let Some(hole) = hole_under(key, &props.scene) else {
            return;
        };
        match keys::meaning(key, hole, props.scene.position.triangle()) {
            Some(Key::Activate) => self.activate(props, hole),
            Some(Key::Cancel) => (self.selected, self.drag) = (None, None),
            Some(Key::Go(hole)) => {
                focus::move_to(&format!(".board [data-hole='{}']", hole.number()))
            }
            None => return,
        }
        key.prevent_default();
    }

    pub(super) fn press(&mut self, props: &Props, press: &PointerEvent) {
        self.dragged = false;
        let peg = hole_under(press, &props.scene).filter(|&hole| props.scene.can_jump(hole));
        if let Some(from) = peg.filter(|_| press.is_primary() && press.button() == 0) {
            let began = self.locate(&props.scene, press);
            self.drag = Some(Drag { pointer: press.pointer_id(), from, began, at: None });
        }
    }

    /// Follows the pointer, and says whether that changed the drawing.
    pub(super) fn point(&mut self, Props { scene, send }: &Props, movement: &PointerEvent) -> bool {
        // A release outside the board, before the pointer was captured, is never heard.
        self.drag.take_if(|_| movement.buttons() == 0);
        let Some(drag) = self.drag.filter(|drag| drag.pointer == movement.pointer_id()) else {
            let before = std::mem::replace(&mut self.pointed, hole_under(movement, scene));
            return self.selected.is_some() && before != self.pointed;
        };
        let at = self.locate(scene, movement);
        if drag.at.is_none() {
            if at.is_within(DRAG_THRESHOLD, drag.began) {
                return false;
            }
            // Capturing any sooner would take the click away from a plain tap.
            let _ = self.svg.cast::<Element>().map(|svg| svg.set_pointer_capture(drag.pointer));
            self.selected = Some(drag.from);
            self.dragged = true;
            send.emit(Action::Lift);
        }
        self.drag = Some(Drag { at: Some(at), ..drag });
        // A landing hole attracts the peg from further off than any other hole does.
        let reach =
            |hole| if self.jump_to(scene, hole).is_some() { DROP_RADIUS } else { DROP_RADIUS / 2 };
        self.pointed = scene
            .position
            .triangle()
            .holes()
            .find(|&hole| at.is_within(reach(hole), Point::of(hole)));
        true
    }

    pub(super) fn release(&mut self, props: &Props, release: &PointerEvent) {
        let Some(drag) = self.drag.take_if(|drag| drag.pointer == release.pointer_id()) else {
            return;
        };
        let hole = drag.at.and(self.pointed).filter(|&hole| hole != drag.from);
        if let Some(hole) = hole {
            let jump = self.jump_to(&props.scene, hole);
            self.dropping = jump.is_some();
            self.selected.take_if(|_| jump.is_some());
            props.send.emit(jump.map_or(Action::Misstep(Misstep::OutOfReach(hole)), Action::Jump));
        }
    }

    /// The pointer's place in the drawing, which is centred in the element and scaled to fit.
    fn locate(&self, scene: &Scene, pointer: &PointerEvent) -> Point {
        let Some(bounds) = self.svg.cast::<Element>().map(|svg| svg.get_bounding_client_rect())
        else {
            return Point::default();
        };
        let Frame { corner, size } = Frame::new(scene.position.triangle(), MARGIN);
        let scale = (bounds.width() / f64::from(size.x)).min(bounds.height() / f64::from(size.y));
        let x = (f64::from(pointer.client_x()) - bounds.x() - bounds.width() / 2.0) / scale;
        let y = (f64::from(pointer.client_y()) - bounds.y() - bounds.height() / 2.0) / scale;
        corner + size.percent(50) + Point { x: x as i32, y: y as i32 }
    }
}
