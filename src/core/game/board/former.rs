//! What the moves of earlier releases do, so that their saves and links replay as they did.

use super::{Board, Former};
use crate::core::{Candidate, Cell, DigitSet, Grid};

impl Board {
    pub(super) fn apply_former(&mut self, step: &Former, solution: &Grid) {
        let blanks = self.grid.blanks();
        match step {
            Former::Place(all) => all.iter().for_each(|&it| self.place_for_good(it)),
            Former::FillCandidates => blanks.iter().for_each(|cell| self.renote(cell, false)),
            Former::FillNotes => blanks.iter().for_each(|cell| self.renote(cell, true)),
            Former::Narrow(all) => {
                for &Candidate { cell, digit } in all {
                    self.marks[cell.index()].ruled_out.insert(digit);
                    let struck_out = self.struck_out(cell);
                    self.renote(cell, solution[cell].is_some_and(|it| struck_out.contains(it)));
                }
            }
            &Former::ToggleColour(cells, colour) => {
                let all_have_it = cells.iter().all(|cell| self.colours(cell) == colour.into());
                let colours = if all_have_it { DigitSet::EMPTY } else { colour.into() };
                self.change(cells, |marks| marks.colours = colours);
            }
            Former::RuleOut(all) => {
                for &Candidate { cell, digit } in all {
                    if self.notes(cell).is_empty() {
                        self.renote(cell, true);
                    }
                    self.marks[cell.index()].ruled_out.insert(digit);
                    self.marks[cell.index()].notes.set(digit, false);
                }
            }
        }
    }

    fn place_for_good(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.last_placed = Some(cell);
        self.marks[cell.index()].clear_small_digits();
        self.change_small_digits(self.grid.layout().peers(cell), |it| it.set(digit, false));
    }

    fn renote(&mut self, cell: Cell, forgets_strikes: bool) {
        if forgets_strikes {
            self.marks[cell.index()].struck_out = DigitSet::EMPTY;
        }
        self.marks[cell.index()].notes.shown = self.candidates(cell);
    }
}
