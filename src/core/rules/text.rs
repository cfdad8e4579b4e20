//! Rules as a line has them: `~NAME`, and then `-NUMBER_CELLS` for each clue of that kind.
//!
//! A clue has any count of numbers, and a cell is its index in two hex digits. So
//! `~antiking~killer-3_0001~thermo-04050A` has a flag, a cage of 3 and a thermometer.

use std::fmt::{self, Write};

use super::{Clue, Fault, Kind, MOST_CELLS, Rules, Shape};
use crate::core::{Cell, Digit, DigitSet, Size};

/// The name before the setter's answer, which comes last.
const ANSWER: &str = "answer";
/// In a map that is not whole, the label of a cell that is in no zone.
const NO_ZONE: char = '0';

impl Rules {
    /// Reads rules joined by `~`, in any order, as in `diagonal~killer-3_0001`.
    pub fn read(size: Size, text: &str) -> Result<Self, Fault> {
        let (mut clues, mut answer) = (Vec::<Clue>::new(), None);
        for rule in text.split('~') {
            let (name, data) = rule.split_once('-').map_or((rule, None), |(a, b)| (a, Some(b)));
            if name.eq_ignore_ascii_case(ANSWER) && answer.is_none() {
                answer = Some(read_answer(size, data.unwrap_or_default())?);
                continue;
            }
            let kind = Kind::named(name).ok_or_else(|| Fault::unknown(name))?;
            if clues.iter().any(|clue| clue.kind == kind) {
                return Err(Fault::Repeated(kind));
            }
            clues.extend(read_clues(kind, data).ok_or(Fault::Unreadable(kind))?);
        }
        Ok(Self { answer, ..Self::new(size, clues)? })
    }

    /// Whether a line may have a rule of this name.
    pub fn knows(name: &str) -> bool {
        Kind::named(name).is_some() || name.eq_ignore_ascii_case(ANSWER)
    }
}

/// Reads no more than it takes to see that there is too much.
fn read_clues(kind: &'static Kind, data: Option<&str>) -> Option<Vec<Clue>> {
    match (kind.shape, data) {
        (Shape::Flag, None) => Some(vec![Clue::flag(kind)]),
        (Shape::Flag, Some(_)) | (_, None) => None,
        (Shape::Map { is_whole }, Some(labels)) => {
            let label = |label| Some(label).filter(|&it| is_whole || it != NO_ZONE);
            let labels: Vec<_> = labels.chars().take(MOST_CELLS).map(label).collect();
            Some(vec![Clue::map(kind, &labels)])
        }
        (_, Some(clues)) => {
            clues.split('-').take(MOST_CELLS + 1).map(|clue| read_clue(kind, clue)).collect()
        }
    }
}

fn read_clue(kind: &'static Kind, text: &str) -> Option<Clue> {
    let mut fields = text.split('_');
    let cells = fields.next_back().filter(|cells| !cells.is_empty())?;
    let nibble = |byte: u8| char::from(byte).to_digit(16).map(|it| it as usize);
    let cell = |pair: &[u8]| Some(Cell::from_index(nibble(pair[0])? * 16 + nibble(*pair.get(1)?)?));
    let number = |field: &str| field.parse::<u16>().ok().map(usize::from);
    let clue = Clue {
        kind,
        cells: cells.as_bytes().chunks(2).take(MOST_CELLS + 1).map(cell).collect::<Option<_>>()?,
        numbers: fields.take(MOST_CELLS).map(number).collect::<Option<_>>()?,
    };
    // A cage with no sum is malformed, and not one whose sum is 0.
    (kind.shape != Shape::Cage || !clue.numbers.is_empty()).then_some(clue)
}

/// A cell of an answer is a letter that depends on its place too, so that a link spoils nothing.
fn answer_letter(place: usize, digit: Digit) -> char {
    char::from(b'a' + ((place + digit.index()) % 26) as u8)
}

fn read_answer(size: Size, text: &str) -> Result<Vec<Digit>, Fault> {
    let digit = |(place, letter): (usize, char)| {
        let mut digits = DigitSet::first_n(size.side()).iter();
        digits.find(|&digit| answer_letter(place, digit).eq_ignore_ascii_case(&letter))
    };
    let is_whole = text.len() == size.cell_count();
    let digits = is_whole.then(|| text.chars().enumerate().map(digit).collect());
    digits.flatten().ok_or(Fault::Answer(size))
}

/// Writes what follows the givens in a line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for kind in self.kinds() {
            write!(f, "~{}", kind.name)?;
            self.of(kind).try_for_each(|clue| write_clue(f, clue))?;
        }
        if let Some(answer) = self.answer() {
            write!(f, "~{ANSWER}-")?;
            for (place, &digit) in answer.iter().enumerate() {
                f.write_char(answer_letter(place, digit))?;
            }
        }
        Ok(())
    }
}

fn write_clue(f: &mut fmt::Formatter<'_>, clue: &Clue) -> fmt::Result {
    match clue.kind.shape {
        Shape::Flag => Ok(()),
        Shape::Map { .. } => {
            let label = |&zone: &usize| Digit::new(zone as u8).map_or(NO_ZONE, Digit::symbol);
            write!(f, "-{}", clue.numbers.iter().map(label).collect::<String>())
        }
        _ => {
            f.write_char('-')?;
            clue.numbers.iter().try_for_each(|number| write!(f, "{number}_"))?;
            clue.cells.iter().try_for_each(|cell| write!(f, "{:02X}", cell.index()))
        }
    }
}
