//! Following an address to a game.

use super::address::{Address, Ending};
use super::context::Context;
use super::fields::Fields;
use super::message::Opening;
use super::saves::Store;
use super::saves::proof::prove_in_the_page;
use super::session::Session;
use super::{AddressError, Location, Msg, daily, deal, progress};
use crate::core::format::{Progress, tidy_fragment};
use crate::core::presentation::Presentation;
use crate::core::{Puzzle, PuzzleError};

/// The message that opens what a location names, or `None` if it names nothing.
pub(super) fn follow(location: &Location, cx: &mut Context) -> Result<Option<Msg>, AddressError> {
    Ok(match Address::parse(&location.fragment, cx.clock().today())? {
        Address::Home => None,
        Address::Puzzle(givens, ending) => {
            if let Some(packed) =
                Fields(&tidy_fragment(&location.fragment)).get(Presentation::FIELD)
            {
                let presentation = Presentation::unpacked(packed, givens.size());
                let presentation = presentation.ok_or(AddressError::Unfinished)?;
                cx.store.keep_presentation(&givens.to_string(), &presentation, cx.now);
            }
            Some(match prove_in_the_page(&givens) {
                Some(checked) => Msg::Linked(Box::new(checked), ending),
                None => deal::Msg::Check(Box::new(givens), ending).into(),
            })
        }
        Address::Daily(daily) => Some(daily::Msg::Addressed(daily).into()),
        Address::Generate { variant, size, level, seed } => {
            let choice =
                deal::Choice::exactly(variant, size, level).map_err(AddressError::Generate)?;
            Some(deal::Msg::Addressed(choice, seed).into())
        }
    })
}

pub(super) fn open_link(
    checked: Result<Puzzle, PuzzleError>,
    ending: Ending,
    open: &Session,
    store: &mut Store,
) -> Result<Opening, AddressError> {
    let puzzle = checked.map_err(|error| match error {
        PuzzleError::Clash(clash) if !clash.is_of_a_sum() => AddressError::Puzzle(error),
        _ if ending == Ending::Open => AddressError::LacksRules(error),
        _ => AddressError::Puzzle(error),
    })?;
    let level = open.details.level.filter(|_| puzzle == *open.puzzle());
    let opening = Opening::addressed(store.session_for(puzzle, level));
    Ok(match ending {
        Ending::Moves(moves) => opening.with_progress(&Progress { moves, ..Progress::default() }),
        Ending::CutMoves => opening.saying(Some(progress::cut_short())),
        Ending::Open => opening,
    })
}
