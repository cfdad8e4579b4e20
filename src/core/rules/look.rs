//! How setters draw a clue, as data for whatever draws it.

/// No two kinds that mark the board differ by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// The rule is only stated.
    Unmarked,
    /// Thick borders round the zones.
    Borders,
    /// A thin line along each of its houses.
    Diagonals,
    /// A dashed outline, with any sum in its first cell.
    Outline,
    /// Tinted cells, each with a token that tells the kind where colour cannot.
    Shaded(Colour, Option<Token>),
    /// A token in the cell, on the edge or on the corner that the clue names.
    Token(Token),
    /// A line through the cells, with a mark on the first and on the last. It shows its number if
    /// that is not the usual one, and is orange if it is one less.
    Line(Colour, Stroke, [End; 2]),
    /// A circle or a pill round the bulb, and an arrow from it.
    Arrow,
    /// The number, outside the grid before the first cell.
    Outside(Frame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Grey,
    Green,
    Purple,
    Lilac,
    Blue,
    Teal,
    Yellow,
    Peach,
    /// No kind has it, but the page gives it to a Dutch whisper.
    #[cfg(feature = "page")]
    Orange,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Thin,
    Medium,
    Wide,
    /// Two thin lines side by side.
    Double,
    Dashed,
    Dotted,
    DashDot,
    /// With teeth across it.
    Zip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Plain,
    Bulb,
    Circle,
    Diamond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Disc,
    Square,
    ChevronsIn,
    ChevronsOut,
    /// The clue's digits, small.
    Digits,
    /// The clue's digits in a circle.
    CircledDigits,
    /// A dot shows its number if that is not the usual one.
    WhiteDot,
    BlackDot,
    /// The number as a Roman numeral.
    Numeral,
    /// A small mark in the cell's corner: `=`, `↔`, `↕` or a little box.
    Equals,
    Across,
    Down,
    Within,
}

/// What stands with a number outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    Bare,
    Circle,
    Square,
    /// An arrow along the clue's cells.
    Pointer,
}
