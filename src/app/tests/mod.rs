//! The whole page without a browser: messages in, views and storage out.

mod dealing;
mod hinting;
mod importing;
mod keys;
mod playing;
mod saving;

use std::collections::BTreeMap;

use super::jobs::{Job, Outcome, Task, Ticket, Wire};
use super::saves::Change;
use super::view::{Node, View};
use super::{BoardCommand, Command, Effect, Location, Millis, Model, Msg, Startup};
use crate::core::testing::{cell, digit};

/// Solved, it reads 4123 / 2341 / 1234 / 3412.
const SMALL: &str = "......4112......";
const OTHER: &str = ".1..4..21..4..2.";

type Disk = BTreeMap<String, String>;

/// Stands in for a tab. Jobs wait until the test lets them run.
struct Tab {
    model: Model,
    now: Millis,
    disk: Disk,
    jobs: Vec<(Ticket, Job)>,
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
        let startup = Startup {
            seed: 1,
            location: Location { fragment: fragment.to_owned(), remembered: None },
            site: Some("https://example.org/".to_owned()),
            stored: disk.clone().into_iter().collect(),
            visible: true,
        };
        let (model, effects) = super::start(startup, 0).unwrap();
        let mut tab = Self { model, now: 0, disk, jobs: Vec::new(), effects: Vec::new() };
        tab.perform(effects);
        tab
    }

    fn reopen(&self) -> Self {
        Self::open_with("", self.disk.clone())
    }

    fn send(&mut self, msg: Msg) {
        let effects = super::update(&mut self.model, self.now, msg);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(Change::Put { key, value }) => drop(self.disk.insert(key, value)),
                Effect::Store(Change::Remove { key }) => drop(self.disk.remove(&key)),
                Effect::Store(Change::SetAside { key, value, to }) => {
                    self.disk.insert(to, value);
                    self.disk.remove(&key);
                }
                Effect::Start(ticket, job) => self.jobs.push((ticket, *job)),
                other => self.effects.push(other),
            }
        }
    }

    /// Runs the oldest job, even a cancelled one, through the bytes that a worker would get.
    fn run_job(&mut self) {
        let (ticket, job) = self.jobs.remove(0);
        let outcome = Task::new(Job::from_bytes(&job.to_bytes()).unwrap()).finish();
        assert_eq!(Outcome::from_bytes(&outcome.to_bytes()).as_ref(), Some(&outcome));
        self.send(Msg::Finished(ticket, Box::new(outcome)));
    }

    fn run_jobs(&mut self) {
        while !self.jobs.is_empty() {
            self.run_job();
        }
    }

    /// Hears of everything that another tab has stored.
    fn hear(&mut self, other: &Self) {
        self.disk = other.disk.clone();
        for (key, value) in other.disk.clone() {
            self.send(Msg::Stored { key, value: Some(value) });
        }
    }

    fn wait(&mut self, seconds: Millis) {
        self.now += seconds * 1000;
        self.send(Msg::Tick);
    }

    fn go(&mut self, fragment: &str) {
        self.send(Msg::Navigated(Location { fragment: fragment.to_owned(), remembered: None }));
    }

    fn press(&mut self, button: &str) {
        self.send(Msg::Command(Command::of_button(button).unwrap()));
    }

    fn input(&mut self, id: &str, value: &str) {
        self.send(Msg::Input { id: id.to_owned(), value: value.to_owned() });
    }

    fn board(&mut self, command: BoardCommand) {
        self.send(Msg::Command(Command::Board(command)));
    }

    fn enter(&mut self, index: usize, value: u8) {
        self.board(BoardCommand::Select { cell: cell(index), extend: false });
        self.press(&format!("digit:{value}"));
    }

    fn note(&mut self, index: usize, value: u8) {
        self.board(BoardCommand::Select { cell: cell(index), extend: false });
        self.board(BoardCommand::Enter { digit: digit(value), as_note: true });
    }

    fn solve(&mut self) {
        let puzzle = self.model.session.puzzle().clone();
        for cell in puzzle.givens().blanks() {
            self.enter(cell.index(), puzzle.solution()[cell].unwrap().value());
        }
    }

    fn view(&self) -> View {
        super::view(&self.model)
    }

    fn part(&self, id: &str) -> Node {
        let part = self.view().parts.into_iter().find(|part| part.tag == id);
        part.expect("the part is in view").built()
    }

    fn text(&self, id: &str) -> String {
        text_of(&self.part(id))
    }

    fn shows(&self, id: &str) -> bool {
        self.part(id).attribute("hidden").is_none()
    }

    fn cells(&self) -> Vec<Node> {
        self.part("#board").children.iter().flat_map(|row| row.children.clone()).collect()
    }

    fn cell(&self, index: usize) -> Node {
        self.cells().swap_remove(index)
    }

    fn name(&self, index: usize) -> String {
        self.cell(index).attribute("aria-label").unwrap().to_owned()
    }

    /// The cells that a tint reaches into, once for each of its rectangles that does.
    fn tinted(&self, class: &str) -> Vec<usize> {
        let (tints, side) = (self.part("#tints"), self.model.session.game.grid().layout().side());
        let tint = tints.children.iter().find(|tint| tint.attribute("class") == Some(class));
        let points = tint.unwrap().attribute("points").unwrap().split_terminator([' ', ',']);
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
            |cell: &Node| cell.attribute("class").unwrap().split(' ').any(|c| c == class);
        cells.filter(|(_, cell)| has_class(cell)).map(|(index, _)| index).collect()
    }

    fn line(&self) -> String {
        self.model.session.game.grid().to_string()
    }
}

fn text_of(node: &Node) -> String {
    node.children.iter().map(text_of).fold(node.text.clone(), |all, text| all + &text)
}
