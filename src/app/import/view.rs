use super::shelf::{self, Listed};
use super::source::MAX_NAME;
use super::verdict::Verdict;
use super::{Import, Intake, Msg};
use crate::app::Upload;
use crate::app::board::{BoardCommand, Names, Scene};
use crate::app::keys::Key;
use crate::app::photo::{self, Framing};
use crate::app::status::Tone;
use crate::app::ui::{
    Control, Icon, Node, bare_button, button, dialog, div, file_button, icon_button, input,
    labelled, labels, live, node, size_select, text,
};
use crate::core::{CellSet, Grid, Refusal};
use crate::words::{Phrase, say};

const NAMES: Names =
    Names { frame: "draft-frame", tints: "draft-tints", grid: "draft", arrows: "draft-arrows" };

impl Import {
    pub fn view(&self) -> Node {
        let foot = div("import-foot").child(self.keys()).child(self.outcome()).child(self.echo());
        let framing = self.framing.as_ref().map(Framing::view);
        let picture = framing.or_else(|| Some(self.photo()?.view(&self.draft.grid)));
        let has_picture = picture.is_some();
        let picture = picture.unwrap_or_else(|| node("div").visible(false));
        let parts = [self.sources(), picture, self.skipped(), self.board(), self.shelf(), foot];
        let asks = self.source.count() > 1 || matches!(self.verdict, Verdict::EitherShape);
        let is_large = self.draft.grid.size().side() > 9;
        dialog("import-dialog", say!(import_title))
            .class("wide")
            .control(Control::Keys(|key| match key {
                Key::Board(command) => Some(Msg::Board(command).into()),
                Key::Blank => Some(Msg::Blank.into()),
                Key::Undo => Some(Msg::Undo.into()),
                _ => None,
            }))
            .child(
                div("importer")
                    .flag("data-asks", asks)
                    .flag("data-large", is_large)
                    .flag("data-photo", has_picture)
                    .children(parts),
            )
    }

    fn sources(&self) -> Node {
        let size = self.draft.grid.size();
        let text_box = node("textarea")
            .id("import-text")
            .attr("rows", "3")
            .attr("wrap", "off")
            .attr("dir", "ltr")
            .attr("spellcheck", "false")
            .attr("autocomplete", "off")
            .shown("maxlength", &Upload::MAX_SHOWN)
            .attr("value", &self.text)
            .control(Control::Type(|text| Msg::Text(text).into()));
        let sizes = size_select(size, |size| Msg::Empty(size).into()).id("import-size");
        let undo = icon_button(Icon::UNDO, say!(import_undo), Msg::Undo);
        let file = file_button("import-file", say!(import_file), |file| Msg::Upload(file).into());
        div("sources")
            .child(labelled(say!(import_paste), text_box))
            .child(div("files").child(file).child(button(say!(photo_choose), photo::Msg::Choose)))
            .child(
                div("row")
                    .child(sizes.label(say!(import_empty_grid)))
                    .child(button(say!(import_start_empty), Msg::Empty(size)))
                    .child(undo.enabled(self.draft.can_undo())),
            )
    }

    /// The draft, and any entries that its picture has.
    fn shown(&self) -> Grid {
        let draft = &self.draft.grid;
        self.photo().map_or_else(|| draft.clone(), |photo| photo.with_entries(draft))
    }

    fn board(&self) -> Node {
        let grid = &self.draft.grid;
        let clashing = grid.clash().into_iter().flat_map(|clash| clash.positions());
        let flagged = clashing.chain(self.refusal.and_then(Refusal::blocker));
        let flagged: CellSet =
            flagged.filter_map(|at| grid.layout().cell_at(at.row, at.column)).collect();
        let marked = if self.refusal.is_none() {
            self.verdict.marked() | self.unsure()
        } else {
            CellSet::EMPTY
        };
        let shown = self.shown();
        let scene = Scene {
            grid: &shown,
            flagged: flagged | marked,
            decorations: &self.drawings,
            ..Scene::of_grid(grid, self.draft.selection)
        };
        scene.view(&NAMES, say!(import_givens), |command| Msg::Board(command).into())
    }

    fn keys(&self) -> Node {
        let keys = self.draft.grid.layout().digits().iter().map(|digit| {
            button(digit.into(), Msg::Board(BoardCommand::Enter { digit, as_note: false }))
        });
        let keypad = node("div").id("draft-keypad").attr("role", "group").label(say!(keypad_name));
        let erase = bare_button(Msg::Board(BoardCommand::Erase)).label(say!(import_clear_cell));
        let blank = button(Phrase::verbatim('·'), Msg::Blank).label(say!(import_leave_blank));
        div("draft-keys")
            .child(keypad.children(keys))
            .child(blank)
            .child(erase.child(Icon::ERASE.view()))
    }

    /// For screen readers, as the page's own announcer is inert behind a dialog.
    fn echo(&self) -> Node {
        let words = self.typed.map(|cell| labels::contents(&self.shown(), cell));
        live("import-echo", words.unwrap_or_default()).class("unseen")
    }

