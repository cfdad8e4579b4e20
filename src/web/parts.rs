//! Parts: files that load when they are needed. `www/parts.js` knows where they are.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::browser::{self, callback};
use super::inbox;
use crate::app::Reply;

thread_local! {
    /// Takes a part's name, and promises its bytes.
    static READ: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub fn read_with(read: Option<Function>) {
    READ.set(read);
}

pub fn load(name: &str, reply: Reply) {
    let promise = READ.with_borrow(|read| read.as_ref()?.call1(&JsValue::NULL, &name.into()).ok());
    let Some(promise) = promise else { return inbox::send(reply(None)) };
    let reply = Rc::new(reply);
    let failed = Rc::clone(&reply);
    browser::when_settled(
        promise.unchecked_ref(),
        &callback(move |bytes| inbox::send(reply(Some(Uint8Array::new(&bytes).to_vec())))),
        &callback(move |_| inbox::send(failed(None))),
    );
}
