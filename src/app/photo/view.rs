use super::{Framing, Msg, Photo, WHOLE};
use crate::app;
use crate::app::board::BoardCommand;
use crate::app::command::Motion;
use crate::app::keys::Key;
use crate::app::ui::{Control, Node, button, div, node, text};
use crate::core::Grid;
use crate::words::say;

/// How far an arrow key moves a corner.
const NUDGE: i32 = WHOLE / 100;

impl Photo {
    /// The straightened picture, with the same cells marked as on the draft.
    pub fn view(&self, draft: &Grid) -> Node {
        let (side, unsure) = (draft.size().side(), self.unsure(draft));
        let marks = unsure.iter().map(|cell| {
            let (column, row) = (cell.index() % side, cell.index() / side);
            node("rect").shown("x", &column).shown("y", &row).attr("width", "1").attr("height", "1")
        });
        let picture = node("img")
            .attr("src", self.sight.straightened.address())
            .worded("alt", say!(photo_straightened));
        let tools = div("photo-tools")
            .child(button(say!(photo_frame), Msg::Frame).id("photo-frame"))
            .child(button(say!(photo_another), Msg::Choose).id("photo-another"))
            .child(button(say!(photo_next_unsure), Msg::NextUnsure).visible(!unsure.is_empty()));
        let shown = div("photo-picture").child(picture).child(overlay(side as i32).children(marks));
        div("photo").id("photo").child(shown).child(tools)
    }
}

impl Framing {
    pub fn view(&self) -> Node {
        let outline: Vec<String> = self.corners.iter().flatten().map(i32::to_string).collect();
        let keys = [on_key::<0>, on_key::<1>, on_key::<2>, on_key::<3>];
        let handles = self.corners.iter().zip(keys).enumerate().map(|(corner, ([x, y], keys))| {
            let handle = node("button")
                .attr("type", "button")
                .shown("data-corner", &corner)
                .attr("style", &format!("--x:{x};--y:{y}"))
                .attr("aria-describedby", "framing-help");
            handle.label(say!(photo_corner, number = corner + 1)).control(Control::Keys(keys))
        });
        let picture = div("photo-picture")
            .child(node("img").attr("src", self.picture.address()).worded("alt", say!(photo_whole)))
            .child(overlay(WHOLE).child(node("polygon").attr("points", &outline.join(" "))))
            .children(handles);
        let tools = div("photo-tools")
            .child(text("p", say!(photo_drag)).id("framing-help"))
            .child(button(say!(photo_read), Msg::ReadFramed).id("framing-read"))
            .child(button(say!(photo_cancel), Msg::CloseFrame));
        div("photo").id("framing").child(picture).child(tools)
    }
}

/// A drawing that is stretched over the picture.
fn overlay(side: i32) -> Node {
    let drawing = node("svg").attr("viewBox", &format!("0 0 {side} {side}"));
    drawing.attr("preserveAspectRatio", "none").attr("aria-hidden", "true")
}

fn on_key<const CORNER: usize>(key: Key) -> Option<app::Msg> {
    let Key::Board(BoardCommand::Move { motion, .. }) = key else { return None };
    let step = match motion {
        Motion::Up => [0, -NUDGE],
        Motion::Down => [0, NUDGE],
        Motion::Left => [-NUDGE, 0],
        Motion::Right => [NUDGE, 0],
        _ => return None,
    };
    Some(Msg::Nudge(CORNER, step).into())
}
