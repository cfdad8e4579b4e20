//! Import: reading text into a draft, editing its givens, and playing it.

mod draft;
mod message;
mod pictures;
mod shelf;
mod source;
mod verdict;
mod view;

pub(crate) use message::Msg;

use self::draft::Draft;
use self::shelf::{Listed, Onward};
use self::source::{MAX_NAME, Source};
use self::verdict::Verdict;
use super::board::BoardCommand;
use super::context::Context;
use super::jobs::{Graded, Read, Readings, Review, Ticket};
use super::message::Opening;
use super::photo::{Framing, Request};
use super::progress::has_own_moves;
use super::saves::Store;
use super::saves::exchange::{Drafts, Origin};
use super::session::Session;
use super::status::Notice;
use super::{Effect, Upload, deal};
use crate::app;
use crate::core::presentation::Drawing;
use crate::core::{Cell, Digit, Grid, Layout, Refusal};
use crate::words::{Phrase, say};

const CURSOR: &str = "#draft [tabindex='0']";

#[derive(Default)]
pub(super) struct Import {
    text: String,
    intake: Option<Intake>,
    /// A picture that is shown whole, for the player to say where its grid is.
    framing: Option<Framing>,
    source: Source,
    /// The source before this one, for Undo to lead back to.
    former: Source,
    draft: Draft,
    /// What the setter of the draft has drawn on it.
    drawings: Vec<Drawing>,
    /// Text does not say which way its boxes stand. Someone who types on the grid can see them.
    may_turn: bool,
    verdict: Verdict,
    /// The last verdict that was final. A screen reader hears only this, and only as it changes.
    news: Phrase,
    /// Whether the news is that the text being typed is no puzzle yet.
    is_mid_text: bool,
    /// Why the last digit typed into the draft was refused.
    refusal: Option<Refusal>,
    /// The cell that was typed in last, which the cursor may have left.
    typed: Option<Cell>,
    /// Whether the player has won the picked puzzle before.
    was_won: bool,
    shelf: Vec<Listed>,
    /// The search for the next puzzle.
    onward: Option<(Onward, Ticket)>,
}

/// Text or a picture that has given no puzzle so far, and so has changed nothing.
enum Intake {
    Reading { origin: Origin, _job: Ticket },
    Looking(Request),
    Failed(Phrase),
}

impl Import {
    pub fn open(&mut self, cx: &mut Context) {
        if let Some(saved) = cx.store.load(Drafts::KEY) {
            self.restore(saved, &mut cx.store);
        }
        self.shelf = shelf::list(&mut cx.store);
        // Next puzzle may have gone on through the collection. What the player has typed stays.
        let number = self.source.take_mends(&mut cx.store).map(|kept| kept.number().to_string());
        let is_edited =
            self.source.picked().is_some_and(|it| it.line != self.draft.grid.to_string());
        match number.filter(|number| *number != self.source.origin.number && !is_edited) {
            Some(number) => self.pick(number, cx),
            None => self.review(cx),
        }
        cx.ask(Effect::Focus(CURSOR));
    }

    /// Ends the work in hand. All else stays for the next time.
    pub fn close(&mut self) {
        (self.onward, self.intake, self.verdict) = (None, None, Verdict::Empty);
        (self.news, self.is_mid_text, self.framing) = (Phrase::default(), false, None);
    }

    pub fn update(&mut self, msg: Msg, open: &Session, cx: &mut Context) -> Option<app::Msg> {
        let next = self.handle(msg, open, cx);
        self.announce();
        next
    }

    /// Half a puzzle is wrong in a new way at every key, so only the first way is news.
    fn announce(&mut self) {
        let is_pending = match self.intake {
            Some(Intake::Reading { .. } | Intake::Looking(_)) => true,
            Some(Intake::Failed(_)) => self.is_mid_text,
            None => self.refusal.is_none() && self.verdict.is_pending(),
        };
        if !is_pending {
            self.news = self.word().1;
            self.is_mid_text = matches!(self.intake, Some(Intake::Failed(_)));
        }
    }

