//! From all that a setter's document says to the puzzle that we can play.
//!
//! | The document has | With its solution | Without |
//! |---|---|---|
//! | Only rules that we know, and they give one solution | exact | exact |
//! | Drawings too | as drawn | exact |
//! | Rules that give several | as drawn | refused, if words or drawings may say more |
//! | A rule that we lack, or that the solution breaks | as drawn | refused |

use std::cell::Cell as Shared;

use jzon::JsonValue;

use super::fields::{self, paint, text};
use super::sketch;
use crate::core::format::collection::Imported;
use crate::core::format::error::Problem;
use crate::core::format::setup::{self, Slot};
use crate::core::presentation::{Drawing, Presentation};
use crate::core::rules::kinds::{self, killer, zones};
use crate::core::rules::{Clue, Key, Kind, Rules, Shape};
use crate::core::search::{self, Solutions};
use crate::core::{Candidate, Cell, Digit, Grid, Layout, Size};

/// The search's effort on one link. A puzzle that needs more opens as drawn if it can.
const EFFORT: u32 = 20_000;
/// What a search takes from a text's allowance, so that a long list of links ends in good time.
const COST_OF_A_PROOF: usize = 1 << 13;
const COST_OF_GIVING_UP: usize = 1 << 19;

pub struct Draft {
    pub size: Size,
    pub slots: Vec<Slot>,
    /// The zone of each cell, if the document says. Otherwise it has the usual boxes.
    pub regions: Option<Vec<Option<usize>>>,
    pub solution: Option<Vec<usize>>,
    pub presentation: Presentation,
    /// Unchecked.
    pub clues: Vec<Clue>,
    /// The first thing that it asks and we cannot enforce.
    lack: Option<Problem>,
}

/// The kind that f-puzzles lists under this key.
pub fn kind_listed_as(key: &str) -> Option<&'static Kind> {
    kinds::ALL.iter().copied().find(|kind| matches!(kind.key, Key::List(its) if its == key))
}

impl Draft {
    pub fn new(slots: Vec<Slot>) -> Result<Self, Problem> {
        let size = Size::from_cell_count(slots.len()).ok_or(Problem::Side(slots.len().isqrt()))?;
        let (presentation, clues) = Default::default();
        Ok(Self { size, slots, regions: None, solution: None, presentation, clues, lack: None })
    }

    pub fn lacks(&mut self, problem: Problem) {
        self.lack.get_or_insert(problem);
    }

    pub fn draw(&mut self, drawings: impl IntoIterator<Item = Drawing>) {
        self.presentation.drawings.extend(drawings.into_iter().filter(Drawing::shows));
    }

    /// Adds each rule of the whole board whose key passes the test.
    pub fn add_flags(&mut self, is_set: impl Fn(Key) -> bool) {
        // A rule of several flags comes about as its parts are joined.
        let is_single = |key| matches!(key, Key::Flags([_]) | Key::Negative(_));
        let flags = kinds::ALL.iter().filter(|kind| is_single(kind.key) && is_set(kind.key));
        self.clues.extend(flags.map(|kind| Clue::flag(kind)));
    }

    /// Adds a clue. One that asks nothing, for want of a value or of a second cell, is only drawn.
    pub fn add(&mut self, mut clue: Clue) {
        let shape = clue.kind.shape;
        if matches!(shape, Shape::Cage | Shape::Slant) && clue.numbers == [0] {
            clue.numbers.clear();
        }
        if clue.numbers.is_empty() {
            clue.numbers.extend(clue.kind.value.usual(self.size));
            clue.kind = if shape == Shape::Cage { &killer::CAGE } else { clue.kind };
        }
        let asks_nothing = match shape {
            Shape::Line(_) => clue.cells.len() == 1,
            Shape::Arrow => clue.cells.len() == clue.number(),
            _ => clue.numbers.is_empty() && clue.kind.value.is_needed(),
        };
        if asks_nothing && !clue.cells.is_empty() {
            self.draw(sketch::of(&clue, self.size));
        } else {
            self.clues.push(clue);
        }
    }

    /// Takes the title, the author, the rules or the solution, by its name in SudokuPad.
    pub fn note(&mut self, name: &str, value: &JsonValue) {
        let words = match name {
            "title" => &mut self.presentation.title,
            "author" => &mut self.presentation.author,
            "rules" | "ruleset" => &mut self.presentation.rules,
            "solution" => {
                let solution = fields::solution(value).filter(|values| !values.contains(&0));
                self.solution = solution.or(self.solution.take());
                return;
            }
            _ => return,
        };
        let more = text(value);
        if *words != more && !more.is_empty() {
            words.extend([if words.is_empty() { "" } else { "\n" }, &more]);
        }
    }

    /// Takes a cage that is only there for its label, and says whether this is one.
    pub fn note_cage(&mut self, label: &str, has_cells: bool, outline: &JsonValue) -> bool {
        if matches!(label, "FOW" | "FOGLIGHT") {
            self.presentation.had_fog = true;
            return true;
        }
        let is_name = |name: &str| name.bytes().all(|letter| letter.is_ascii_lowercase());
        let is_unseen = !has_cells || paint(outline).is_none_or(|paint| paint.is_clear());
        let note = label.split_once(':').filter(|(name, value)| {
            !name.is_empty() && (is_unseen || (is_name(name) && value.starts_with(' ')))
        });
        note.inspect(|(name, value)| self.note(name, &value.trim().into())).is_some() || !has_cells
    }

