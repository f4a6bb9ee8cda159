//! The real app, mounted in the test page and driven by its accessible names.
//!
//! The page has no worker, so whatever needs one is tested in `tests/e2e`.

use std::time::Duration;

use gloo::utils::{body, document, window};
use peg_triangle::ui::App;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, EventInit, KeyboardEvent, KeyboardEventInit};
use yew::platform::time::sleep;
use yew::scheduler::flush;
use yew::{AppHandle, Renderer};

pub struct Page {
    root: Element,
    app: Option<AppHandle<App>>,
}

impl Page {
    pub async fn open(link: &str) -> Self {
        window().local_storage().unwrap().unwrap().clear().unwrap();
        let history = window().history().unwrap();
        history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{link}"))).unwrap();
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = Renderer::with_root(root.clone()).render();
        flush().await;
        Self { root, app: Some(app) }
    }

    pub fn all(&self, selector: &str) -> Vec<Element> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|index| nodes.get(index).unwrap().unchecked_into()).collect()
    }

    pub fn text(&self, selector: &str) -> String {
        self.all(selector)
            .iter()
            .filter_map(|element| element.text_content())
            .collect::<Vec<_>>()
            .join("|")
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, words: &str) {
        assert!(
            self.text(selector).contains(words),
            "{words:?} is not in {:?}",
            self.text(selector)
        );
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        self.shows("[role=status]", words);
    }

    /// The holes that are named as holding a peg.
    pub fn pegs(&self) -> Vec<u8> {
        let holes = self.all(".hole").into_iter().zip(1..);
        holes.filter(|(hole, _)| name(hole).contains(", peg")).map(|(_, number)| number).collect()
    }

    /// The control whose name begins with `start`.
    pub fn control(&self, start: &str) -> Element {
        let controls = self.all("button, input, [role=button], [role=option], [role=listbox]");
        let control = controls.into_iter().find(|control| name(control).starts_with(start));
        control.unwrap_or_else(|| panic!("nothing is named {start:?}"))
    }

    /// The runner's own time limit ends a wait that is never over.
    pub async fn until(&self, condition: impl Fn() -> bool) {
        while !condition() {
            sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn click(&self, start: &str) {
        fire(&self.control(start), "click").await;
    }

    pub async fn play(&self, jumps: &str) {
        for hole in jumps.split([' ', '-']) {
            self.click(&format!("Hole {hole},")).await;
        }
    }

    pub async fn fill(&self, start: &str, text: &str) {
        self.type_in(&self.control(start), text).await;
    }

    pub async fn type_in(&self, field: &Element, text: &str) {
        js_sys::Reflect::set(field, &"value".into(), &text.into()).unwrap();
        fire(field, "input").await;
    }

    pub async fn go_to(&self, number: &str) {
        self.fill("Go to solution", number).await;
        fire(&self.control("Go to solution"), "change").await;
    }

    /// Presses a key, such as `Enter` or `Ctrl+z`, in the named control.
    pub async fn press(&self, start: &str, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_bubbles(true);
        init.set_ctrl_key(key.starts_with("Ctrl+"));
        init.set_key(key.trim_start_matches("Ctrl+"));
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        self.control(start).dispatch_event(&event).unwrap();
        flush().await;
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

pub fn name(element: &Element) -> String {
    element.get_attribute("aria-label").or(element.text_content()).unwrap()
}

async fn fire(target: &Element, kind: &str) {
    let init = EventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    let event = match kind {
        "click" => web_sys::MouseEvent::new_with_mouse_event_init_dict(kind, init.unchecked_ref())
            .unwrap()
            .into(),
        _ => Event::new_with_event_init_dict(kind, &init).unwrap(),
    };
    target.dispatch_event(&event).unwrap();
    flush().await;
}
