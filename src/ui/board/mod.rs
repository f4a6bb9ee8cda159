//! The SVG board. It reports taps, drags and keys, and is told which jumps are legal.

mod diagram;
mod geometry;
mod gesture;
mod holes;
mod marks;
mod pegs;

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

pub use diagram::diagram;

use self::geometry::{Frame, Point, outline};
use self::gesture::{Gesture, Input, Key, key_meaning};
use self::holes::Holes;
use self::marks::marks;
use self::pegs::Pegs;
use super::hooks::focus;
use crate::game::Touch;
use crate::present::Scene;
use crate::solver::{Hole, Triangle};

/// The room around the outer holes.
const MARGIN: i32 = 94;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub ontouch: Callback<Touch>,
}

#[component]
pub fn Board(Props { scene, ontouch }: &Props) -> Html {
    let svg = use_node_ref();
    let triangle = scene.position.triangle();
    let (gesture, oninput) = use_gesture(scene, ontouch);
    let carrying = gesture.carrying(scene.lifted);

    let onclick = oninput.reform(move |click: MouseEvent| Input::Click {
        hole: hole_under(&click, triangle),
        by_pointer: click.detail() > 0,
    });
    let onfocusin =
        oninput.reform(move |event: FocusEvent| Input::Focus(hole_under(&event, triangle)));
    let onpointerdown = oninput.reform({
        let svg = svg.clone();
        move |press: PointerEvent| Input::Press {
            hole: hole_under(&press, triangle)
                .filter(|_| press.is_primary() && press.button() == 0),
            pointer: press.pointer_id(),
            at: locate(&svg, triangle, &press),
        }
    });
    let onpointermove = oninput.reform({
        let svg = svg.clone();
        move |event: PointerEvent| match event.buttons() {
            0 => Input::Hover(hole_under(&event, triangle)),
            1 => Input::Drag { pointer: event.pointer_id(), at: locate(&svg, triangle, &event) },
            // Pressing a second button comes as a move.
            _ => Input::Abandon,
        }
    });
    let onpointerup = oninput.reform(|event: PointerEvent| Input::Release(event.pointer_id()));
    let onpointercancel = oninput.reform(|_| Input::Hover(None));
    // The tap may change the screen, and its click must not press what appears under the finger.
    let ontouchend = |event: TouchEvent| event.prevent_default();
    let onkeydown = {
        let (oninput, is_lifted) = (oninput.clone(), scene.lifted.is_some());
        move |key: KeyboardEvent| {
            let Some(hole) = hole_under(&key, triangle) else { return };
            let Some(meaning) = key_meaning(&key, hole, triangle) else { return };
            // With no peg to put back, Escape is left to close a drawer or Set up.
            if is_lifted || !matches!(meaning, Key::Cancel) {
                key.prevent_default();
            }
            oninput.emit(Input::Key(meaning, hole));
            if let Key::Go(target) = meaning {
                focus(document().query_selector(&format!("[data-hole='{target}']")).ok().flatten());
            }
        }
    };
    // Capturing before the drag has begun would hide which hole a plain tap is on.
    use_effect_with((carrying.map(|(pointer, _)| pointer), svg.clone()), |(pointer, svg)| {
        if let Some((pointer, svg)) = pointer.zip(svg.cast::<Element>()) {
            let _ = svg.set_pointer_capture(pointer);
        }
    });

    let class = classes!(
        "board",
        scene.is_choosing.then_some("choosing"),
        scene.is_marking.then_some("marking"),
        scene.is_celebrating.then_some("celebrating"),
        (!scene.badges.is_empty()).then_some("badged"),
        carrying.map(|_| "carrying"),
        scene.turned.map(|is_clockwise| if is_clockwise { "turned" } else { "turned back" }),
        gesture.by_keyboard.then_some("by-keyboard"),
    );
    let description = scene.description();
    let previewed = gesture.pointed.and_then(|hole| scene.jump_to(hole));
    let stroke = |(from, to)| format!("M{}L{}", Point::of(from), Point::of(to));
    html! {
        <svg
            ref={svg}
            {class}
            style={format!("--side:{}", triangle.side())}
            viewBox={Frame::new(triangle, MARGIN).view_box()}
            role="group"
            aria-label="Board"
            {onclick} {onkeydown} {onfocusin}
            {onpointerdown} {onpointermove} {onpointerup} {onpointercancel} {ontouchend}
        >
            <desc key={&*description}>{&description}</desc>
            for class in ["edge", "wood", "grain"] {
                <path {class} d={outline(triangle)} />
            }
            <path class="shape" d={scene.shape.iter().copied().map(stroke).collect::<String>()} />
            <path class="trail" d={scene.last_jump.map(|jump| stroke((jump.from(), jump.to())))} />
            <Holes scene={scene.clone()} focused={gesture.focused} />
            <Pegs
                position={scene.position}
                overlay={scene.overlay}
                lifted={scene.lifted}
                carried={carrying.map(|(_, at)| at)}
                dropped={gesture.dropped}
            />
            {marks(scene, previewed)}
        </svg>
    }
}

/// The gesture in progress. It is a ref, because events can come faster than renders.
#[hook]
fn use_gesture(scene: &Scene, ontouch: &Callback<Touch>) -> (Gesture, Callback<Input>) {
    let gesture = use_mut_ref(Gesture::default);
    let redraw = use_force_update();
    use_effect_with(scene.position, {
        let gesture = gesture.clone();
        move |_| gesture.borrow_mut().dropped = None
    });

    let (current, scene, ontouch) = (*gesture.borrow(), scene.clone(), ontouch.clone());
    let oninput = Callback::from(move |input| {
        let mut next = *gesture.borrow();
        let touch = next.apply(input, &scene);
        if gesture.replace(next) != next {
            redraw.force_update();
        }
        if let Some(touch) = touch {
            ontouch.emit(touch);
        }
    });
    (current, oninput)
}

fn hole_under(event: &Event, triangle: Triangle) -> Option<Hole> {
    let hole = event.target_unchecked_into::<Element>().closest(".hole").ok()??;
    triangle.hole(hole.get_attribute("data-hole")?.parse().ok()?)
}

/// The pointer's place in the drawing, which is centred in the element and scaled to fit.
fn locate(svg: &NodeRef, triangle: Triangle, pointer: &PointerEvent) -> Point {
    let Some(bounds) = svg.cast::<Element>().map(|svg| svg.get_bounding_client_rect()) else {
        return Point::default();
    };
    let Frame { corner, size } = Frame::new(triangle, MARGIN);
    let scale = (bounds.width() / f64::from(size.x)).min(bounds.height() / f64::from(size.y));
    let x = (f64::from(pointer.client_x()) - bounds.x() - bounds.width() / 2.0) / scale;
    let y = (f64::from(pointer.client_y()) - bounds.y() - bounds.height() / 2.0) / scale;
    corner + size.percent(50) + Point { x: x as i32, y: y as i32 }
}
