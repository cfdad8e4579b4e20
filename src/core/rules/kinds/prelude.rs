//! The vocabulary of a declaration.

pub(super) use std::ops::Range;

pub(super) use crate::core::rules::parts::{Automaton, Machine, Part, State, Sum, Table, misses};
pub(super) use crate::core::rules::sketch::{Sketch, border, is_connected, opposite, pick, turned};
pub(super) use crate::core::rules::{
    Clue, Colour, Dealt, End, Finding, Frame, HouseKind, Idea, Key, Kind, Look, Path, Reason,
    Scope, Setting, Shape, Stroke, Token, Value, sums,
};
pub(super) use crate::core::{Cell, CellSet, Digit, DigitSet, Level, Position, Random, Size};
pub(super) use crate::words::{Phrase, say};

/// The first and the last cell of a line, and those between.
pub(super) fn ends_and_between(line: &Clue) -> ([Cell; 2], &[Cell]) {
    let last = line.cells.len() - 1;
    ([line.cells[0], line.cells[last]], &line.cells[1..last])
}
