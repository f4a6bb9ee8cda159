//! The SVG board. It turns taps, drags and keys into actions, and is told which jumps are legal.

mod holes;
mod input;
mod keys;
mod marks;
mod pegs;

use yew::prelude::*;

use super::geometry::{Frame, Point, outline};
use super::widgets::{list, path};
use crate::game::{Action, Flight, Scene};
use crate::solver::Hole;

/// The room around the outer holes.
const MARGIN: i32 = 94;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub send: Callback<Action>,
}

#[derive(Default)]
pub struct Board {
    svg: NodeRef,
    selected: Option<Hole>,
    /// The hole under the pointer or the keyboard's focus.
    pointed: Option<Hole>,
    /// The board's one tab stop.
    focused: Option<Hole>,
    drag: Option<Drag>,
    /// The last gesture was a drag, so the click that may follow it means nothing.
    dragged: bool,
    /// The jump on its way to the state was made by dropping the peg.
    dropping: bool,
    motion: Option<Motion>,
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: i32,
    from: Hole,
    began: Point,
    /// Where the peg is, once it has passed the threshold.
    at: Option<Point>,
}

/// A jump being animated.
#[derive(Clone, Copy)]
struct Motion {
    flight: Flight,
    /// Where the peg that is taken, or given back, began the game.
    taken: Hole,
    /// The player dragged the peg there, so it needn't travel again.
    dropped: bool,
}

pub enum Input {
    Click(MouseEvent),
    Key(KeyboardEvent),
    Focus(FocusEvent),
    Press(PointerEvent),
    Move(PointerEvent),
    Release(PointerEvent),
    CancelDrag,
    AnimationEnd(AnimationEvent),
}

impl Component for Board {
    type Message = Input;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let (scene, before) = (&ctx.props().scene, &old.scene);
        if (scene.position, scene.choosing) != (before.position, before.choosing) {
            self.motion = scene.flight_from(before).map(|flight| {
                let taken = scene.origins[flight.jump.over().index()];
                Motion { flight, taken, dropped: self.dropping }
            });
            self.selected = None;
            self.drag = None;
        }
        self.dropping = false;
        true
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        let props = ctx.props();
        match input {
            Input::Click(click) => self.click(props, &click),
            Input::Key(key) => self.key(props, &key),
            Input::Focus(focus) => {
                self.focused = input::hole_under(&focus, &props.scene);
                self.pointed = self.focused;
            }
            Input::Press(press) => self.press(props, &press),
            Input::Move(movement) => return self.point(props, &movement),
            Input::Release(release) => self.release(props, &release),
            Input::CancelDrag => self.drag = None,
            Input::AnimationEnd(end) => {
                return self.motion.take_if(|_| end.animation_name() == "fade").is_some();
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (scene, link) = (&ctx.props().scene, ctx.link());
        let triangle = scene.position.triangle();
        let wood = ["edge", "wood", "grain"].map(|class| path(class, outline(triangle)));
        let choosing = scene.choosing.then_some("choosing");
        let celebrating = scene.celebrating.then_some("celebrating");
        let layers = [self.holes(scene), self.pegs(scene), self.marks(scene)];
        html! {
            <svg
                ref={&self.svg}
                class={classes!("board", choosing, celebrating)}
                style={format!("--side:{}", triangle.side())}
                viewBox={Frame::new(triangle, MARGIN).view_box()}
                role="group"
                aria-label="Board"
                onclick={link.callback(Input::Click)}
                onkeydown={link.callback(Input::Key)}
                onfocusin={link.callback(Input::Focus)}
                onpointerdown={link.callback(Input::Press)}
                onpointermove={link.callback(Input::Move)}
                onpointerup={link.callback(Input::Release)}
                onpointercancel={link.callback(|_| Input::CancelDrag)}
                onanimationend={link.callback(Input::AnimationEnd)}
            >
                {list(wood)}
                {list(layers)}
            </svg>
        }
    }
}
