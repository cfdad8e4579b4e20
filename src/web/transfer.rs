//! Text in and out of the page: files, the clipboard, the share sheet and downloads.

use js_sys::{Array, JsString, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File, FileReader, HtmlElement, Url,
};

use super::browser::{self, callback, property};
use super::inbox::send;
use super::picture;
use crate::app::{Msg, Upload, import, share};
use crate::core::format::MAX_INPUT_BYTES;

#[wasm_bindgen]
extern "C" {
    type TextSource;

    /// web-sys would copy the text into wasm before its length could be checked.
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &TextSource, format: &str) -> JsString;

    type Sharer;

    #[wasm_bindgen(method)]
    fn share(this: &Sharer, data: &Object) -> Promise;
}

/// Any paste is a puzzle to import, in place of the last, unless it is meant for a small field.
pub fn paste(event: &Event) -> Option<()> {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    (!is_printing() && !is_in_a_field(event)).then(|| import(event, &pasted))
}

pub fn drag_over(event: &Event) -> Option<()> {
    event.prevent_default();
    Some(())
}

pub fn dropped(event: &Event) -> Option<()> {
    let dropped = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let is_a_file = dropped.files().is_some_and(|files| files.length() > 0);
    if is_a_file || !is_in_a_field(event) {
        // Left to the browser, a file or a link would take the page's place.
        event.prevent_default();
        (!is_printing()).then(|| import(event, &dropped))?;
    }
    Some(())
}

fn is_printing() -> bool {
    browser::find("#print-dialog").is_some()
}

fn is_in_a_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into().ok());
    target.is_some_and(|it| browser::closest(&it, "input:is([type=text], [type=number])").is_some())
}

/// Text wins, as a spreadsheet copies a picture beside it.
fn import(event: &Event, transfer: &DataTransfer) {
    event.prevent_default();
    let text = transfer.unchecked_ref::<TextSource>().data("text/plain");
    match transfer.files().and_then(|files| files.get(0)) {
        // A file manager or a web page, though, gives the file's path as text.
        Some(file)
            if text.length() == 0
                || text.includes(&file.name(), 0)
                || !picture::is_picture(&file) =>
        {
            read_file(&file, |upload| import::Msg::Upload(upload).into());
        }
        _ if text.length() as usize > MAX_INPUT_BYTES => {
            send(import::Msg::Upload(Upload::TooLarge))
        }
        _ => send(import::Msg::Upload(Upload::Bytes(String::from(text).into_bytes()))),
    }
}

/// The browser decodes a file of text: as UTF-8, or as its byte order mark says.
pub fn read_file(file: &File, message: fn(Upload) -> Msg) {
    if picture::is_picture(file) {
        return send(message(Upload::Picture(picture::keep(file.clone().into()))));
    }
    if file.size() > MAX_INPUT_BYTES as f64 {
        return send(message(Upload::TooLarge));
    }
    let name = file.name();
    let ended = callback(move |event| {
        let text = property(&property(&event, "target"), "result").as_string();
        send(message(
            text.map_or(Upload::Unreadable, |text| Upload::File(name.clone(), text.into())),
        ));
    });
    let started = FileReader::new().and_then(|reader| {
        reader.set_onloadend(Some(&ended));
        reader.read_as_text(file)
    });
    if started.is_err() {
        send(message(Upload::Unreadable));
    }
}

pub fn offer_share_sheet() {
    if property(&browser::window().navigator(), "share").is_function() {
        send(share::Msg::HasSheet);
    }
}

pub fn share(text: &str) {
    let data = Object::new();
    browser::set_property(
        &data,
        if text.starts_with("http") { "url" } else { "text" },
        &text.into(),
    );
    let failed = callback(|error| {
        if property(&error, "name") != "AbortError" {
            send(share::Msg::NotSent);
        }
    });
    let sharing = browser::window().navigator().unchecked_ref::<Sharer>().share(&data);
    browser::when_settled(&sharing, &callback(drop), &failed);
}

pub fn copy(text: &str, report: fn(bool) -> Msg) {
    let clipboard = browser::window().navigator().clipboard();
    // A page served over plain HTTP has none.
    if clipboard.is_undefined() {
        return send(report(false));
    }
    let report = |copied| callback(move |_| send(report(copied)));
    browser::when_settled(&clipboard.write_text(text), &report(true), &report(false));
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let link: HtmlElement = browser::document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
