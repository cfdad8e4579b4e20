//! What one cell of a board holds, and what it is called.

use super::node::{Node, Plan, node};
use super::slots::Slots;
use crate::app::lesson::Mark;
use crate::app::notice::position_label;
use crate::core::{Cell, Digit, DigitSet, Position, Size};

/// Small enough to compare on every key press. Only a look that has changed becomes a [`Node`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub cell: Cell,
    pub position: Position,
    pub size: Size,
    pub value: Option<Digit>,
    pub notes: DigitSet,
    /// A hint's candidates, in rising order. They are shown in place of the notes.
    pub marks: Vec<(Digit, Mark)>,
    pub is_locked: bool,
    pub is_cursor: bool,
    pub is_selected: bool,
    pub is_given: bool,
    pub is_last_placed: bool,
    pub is_flagged: bool,
    pub is_in_area: bool,
    pub is_in_pattern: bool,
    pub is_crossed: bool,
    /// The board is won, and its rows take on a colour as they wave.
    pub is_waving: bool,
}

pub(super) fn row(looks: &[Look]) -> Node {
    let cell = |look: &Look| node("div").planned(Plan::Cell(look.clone()));
    node("div").attr("role", "row").children(looks.iter().map(cell))
}

impl Look {
    pub(super) fn element(&self) -> Node {
        let value = self.value.map(|digit| digit.value().to_string());
        let element = node("div")
            .attr("role", "gridcell")
            .class(&self.classes())
            .shown("data-cell", &self.cell.index())
            .attr("data-value", &value.unwrap_or_default())
            .shown("aria-selected", &self.is_selected)
            .flag("aria-readonly", self.is_locked)
            .attr("aria-label", &self.name())
            // Last, because Chromium brings styles up to date when a focused cell's index changes.
            .attr("tabindex", if self.is_cursor { "0" } else { "-1" });
        let note = |digit| self.note(digit, class(Mark::Plain));
        match self.value {
            Some(digit) => element.text(&digit),
            None if self.marks.is_empty() => element.children(self.notes.iter().map(note)),
            None => element
                .children(self.marks.iter().map(|&(digit, mark)| self.note(digit, class(mark)))),
        }
    }

    fn classes(&self) -> String {
        // The cursor is drawn with the tints, so a plain cell keeps its style as the cursor passes.
        let hides_tints =
            self.is_flagged || self.is_in_area || self.is_in_pattern || self.is_waving;
        let classes = [
            ("ringed ", self.is_cursor && hides_tints),
            ("selected ", self.is_selected && !self.is_cursor),
            ("given ", self.is_given),
            ("last ", self.is_last_placed),
            ("flagged ", self.is_flagged),
            ("area ", self.is_in_area),
            ("pattern ", self.is_in_pattern),
            ("crossed ", self.is_crossed),
        ];
        classes.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect()
    }

    fn name(&self) -> String {
        let mut name = position_label(self.position);
        match self.value {
            Some(digit) => name.extend([',', ' ', digit.symbol()]),
            None => name += ", empty",
        }
        if self.is_locked {
            name += ", given";
        }
        let candidates = self.marks.iter().map(|&(digit, _)| digit).collect();
        for (heading, digits) in [(", notes", self.notes), (", candidates", candidates)] {
            if !digits.is_empty() {
                name += heading;
                for digit in digits {
                    name.extend([' ', digit.symbol()]);
                }
            }
        }
        name
    }

    fn note(&self, digit: Digit, class: &str) -> Node {
        let slots @ Slots { across, down, .. } = Slots::for_marks(self.size, &self.marks);
        let Position { row, column } = slots.position(digit);
        let (top, left) = ((2 * row + 1) * 50 / down, (2 * column + 1) * 50 / across);
        let place = format_args!("--across:{across};top:{top}%;left:{left}%");
        // The space keeps the notes 1 and 3 from reading as 13.
        node("span")
            .key(digit.value().into())
            .class(class)
            .shown("style", &place)
            .text(&format_args!("{digit} "))
    }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Plain => "note",
        Mark::On => "note on",
        Mark::Off => "note off",
        Mark::Removed => "note removed",
        Mark::Placed => "note placed",
    }
}
