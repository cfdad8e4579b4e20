//! Grids with a bar after every cell, where a blank may be left empty: `| 5 |   | 3 |`. Markdown
//! tables are among them.

use std::ops::Range;

use crate::core::Size;
use crate::core::format::part::Part;
use crate::core::format::symbol::Symbol;
use crate::core::format::table::{self, Cells, Row, Style};
use crate::core::format::text::{Placed, Text, within_frame};

const BARS: [char; 4] = ['|', '!', '[', ']'];

/// A bar at the end of a line is the grid's frame, or else has an empty cell beyond it.
struct Barred {
    /// With an empty cell beyond any such bar.
    open: Vec<Symbol>,
    /// Which of them are cells if it is a frame.
    framed: Range<usize>,
}

pub fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    text.blocks(&mut |_, line| row(line), &mut |block| {
        // A row that has no frame shows that others of its width have none.
        let mut is_open = [false; Cells::MAX_WIDTH + 3];
        for Placed { row: Barred { open, framed }, .. } in &block.rows {
            is_open[open.len()] |=
                framed.len() + 2 > open.len() && Size::from_side(open.len()).is_some();
        }
        let rows = block.rows.into_iter().filter_map(|Placed { line, gap, row }| {
            let cells = if is_open[row.open.len()] { &row.open } else { &row.open[row.framed] };
            Some(Row {
                line,
                gap,
                row: Cells::new(Style::Even, cells).filter(|_| cells.len() >= 4)?,
            })
        });
        table::read(rows.collect(), &mut parts);
    });
    parts
}

fn row(line: &str) -> Option<Barred> {
    let line = Some(within_frame(line.trim_ascii()))
        .filter(|line| line.bytes().any(|it| BARS.contains(&it.into())))?;
    // Where cells are padded, two bars together are one thick border.
    let is_padded = line.contains([' ', '[']);
    let last = line.matches(BARS).count();
    let is_a_cell =
        |&(at, field): &(usize, &str)| !is_padded || !field.is_empty() || at == 0 || at == last;
    let fields = line.split(BARS).enumerate().filter(is_a_cell).map(|(_, field)| field);
    let cell = |field| {
        Some(Symbol::from_field(without_emphasis(field))).filter(|&one| one != Symbol::TEXT)
    };
    let open: Vec<_> =
        fields.clone().take(Cells::MAX_WIDTH + 3).map(cell).collect::<Option<_>>()?;
    // Two characters together may be a number in a large grid, or a box of a small one: `|12|..|`.
    let has_pairs = !is_padded && fields.clone().any(|it| it.len() > 1 && !it.starts_with('+'));
    let framed = match (line.starts_with(BARS), line.ends_with(BARS)) {
        (left, right) if is_padded || left == right => left.into()..open.len() - usize::from(right),
        _ => 0..open.len(),
    };
    let fewest = if has_pairs { 10 } else { 4 };
    (fewest..=Cells::MAX_WIDTH + 2).contains(&open.len()).then_some(Barred { open, framed })
}

fn without_emphasis(field: &str) -> &str {
    match field.trim_matches([' ', '*', '`']) {
        "" => field,
        inner => inner,
    }
}
