//! The page.

use gloo::utils::{body, document};
use peg_triangle::ui::App;

fn main() {
    let root = document().get_element_by_id("app").unwrap_or_else(|| body().into());
    yew::Renderer::<App>::with_root(root).render();
}