    pub fn finish(mut self, allowance: &Shared<usize>) -> Result<Imported, Problem> {
        let mut puzzle = setup::game(&self.slots, "")?;
        let givens: Grid = puzzle.line.parse().map_err(|_| Problem::Line(puzzle.line.clone()))?;
        Rules::check_amount(&self.clues).map_err(Problem::Clue)?;
        let solution = self.sound_solution(&givens);
        self.set_aside_misshapen_clues();
        let rules = match &solution {
            Some(solution) => self.rules_kept_by(solution)?,
            None => self.lack.take().map_or_else(|| self.rules(), Err)?,
        };
        let grid = givens.under(Layout::new(self.size, rules.clone()));
        let has_drawings = !self.presentation.drawings.is_empty();
        let may_ask_more = has_drawings || !self.presentation.rules.is_empty();
        let is_unique = || is_unique(&grid, allowance);
        let grid = match solution {
            Some(solution) if self.lack.is_some() || has_drawings || is_unique()? != Some(true) => {
                let answer = solution.values().iter().flatten().copied().collect();
                givens.under(Layout::new(self.size, rules.with_answer(answer)))
            }
            None if may_ask_more && is_unique()? == Some(false) => {
                return Err(if has_drawings { Problem::Drawing } else { Problem::Prose });
            }
            _ => grid,
        };
        let presentation = self.presentation.bounded(self.size).ok_or(Problem::TooManyDrawings)?;
        puzzle.line = grid.to_string();
        puzzle.presentation = (!presentation.is_empty()).then(|| presentation.into());
        Ok(puzzle)
    }

    /// The solution, if it keeps the givens, the rows and the columns.
    fn sound_solution(&self, givens: &Grid) -> Option<Grid> {
        let values = self.solution.as_ref().filter(|values| values.len() == self.slots.len())?;
        let no_zones = Clue::map::<usize>(&zones::ZONES, &vec![None; values.len()]);
        let mut solution = Grid::empty(Layout::with_clues(self.size, vec![no_zones])?);
        for (index, &value) in values.iter().enumerate() {
            let digit = Digit::new(value.try_into().ok()?).filter(|_| value <= self.size.side());
            solution[Cell::from_index(index)] = digit;
        }
        let keeps_givens = givens.filled().iter().all(|cell| solution[cell] == givens[cell]);
        (keeps_givens && solution.is_solved()).then_some(solution)
    }

    fn set_aside_misshapen_clues(&mut self) {
        let size = self.size;
        let fault = |clue: &Clue| Some((clue.kind, Rules::new(size, vec![clue.clone()]).err()?));
        while let Some((kind, fault)) = self.clues.iter().find_map(fault) {
            self.set_aside(kind, Problem::Clue(fault));
        }
    }

    /// Draws every clue of a kind, and enforces none: those that a solution keeps may do so by
    /// chance, and to mark only the others would give it away.
    fn set_aside(&mut self, kind: &Kind, why: Problem) {
        let is_alike = |clue: &mut Clue| match (clue.kind.key, kind.key) {
            (Key::Flags(these), Key::Flags(those)) => these.iter().any(|it| those.contains(it)),
            (this, that) => this == that,
        };
        let aside: Vec<_> = self.clues.extract_if(.., is_alike).collect();
        aside.iter().for_each(|clue| self.draw(sketch::of(clue, self.size)));
        self.lacks(why);
    }

    fn rules_kept_by(&mut self, solution: &Grid) -> Result<Rules, Problem> {
        let zones = Layout::with_clues(self.size, Vec::from_iter(self.map()));
        if !zones.is_some_and(|zones| solution.under(zones).is_solved()) {
            let regions = self.regions.replace(vec![None; self.slots.len()]);
            self.draw(sketch::borders(&regions.unwrap_or_default(), self.size));
            self.lacks(Problem::NoBoxes);
        }
        loop {
            let layout = Layout::new(self.size, self.rules()?);
            let broken = layout.parts().find(|(_, part)| {
                let placed = |cell| Some(Candidate { cell, digit: solution[cell]? });
                let mut digits = part.cells().iter().filter_map(placed);
                digits.any(|digit| part.at_fault(solution.values(), digit).is_some())
            });
            let Some((clue, _)) = broken else { return Ok(layout.rules().clone()) };
            self.set_aside(clue.kind, Problem::rule(clue.kind.name));
        }
    }

    fn map(&self) -> Option<Clue> {
        let usual: Vec<_> = setup::boxes(self.size.box_shape()).into_iter().map(Some).collect();
        let map = |regions: &Vec<_>| Clue::map(&zones::ZONES, regions);
        self.regions.as_ref().map(map).filter(|zones| *zones != map(&usual))
    }

    fn rules(&self) -> Result<Rules, Problem> {
        // Cages may overlap here. Those that do not become killer cages again.
        let loosened = self.clues.iter().cloned().map(|clue| match clue.kind.shape {
            Shape::Cage => Clue { kind: &killer::CAGE, ..clue },
            _ => clue,
        });
        Rules::new(self.size, loosened.chain(self.map()).collect()).map_err(Problem::Clue)
    }
}

/// `None` if the search gives up.
fn is_unique(grid: &Grid, allowance: &Shared<usize>) -> Result<Option<bool>, Problem> {
    let left = allowance.get().checked_sub(COST_OF_A_PROOF).ok_or(Problem::TooManyLinks)?;
    let solutions = search::solutions_within(grid, EFFORT).ok();
    allowance.set(if solutions.is_some() { left } else { left.saturating_sub(COST_OF_GIVING_UP) });
    Ok(solutions.map(|solutions| matches!(solutions, Solutions::One(_))))
}
