//! Quarter turns of a square matrix.

use crate::words::{Phrase, error_in_english, say};

/// A matrix has a row whose length is not the number of rows.
///
/// ```
/// # use sudoku_wasm::core::{NotSquare, rotate_clockwise};
/// assert!(matches!(rotate_clockwise(&[[1, 2, 3], [4, 5, 6]]), Err(NotSquare { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotSquare;

impl From<&NotSquare> for Phrase {
    fn from(_: &NotSquare) -> Self {
        say!(not_square)
    }
}

error_in_english!(NotSquare);

/// Turns a square matrix a quarter turn clockwise.
///
/// ```
/// use sudoku_wasm::core::rotate_clockwise;
///
/// let turned = rotate_clockwise(&[[0, 1, 2], [10, 11, 12], [20, 21, 22]])?;
/// assert_eq!(turned, [[20, 10, 0], [21, 11, 1], [22, 12, 2]]);
/// # Ok::<(), sudoku_wasm::core::NotSquare>(())
/// ```
///
/// # Errors
///
/// [`NotSquare`] unless every row is as long as the matrix is tall.
pub fn rotate_clockwise<T: Clone, Row: AsRef<[T]>>(rows: &[Row]) -> Result<Vec<Vec<T>>, NotSquare> {
    if rows.iter().any(|row| row.as_ref().len() != rows.len()) {
        return Err(NotSquare);
    }
    let read_upwards =
        |column: usize| rows.iter().rev().map(|row| row.as_ref()[column].clone()).collect();
    Ok((0..rows.len()).map(read_upwards).collect())
}
