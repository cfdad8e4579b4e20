//! The running page: a queue of messages, the model they update, and the effects that follow.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::render::{self, Renderer};
use super::storage::Storage;
use super::workers::Workers;
use super::{browser, events, transfer};
use crate::app::{self, Effect, Model, Msg, Startup};

pub struct Page {
    model: RefCell<Model>,
    queue: RefCell<VecDeque<Msg>>,
    is_draining: Cell<bool>,
    renderer: RefCell<Renderer>,
    pub storage: RefCell<Storage>,
    pub workers: RefCell<Workers>,
}

thread_local! {
    static PAGE: RefCell<Option<Rc<Page>>> = const { RefCell::new(None) };
}

/// Starts the game on the markup of `index.html`, in place of any that is running.
///
/// `spawn_worker` makes a worker that answers with `runJob`. Without it, jobs run in the page.
///
/// # Errors
///
/// If not even a first puzzle can be made.
#[wasm_bindgen(js_name = startPage)]
pub fn start_page(spawn_worker: Option<Function>) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let storage = Storage::open();
    let startup = Startup {
        seed: browser::fresh_seed(),
        location: browser::location(),
        site: Some(browser::address_without_fragment()).filter(|site| site.starts_with("http")),
        stored: storage.entries(),
        visible: !browser::document().hidden(),
    };
    let (model, effects) = app::start(startup, browser::now())?;
    let page = Rc::new(Page {
        model: RefCell::new(model),
        queue: RefCell::default(),
        is_draining: Cell::new(false),
        renderer: RefCell::default(),
        storage: RefCell::new(storage),
        workers: RefCell::new(Workers::new(spawn_worker)),
    });
    if PAGE.replace(Some(Rc::clone(&page))).is_none() {
        events::listen();
    }
    page.drain(effects);
    Ok(())
}

pub fn current() -> Option<Rc<Page>> {
    PAGE.with_borrow(Clone::clone)
}

pub fn send(msg: Msg) {
    send_all(vec![msg]);
}

pub fn send_all(messages: Vec<Msg>) {
    let Some(page) = current() else { return };
    page.queue.borrow_mut().extend(messages);
    // A DOM call such as `focus()` fires events at once. Their messages wait their turn.
    if !page.is_draining.get() {
        // Another tab may have moved, and its event may not have arrived yet.
        let key = page.model.borrow().game_key();
        if let Some(news) = page.storage.borrow().news_of(key) {
            page.queue.borrow_mut().push_front(news);
        }
        page.drain(Vec::new());
    }
}

impl Page {
    pub fn has_dialog(&self) -> bool {
        self.model.borrow().has_dialog()
    }

    fn drain(&self, mut effects: Vec<Effect>) {
        self.is_draining.set(true);
        loop {
            for msg in self.queue.take() {
                effects.append(&mut app::update(&mut self.model.borrow_mut(), browser::now(), msg));
            }
            let view = app::view(&self.model.borrow());
            let is_focus_moving = effects.iter().any(|effect| matches!(effect, Effect::Focus(_)));
            self.renderer.borrow_mut().show(view, is_focus_moving);
            effects.drain(..).for_each(|effect| self.perform(effect));
            if self.queue.borrow().is_empty() {
                break;
            }
        }
        self.is_draining.set(false);
    }

    fn perform(&self, effect: Effect) {
        match effect {
            Effect::Store(change) => {
                let report = self.storage.borrow_mut().apply(change);
                self.queue.borrow_mut().extend(report.map(Msg::Saving));
            }
            Effect::Start(ticket, job) => self.workers.borrow_mut().start(ticket, *job),
            Effect::Cancel(lane) => self.workers.borrow_mut().cancel(lane),
            Effect::Focus(selector) => browser::focus(selector),
            Effect::Remember { game, keep_fragment } => browser::remember(&game, keep_fragment),
            Effect::Copy(text) => transfer::copy(&text),
            Effect::Download { name, text } => drop(transfer::download(name, &text)),
            Effect::Typeset(pages) => render::replace(pages),
            Effect::Print => drop(browser::window().print()),
        }
    }
}
