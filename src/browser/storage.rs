//! Local storage. Storage that is blocked or full is as good as none.

use std::iter;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Object, Reflect, RegExp};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

type Item = (Rc<str>, Rc<str>);

/// Another tab writes several items at once, and each is an event.
const SETTLE_MS: u32 = 50;

#[wasm_bindgen]
extern "C" {
    /// Asks the browser never to clear storage by itself. It may well say no.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    pub fn persist() -> Result<JsValue, JsValue>;

    /// `js_sys` has `map` only for a closure, and not for one of the browser's own functions.
    type PlainArray;
    #[wasm_bindgen(catch, method)]
    fn map(this: &PlainArray, function: &JsValue, receiver: &Object) -> Result<Array, JsValue>;
}

pub fn item(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// The items whose keys don't begin with `group`, and a function that picks, from the first so many in
/// a snapshot of all the items, those whose values match a pattern. Both texts are regular expressions.
pub fn items(group: &str) -> (Vec<Item>, impl Fn(u32, &str) -> Vec<Item> + use<>) {
    let storage = storage().map(Object::from).unwrap_or_default();
    // `Object::keys` gives the same keys, more slowly.
    let keys = Object::get_own_property_names(&storage);
    let values = call_for_each(&storage, "getItem", &keys);
    let others = matching(&keys, &format!("^(?!{group})"), [&keys, &values]);
    (others, move |count, pattern| matching(&values.slice(0, count), pattern, [&keys, &values]))
}

/// The key and the value at each index where `texts` has a match for `pattern`.
fn matching(texts: &Array, pattern: &str, [keys, values]: [&Array; 2]) -> Vec<Item> {
    let matches = call_for_each(&RegExp::new(pattern, ""), "test", texts);
    let next = |from: u32| matches.index_of(&JsValue::TRUE, from as i32).try_into().ok();
    let item = |at| Some((keys.get(at).as_string()?.into(), values.get(at).as_string()?.into()));
    iter::successors(next(0), |at| next(at + 1)).filter_map(item).collect()
}

/// What a `method` returns for each of the `arguments`. Thousands of calls from wasm would be slow.
fn call_for_each(object: &Object, method: &str, arguments: &Array) -> Array {
    let method = Reflect::get(object, &method.into()).unwrap_or_default();
    arguments.unchecked_ref::<PlainArray>().map(&method, object).unwrap_or_default()
}

pub fn item_count() -> usize {
    storage().and_then(|storage| storage.length().ok()).unwrap_or(0) as usize
}

/// Writes the item, or removes it, and says whether the browser allowed that.
pub fn store(key: &str, value: Option<&str>) -> bool {
    storage().is_some_and(|storage| match value {
        Some(value) => storage.set_item(key, value).is_ok(),
        None => storage.remove_item(key).is_ok(),
    })
}

/// `onchange` hears when another tab has written, removed or cleared items.
pub fn listen(onchange: impl Fn() + Clone + 'static) -> EventListener {
    let mut timer = None;
    EventListener::new(&window(), "storage", move |_| {
        timer.replace(Timeout::new(SETTLE_MS, onchange.clone()));
    })
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
