//! What one cell of a board holds, and what it is called.

use super::Scene;
use super::setting::setting;
use super::slots::{CELL, NoteStyle, Room, Slots};
use crate::app::ui::{Control, Node, labels, node};
use crate::core::game::COLOURS;
use crate::core::lesson::{Drawing, Mark};
use crate::core::{Cell, CellSet, Digit, DigitSet, Position};
use crate::words::{Phrase, say};

/// Small enough to compare on every key press. Only a look that has changed becomes a [`Node`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Look {
    cell: Cell,
    position: Position,
    room: Room,
    value: Option<Digit>,
    /// A digit that is there only in a proof.
    imagined: Option<Digit>,
    /// That digit is what the proof supposes, rather than what follows.
    is_supposed: bool,
    notes: DigitSet,
    note_style: NoteStyle,
    corner: DigitSet,
    colours: DigitSet,
    /// The notes and corner marks of each colour.
    shades: [DigitSet; COLOURS],
    /// A hint's candidates, in rising order. They are shown in place of the notes.
    marks: Vec<(Digit, Mark)>,
    setting: Vec<Phrase>,
    is_locked: bool,
    is_cursor: bool,
    is_selected: bool,
    is_given: bool,
    is_last_placed: bool,
    is_flagged: bool,
    is_wrong: bool,
    is_in_area: bool,
    is_in_pattern: bool,
    is_crossed: bool,
    /// It has a ring, which must keep clear of a cage's label.
    has_open_ring: bool,
    /// The board is won, and its rows take on a colour as they wave.
    is_waving: bool,
}

pub(super) fn row(looks: &[Look], row: Node) -> Node {
    let cell = |look: &Look| node("div").planned(look.clone(), Look::fill);
    row.attr("role", "row").children(looks.iter().map(cell))
}

impl Look {
    pub fn of(scene: &Scene, cell: Cell, room: Room) -> Self {
        let is_drawn = |part: fn(&Drawing) -> CellSet| {
            scene.drawing.is_some_and(|drawing| part(drawing).contains(cell))
        };
        let proof = scene.imagined();
        let digit = proof.map_or(scene.grid, |it| it.position.grid())[cell];
        let is_imagined = proof.is_some_and(|it| it.following.contains(cell));
        let is_flagged = proof.is_none() && (scene.flagged | scene.wrong).contains(cell);
        let is_in_pattern = is_drawn(|drawing| drawing.pattern);
        let (notes, corner) = (scene.notes(cell), scene.corner(cell));
        let shades = scene.board.map(|board| board.shades(cell)).unwrap_or_default();
        Self {
            cell,
            position: scene.layout().position(cell),
            room,
            value: digit.filter(|_| !is_imagined),
            imagined: digit.filter(|_| is_imagined),
            is_supposed: proof.is_some_and(|it| it.supposed.contains(cell)),
            notes,
            note_style: scene.note_style(cell),
            corner,
            colours: scene.board.map(|board| board.colours(cell)).unwrap_or_default(),
            shades: shades.map(|shaded| shaded & (notes | corner)),
            marks: scene.marks(cell),
            setting: setting(scene.grid, cell),
            is_locked: scene.board.is_some() && scene.givens.contains(cell),
            is_cursor: cell == scene.selection.cursor(),
            is_selected: scene.selection.cells().contains(cell),
            is_given: scene.givens.contains(cell),
            is_last_placed: proof.is_none()
                && scene.board.is_some_and(|board| board.last_placed() == Some(cell)),
            is_flagged,
            is_wrong: is_flagged && scene.wrong.contains(cell),
            is_in_area: is_drawn(|drawing| drawing.area),
            is_in_pattern,
            is_crossed: is_drawn(|drawing| drawing.crossed),
            has_open_ring: (is_flagged || is_in_pattern) && scene.has_sum_in(cell),
            is_waving: scene.is_won,
        }
    }

