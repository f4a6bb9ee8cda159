use gloo::render::request_animation_frame;
use yew::html::ChildrenProps;
use yew::prelude::*;

/// The first animation frame comes before the screen is painted, and the second after.
const FRAMES: u32 = 2;

/// Draws its children once the rest of the screen is showing, so that they don't delay it.
#[component]
pub fn Deferred(ChildrenProps { children }: &ChildrenProps) -> Html {
    let frames_left = use_state(|| FRAMES);
    let (next, setter) = (frames_left.checked_sub(1), frames_left.setter());
    use_effect_with(next, move |next| {
        let frame = next.map(|next| request_animation_frame(move |_| setter.set(next)));
        || drop(frame)
    });
    if *frames_left == 0 { children.clone() } else { Html::default() }
}
