use yew::prelude::*;

use crate::game::Action;

/// The way to the reducer, which the root provides as context.
#[hook]
pub fn use_send() -> Callback<Action> {
    use_context().unwrap_or_default()
}
