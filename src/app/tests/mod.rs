//! The whole page without a browser: messages in, views and storage out.

mod browser;
mod coaching;
mod collections;
mod daily;
mod dealing;
mod drafting;
mod expert;
mod gallery;
mod hinting;
mod hints_and_notes;
mod importing;
mod keys;
mod languages;
mod layers;
mod learning;
mod library;
mod markup;
mod notes;
mod pictures;
mod playing;
mod printing;
mod proofs;
mod proving;
mod records;
mod saving;
mod schedules;
mod setters;
mod sharing;
mod tabs;
mod thumb;
mod variants;

use std::collections::BTreeMap;

use super::board::BoardCommand;
use super::jobs::{AnyJob, JobId};
use super::saves::{Change, Missed, StorageError};
use super::ui::{Control, Node};
use super::{Effect, Location, Millis, Model, Msg, Startup, StorageNews, play};
use crate::core::Game;
use crate::core::testing::{cell, digit};

/// Solved, it reads 4123 / 2341 / 1234 / 3412.
const SMALL: &str = "......4112......";
const OTHER: &str = ".1..4..21..4..2.";

type Disk = BTreeMap<String, String>;

thread_local! {
    static WRITERS: std::cell::Cell<u32> = const { std::cell::Cell::new(1) };
}

/// Stands in for a tab. Jobs wait until the test lets them run.
struct Tab {
    model: Model,
    now: Millis,
    disk: Disk,
    /// Whether storage refuses any write that needs more room.
    is_full: bool,
    writes_tried: usize,
    jobs: Vec<(JobId, AnyJob)>,
    /// Every effect that is neither a save nor a job.
    effects: Vec<Effect>,
}

impl Tab {
    fn open(fragment: &str) -> Self {
        Self::open_with(fragment, Disk::new())
    }

    fn small() -> Self {
        Self::open(&format!("p={SMALL}"))
    }

    fn open_with(fragment: &str, disk: Disk) -> Self {
        Self::open_reading(&[], fragment, disk)
    }

    /// Opens the page in a browser that is set to these languages.
    fn open_reading(languages: &[&str], fragment: &str, disk: Disk) -> Self {
        let startup = Startup {
            languages: languages.iter().map(ToString::to_string).collect(),
            seed: 1,
            writer: WRITERS.replace(WRITERS.get() + 1),
            location: Location { fragment: fragment.to_owned(), remembered: None },
            site: Some("https://example.org/".to_owned()),
            stored: disk.clone().into_iter().collect(),
            visible: true,
            zone: 0,
        };
        let (model, effects) = Model::start(startup, 0).unwrap();
        let mut tab = Self {
            model,
            now: 0,
            disk,
            is_full: false,
            writes_tried: 0,
            jobs: Vec::new(),
            effects: Vec::new(),
        };
        tab.perform(effects);
        tab
    }

    fn reopen(&self) -> Self {
        Self::open_with("", self.disk.clone())
    }

