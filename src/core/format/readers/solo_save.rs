//! A saved game of Solo. Each line is a key in eight columns, a length and a value:
//! `CPARAMS :3:3x3`. That and `DESC` are the two halves of a [game ID](super::solo).

use super::solo;
use crate::core::format::collection::{Imported, Progress};
use crate::core::format::error::{Problem, Source};
use crate::core::format::part::Part;
use crate::core::format::text::{Text, span};
use crate::core::{Candidate, Cell, Digit};

const KEY_WIDTH: usize = 8;

/// A key and its value.
type Field = (String, String);

pub fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    text.blocks(&mut |_, line| field(line), &mut |block| {
        let saves = block.rows.chunk_by(|_, next| next.row.0 != "SAVEFILE");
        for save in saves.filter(|save| save[0].row.0 == "SAVEFILE") {
            let fields: Vec<_> = save.iter().map(|placed| &placed.row).collect();
            let game = game(&fields).unwrap_or(Err(Problem::Damaged(Source::Solo)));
            parts.push(Part::of(span(save), game));
        }
    });
    parts
}

fn field(line: &str) -> Option<Field> {
    let (key, rest) = line.trim_ascii().split_at_checked(KEY_WIDTH)?;
    let (_length, value) = rest.strip_prefix(':')?.split_once(':')?;
    Some((key.trim_end().into(), value.into()))
}

fn game(fields: &[&Field]) -> Option<Result<Imported, Problem>> {
    let value = |key: &str| Some(fields.iter().find(|field| field.0 == key)?.1.as_str());
    value("GAME").filter(|&game| game == "Solo")?;
    let puzzle = solo::find_id(&format!("{}:{}", value("CPARAMS")?, value("DESC")?))?;
    // States count from 1, and moves that were undone are saved too.
    let played = value("STATEPOS").and_then(|state| state.parse().ok()).unwrap_or(1usize);
    let moves = fields.iter().filter(|it| matches!(it.0.as_str(), "MOVE" | "SOLVE" | "RESTART"));
    let moves: Vec<_> = moves.copied().take(played.saturating_sub(1)).collect();
    let since_restart = moves.rsplit(|field| field.0 == "RESTART").next()?;
    Some(puzzle.map(|puzzle| {
        let progress = replay(since_restart, puzzle.cells().len().isqrt()).unless_empty();
        Imported { progress, ..puzzle }
    }))
}

/// `R2,0,5` enters a 5 in column 2 of row 0, or empties the cell if it is 0. `P` toggles a note.
fn replay(moves: &[&Field], side: usize) -> Progress {
    let (mut entries, mut notes) = (Vec::<Candidate>::new(), Vec::new());
    for (kind, numbers) in moves.iter().filter_map(|field| field.1.split_at_checked(1)) {
        let numbers: Vec<usize> = numbers.split(',').map_while(|it| it.parse().ok()).collect();
        let [column, row, value] = numbers[..] else { continue };
        if column >= side || row >= side || value > side {
            continue;
        }
        let cell = Cell::from_index(row * side + column);
        match Digit::new(value as u8).map(|digit| Candidate { cell, digit }) {
            Some(note) if kind == "P" && notes.contains(&note) => notes.retain(|it| *it != note),
            Some(note) if kind == "P" => notes.push(note),
            entry => {
                notes.retain(|note| note.cell != cell);
                entries.retain(|other| other.cell != cell);
                entries.extend(entry);
            }
        }
    }
    Progress { entries, notes, ..Progress::default() }
}
