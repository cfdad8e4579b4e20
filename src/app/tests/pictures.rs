//! Import from a picture, with the reader's answers made up.

use std::rc::Rc;

use super::*;
use crate::app::photo::{self, Request, Sight, Trouble};
use crate::app::{Picture, Upload, import};

/// Solved, it reads 4123 / 2341 / 1234 / 3412.
const GIVENS: &str = "......4112......";
const NO_ENTRIES: &str = "................";

struct Stub;

impl Picture for Stub {
    fn address(&self) -> &str {
        "blob:stub"
    }
}

fn sight(givens: &str, entries: &str, unsure: &[usize]) -> Result<Sight, Trouble> {
    let (givens, entries, unsure) = (givens.into(), entries.into(), unsure.into());
    let corners = [[10, 10], [990, 10], [990, 990], [10, 990]];
    Ok(Sight { givens, entries, unsure, corners, straightened: Rc::new(Stub) })
}

impl Tab {
    fn drop_picture(&mut self) -> Request {
        self.send(import::Msg::Upload(Upload::Picture(Rc::new(Stub))));
        self.picture_request()
    }

    fn picture_request(&mut self) -> Request {
        let request =
            |effect| if let Effect::ReadPicture(request) = effect { Some(request) } else { None };
        self.effects.drain(..).filter_map(request).next_back().unwrap()
    }

    fn see(&mut self, request: Request, seen: Result<Sight, Trouble>) -> String {
        self.send(photo::Msg::Seen(request, seen));
        self.run_jobs();
        self.text("#import-verdict")
    }

    fn photograph(&mut self, seen: Result<Sight, Trouble>) -> String {
        let request = self.drop_picture();
        self.see(request, seen)
    }
}

#[test]
fn a_doubt_is_marked_until_the_player_types_in_its_cell() {
    let mut tab = Tab::open("");
    let verdict = tab.photograph(sight("......4113......", NO_ENTRIES, &[6, 9]));
    assert!(verdict.starts_with("Check the 2 marked cells"), "{verdict}");
    assert_eq!(tab.marked(), [6, 9]);
    tab.press("Next marked cell");
    tab.type_givens("2");
    tab.run_jobs();
    assert_eq!((tab.draft().as_str(), tab.marked()), (GIVENS, vec![6]));
    tab.send(import::Msg::Undo);
    assert_eq!(tab.marked(), [6, 9]);
    tab.type_givens("2");
    tab.press("Next marked cell");
    tab.type_givens("4");
    tab.run_jobs();
    assert_eq!((tab.draft().as_str(), tab.marked()), (GIVENS, vec![]));
}

#[test]
fn entries_are_played_as_progress_also_after_a_reload() {
    let mut tab = Tab::open("");
    tab.photograph(sight(GIVENS, "41..............", &[]));
    let mut tab = tab.reopen();
    tab.menu("Import");
    tab.run_jobs();
    assert_eq!(tab.draft(), GIVENS);
    tab.press("Play");
    assert_eq!(tab.line(), "41....4112......");
    assert_eq!(tab.game().puzzle().givens().to_string(), GIVENS);
}

#[test]
fn a_late_answer_does_not_replace_what_came_since() {
    let mut tab = Tab::open("");
    let (first, second) = (tab.drop_picture(), tab.drop_picture());
    assert_eq!(tab.see(first, sight(GIVENS, NO_ENTRIES, &[])), "Reading…");
    tab.type_givens("7");
    tab.see(second, sight(GIVENS, NO_ENTRIES, &[]));
    assert_eq!(tab.draft(), format!("{:.<81}", 7));
}

#[test]
fn a_picture_goes_and_comes_back_with_its_draft() {
    let mut tab = Tab::open("");
    tab.photograph(sight(GIVENS, NO_ENTRIES, &[6]));
    assert!(tab.photograph(Err(Trouble::Cages)).ends_with("The grid is as it was."));
    assert!(tab.find("#photo").is_some());
    tab.paste(".1..4..21..4..2.");
    assert_eq!((tab.find("#photo").is_some(), tab.marked()), (false, vec![]));
    tab.send(import::Msg::Undo);
    assert_eq!((tab.find("#photo").is_some(), tab.marked()), (true, vec![6]));
}

#[test]
fn corners_stay_on_the_picture_and_go_to_the_reader() {
    let mut tab = Tab::open("");
    tab.photograph(Err(Trouble::NoGrid));
    tab.send(photo::Msg::Drag(0, [-40, 70]));
    tab.send(photo::Msg::Nudge(2, [0, 9000]));
    tab.press("Read the grid");
    let request = tab.picture_request();
    assert_eq!(request.corners, Some([[0, 70], [850, 150], [850, 1000], [150, 850]]));
    tab.see(request, sight(GIVENS, NO_ENTRIES, &[]));
    assert_eq!((tab.draft().as_str(), tab.find("#framing").is_some()), (GIVENS, false));
}

#[test]
fn an_entry_is_shown_and_mended_as_an_entry() {
    let mut tab = Tab::open("");
    tab.photograph(sight(GIVENS, "313.............", &[0]));
    assert_eq!(tab.draft(), "313...4112......");
    tab.type_givens("41");
    tab.send(import::Msg::Blank);
    tab.run_jobs();
    assert_eq!((tab.draft().as_str(), tab.marked()), ("41....4112......", vec![]));
    tab.press("Play");
    assert_eq!(tab.line(), "41....4112......");
    assert_eq!(tab.game().puzzle().givens().to_string(), GIVENS);
}

#[test]
fn undo_takes_back_a_mended_entry_and_keeps_the_picture() {
    let mut tab = Tab::open("");
    tab.photograph(sight(GIVENS, "31..............", &[0]));
    tab.type_givens("4.");
    assert_eq!(tab.draft(), "4.....4112......");
    for draft in ["41....4112......", "31....4112......"] {
        tab.press("Undo the last change");
        assert_eq!(tab.draft(), draft);
    }
}
