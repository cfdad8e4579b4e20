//! Pictures: choosing one, keeping it, asking the reader about it, and dragging corners on it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, Object};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, File, HtmlInputElement, MouseEvent, Url};

use super::browser::{self, callback, property, set_property, target};
use super::inbox::send;
use crate::app::photo::{Msg, Request, Sight, Trouble, WHOLE};
use crate::app::{Picture, Upload, import};
use crate::words::Phrase;

thread_local! {
    /// `readPicture` of `www/picture.js`.
    static READER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    type Handle;

    #[wasm_bindgen(method, catch, js_name = setPointerCapture)]
    fn capture(this: &Handle, pointer: &JsValue) -> Result<(), JsValue>;
}

struct Kept {
    blob: Blob,
    address: String,
}

impl Picture for Kept {
    fn address(&self) -> &str {
        &self.address
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.address);
    }
}

pub fn keep(blob: Blob) -> Rc<dyn Picture> {
    Rc::new(Kept { address: Url::create_object_url_with_blob(&blob).unwrap_or_default(), blob })
}

/// Windows gives an iPhone's photos no type.
pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
        || [".heic", ".HEIC"].iter().any(|end| file.name().ends_with(end))
}

#[wasm_bindgen(js_name = readPicturesWith)]
pub fn read_with(reader: Function) {
    READER.set(Some(reader));
}

/// What `Sudoku.readPicture` makes of the reader's answer.
#[wasm_bindgen(js_name = pictureResult)]
pub fn script_result(answer: &JsValue) -> Result<Object, JsError> {
    if let Some(trouble) = trouble(answer) {
        return Err(JsError::new(&Phrase::from(trouble).to_string()));
    }
    let result = Object::new();
    set_property(&result, "line", &property(answer, "givens"));
    set_property(&result, "unsure", &property(answer, "unsure"));
    Ok(result)
}

/// A phone offers its camera only to a chooser that asks for pictures alone.
pub fn choose() -> Option<()> {
    const ID: &str = "picture-chooser";
    browser::find(&format!("#{ID}")).inspect(|earlier| earlier.remove());
    let chooser: HtmlInputElement =
        browser::document().create_element("input").ok()?.unchecked_into();
    for (name, value) in [("id", ID), ("type", "file"), ("accept", "image/*"), ("hidden", "")] {
        chooser.set_attribute(name, value).ok()?;
    }
    let chosen = chooser.clone();
    let on_change = callback(move |_| {
        chosen.remove();
        if let Some(file) = chosen.files().and_then(|files| files.get(0)) {
            send(import::Msg::Upload(Upload::Picture(keep(file.into()))));
        }
    });
    set_property(&chooser, "onchange", &on_change);
    // Safari tells nothing to a chooser that is not in the page.
    browser::find("body")?.append_child(&chooser).ok()?;
    chooser.click();
    Some(())
}

pub fn read(request: Request) {
    let shares = request
        .corners
        .iter()
        .flatten()
        .flatten()
        .map(|&along| f64::from(along) / f64::from(WHOLE));
    let corners: Array = shares.map(JsValue::from).collect();
    let promise = READER.with_borrow(|reader| {
        let kept: &Kept = (&*request.picture as &dyn Any).downcast_ref()?;
        reader.as_ref()?.call2(&JsValue::NULL, &kept.blob, &corners).ok()
    });
    let Some(promise) = promise else { return send(Msg::Seen(request, Err(Trouble::NoReader))) };
    // Taken out when it is answered, so that the picture need not wait for the callback to be collected.
    let request = RefCell::new(Some(request));
    let answered = callback(move |answer| {
        if let Some(request) = request.take() {
            send(Msg::Seen(request, trouble(&answer).map_or_else(|| Ok(sight(&answer)), Err)));
        }
    });
    browser::when_settled(promise.unchecked_ref(), &answered, &answered);
}

fn trouble(answer: &JsValue) -> Option<Trouble> {
    Some(match answer.as_string()?.as_str() {
        "no-grid" => Trouble::NoGrid,
        "illegible" => Trouble::Illegible,
        "cages" => Trouble::Cages,
        "undecodable" => Trouble::Undecodable,
        "too-large" => Trouble::TooLarge,
        _ => Trouble::NoReader,
    })
}

fn sight(answer: &JsValue) -> Sight {
    let text = |name| property(answer, name).as_string().unwrap_or_default();
    let list = |name| property(answer, name).unchecked_into::<Array>();
    let number = |value: JsValue| value.as_f64().unwrap_or_default();
    let along = |index| (number(list("corners").get(index)) * f64::from(WHOLE)) as i32;
    Sight {
        givens: text("givens"),
        entries: text("entries"),
        unsure: list("unsure").iter().map(|cell| number(cell) as usize).collect(),
        corners: [0, 2, 4, 6].map(|index| [along(index), along(index + 1)]),
        straightened: keep(property(answer, "straightened").unchecked_into()),
    }
}

/// From here on the pointer's events are the corner's, however far it runs ahead.
pub fn grab_corner(event: &Event) -> Option<()> {
    target(event, "[data-corner]")?
        .unchecked_ref::<Handle>()
        .capture(&property(event, "pointerId"))
        .ok()
}

pub fn drag_corner(event: &Event) -> Option<()> {
    let pointer =
        Some(event.unchecked_ref::<MouseEvent>()).filter(|pointer| pointer.buttons() == 1)?;
    let handle = target(event, "[data-corner]")?;
    let picture = handle.parent_element()?.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64| {
        ((f64::from(at) - start) / length * f64::from(WHOLE)) as i32
    };
    let to = [
        along(pointer.client_x(), picture.left(), picture.width()),
        along(pointer.client_y(), picture.top(), picture.height()),
    ];
    send(Msg::Drag(handle.get_attribute("data-corner")?.parse().ok()?, to));
    Some(())
}
