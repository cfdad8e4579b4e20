//! What a kind of rule declares, and one use of it. Each refers to the other.

use std::cmp::Ordering;
use std::{fmt, io};

use borsh::{BorshDeserialize, BorshSerialize};

use super::sketch::Sketch;
use super::{Idea, Look, Part, Shape, Value};
use crate::core::{Cell, CellSet, DigitSet, Position, Random, Size};
use crate::words::Phrase;

/// A kind of rule. No field has a default, so a declaration that forgets one does not compile.
pub(crate) struct Kind {
    /// Its name in a line, in lower-case letters.
    pub name: &'static str,
    /// Where f-puzzles JSON keeps it.
    pub key: Key,
    /// Which cells a clue names. Reading, writing, checking and turning follow from that.
    pub shape: Shape,
    /// Which numbers a clue has.
    pub value: Value,
    pub look: Look,
    /// What players call such a puzzle, as in `Thermo`.
    pub title: fn() -> Phrase,
    /// What they call one clue, with no article, as in `thermometer`.
    pub noun: fn() -> Phrase,
    /// A sentence that states the rule.
    pub rule: fn(Scope) -> Phrase,
    /// A sentence that says what one clue asks, with its numbers.
    pub asks: fn(&Clue, Scope) -> Phrase,
    /// What a clue comes down to. Play refuses a digit by the first part that it breaks, and
    /// saves replay through refusals, so a released kind may never come to refuse more.
    pub parts: fn(&Clue, &Setting) -> Vec<Part>,
    /// What its players learn first. A choice of New Game has two or three in all.
    pub ideas: &'static [Idea],
    pub dealt: Dealt,
}

/// How a new puzzle gets its clues of a kind.
#[derive(Clone, Copy)]
pub(crate) enum Dealt {
    /// New Game does not offer it.
    Never,
    /// The rule is set, and the digits follow it.
    AsFlag,
    /// These clues are drawn on an empty board, and the digits follow them.
    First(fn(Size, &mut Random) -> Option<Vec<Clue>>),
    /// Some digits come first. A 9x9 gets up to so many clues that hold in them, each drawn at a
    /// free cell if it can be, and each with a twin where a half turn of the board takes it.
    Drawn(usize, fn(&mut Sketch, Cell) -> Option<Clue>),
}

/// One use of a kind of rule.
///
/// What the cells and the numbers mean is up to the kind's [`Shape`] and
/// [`Value`]. A clue that is among some [`Rules`](super::Rules) is known to fit both.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub(crate) struct Clue {
    pub kind: &'static Kind,
    pub cells: Vec<Cell>,
    pub numbers: Vec<usize>,
}

/// A place in f-puzzles JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// Each of these is `true`.
    Flags(&'static [&'static str]),
    /// The list `negative` has this word.
    Negative(&'static str),
    /// A list of objects, whose fields follow from the shape.
    List(&'static str),
    /// A field of each cell of `grid`.
    OfCell(&'static str),
}

/// The puzzles that a rule's words have to be true of. They leave out exceptions that none has.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub size: Size,
    /// None if they may have any clues.
    pub clues: Option<&'a [Clue]>,
}

impl Scope<'_> {
    pub fn any(size: Size) -> Self {
        Self { size, clues: None }
    }

    pub fn may_have(self, kinds: &[&Kind]) -> bool {
        self.may_have_one(|clue| kinds.contains(&clue.kind))
    }

    /// Whether a clue of the kind may show a number other than its usual one.
    pub fn may_number(self, kind: &Kind) -> bool {
        self.may_have_one(|it| it.kind == kind && Some(it.number()) != kind.value.usual(self.size))
    }

    fn may_have_one(self, is_wanted: impl Fn(&Clue) -> bool) -> bool {
        self.clues.is_none_or(|clues| clues.iter().any(is_wanted))
    }
}

/// The board that a clue stands on. Some clues mean more or less beside others.
pub(crate) struct Setting<'a> {
    pub size: Size,
    /// The boxes, or the zones that take their place.
    pub boxes: &'a [CellSet],
    pub clues: &'a [Clue],
}

impl Setting<'_> {
    pub fn side(&self) -> usize {
        self.size.side()
    }

    /// The digits for which the test holds.
    pub fn digits(&self, test: impl Fn(usize) -> bool) -> DigitSet {
        DigitSet::first_n(self.side()).iter().filter(|digit| test(digit.amount())).collect()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.size.cell_count()).map(Cell::from_index)
    }

    /// The cells that lie so many rows down and columns across from this one.
    pub fn around(&self, cell: Cell, steps: &[(isize, isize)]) -> CellSet {
        Position::of(cell, self.size).cells_at(steps, self.size)
    }

    /// Each two cells that lie one of these steps apart, once, in reading order.
    pub fn pairs(&self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let from = |a| self.around(a, steps).iter().filter(move |&b| a < b).map(move |b| [a, b]);
        self.cells().flat_map(from).collect()
    }

    /// The side neighbours that have no clue of these kinds between them.
    pub fn unmarked_edges(&self, marks: &[&Kind]) -> Vec<[Cell; 2]> {
        let mut edges = self.pairs(&Position::SIDES);
        edges.retain(|edge| !marks.iter().any(|kind| self.has(kind, edge)));
        edges
    }

    /// Whether these cells have a clue of the kind.
    pub fn has(&self, kind: &Kind, cells: &[Cell]) -> bool {
        self.clues.iter().any(|clue| clue.kind == kind && clue.cells == cells)
    }

    pub fn box_of(&self, cell: Cell) -> Option<CellSet> {
        self.boxes.iter().copied().find(|cells| cells.contains(cell))
    }
}

/// Kinds are told apart, and listed in a line, by their names.
impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(other.name)
    }
}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl BorshSerialize for Kind {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        self.name.serialize(writer)
    }
}

impl BorshDeserialize for &'static Kind {
    fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
        Kind::named(&String::deserialize_reader(reader)?).ok_or(io::ErrorKind::InvalidData.into())
    }
}

/// The key that a message selects on, which is the name.
impl From<&Kind> for Phrase {
    fn from(kind: &Kind) -> Self {
        Self::verbatim(kind.name)
    }
}
