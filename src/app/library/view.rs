use super::shelf::{Listing, Shelf};
use super::{Library, Msg};
use crate::app::context::Context;
use crate::app::ui::{Node, button, dialog, div, file_button, labels, live, node, text};
use crate::app::{Millis, about, board};
use crate::core::Level;
use crate::words::{Phrase, say};

impl Library {
    pub fn view(&self, open_key: &str, cx: &Context) -> Node {
        let shelf = |shelf: &Shelf, solved: bool| {
            let rows = shelf.listed.iter().map(|game| game.view(game.key == open_key, cx.now));
            let more = button(say!(library_more), Msg::ShowMore { solved });
            [node("ul").class("games").children(rows), more.visible(!shelf.unlisted.is_empty())]
        };
        let (aside, newer) = (cx.store.aside_count(), cx.store.newer_count());
        let clear = button(say!(library_clear_solved), Msg::ClearSolved).id("clear-solved");
        let unclear = button(say!(library_unclear), Msg::BringBackCleared).id("unclear");
        let is_checking = self.unfinished.pending + self.solved.pending > 0;
        let solved = node("section")
            .id("solved-games")
            .visible(!self.solved.is_empty())
            .child(div("heading").child(text("h3", say!(library_solved))).child(clear))
            .children(shelf(&self.solved, true));
        let list = div("scrolling")
            .id("games")
            .attr("tabindex", "0")
            .attr("role", "region")
            .label(say!(library_list))
            .child(text("p", say!(library_empty)).visible(self.unfinished.is_empty()))
            .child(node("section").id("unfinished-games").children(shelf(&self.unfinished, false)))
            .child(solved)
            .child(unclear.visible(!self.cleared.is_empty()))
            .child(text("p", say!(library_checking)).class("quiet").visible(is_checking))
            .child(text("p", say!(library_aside, count = aside)).class("quiet").visible(aside > 0))
            .child(text("p", say!(library_newer, count = newer)).class("quiet").visible(newer > 0))
            .child(text("p", say!(library_safekeeping)).class("quiet"));
        let restore =
            file_button("restore-file", say!(library_restore), |file| Msg::Restore(file).into());
        let report = self.report.as_ref().map(|report| report.words(&self.restored, &cx.store));
        dialog("games-dialog", say!(library_title))
            .child(list)
            .child(live("games-report", report.unwrap_or_default()).class("report"))
            .child(div("pairs").child(button(say!(library_back_up), Msg::BackUp)).child(restore))
    }
}

impl Listing {
    fn view(&self, is_open: bool, now: Millis) -> Node {
        let (game, details) = (&self.session.game, self.session.details);
        let when = match (self.is_deleted, is_open) {
            (true, _) => say!(library_when_deleted),
            (false, true) => say!(library_when_open),
            (false, false) => ago(now.saturating_sub(details.changed_at)),
        };
        let title = labels::puzzle_of(game.puzzle().givens(), details.level);
        let title = about::credit(&self.presentation)
            .into_iter()
            .fold(title, |puzzle, credit| say!(about_listed, credit, puzzle));
        let (progress, time) =
            (labels::to_go(game.grid().blanks().len()), labels::clock(details.elapsed));
        let about = match details.level {
            Some(Level::Starter) => say!(library_about_untimed, progress, when),
            _ => say!(library_about, progress, time, when),
        };
        let description = say!(list_comma, others = title.clone(), next = about.clone());
        let action = |label, msg: fn(String) -> Msg| {
            button(label, msg(self.key.clone())).worded("aria-description", description.clone())
        };
        let grids =
            (game.grid().clone(), game.puzzle().givens().clone(), self.presentation.clone());
        let picture = node("div").planned(grids, |(grid, givens, shown), picture| {
            picture.class("thumbnail").attr("aria-hidden", "true").child(board::figure(
                grid,
                givens,
                board::Sums::Omitted,
                &shown.drawings,
                false,
            ))
        });
        let open = action(
            if self.session.is_solved() { say!(library_view) } else { say!(resume) },
            Msg::Resume,
        );
        let toggle = match self.is_deleted {
            true => action(say!(library_bring_back), Msg::BringBack),
            false => action(say!(library_delete), Msg::Delete),
        };
        node("li")
            .flag("data-deleted", self.is_deleted)
            .child(picture)
            .child(node("p").child(text("strong", title)).child(text("span", about)))
            .child(div("actions").child(open.visible(!self.is_deleted)).child(toggle))
    }
}

fn ago(time: Millis) -> Phrase {
    match (time / 60_000) as usize {
        minutes @ ..60 => say!(minutes_ago, minutes),
        minutes @ 60..1440 => say!(hours_ago, hours = minutes / 60),
        minutes => say!(days_ago, days = minutes / 1440),
    }
}
