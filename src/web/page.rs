//! The running page: the model that messages update, and the effects that follow.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::Element;

use super::journal::Fate;
use super::render::{self, Renderer};
use super::{browser, history, inbox, journal, parts, picture, storage, transfer, workers};
use crate::app::saves::Change;
use crate::app::ui::Control;
use crate::app::{Effect, Model, Msg, StorageNews, share};

pub struct Page {
    model: RefCell<Model>,
    is_busy: Cell<bool>,
    /// Effects that wait for the first view.
    postponed: Cell<Vec<Effect>>,
    pub renderer: RefCell<Renderer>,
}

thread_local! {
    static PAGE: RefCell<Option<Rc<Page>>> = const { RefCell::new(None) };
}

impl Page {
    pub fn run(model: Model, effects: Vec<Effect>, renderer: Renderer) {
        let (model, renderer) = (model.into(), renderer.into());
        let page = Rc::new(Self {
            model,
            is_busy: Cell::new(false),
            postponed: Cell::default(),
            renderer,
        });
        PAGE.set(Some(Rc::clone(&page)));
        inbox::read_with(Self::read_inbox);
        page.settle(Vec::new(), effects);
    }

    pub fn current() -> Option<Rc<Self>> {
        PAGE.with_borrow(Clone::clone)
    }

    /// A DOM call such as `focus()` fires events at once. Their messages wait their turn.
    fn read_inbox() {
        let Some(page) = Self::current().filter(|page| !page.is_busy.get()) else { return };
        // Another tab may have moved, and its event may not have arrived yet.
        let news = storage::news_of(page.model.borrow().game_key()).map(Msg::from);
        // No event tells of a new time zone.
        let zone = Some(browser::zone()).filter(|&zone| zone != page.model.borrow().zone());
        let unannounced = [zone.map(Msg::ZoneChanged), news].into_iter().flatten();
        page.settle(unannounced.chain(inbox::take()).collect(), Vec::new());
    }

    fn settle(&self, mut messages: Vec<Msg>, mut effects: Vec<Effect>) {
        self.is_busy.set(true);
        effects.splice(..0, self.postponed.take());
        let mut is_drawn = false;
        while !(is_drawn && messages.is_empty()) {
            // Saves go first, so that the view tells the truth about them. It may wait for a part.
            let is_urgent =
                |effect: &mut Effect| matches!(effect, Effect::Store { .. } | Effect::Load(..));
            let mut waiting = messages.into_iter();
            loop {
                effects.extract_if(.., is_urgent).for_each(perform);
                let Some(msg) = waiting.next() else { break };
                effects.append(&mut self.model.borrow_mut().update(browser::now(), msg));
            }
            messages = inbox::take();
            is_drawn = messages.is_empty();
            if is_drawn && self.model.borrow().can_be_shown() {
                let view = self.model.borrow().view();
                let layers = view.layers;
                let is_focus_moving = effects
                    .iter()
                    .any(|effect| matches!(effect, Effect::Focus(_) | Effect::FocusBoard));
                self.renderer.borrow_mut().show(view, is_focus_moving);
                effects.drain(..).for_each(perform);
                history::cover(layers);
                messages = inbox::take();
            }
        }
        self.postponed.set(effects);
        self.is_busy.set(false);
    }
}

/// The controls of an element and of those around it, the innermost first.
pub fn controls_at(element: &Element) -> Option<Vec<Control>> {
    // The renderer is busy with events that it causes itself, which are nobody's business.
    Some(Page::current()?.renderer.try_borrow().ok()?.controls_at(element))
}

fn perform(effect: Effect) {
    match effect {
        Effect::Store { changes, wants_receipt } => store(changes, wants_receipt),
        Effect::Start(id, job) => workers::start(id, *job),
        Effect::Cancel(id) => workers::cancel(id),
        Effect::Focus(selector) => browser::focus(selector),
        Effect::Remember { game, fragment } => history::remember(game, fragment),
        Effect::FocusBoard => browser::focus(render::CURSOR),
        Effect::Pan(cells) => {
            for cell in cells {
                browser::reveal(&format!("#board [data-cell='{}']", cell.index()));
            }
        }
        Effect::ScrollList(selector) => drop(browser::scroll_list(selector)),
        Effect::Copy(text) => transfer::copy(&text, |copied| share::Msg::Copied(copied).into()),
        Effect::CopyWords(words, report) => {
            let text = Page::current().map(|page| page.renderer.borrow().word(&words));
            transfer::copy(&text.unwrap_or_default(), report)
        }
        Effect::Share(text) => transfer::share(&text),
        Effect::Download { name, text } => drop(transfer::download(name, &text)),
        Effect::Load(name, reply) => parts::load(&name, reply),
        Effect::ChoosePicture => drop(picture::choose()),
        Effect::ReadPicture(request) => picture::read(request),
        Effect::Print => drop(browser::window().print()),
    }
}

fn store(changes: Vec<Change>, wants_receipt: bool) {
    let (mut written, mut missed) = (0, Vec::new());
    for change in changes {
        match storage::apply(&change) {
            Ok(()) => {
                written += 1;
                journal::record(change, Fate::Stored);
            }
            Err(miss) => {
                if miss.error.is_some() {
                    journal::record(change, Fate::Refused);
                }
                missed.push(*miss);
            }
        }
    }
    // The journal has the only copy of what storage refused.
    if missed.iter().any(|miss| miss.error.is_some()) {
        journal::flush();
    }
    if wants_receipt || !missed.is_empty() {
        inbox::send(StorageNews::Receipt { written, missed });
    }
}
