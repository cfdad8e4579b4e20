//! Cells by name, as in `R1C9`. A place outside the grid has row or column 0, or one past the last.

use jzon::JsonValue;

use crate::core::format::setters::fields::Place;
use crate::core::format::text::split_number;

#[cfg(any(test, feature = "page"))]
pub fn name((row, column): Place) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

pub fn place(name: &JsonValue) -> Option<Place> {
    let (row, rest) = split_number(name.as_str()?.strip_prefix(['R', 'r'])?);
    let column = split_number(rest.strip_prefix(['C', 'c'])?).0;
    let from_zero = |number: Option<usize>| Some(isize::from(u8::try_from(number?).ok()?) - 1);
    Some((from_zero(row)?, from_zero(column)?))
}

/// The names in an entry's `cells`, or else its one `cell`.
pub fn names(entry: &JsonValue) -> Vec<&JsonValue> {
    let one = Some(&entry["cell"]).filter(|cell| !cell.is_null() && entry["cells"].is_empty());
    entry["cells"].members().chain(one).collect()
}