    fn fill(&self, element: Node) -> Node {
        let value = self.value.map(|digit| digit.value().to_string());
        let element = paint(element, self.colours)
            .control(Control::Cell(self.cell))
            .attr("role", "gridcell")
            .class(&self.classes())
            .shown("data-cell", &self.cell.index())
            .attr("data-value", &value.unwrap_or_default())
            .shown("aria-selected", &self.is_selected)
            .flag("aria-readonly", self.is_locked)
            .label(self.name())
            // Last, because Chromium brings styles up to date when a focused cell's index changes.
            .attr("tabindex", if self.is_cursor { "0" } else { "-1" });
        match self.value.or(self.imagined) {
            Some(digit) => element.text(digit.into()),
            // A hint's cross, like its candidates, takes the place of the notes.
            None if self.is_crossed => element,
            None if self.marks.is_empty() => {
                let (notes, corner) = (
                    self.room.for_shown(self.notes, self.note_style),
                    self.room.for_corner(self.corner),
                );
                let note = |digit| self.shaded(digit, small(digit, notes, class(Mark::Plain)));
                let mark = |digit| self.shaded(digit, small(digit, corner, "note corner").key(0));
                element.children(self.notes.iter().map(note)).children(self.corner.iter().map(mark))
            }
            None => {
                let slots = self.room.for_marks(&self.marks);
                element.children(
                    self.marks.iter().map(|&(digit, mark)| small(digit, slots, class(mark))),
                )
            }
        }
    }

    fn shaded(&self, digit: Digit, note: Node) -> Node {
        match self.shades.iter().position(|shaded| shaded.contains(digit)) {
            Some(index) => note.shown("data-shade", &Digit::from_index(index)),
            None => note,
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
            ("imagined ", self.imagined.is_some()),
            ("supposed ", self.is_supposed),
            ("last ", self.is_last_placed),
            ("flagged ", self.is_flagged),
            ("area ", self.is_in_area),
            ("pattern ", self.is_in_pattern),
            ("crossed ", self.is_crossed),
            ("open-ring ", self.has_open_ring),
        ];
        classes.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect()
    }

    fn name(&self) -> Phrase {
        let (row, column) = (self.position.row + 1, self.position.column + 1);
        let mut parts = vec![match self.value {
            Some(digit) if self.is_locked => say!(cell_given, row, column, digit),
            Some(digit) => say!(cell_filled, row, column, digit),
            None => say!(cell_empty, row, column),
        }];
        parts.extend(self.imagined.map(|digit| say!(cell_supposed, digit)));
        parts.extend(self.is_wrong.then(|| say!(cell_wrong)));
        if !self.notes.is_empty() {
            parts.push(say!(cell_notes, digits = spelled_out(self.notes)));
        }
        if !self.corner.is_empty() {
            parts.push(say!(cell_corner, digits = spelled_out(self.corner)));
        }
        parts.extend(self.colours.iter().map(labels::colour));
        for (index, &shaded) in self.shades.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let colour = labels::colour(Digit::from_index(index));
            parts.push(say!(cell_shaded, colour, digits = spelled_out(shaded)));
        }
        if !self.marks.is_empty() {
            let candidates = self.marks.iter().map(|&(digit, _)| digit).collect();
            parts.push(say!(cell_candidates, digits = spelled_out(candidates)));
        }
        parts.extend(self.setting.iter().cloned());
        Phrase::join(parts, |others, next| say!(list_comma, others, next))
    }
}

/// Several colours each get a slice of the cell, and all keep their patterns.
fn paint(cell: Node, colours: DigitSet) -> Node {
    if colours.len() < 2 {
        return colours.iter().fold(cell, |cell, colour| cell.shown("data-colour", &colour));
    }
    let (mut patterns, mut slices) = (Vec::new(), Vec::new());
    for (index, colour) in colours.iter().enumerate() {
        let end = 100 * (index + 1) / colours.len();
        patterns.push(format!("var(--pattern-{colour})"));
        slices.push(format!("hsl(var(--hue-{colour}) 55% / 0.3) 0 {end}%"));
    }
    let (patterns, slices) = (patterns.join(","), slices.join(","));
    let style = format_args!("background-image:{patterns},conic-gradient({slices})");
    cell.attr("data-colour", "several").shown("style", &style)
}

fn small(digit: Digit, slots: Slots, class: &str) -> Node {
    let ((x, y), percent) =
        (slots.place(digit), |length: i32| (200 * length + CELL as i32) / (2 * CELL as i32));
    let place =
        format_args!("--share:{};top:{}%;left:{}%", percent(slots.size), percent(y), percent(x));
    // The space keeps the notes 1 and 3 from reading as 13.
    let text = Phrase::Values(format!("{digit} "));
    node("span").key(digit.value().into()).class(class).shown("style", &place).text(text)
}

/// As in `1 3`.
fn spelled_out(digits: DigitSet) -> Phrase {
    Phrase::Values(digits.iter().flat_map(|digit| [' ', digit.symbol()]).skip(1).collect())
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
