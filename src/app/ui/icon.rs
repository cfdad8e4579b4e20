//! Line drawings for buttons.

use super::node::{Node, node};

/// The path of a drawing that is 24 units square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) struct Icon(pub &'static str);

impl Icon {
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const PAUSE: Self = Self("M9 6v12M15 6v12");
    pub const UNDO: Self = Self("M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4");
    pub const REDO: Self = Self("m16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h4");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");
    pub const NOTES: Self = Self("m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4");
    pub const HINT: Self = Self("M9 17v-2.5a6 6 0 1 1 6 0V17zM10 20.5h4");
    pub const CHECK: Self = Self("m5 12.5 4.5 4.5L19 7.5");
    pub const MAGNIFY: Self =
        Self("M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5");
    pub const BOOK: Self = Self(
        "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
    );
    pub const ABOUT: Self = Self("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5.5M12 7.5v.2");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4");
    pub const BACK: Self = Self("m14 6-6 6 6 6");
    pub const NEXT: Self = Self("m10 6 6 6-6 6");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");

    pub fn view(self) -> Node {
        let drawing = node("svg").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
        let drawing = if self.is_directed() { drawing.class("directed") } else { drawing };
        drawing.child(node("path").attr("d", self.0))
    }

    /// Whether it points along the line of text, and so is mirrored with the page.
    fn is_directed(self) -> bool {
        [Self::UNDO, Self::REDO, Self::BACK, Self::NEXT].contains(&self)
    }
}