    fn handle(&mut self, msg: Msg, open: &Session, cx: &mut Context) -> Option<app::Msg> {
        match msg {
            Msg::Upload(Upload::Picture(picture)) => {
                self.framing = None;
                self.look(Request { picture, corners: None }, cx);
            }
            Msg::Photo(msg) => drop(self.handle_photo(*msg, cx)),
            Msg::Upload(upload) => {
                (self.news, self.is_mid_text) = (Phrase::default(), false);
                self.draft.end_step();
                self.read(upload, cx);
                self.save(cx);
            }
            Msg::Text(text) => {
                match text.is_empty() {
                    true => (self.text, self.intake) = (text, None),
                    false => self.read(Upload::Bytes(text.into_bytes()), cx),
                }
                self.save(cx);
            }
            Msg::Read(Ok(all)) => {
                let Some(Intake::Reading { origin, .. }) = self.intake.take() else { return None };
                self.take_up(Source::new(all, origin, &mut cx.store));
                self.pick(self.source.origin.number.clone(), cx);
            }
            Msg::Read(Err(error)) => self.intake = Some(Intake::Failed((&error).into())),

            Msg::Empty(size) => {
                self.take_up(Source::default());
                self.draft.replace(Grid::empty(Layout::of(size)));
                self.changed(cx);
            }
            Msg::Board(command) => self.obey(command, cx),
            Msg::Blank => self.type_in(None, cx),
            Msg::Undo => self.undo(cx),
            Msg::Boxes { upright } => {
                let turned = self.draft.grid.turned_upright().filter(|_| upright);
                turned.into_iter().for_each(|grid| self.draft.replace(grid));
                self.changed(cx);
                cx.ask(Effect::Focus("#import-play"));
            }
            Msg::Reviewed(readings) => {
                self.verdict = Verdict::of(*readings, &self.draft.grid, cx);
                if let Verdict::Playable { graded, was_turned: true } = &self.verdict {
                    self.draft.show(graded.0.givens().clone());
                    self.save(cx);
                }
            }
            Msg::Diagnosed(cells) => {
                // A mark means one thing at a time, and a picture's doubts come first.
                let cells = if self.unsure().is_empty() { cells } else { Vec::new() };
                if let Verdict::Unplayable { marked, diagnosis, .. } = &mut self.verdict {
                    (*marked, *diagnosis) = (cells.into_iter().collect(), None);
                }
            }
            Msg::Play => return self.play(cx),

            Msg::Number(number) => self.pick(number, cx),
            Msg::Turn(by) => {
                let number = self.source.origin.number.parse().unwrap_or(1usize);
                let turned = number.saturating_add_signed(by);
                self.pick(turned.min(self.source.count()).max(1).to_string(), cx);
            }
            Msg::Name(name) => {
                self.source.origin.name = name;
                self.save(cx);
            }
            Msg::OpenKept(key) => {
                self.draft.end_step();
                self.take_up(Source::of_kept(key.clone(), cx.store.load(&key)?));
                self.pick(self.source.origin.number.clone(), cx);
            }
            Msg::ToggleKept(key) => {
                self.shelf.iter_mut().find(|listed| listed.key == key)?.toggle(&mut cx.store);
            }

            Msg::Next => {
                let line = open.puzzle().givens().to_string();
                let Some(onward) = Onward::from(&line, &mut cx.store) else {
                    return Some(deal::Msg::NewGame.into());
                };
                return self.go_on(onward, cx);
            }
            Msg::NextReviewed(readings) => return self.arrive(*readings, cx),
        }
        None
    }

    fn take_up(&mut self, source: Source) {
        (self.text, self.was_won, self.framing) = (source.origin.text.clone(), false, None);
        self.former = std::mem::replace(&mut self.source, source);
    }

