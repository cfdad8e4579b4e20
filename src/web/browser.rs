//! Short ways to the parts of the browser that several files need.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, Window};

use crate::app::{Millis, Zone};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect_throw("the page runs in a window, which has a document")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// The event's target, or its nearest ancestor, that matches the selector.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    closest(&event.target()?.dyn_into().ok()?, selector)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// This brings styles up to date, so it is not for every key.
pub fn is_invisible(element: &Element) -> bool {
    let style = window().get_computed_style(element).ok().flatten();
    style.is_some_and(|style| property(&style, "visibility") == "hidden")
}

/// Scrolls no further than it takes to show an element.
pub fn reveal(selector: &str) {
    let options = Object::new();
    set_property(&options, "block", &"nearest".into());
    if let Some(element) = find(selector) {
        element.unchecked_ref::<Scrolled>().scroll_into_view(&options);
    }
}

/// Puts a list's current item in its middle, unless it shows already. Unlike [`reveal`], this
/// leaves the dialog around the list where it is.
pub fn scroll_list(selector: &str) -> Option<()> {
    let (list, item) = (find(selector)?, find(&format!("{selector} [aria-current]"))?);
    let (view, item) = (list.get_bounding_client_rect(), item.get_bounding_client_rect());
    if item.top() < view.top() || item.bottom() > view.bottom() {
        let off_centre = (item.top() + item.bottom() - view.top() - view.bottom()) / 2.0;
        list.set_scroll_top(list.scroll_top() + off_centre as i32);
    }
    Some(())
}

/// A property of any object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set_property(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn zone() -> Zone {
    -js_sys::Date::new_0().get_timezone_offset() as Zone
}

/// Falls back on the clock, as a game needs variety and not secrecy.
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| now() as u32)
}

/// A Rust closure for JavaScript to call. It is `Fn` because an event can fire inside its handler.
pub fn callback(body: impl Fn(JsValue) + 'static) -> Function {
    Closure::<dyn Fn(JsValue)>::new(body).into_js_value().unchecked_into()
}

#[wasm_bindgen]
extern "C" {
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &Function, rejected: &Function);

    type Scrolled;

    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrolled, options: &Object);
}

pub fn when_settled(promise: &Promise, fulfilled: &Function, rejected: &Function) {
    promise.unchecked_ref::<Thenable>().then(fulfilled, rejected);
}

/// The tags of the languages that the player reads, the best first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// The page's address for others, if it is hosted. A query may tell who the player is.
pub fn site() -> Option<String> {
    let address = address_without_fragment();
    address.split('?').next().filter(|site| site.starts_with("http")).map(str::to_owned)
}

pub fn address_without_fragment() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}
