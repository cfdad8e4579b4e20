//! What can be wrong with an import, in words for a player.

use borsh::{BorshDeserialize, BorshSerialize};

use super::document::MAX_BYTES;
use super::symbol::Symbol;
use crate::core::presentation::MAX_DRAWINGS;
use crate::core::rules::{Fault, Kind};
use crate::core::{Clash, Grid, Position, RuleError, Size};
use crate::words::{Phrase, error_in_english, say};

/// The most that is read, and the most that the packed links in it may unpack to.
pub(crate) const MAX_INPUT_BYTES: usize = 16 << 20;

/// Why some text could not be read. It displays as plain sentences that say where, and what to do.
///
/// ```
/// use sudoku_wasm::core::{ParseError, parse};
///
/// let error: ParseError = parse(".1..\n4..2\n1.4\n..2.").err().expect("a cell is missing");
/// assert!(error.to_string().starts_with("On line 3, row 3 has 3 cells, but it needs 4."));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct ParseError {
    line: Option<u32>,
    problem: Problem,
}

impl ParseError {
    pub(crate) fn too_large() -> Self {
        Problem::TooLarge.into()
    }

    pub(super) fn line(&self) -> u32 {
        self.line.unwrap_or(1)
    }

    /// Whether the damage stands where a puzzle did, and so has that puzzle's number.
    pub(super) fn is_of_a_whole_puzzle(&self) -> bool {
        !matches!(self.problem, Problem::LoneRule | Problem::LoneRow)
    }

    pub(super) fn moved_to(self, line: u32) -> Self {
        self.problem.on(line)
    }
}

impl From<&ParseError> for Phrase {
    fn from(error: &ParseError) -> Self {
        let line = error.line();
        match error.problem {
            Problem::TooLarge => say!(read_too_large, megabytes = MAX_INPUT_BYTES >> 20),
            Problem::Empty => say!(read_empty),
            Problem::NotText => say!(read_not_text),
            Problem::Undecoded => say!(read_undecoded, line),
            Problem::NoPuzzle => say!(read_no_puzzle),
            Problem::Clash { puzzle, ref clash } => say!(read_clash, puzzle, clash),
            Problem::CellCount(cells) => say!(read_cell_count, line, cells),
            Problem::UnevenLine => say!(read_uneven_line, line),
            Problem::LoneRow => say!(read_lone_row, line),
            Problem::RowLength { row, cells, needed } => {
                say!(read_row_length, line, row, cells, needed)
            }
            Problem::Shape { rows, columns }
                if rows * 2 > columns * 3 && Size::from_side(columns).is_some() =>
            {
                say!(read_stack, line, rows, columns)
            }
            Problem::Shape { rows, columns } => say!(read_shape, line, rows, columns),
            Problem::Symbol { at, symbol, size } => say!(read_symbol, line, at, symbol, size),
            Problem::AmbiguousZero => say!(read_ambiguous_zero, line),
            Problem::AmbiguousEdges => say!(read_ambiguous_edges, line),
            Problem::AmbiguousNumber => say!(read_ambiguous_number, line),
            Problem::AmbiguousSize => say!(read_ambiguous_size, line),
            Problem::AmbiguousLink => say!(read_ambiguous_link, line),
            Problem::EmptyLink => say!(read_empty_link, line),
            Problem::ShortLink => say!(read_short_link, line),
            Problem::Line(ref text) => {
                let fault = text.parse::<Grid>().err().as_ref().map(Self::from).unwrap_or_default();
                say!(read_line, line, fault)
            }
            Problem::Damaged(source) => say!(read_damaged, line, source),
            Problem::Unread(source) => say!(read_unread, line, source),
            Problem::Rule(ref name) => say!(read_rule, line, name = Self::verbatim(name)),
            Problem::Lacks(rule) => say!(read_lacks, line, rule),
            Problem::Clue(ref fault) => say!(read_line, line, fault = &RuleError(fault.clone())),
            Problem::OffTheBoard(kind) => say!(read_off_the_board, line, rule = (kind.title)()),
            Problem::Value(kind) => say!(read_value, line, rule = (kind.title)()),
            Problem::Prose => say!(read_prose, line),
            Problem::TooManyDrawings => say!(read_too_many_drawings, line, limit = MAX_DRAWINGS),
            Problem::TooManyLinks => say!(read_too_many_links, line),
            Problem::LoneRule => say!(read_lone_rule, line),
            Problem::LoneSolution => say!(read_lone_solution, line),
            Problem::Drawing => say!(read_drawing, line),
            Problem::OneDiagonal => say!(read_one_diagonal, line),
            Problem::OpenCage => say!(read_open_cage, line),
            Problem::NoBoxes => say!(read_no_boxes, line),
            Problem::Side(side) => say!(read_side, line, side),
            Problem::CutShort => say!(read_cut_short, line),
            Problem::PackedTooLarge => {
                say!(read_packed_too_large, line, megabytes = MAX_BYTES >> 20)
            }
            Problem::SoloSeed => say!(read_solo_seed, line),
            Problem::SoloLength { cells, needed } => say!(read_solo_length, line, cells, needed),
        }
    }
}