    fn save(&self, cx: &mut Context) {
        let (grids, origin) = (self.draft.to_save(), self.source.to_save());
        let typed_text = if self.text == origin.text { String::new() } else { self.text.clone() };
        let (cursor, has_advanced) =
            (self.draft.selection.cursor().index(), self.draft.has_advanced);
        let may_turn = self.may_turn;
        let saved = Drafts { grids, cursor, has_advanced, origin, may_turn, typed_text };
        cx.store.save(Drafts::KEY, &saved);
    }

    /// Takes up what another tab or an earlier visit has left, where that differs.
    fn restore(&mut self, saved: Drafts, store: &mut Store) {
        if saved.grids.last() != Some(&self.draft.grid) {
            self.draft.restore(saved.grids);
            self.take_up(Source::of_saved(saved.origin, store));
        }
        if saved.cursor < self.draft.grid.size().cell_count() {
            self.draft.go_to(Cell::from_index(saved.cursor));
            self.draft.has_advanced = saved.has_advanced;
        }
        self.may_turn = saved.may_turn;
        if !saved.typed_text.is_empty() {
            self.text = saved.typed_text;
        }
    }

    /// All stays as it is unless there turns out to be a puzzle to take its place.
    fn read(&mut self, upload: Upload, cx: &mut Context) {
        let name = upload.name().chars().take(MAX_NAME).collect();
        self.refusal = None;
        self.intake = Some(match upload.into_bytes() {
            Ok(bytes) => {
                let shown = Some(&bytes).filter(|bytes| bytes.len() <= Upload::MAX_SHOWN);
                let text = shown.and_then(|bytes| str::from_utf8(bytes).ok());
                self.text = text.filter(|text| !text.contains('\0')).unwrap_or_default().to_owned();
                let origin = Origin { text: self.text.clone(), name, ..Origin::default() };
                Intake::Reading { origin, _job: cx.jobs.start(Read(bytes), Msg::Read) }
            }
            Err(error) => Intake::Failed(error.into()),
        });
    }

    fn pick(&mut self, number: String, cx: &mut Context) {
        (self.source.origin.number, self.intake) = (number, None);
        let line = self.source.picked().map_or("", |picked| &picked.line);
        self.was_won = cx.store.has_won(line);
        match line.parse() {
            Ok(grid) => {
                self.source.keep_presentation(&grid, cx);
                self.draft.show(grid);
                self.may_turn = true;
                self.save(cx);
                self.review(cx);
            }
            Err(_) => {
                self.verdict = match self.source.index() {
                    Some(index) => Verdict::Missing(index + 1),
                    None => Verdict::NoSuchNumber(self.source.count()),
                };
            }
        }
    }

    fn obey(&mut self, command: BoardCommand, cx: &mut Context) {
        let mut selection = self.draft.selection;
        match command {
            BoardCommand::Enter { digit, .. } => self.type_in(Some(digit), cx),
            BoardCommand::Erase => {
                let before = self.draft.grid.clone();
                self.draft.erase();
                if self.draft.grid == before {
                    self.mend_entry(self.draft.selection.cursor(), None);
                }
                self.changed(cx);
                self.note_typing(self.draft.selection.cursor());
                cx.ask(Effect::Focus(CURSOR));
            }
            _ if selection.steer(command, self.draft.grid.layout()) => {
                self.draft.go_to(selection.cursor());
                self.refusal = None;
                self.save(cx);
                cx.ask(Effect::Focus(CURSOR));
            }
            _ => {}
        }
    }

    fn type_in(&mut self, value: Option<Digit>, cx: &mut Context) {
        let cell = self.draft.selection.cursor();
        let given = if self.mend_entry(cell, value) { None } else { value };
        let refusal = self.draft.type_in(given).err();
        self.changed(cx);
        self.refusal = refusal;
        self.note_typing(cell);
        cx.ask(Effect::Focus(CURSOR));
    }