    fn send(&mut self, msg: impl Into<Msg>) {
        let effects = self.model.update(self.now, msg.into());
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store { changes, wants_receipt } => self.store(changes, wants_receipt),
                Effect::Start(id, job) => self.jobs.push((id, *job)),
                Effect::Load(name, reply) => self.send(reply(Some(languages::part(&name)))),
                other => self.effects.push(other),
            }
        }
    }

    fn store(&mut self, changes: Vec<Change>, wants_receipt: bool) {
        let (count, mut missed) = (changes.len(), Vec::new());
        for change in changes {
            let holds = self.disk.get(&change.key).cloned();
            let length = |value: &Option<String>| value.as_ref().map(String::len);
            let grows = change.rescue.is_some() || length(&change.to) > length(&holds);
            if holds != change.from || (self.is_full && grows) {
                let error = (holds == change.from).then_some(StorageError::Full);
                missed.push(Missed { change, holds, error });
                continue;
            }
            self.disk.extend(change.rescue.zip(holds));
            match change.to {
                Some(value) => self.disk.insert(change.key, value),
                None => self.disk.remove(&change.key),
            };
        }
        self.writes_tried += count;
        if wants_receipt || !missed.is_empty() {
            self.send(StorageNews::Receipt { written: count - missed.len(), missed });
        }
    }

    /// Runs the oldest job, even a cancelled one, through the bytes that a worker would get.
    fn run_job(&mut self) {
        let (id, job) = self.jobs.remove(0);
        let job: AnyJob = borsh::from_slice(&borsh::to_vec(&job).unwrap()).unwrap();
        self.send(Msg::Answered(id, job.finish()));
    }

    /// Gives the newest job an answer of the test's own.
    fn answer(&mut self, answer: impl borsh::BorshSerialize) {
        let (id, _) = self.jobs.pop().unwrap();
        self.send(Msg::Answered(id, borsh::to_vec(&answer).unwrap()));
    }

    fn run_jobs(&mut self) {
        while !self.jobs.is_empty() {
            self.run_job();
        }
    }

    fn wait(&mut self, seconds: Millis) {
        (0..seconds).for_each(|_| self.sleep(1));
    }

    /// Lets time pass with no tick until its end.
    fn sleep(&mut self, seconds: Millis) {
        self.now += seconds * 1000;
        self.send(play::Msg::Tick);
        self.send(StorageNews::Tick);
    }

    fn go(&mut self, fragment: &str) {
        self.send(Msg::Navigated(Location { fragment: fragment.to_owned(), remembered: None }));
    }

    /// The buttons of this name that a player could reach.
    fn buttons(&self, name: &str) -> Vec<Node> {
        let is_named =
            |node: &Node| attribute(node, "aria-label").unwrap_or_else(|| text_of(node)) == name;
        let reachable =
            self.dialog().map_or_else(|| self.nodes(), |id| shown_within(self.part(id)));
        reachable.into_iter().filter(|node| node.tag == "button" && is_named(node)).collect()
    }

    fn press(&mut self, name: &str) {
        self.press_nth(name, 0);
    }

    fn press_nth(&mut self, name: &str, index: usize) {
        let buttons = self.buttons(name);
        let button = buttons.get(index).unwrap_or_else(|| panic!("no button {name} is in view"));
        let msg = pressed(button).unwrap_or_else(|| panic!("{name} does nothing"));
        if button.attribute("aria-disabled").is_none() {
            self.send(msg.clone());
        }
    }

    fn menu(&mut self, name: &str) {
        self.send(Msg::CloseDialog);
        self.press("Menu");
        self.press(name);
    }

    fn input(&mut self, id: &str, value: &str) {
        let field = self.part(id);
        let is_chosen = |option: &Node| attribute(option, "value").unwrap() == value;
        self.send(match field.control.as_ref().unwrap() {
            Control::Type(typed) => typed(value.to_owned()),
            Control::Choose(options) => {
                let mut listed = field.children.iter().flat_map(|child| match child.tag {
                    "optgroup" => child.children.iter().collect(),
                    _ => vec![child],
                });
                options[listed.position(is_chosen).unwrap()].clone()
            }
            _ => panic!("{id} takes no input"),
        });
    }

    /// Acts on the dialog's board if it has one, and otherwise on the game's.
    fn board(&mut self, command: BoardCommand) {
        let route = self.nodes().iter().rev().find_map(|node| match node.control {
            Some(Control::Board(route)) => Some(route),
            _ => None,
        });
        self.send(route.unwrap()(command));
    }

    fn enter(&mut self, index: usize, value: u8) {
        self.board(BoardCommand::Select { cell: cell(index), extend: false });
        self.board(BoardCommand::Enter { digit: digit(value), as_note: false });
    }

    fn note(&mut self, index: usize, value: u8) {
        self.board(BoardCommand::Select { cell: cell(index), extend: false });
        self.board(BoardCommand::Enter { digit: digit(value), as_note: true });
    }

    fn solve(&mut self) {
        let puzzle = self.model.session().puzzle().clone();
        for cell in puzzle.givens().blanks() {
            self.enter(cell.index(), puzzle.solution()[cell].unwrap().value());
        }
    }

    fn game(&self) -> &Game {
        &self.model.session().game
    }

    fn dialog(&self) -> Option<&'static str> {
        self.model.view().dialog
    }

    /// Every element that is not hidden.
    fn nodes(&self) -> Vec<Node> {
        self.model.view().parts.into_iter().flat_map(|part| shown_within(part.built())).collect()
    }

    fn find(&self, id: &str) -> Option<Node> {
        let parts = self.model.view().parts.into_iter().zip(super::ui::Anchor::ALL);
        parts
            .map(|(part, anchor)| part.id(anchor.id()))
            .find_map(|part| find_within(part, id.trim_start_matches('#')))
    }

    fn part(&self, id: &str) -> Node {
        self.find(id).unwrap_or_else(|| panic!("{id} is not in view"))
    }

    fn text(&self, id: &str) -> String {
        text_of(&self.part(id))
    }

    fn attribute(&self, id: &str, name: &str) -> Option<String> {
        attribute(&self.part(id), name)
    }

    fn shows(&self, id: &str) -> bool {
        self.find(id).is_some_and(|part| part.attribute("hidden").is_none())
    }

    fn cells(&self) -> Vec<Node> {
        self.part("#board").children.iter().flat_map(|row| row.children.clone()).collect()
    }

    fn cell(&self, index: usize) -> Node {
        self.cells().swap_remove(index)
    }

    fn name(&self, index: usize) -> String {
        attribute(&self.cell(index), "aria-label").unwrap()
    }

    /// The cells that a tint reaches into, once for each of its rectangles that does.
    fn tinted(&self, class: &str) -> Vec<usize> {
        self.tinted_on("#tints", self.game().grid().layout().side(), class)
    }

    fn tinted_on(&self, id: &str, side: usize, class: &str) -> Vec<usize> {
        let tints = self.part(id);
        let tint = tints.children.iter().find(|tint| attribute(tint, "class").unwrap() == class);
        let points = attribute(tint.unwrap(), "points").unwrap();
        let points = points.split_terminator([' ', ',']);
        let numbers: Vec<usize> = points.map(|number| number.parse().unwrap()).collect();
        let span = |start: usize, end: usize| start / 240..end.div_ceil(240);
        let mut cells = Vec::new();
        for rectangle in numbers.chunks(12) {
            let [right, top, _, bottom, left] = rectangle[2..7].try_into().unwrap();
            for row in span(top, bottom) {
                cells.extend(span(left, right).map(|column| row * side + column));
            }
        }
        cells.sort_unstable();
        cells
    }

    fn cells_of_class(&self, class: &str) -> Vec<usize> {
        let cells = self.cells().into_iter().enumerate();
        let has_class =
            |cell: &Node| attribute(cell, "class").unwrap().split(' ').any(|c| c == class);
        cells.filter(|(_, cell)| has_class(cell)).map(|(index, _)| index).collect()
    }

    fn line(&self) -> String {
        self.game().grid().to_string()
    }
}

fn text_of(node: &Node) -> String {
    node.children.iter().map(text_of).fold(node.text.to_string(), |all, text| all + &text)
}

/// The message of a plain press.
fn pressed(node: &Node) -> Option<&Msg> {
    match node.control.as_ref()? {
        Control::Press(msg) => Some(msg),
        Control::PressOrHold(messages) => Some(&messages[0]),
        _ => None,
    }
}

fn attribute(node: &Node, name: &str) -> Option<String> {
    node.attribute(name).map(ToString::to_string)
}

fn find_within(node: Node, id: &str) -> Option<Node> {
    if node.id == id {
        return Some(node.built());
    }
    // Building a board's rows for every look-up would make the tests slow.
    let is_board = matches!(node.control, Some(Control::Board(_)));
    (!is_board)
        .then(|| node.into_parts().children)?
        .into_iter()
        .find_map(|child| find_within(child, id))
}

/// The node and all within it, but for what is hidden.
fn shown_within(node: Node) -> Vec<Node> {
    if node.attribute("hidden").is_some() {
        return Vec::new();
    }
    let within: Vec<_> = node.children.iter().cloned().flat_map(shown_within).collect();
    [node].into_iter().chain(within).collect()
}