error_in_english!(ParseError);

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) enum Problem {
    TooLarge,
    Empty,
    NotText,
    Undecoded,
    NoPuzzle,
    Clash {
        puzzle: usize,
        clash: Clash,
    },

    CellCount(usize),
    UnevenLine,
    LoneRow,
    RowLength {
        row: usize,
        cells: usize,
        needed: usize,
    },
    Shape {
        rows: usize,
        columns: usize,
    },
    Symbol {
        at: Position,
        symbol: Symbol,
        size: Size,
    },
    AmbiguousZero,
    AmbiguousEdges,
    AmbiguousNumber,
    AmbiguousSize,
    AmbiguousLink,
    EmptyLink,
    /// It names a puzzle on a setters' site, where a long link would hold it.
    ShortLink,
    /// A line that [`Grid`] refuses, and will say why.
    Line(String),
    Damaged(Source),
    /// A format that we know, and do not read.
    Unread(Source),
    /// The name of a rule that we lack.
    Rule(String),
    Lacks(Lack),
    Clue(Fault),
    OffTheBoard(&'static Kind),
    Value(&'static Kind),
    /// The rules that we know give no one solution, and the setter's words may hold others.
    Prose,
    TooManyDrawings,
    TooManyLinks,
    LoneRule,
    LoneSolution,
    Drawing,
    OneDiagonal,
    OpenCage,
    NoBoxes,
    Side(usize),
    CutShort,
    PackedTooLarge,
    SoloSeed,
    SoloLength {
        cells: usize,
        needed: usize,
    },
}

/// A program or a format that a message names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) enum Source {
    Coach,
    Exchange,
    FPuzzles,
    Ipuz,
    Killer,
    Maker,
    OpenSudoku,
    Solo,
    SudokuPad,
    Sukaku,
    Wiki,
}

/// The key for a message to select on.
impl From<Source> for Phrase {
    fn from(source: Source) -> Self {
        Self::verbatim(format_args!("{source:?}"))
    }
}

/// A rule that we lack, and can name in players' words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) enum Lack {
    DigitGroups,
    Digits,
    GlobalEntropy,
    LookAndSay,
    Negative,
    NumberedRooms,
    Oblong,
    Pill,
    RegionTotals,
    Regions,
    Repeats,
    Script,
    Sequence,
}

/// The key for a message to select on.
impl From<Lack> for Phrase {
    fn from(lack: Lack) -> Self {
        Self::verbatim(format_args!("{lack:?}"))
    }
}

impl Problem {
    /// A rule that we lack, by the name that another program gives it.
    pub fn rule(name: &str) -> Self {
        Self::Rule(name.chars().take(32).collect())
    }

    /// Places the problem on a line of the input, counted from 1.
    pub fn on(self, line: u32) -> ParseError {
        ParseError { line: Some(line), problem: self }
    }
}

impl From<Problem> for ParseError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}
