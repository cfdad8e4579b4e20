//! Starting the page.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::page::Page;
use super::render::Renderer;
use super::{browser, events, history, journal, parts, storage, transfer, workers};
use crate::app::{Model, Startup};

/// Starts the game on the markup of `index.html`, in place of any that is running.
///
/// `spawn_worker` makes a worker that answers with `runJob`. Without it, jobs run in the page.
/// `read_part` promises the bytes of a part. `shown` is called once the board is there, which may
/// have to wait for its language.
///
/// # Errors
///
/// If the markup lacks an element that the game needs, or not even a first puzzle can be made.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(
    spawn_worker: Option<Function>,
    read_part: Option<Function>,
    shown: Option<Function>,
) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let renderer = Renderer::attach(shown)
        .map_err(|anchor| JsError::new(&format!("The page has no #{}.", anchor.id())))?;
    let startup = Startup {
        seed: browser::fresh_seed(),
        writer: browser::fresh_seed(),
        location: history::arrive(),
        site: browser::site(),
        languages: browser::languages(),
        stored: storage::entries(),
        visible: !browser::document().hidden(),
        zone: browser::zone(),
    };
    let (model, effects) = Model::start(startup, browser::now())?;
    workers::start_afresh(spawn_worker);
    parts::read_with(read_part);
    if Page::current().is_none() {
        events::listen();
        journal::open();
        storage::ask_to_persist();
    }
    Page::run(model, effects, renderer);
    transfer::offer_share_sheet();
    Ok(())
}
