//! The page.

use gloo::utils::{body, document};
use peg_triangle::ui::App;

/// Less code to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let root = document().get_element_by_id("app").unwrap_or_else(|| body().into());
    yew::Renderer::<App>::with_root(root).render();
}
