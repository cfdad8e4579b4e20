//! Guessing whether a link that has no mark at its end has lost the end of its line.

#[cfg(feature = "page")]
use crate::core::Variant;
use crate::core::rules::{Fault, Shape, kinds};
use crate::core::{Grid, LineError, RuleError, Size};

/// Whether a line is faulty in a way that more characters at its end could mend.
pub(crate) fn may_be_cut_short(line: &str) -> bool {
    match line.parse::<Grid>() {
        Ok(_) => false,
        Err(LineError::Rule(RuleError(fault))) => ends_within_a_rule(line, &fault),
        Err(_) => {
            let is_before_a_stop =
                line.ends_with('.') && Size::from_cell_count(line.len() - 1).is_some();
            // Only a puzzle of over 81 cells has letters, and its first 81 are all but sure to.
            let most = if line.contains(char::is_alphabetic) { 256 } else { 81 };
            let are_cells = line.chars().all(|cell| cell == '.' || cell.is_digit(17));
            are_cells && line.len() < most && !is_before_a_stop
        }
    }
}

fn ends_within_a_rule(line: &str, fault: &Fault) -> bool {
    let Some((before, last)) = line.rsplit_once(['-', '~']) else { return false };
    let is_a_name = line[before.len()..].starts_with('~');
    // The name of a rule cannot stand without its first cage or thermometer.
    let rest = before.rsplit_once('~').filter(|(_, rule)| !is_a_name && !rule.contains('-'));
    let is_too_short = match *fault {
        Fault::Unknown(_) => kinds::ALL.iter().any(|kind| kind.name.starts_with(last)),
        Fault::Unreadable(kind) if kind.shape != Shape::Flag => {
            is_a_name || last.chars().all(|one| one == '_' || one.is_ascii_hexdigit())
        }
        Fault::ZoneLabels { found, size } => found < size.cell_count(),
        Fault::ImpossibleSum { cells, sum, .. } => sum > cells * (cells + 1) / 2,
        Fault::Length { found, ref lengths, .. } => found < *lengths.start(),
        Fault::Answer(_) => true,
        _ => false,
    };
    is_too_short && rest.map_or(before, |(rest, _)| rest).parse::<Grid>().is_ok()
}

/// Whether a line that reads could be the start of a longer one, with more cells in its last rule.
#[cfg(feature = "page")]
pub(crate) fn could_go_on(givens: &Grid) -> bool {
    matches!(givens.layout().rules().variants().last(), Some(Variant::Killer | Variant::Thermo))
}
