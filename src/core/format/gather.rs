//! From the parts of a text to its puzzles.
//!
//! A text says much about each puzzle: its rules, a map of its zones, a game under way, its
//! solution. Each part is *joined* to the neighbour that it tells of, and what is left is the list.

use super::collection::{Collection, Imported, Skipped};
use super::error::{ParseError, Problem};
use super::part::{Found, Part, Report};
use super::plain::has_controls;
use super::setup::canonical;
use super::text::is_border;
use crate::core::Grid;

/// The characters that a grid's title and labels may come to: half of a 9x9 puzzle.
const ROOM_FOR_A_TITLE: usize = 40;

/// How much of a damaged line is shown beside its message.
const QUOTED_CHARACTERS: usize = 100;

/// Fails only if there is no puzzle at all.
pub(super) fn gather(mut parts: Vec<Part>, text: &str) -> Result<Collection, ParseError> {
    let read_cells = parts.iter().filter_map(Part::grid).map(|grid| grid.line.len()).sum();
    settle_suspects(&mut parts);
    let mut parts = with_rules_and_progress(parts);
    drop_unlikely_grids(&mut parts);
    let mut parts = joined(parts);
    refuse_lone_solutions(&mut parts, text, read_cells);
    listed(parts, text)
}

/// Turns the suspects that are worth reporting into damage, and drops the others.
fn settle_suspects(parts: &mut Vec<Part>) {
    let grids = || parts.iter().filter(|part| !is_unlikely(part)).filter_map(Part::grid);
    let sides = grids().fold(0u32, |sides, grid| sides | 1 << grid.cells().len().isqrt());
    let has_an_answer = parts.iter().any(|part| match part.found {
        Found::Damage(_) | Found::Suspect(_, Report::Always) => true,
        _ => part.grid().is_some_and(|grid| !grid.is_full()),
    });
    parts.retain_mut(|part| {
        let Found::Suspect(error, report) = &part.found else { return true };
        let is_reported = match report {
            Report::Always => true,
            Report::BesideAGridOf(side) => sides & 1 << side != 0 || !has_an_answer,
            Report::IfNoPuzzle => !has_an_answer,
        };
        part.found = Found::Damage(error.clone());
        is_reported
    });
}

/// Gives each grid the lines under it that say that they are its own.
fn with_rules_and_progress(parts: Vec<Part>) -> Vec<Part> {
    let (mut list, mut state_follows) = (Vec::<Part>::new(), false);
    for Part { lines, found } in parts {
        let is_a_state =
            std::mem::replace(&mut state_follows, matches!(found, Found::StateFollows));
        match (list.last_mut().map(|above| &mut above.found), found) {
            (Some(Found::Puzzle(above)), Found::Puzzle(state)) if is_a_state => {
                above.take_state(&state);
            }
            (Some(Found::Puzzle(above) | Found::State(above)), Found::Progress(progress)) => {
                above.progress = Some(progress);
            }
            (Some(Found::Puzzle(above) | Found::State(above)), Found::Rules(rules)) => {
                match canonical(&format!("{}{rules}", above.line)) {
                    Ok(line) => above.line = line,
                    // Without its rules the grid would be another puzzle, so the fault takes it too.
                    Err(problem) => {
                        list.pop();
                        list.push(Part::of(lines, Err(problem)));
                    }
                }
            }
            (Some(Found::Damage(_)), Found::Rules(_)) => {}
            (_, Found::Rules(_)) => list.push(Part::of(lines, Err(Problem::LoneRule))),
            (_, Found::Progress(_) | Found::StateFollows | Found::Text(_) | Found::Nothing) => {}
            (_, found) => list.push(Part { lines, found }),
        }
    }
    list
}

/// An empty grid is likelier a dotted line, or the spare cells of a sheet.
fn is_unlikely(part: &Part) -> bool {
    matches!(part.found, Found::Unlikely(_)) || part.grid().is_some_and(Imported::is_empty)
}

fn drop_unlikely_grids(parts: &mut Vec<Part>) {
    if parts.iter().any(|part| part.grid().is_some() && !is_unlikely(part)) {
        parts.retain(|part| !is_unlikely(part));
    }
}

/// Joins neighbours for as long as one tells of the other, whichever comes first.
fn joined(parts: Vec<Part>) -> Vec<Part> {
    let mut list: Vec<Part> = Vec::new();
    for mut later in parts {
        while let Some(mut earlier) = list.pop() {
            if take_in(&mut earlier, &later) {
                later = earlier;
            } else if !take_in(&mut later, &earlier) {
                list.push(earlier);
                break;
            }
        }
        list.push(later);
    }
    list
}

