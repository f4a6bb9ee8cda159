//! The page.

fn main() {
    yew::Renderer::<peg_triangle::ui::App>::with_root(root()).render();
}

/// The element that holds the loading message until now.
fn root() -> web_sys::Element {
    let root = gloo::utils::document().get_element_by_id("app");
    root.unwrap_or_else(|| gloo::utils::body().into())
}