    fn undo(&mut self, cx: &mut Context) {
        let step = self.draft.undo();
        if let Some(draft::Step::Mended(cell, entry)) = step {
            self.set_entry(cell, entry);
        }
        let was_replaced = step == Some(draft::Step::Replaced);
        if was_replaced {
            let (former, grid) = (std::mem::take(&mut self.former), &self.draft.grid);
            if former.gave(grid) {
                self.take_up(former);
            } else if !self.source.gave(grid) {
                self.take_up(Source::default());
            }
        }
        self.may_turn = was_replaced && self.source.gave(&self.draft.grid);
        self.save_and_review(cx);
    }

    fn changed(&mut self, cx: &mut Context) {
        self.may_turn = false;
        self.save_and_review(cx);
    }

    fn save_and_review(&mut self, cx: &mut Context) {
        (self.was_won, self.intake) = (false, None);
        self.save(cx);
        self.review(cx);
    }

    fn review(&mut self, cx: &mut Context) {
        (self.refusal, self.typed) = (None, None);
        self.drawings = match self.source.presentation(&self.draft.grid) {
            Some(presentation) => presentation.drawings.clone(),
            None => cx.store.presentation(&self.draft.grid).drawings,
        };
        self.verdict = if self.draft.is_empty() {
            Verdict::Empty
        } else {
            let job = Review { grid: self.draft.grid.clone(), may_turn: self.may_turn };
            Verdict::Checking { _job: cx.jobs.start(job, |answer| Msg::Reviewed(answer.into())) }
        };
    }

    fn playable(&self) -> Option<&Graded> {
        match (&self.intake, &self.verdict) {
            (None | Some(Intake::Failed(_)), Verdict::Playable { graded, .. }) => Some(graded),
            _ => None,
        }
    }

    fn play(&mut self, cx: &mut Context) -> Option<app::Msg> {
        let (puzzle, grade) = self.playable()?.clone();
        self.source.keep_presentation(puzzle.givens(), cx);
        let session = cx.store.session_for(puzzle, grade.map(|it| it.level()));
        let progress = self.source.progress(&self.draft.grid).cloned();
        // Moves that only came with an earlier import give way to those of this one.
        let has_moves = session.is_touched() && (progress.is_none() || has_own_moves(&session));
        let moves_back = has_moves.then(|| say!(import_moves_back));
        let notice = moves_back.into_iter().fold(Notice::plain(say!(import_done)), Notice::and);
        let notice = self.source.keep(session.puzzle().givens(), notice, cx);
        self.save(cx);
        let opening = Opening::of(session).saying(Some(notice));
        Some(match progress {
            Some(progress) => opening.with_progress(&progress).into(),
            None => opening.into(),
        })
    }

    fn go_on(&mut self, mut onward: Onward, cx: &mut Context) -> Option<app::Msg> {
        while let Some(line) = onward.advance(&cx.store) {
            if let Ok(grid) = line.parse() {
                let job = Review { grid, may_turn: true };
                let job = cx.jobs.start(job, |answer| Msg::NextReviewed(answer.into()));
                self.onward = Some((onward, job));
                return None;
            }
        }
        Some(deal::Msg::NewGame.into())
    }

    fn arrive(&mut self, readings: Readings, cx: &mut Context) -> Option<app::Msg> {
        let (mut onward, _) = self.onward.take()?;
        if readings.as_given.is_ok() && readings.upright.is_some() {
            // The dialog asks which way the boxes stand.
            cx.store.save(&onward.key, &onward.kept);
            return Some(Msg::OpenKept(onward.key).into());
        }
        let is_open = |(puzzle, _): &Graded| !puzzle.givens().is_solved();
        let Some((puzzle, grade)) = readings.as_given.ok().or(readings.upright).filter(is_open)
        else {
            return self.go_on(onward, cx);
        };
        let kept = &mut onward.kept;
        kept.play(puzzle.givens(), cx.now);
        cx.store.save(&onward.key, kept);
        let (number, count) = (kept.number(), kept.last_number());
        let notice =
            Notice::plain(say!(import_onward, number, count, name = shelf::title(&kept.name)));
        Some(
            Opening::of(cx.store.session_for(puzzle, grade.map(|it| it.level())))
                .saying(Some(notice))
                .into(),
        )
    }
}