/// Adds what `other` tells of `main`, and says whether it told of it at all.
fn take_in(main: &mut Part, other: &Part) -> bool {
    let is_in_another_form = main.lines.len() != other.lines.len();
    let (Found::Puzzle(puzzle) | Found::State(puzzle)) = &mut main.found else {
        // The solution of a damaged puzzle is no puzzle in its place.
        return other.grid().is_some_and(Imported::is_full);
    };
    match &other.found {
        Found::State(state) if puzzle.take_state(state) => {
            // HoDoKu writes the givens, then the grid so far, and then that grid's candidates.
            main.found = Found::State(puzzle.clone());
            true
        }
        Found::Puzzle(solution) if solution.is_full() && !puzzle.is_full() => {
            puzzle.take_solution(solution)
        }
        Found::Puzzle(map) if map.is_a_map() => take_map(puzzle, map),
        // A list that repeats a puzzle has it twice, so that the others keep their numbers.
        Found::Puzzle(same) if same.line == puzzle.line => {
            (is_in_another_form || same.progress.is_some()) && puzzle.take_state(same)
        }
        _ => false,
    }
}

/// A map is of the puzzle beside it unless givens would clash in its zones.
fn take_map(puzzle: &mut Imported, map: &Imported) -> bool {
    let jigsaw = format!("{}{}", puzzle.line, map.rules()).parse::<Grid>().ok();
    let jigsaw = jigsaw.filter(|jigsaw| jigsaw.clash().is_none());
    jigsaw.map(|jigsaw| puzzle.line = jigsaw.to_string()).is_some()
}

/// A full grid that is left over, among more text than titles, solves a puzzle that was not read.
fn refuse_lone_solutions(parts: &mut [Part], text: &str, read_cells: usize) {
    let room = |grid: &Imported| ROOM_FOR_A_TITLE.max(grid.cells().len() / 2);
    let is_lone = |part: &&mut Part| part.grid().is_some_and(Imported::is_full);
    let lone: Vec<_> = parts.iter_mut().filter(is_lone).collect();
    let titles: usize = lone.iter().filter_map(|part| part.grid()).map(room).sum();
    let is_written = |&one: &char| !one.is_whitespace() && !is_border(one) && one != '-';
    if !lone.is_empty() && text.chars().filter(is_written).count() > read_cells + titles {
        for part in lone {
            *part = Part::of(part.lines.clone(), Err(Problem::LoneSolution));
        }
    }
}

fn listed(parts: Vec<Part>, text: &str) -> Result<Collection, ParseError> {
    let mut all = Collection::default();
    for part in parts {
        match part.found {
            Found::Puzzle(grid) | Found::State(grid) | Found::Unlikely(grid) => {
                all.puzzles.push(Some(grid));
            }
            Found::Damage(cause) => {
                all.puzzles.extend(cause.is_of_a_whole_puzzle().then_some(None));
                all.skipped_count += 1;
                if all.skipped.len() < Collection::MAX_LISTED {
                    all.skipped.push(quoted(*cause, text));
                }
            }
            _ => {}
        }
    }
    let first = all.distinct().next().ok_or_else(|| why_none(all.skipped.first(), text))?.clone();
    // One puzzle is no collection, however often a thread quotes it.
    if all.distinct().nth(1).is_none() {
        all.puzzles = vec![Some(first)];
    }
    Ok(all)
}

/// A line that was not decoded is to blame for whatever seems to be wrong with it.
fn quoted(cause: ParseError, text: &str) -> Skipped {
    let line = text.lines().nth(cause.line() as usize - 1).unwrap_or_default();
    let is_garbled = line.contains(char::REPLACEMENT_CHARACTER) || has_controls(line);
    Skipped {
        cause: if is_garbled { Problem::Undecoded.on(cause.line()) } else { cause },
        quote: line.trim().chars().take(QUOTED_CHARACTERS).collect(),
    }
}

fn why_none(first_damage: Option<&Skipped>, text: &str) -> ParseError {
    match first_damage {
        _ if has_controls(text) => Problem::NotText.into(),
        Some(damage) => damage.cause.clone(),
        None if text.contains(char::REPLACEMENT_CHARACTER) => Problem::NotText.into(),
        None if text.trim().is_empty() => Problem::Empty.into(),
        None => Problem::NoPuzzle.into(),
    }
}
