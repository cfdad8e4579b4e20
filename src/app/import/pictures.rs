//! Taking a draft from a picture.

use std::rc::Rc;

use super::draft::Step;
use super::source::Source;
use super::{CURSOR, Import, Intake, Msg};
use crate::app::context::Context;
use crate::app::photo::{self, Framing, Photo, Request, Sight, Trouble};
use crate::app::saves::exchange::Origin;
use crate::app::{self, Effect};
use crate::core::{Cell, CellSet, Digit, format};
use crate::words::Phrase;

const FIRST_CORNER: &str = "#framing [data-corner]";

impl From<photo::Msg> for app::Msg {
    fn from(msg: photo::Msg) -> Self {
        Msg::Photo(Box::new(msg)).into()
    }
}

impl Import {
    pub(super) fn handle_photo(&mut self, msg: photo::Msg, cx: &mut Context) -> Option<()> {
        match msg {
            photo::Msg::Choose => cx.ask(Effect::ChoosePicture),
            photo::Msg::Seen(request, seen) => self.see(request, seen, cx),
            photo::Msg::NextUnsure => {
                let (unsure, cursor) = (self.unsure(), self.draft.selection.cursor());
                // Typing has already moved the cursor on, perhaps to an unsure cell.
                let from = cursor.index() + usize::from(!self.draft.has_advanced);
                self.draft.go_to(
                    unsure.iter().find(|cell| cell.index() >= from).or(unsure.iter().next())?,
                );
                cx.ask(Effect::Focus(CURSOR));
            }
            photo::Msg::Frame => {
                self.framing = Some(self.photo()?.framing());
                cx.ask(Effect::Focus(FIRST_CORNER));
            }
            photo::Msg::Drag(corner, to) => self.framing.as_mut()?.drag(corner, to),
            photo::Msg::Nudge(corner, by) => self.framing.as_mut()?.nudge(corner, by),
            photo::Msg::ReadFramed => self.look(self.framing.as_ref()?.request(), cx),
            photo::Msg::CloseFrame => {
                (self.framing, self.intake) = (None, None);
                cx.ask(Effect::Focus(CURSOR));
            }
        }
        Some(())
    }

    pub(super) fn look(&mut self, request: Request, cx: &mut Context) {
        (self.refusal, self.is_mid_text, self.news) = (None, false, Phrase::default());
        self.intake = Some(Intake::Looking(request.clone()));
        cx.ask(Effect::ReadPicture(request));
    }

    fn see(&mut self, request: Request, seen: Result<Sight, Trouble>, cx: &mut Context) {
        let is_awaited = matches!(&self.intake, Some(Intake::Looking(awaited))
            if Rc::ptr_eq(&awaited.picture, &request.picture) && awaited.corners == request.corners);
        if !is_awaited {
            return;
        }
        let read = seen.and_then(|sight| {
            let text = sight.text();
            Ok((format::read(text.as_bytes()).map_err(|_| Trouble::Illegible)?, text, sight))
        });
        match read {
            Ok((all, text, sight)) => {
                let mut source =
                    Source::new(all, Origin { text, ..Origin::default() }, &mut cx.store);
                source.photo = Some(Photo::new(request.picture, sight));
                self.draft.end_step();
                self.take_up(source);
                self.pick(self.source.origin.number.clone(), cx);
                self.draft.go_to(self.unsure().iter().next().unwrap_or_default());
                cx.ask(Effect::Focus(CURSOR));
            }
            Err(trouble) => {
                self.intake = Some(Intake::Failed(trouble.into()));
                self.framing = trouble.wants_corners().then(|| Framing::new(request));
                cx.ask(Effect::Focus(if self.framing.is_some() { FIRST_CORNER } else { CURSOR }));
            }
        }
    }

    pub(super) fn photo(&self) -> Option<&Photo> {
        self.source.photo.as_ref().filter(|photo| photo.fits(&self.draft.grid))
    }

    /// The cells that the reader was unsure of, and the player has not typed in.
    pub(super) fn unsure(&self) -> CellSet {
        self.photo().map_or(CellSet::EMPTY, |photo| photo.unsure(&self.draft.grid))
    }

    /// If the cell shows an entry of the picture, gives that this value, and says so.
    pub(super) fn mend_entry(&mut self, cell: Cell, value: Option<Digit>) -> bool {
        let draft = &self.draft.grid;
        let fits = value.is_none_or(|digit| draft.layout().digits().contains(digit));
        let shown = self.photo().and_then(|photo| photo.with_entries(draft)[cell]);
        let is_entry = fits && shown.is_some() && draft[cell].is_none();
        if is_entry && shown != value {
            self.draft.remember(Step::Mended(cell, shown));
            self.set_entry(cell, value);
        }
        is_entry
    }

    pub(super) fn set_entry(&mut self, cell: Cell, value: Option<Digit>) {
        let photo = self.source.photo.as_mut().filter(|photo| photo.fits(&self.draft.grid));
        if let Some(text) = photo.map(|photo| photo.mend_entry(cell, value))
            && let Ok(all) = format::read(text.as_bytes())
        {
            (self.source.all, self.source.origin.text, self.text) = (all, text.clone(), text);
        }
    }

    /// The message that puts away the corners, if they are being moved.
    pub fn way_back(&self) -> Option<photo::Msg> {
        self.framing.as_ref().map(|_| photo::Msg::CloseFrame)
    }

    pub(super) fn note_typing(&mut self, cell: Cell) {
        self.typed = Some(cell);
        if let Some(photo) = &mut self.source.photo {
            photo.check(cell, &self.draft.grid);
        }
    }
}
