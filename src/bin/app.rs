//! The page.

use gloo::utils::{body, document};
use peg_triangle::game::analysis::Analyst;
use peg_triangle::ui::{App, AppProps};

fn main() {
    let root = document().get_element_by_id("app").unwrap_or_else(|| body().into());
    let props = AppProps { in_page: Analyst::answer_at_once };
    yew::Renderer::<App>::with_root_and_props(root, props).render();
}