    fn skipped(&self) -> Node {
        let all = &self.source.all;
        let skipped = all.skipped.iter().map(|skipped| {
            let quote = text("code", Phrase::verbatim(&skipped.quote)).attr("dir", "ltr");
            node("li").child(text("span", (&skipped.cause).into())).child(quote)
        });
        let unlisted = all.skipped_count - all.skipped.len();
        node("section")
            .id("import-skipped")
            .class("import-extras")
            .attr("tabindex", "0")
            .visible(all.skipped_count > 0)
            .child(text("h3", say!(import_skipped_heading)))
            .child(node("ul").children(skipped))
            .child(text("p", say!(import_skipped_more, count = unlisted)).visible(unlisted > 0))
    }

    fn shelf(&self) -> Node {
        let limit = text("p", say!(import_shelf_limit, most = shelf::MAX_COLLECTIONS));
        node("section")
            .id("import-shelf")
            .class("import-extras")
            .visible(!self.shelf.is_empty())
            .child(text("h3", say!(import_shelf)))
            .child(node("ul").children(self.shelf.iter().map(listed)))
            .child(limit.class("quiet"))
    }

    fn outcome(&self) -> Node {
        let count = self.source.count();
        let number = input("import-number", "number", &self.source.origin.number, |it| {
            Msg::Number(it).into()
        });
        let name =
            input("import-name", "text", &self.source.origin.name, |it| Msg::Name(it).into());
        let name = name.shown("maxlength", &MAX_NAME).worded("placeholder", say!(import_unnamed));
        let picker = div("row")
            .id("import-picker")
            .visible(count > 1)
            .child(icon_button(Icon::BACK, say!(import_previous), Msg::Turn(-1)))
            .child(number.attr("min", "1").shown("max", &count).label(say!(import_number)))
            .child(text("span", say!(import_count, count)).id("import-count"))
            .child(icon_button(Icon::NEXT, say!(import_next), Msg::Turn(1)))
            .child(labelled(say!(import_name), name));
        let shapes = div("row")
            .id("import-shapes")
            .visible(matches!(self.verdict, Verdict::EitherShape))
            .child(button(say!(import_wide), Msg::Boxes { upright: false }))
            .child(button(say!(import_upright), Msg::Boxes { upright: true }));
        let (tone, verdict) = self.word();
        let play = button(say!(import_play), Msg::Play).id("import-play").class("primary");
        div("outcome")
            .child(picker)
            .child(text("p", verdict).id("import-verdict").attr("data-tone", tone.name()))
            .child(live("import-news", self.news.clone()).class("unseen"))
            .child(play.enabled(self.playable().is_some()))
            .child(shapes)
    }

    pub(super) fn word(&self) -> (Tone, Phrase) {
        if let Some(refusal) = &self.refusal {
            return (Tone::Warning, refusal.into());
        }
        match &self.intake {
            Some(Intake::Reading { .. } | Intake::Looking(_)) => {
                return (Tone::Plain, say!(import_reading));
            }
            Some(Intake::Failed(why)) => {
                let stays = (!self.draft.is_empty()).then(|| say!(import_draft_stays));
                return (Tone::Warning, Phrase::sentences([why.clone()].into_iter().chain(stays)));
            }
            None => {}
        }
        let was_read_empty = self.draft.is_empty() && self.source.gave(&self.draft.grid);
        let (count, is_playable) =
            (self.source.all.skipped_count, self.verdict.tone() == Tone::Success);
        let (is_photo, unsure) = (self.photo().is_some(), self.unsure().len());
        let sentences = [
            (unsure > 0).then(|| say!(photo_unsure, count = unsure)),
            Some(if was_read_empty { say!(import_no_givens) } else { self.verdict.words() }),
            self.source.is_lost.then(|| say!(import_rest_lost)),
            self.source
                .progress(&self.draft.grid)
                .filter(|_| is_playable)
                .map(|_| if is_photo { say!(photo_entries) } else { say!(import_has_progress) }),
            (self.was_won && is_playable).then(|| say!(import_was_won)),
            (count > 0).then(|| say!(import_skipped, count)),
        ];
        let tone = if unsure > 0 { Tone::Warning } else { self.verdict.tone() };
        (tone, Phrase::sentences(sentences.into_iter().flatten()))
    }
}

fn listed(Listed { key, name, count, solved, removed }: &Listed) -> Node {
    let (name, is_removed) = (shelf::title(name), removed.is_some());
    let about = node("p")
        .child(text("strong", name.clone()))
        .child(text("span", say!(import_shelf_solved, solved = *solved, count = *count)));
    let open = button(say!(import_shelf_open), Msg::OpenKept(key.clone()));
    let open = open.label(say!(import_shelf_open_named, name = name.clone()));
    let toggle = Msg::ToggleKept(key.clone());
    let toggle = match is_removed {
        true => button(say!(import_shelf_put_back), toggle),
        false => icon_button(Icon::CLOSE, say!(import_shelf_remove, name), toggle),
    };
    node("li")
        .flag("data-deleted", is_removed)
        .child(about)
        .child(open.visible(!is_removed))
        .child(toggle)
}
