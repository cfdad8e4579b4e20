use super::message::Form;
use super::{Msg, Report, Share};
use crate::app::status::Status;
use crate::app::ui::{Node, button, dialog, div, live, node, text};
use crate::app::{self, progress};
use crate::words::say;

impl Share {
    pub fn view(&self) -> Node {
        let texts = div("pairs")
            .child(button(say!(share_line), Msg::Copy(Form::Line)))
            .child(button(say!(share_grid), Msg::Copy(Form::Grid)));
        let links = match self.site {
            Some(_) => div("pairs")
                .child(button(say!(share_link), Msg::Copy(Form::Link)))
                .child(button(say!(share_progress), Msg::Copy(Form::LinkWithProgress))),
            None => text("p", say!(share_no_link)).class("quiet"),
        };
        let shown = node("textarea").id("share-text").attr("rows", "7").attr("dir", "ltr");
        let shown = shown.flag("readonly", true).label(say!(share_text)).attr("value", &self.text);
        let send = self.has_sheet.then(|| button(say!(share_send), Msg::Send).class("primary"));
        let report = self.report.map(|report| match report {
            Report::Copied(copied) => say!(share_report, copied),
            Report::NotSent => say!(share_not_sent),
        });
        let open = |(label, link): (_, &String)| {
            let anchor = text("a", label).class("button").attr("href", link);
            anchor.attr("target", "_blank").attr("rel", "noreferrer")
        };
        let names = [say!(share_sudokupad), say!(share_fpuzzles)];
        let elsewhere = div("pairs").children(names.into_iter().zip(&self.elsewhere).map(open));
        let left_out = text("p", say!(share_words_left_out)).class("quiet");
        dialog("share-dialog", say!(share_title))
            .children([texts, left_out.visible(!self.presentation.is_empty()), links, shown])
            .children(send)
            .child(elsewhere)
            .child(live("share-report", report.unwrap_or_default()).class("report"))
    }

    /// The choice between the player's progress and a link's, for as long as it is spoken of.
    pub fn offer(&self, status: &Status) -> Option<Node> {
        self.offer.as_ref().filter(|_| status.notice().is_some_and(progress::is_offer))?;
        let keep = button(say!(progress_keep), app::Msg::Dismiss);
        Some(node("div").id("offer").child(keep).child(button(say!(progress_accept), Msg::Accept)))
    }
}
