//! Random schedules of several tabs, in which no move may vanish.

use proptest::prelude::*;

use super::browser::{Browser, delete};
use super::*;
use crate::app::{Upload, library};
use crate::core::game::Move;
use crate::core::testing::seeded;
use crate::core::{Cell, CellSet, Digit};

const TABS: usize = 3;
/// How many cells the tabs contend for. They are few, so that two often write the same one.
const SHARED_CELLS: usize = 2;

#[derive(Clone, Copy, Debug)]
enum Act {
    /// Writes a digit or a note, in a cell that nobody has used.
    Write {
        as_note: bool,
    },
    /// Writes one of the digits that the givens allow, in one of the shared cells.
    Contend {
        cell: usize,
        digit: prop::sample::Index,
    },
    /// Erases one of the cells that have been written in, whether or not this tab has heard of that.
    Erase(prop::sample::Index),
    Restart,
    Undo,
    Pause,
    Wait,
    Hear,
    Reload,
    Delete,
    BackUp,
    Restore,
    ToggleFull,
    Clear,
}

/// Acts of which none can clash with another tab's.
fn peaceful_act() -> impl Strategy<Value = Act> {
    let others =
        [Act::Undo, Act::Pause, Act::Wait, Act::Reload, Act::BackUp, Act::Restore, Act::ToggleFull];
    prop_oneof![
        10 => any::<bool>().prop_map(|as_note| Act::Write { as_note }),
        5 => Just(Act::Hear),
        12 => prop::sample::select(others.to_vec()),
        1 => Just(Act::Delete),
        1 => Just(Act::Clear),
    ]
}

fn any_act() -> impl Strategy<Value = Act> {
    prop_oneof![
        12 => peaceful_act(),
        4 => (0..SHARED_CELLS, any::<prop::sample::Index>())
            .prop_map(|(cell, digit)| Act::Contend { cell, digit }),
        2 => any::<prop::sample::Index>().prop_map(Act::Erase),
        1 => Just(Act::Restart),
    ]
}

fn on_board(tab: &Tab) -> Vec<Move> {
    tab.game().history()[..tab.game().played()].to_vec()
}

/// A digit or a note in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry {
    cell: Cell,
    digit: Digit,
    as_note: bool,
}

impl Entry {
    fn shows_in(self, game: &Game) -> bool {
        match self.as_note {
            true => game.board().notes(self.cell).contains(self.digit),
            false => game.grid()[self.cell] == Some(self.digit),
        }
    }
}

/// The tabs, and what their player has a right to expect of them.
struct Run {
    browser: Browser,
    shared: Vec<Cell>,
    unused: Vec<Cell>,
    written: CellSet,
    backup: String,
    /// What must be on the board at the end.
    kept: Vec<Entry>,
    /// What may go after all. An entry that two tabs make is one, which either may take away.
    excused: Vec<Entry>,
    /// The moves that must not be on the board.
    undone: Vec<Move>,
    was_told_of_a_clash: bool,
}

impl Run {
    fn of(schedule: Vec<(usize, Act)>) -> Self {
        let browser = Browser::new("size=9&level=easy&seed=1", TABS);
        let givens = browser.tabs[0].game().grid();
        let mut unused: Vec<_> = givens.blanks().iter().collect();
        let has_a_choice = |cell: &mut Cell| givens.allowed_in(*cell).len() > 1;
        let shared = unused.extract_if(.., has_a_choice).take(SHARED_CELLS).collect();
        let (written, backup, kept, excused, undone) = Default::default();
        let mut run = Self {
            browser,
            shared,
            unused,
            written,
            backup,
            kept,
            excused,
            undone,
            was_told_of_a_clash: false,
        };
        schedule.into_iter().for_each(|(index, act)| run.act(index, act));
        run.browser.is_full = false;
        // The tabs must agree.
        run.browser.line();
        run.listen();
        run
    }

    fn act(&mut self, index: usize, act: Act) {
        let tab = &self.browser.tabs[index];
        let puzzle = tab.game().puzzle().clone();
        let is_paused = tab.model.session().details.paused;
        match act {
            Act::Write { .. } | Act::Contend { .. } | Act::Erase(_) | Act::Restart | Act::Undo
                if is_paused => {}
            Act::Write { as_note } => {
                let cell = self.unused.pop().unwrap();
                self.write(index, Entry { cell, digit: puzzle.solution()[cell].unwrap(), as_note });
            }
            Act::Contend { cell, digit } => {
                let cell = self.shared[cell];
                let allowed: Vec<_> = puzzle.givens().allowed_in(cell).iter().collect();
                let digit = *digit.get(&allowed);
                // By the rules, a digit takes that note from its peers.
                let notes = puzzle.layout().peers(cell).iter();
                self.excused.extend(notes.map(|cell| Entry { cell, digit, as_note: true }));
                self.write(index, Entry { cell, digit, as_note: false });
            }
            Act::Erase(which) => {
                let cells: Vec<_> = self.written.iter().chain([self.shared[0]]).collect();
                let cell = *which.get(&cells);
                self.expect(index, |game| game.play(Move::Erase(cell.into())).is_ok());
                self.obey(index, cell, BoardCommand::Erase);
            }
            Act::Restart => {
                self.expect(index, |game| game.play(Move::Restart).is_ok());
                self.browser.in_tab(index, |tab| tab.send(play::Msg::Restart));
            }
            Act::Undo => {
                self.undone.extend(on_board(tab).pop());
                self.expect(index, Game::undo);
                self.browser.in_tab(index, |tab| tab.send(play::Msg::Undo));
            }
            Act::Pause => self.browser.in_tab(index, |tab| tab.send(play::Msg::TogglePause)),
            Act::Wait => self.browser.in_tab(index, |tab| tab.wait(1)),
            Act::Hear => self.browser.deliver(index),
            Act::Reload => self.reload(index),
            Act::Delete => {
                self.expect(index, |game| *game = Game::new(puzzle));
                self.browser.in_tab(index, delete);
            }
            Act::BackUp => self.browser.in_tab(index, |tab| {
                tab.send(library::Msg::BackUp);
                let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!() };
                self.backup = text;
            }),
            Act::Restore => {
                let file = Upload::Bytes(self.backup.clone().into_bytes());
                self.browser.in_tab(index, |tab| tab.send(library::Msg::Restore(file)));
            }
            Act::ToggleFull => self.browser.is_full = !self.browser.is_full,
            Act::Clear => self.browser.clear(),
        }
        self.listen();
        // A backup, or playing on in a deleted game, rightly brings moves back.
        let was_deleted = self.browser.tabs.iter().any(|tab| tab.model.session().details.round > 0);
        if was_deleted || matches!(act, Act::Delete) || !self.backup.is_empty() {
            self.undone.clear();
        }
    }

    fn write(&mut self, index: usize, entry: Entry) {
        let Entry { cell, digit, as_note } = entry;
        self.written |= cell.into();
        let step =
            if as_note { Move::ToggleNote(cell.into(), digit) } else { Move::place(cell, digit) };
        if self.expect(index, |game| game.play(step) == Ok(true)) {
            self.kept.push(entry);
            self.obey(index, cell, BoardCommand::Enter { digit, as_note });
        }
    }

    fn obey(&mut self, index: usize, cell: Cell, command: BoardCommand) {
        self.browser.in_tab(index, |tab| {
            tab.board(BoardCommand::Select { cell, extend: false });
            tab.board(command);
        });
    }

    /// Tries a change on the game as a tab shows it. What the player would see it take away is no
    /// longer expected.
    fn expect<T>(&mut self, index: usize, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.browser.tabs[index].game();
        let mut after = before.clone();
        let outcome = change(&mut after);
        let is_gone = |entry: &mut Entry| entry.shows_in(before) && !entry.shows_in(&after);
        self.excused.extend(self.kept.extract_if(.., is_gone));
        outcome
    }

    /// A tab always hears its events before it goes, and warns of what it cannot save.
    fn reload(&mut self, index: usize) {
        self.browser.deliver(index);
        self.browser.in_tab(index, |tab| tab.send(StorageNews::Tick));
        self.listen();
        let tab = &self.browser.tabs[index];
        if tab.text("#status").contains("cannot be saved") {
            self.kept.retain(|entry| !entry.shows_in(tab.game()));
            self.undone.clear();
        }
        self.browser.reload(index);
    }

    fn listen(&mut self) {
        let tells = |tab: &Tab| {
            tab.model.session().details.clashed > 0 && tab.text("#status").contains("clashed")
        };
        self.was_told_of_a_clash |= self.browser.tabs.iter().any(tells);
    }

    fn lost(&self) -> Vec<Entry> {
        let end = self.browser.tabs[0].game();
        self.kept
            .iter()
            .copied()
            .filter(|it| !it.shows_in(end) && !self.excused.contains(it))
            .collect()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn where_nothing_clashes_no_move_vanishes_and_none_that_was_undone_comes_back(
        schedule in prop::collection::vec((0..TABS, peaceful_act()), 1..40),
    ) {
        let run = Run::of(schedule);
        prop_assert_eq!(run.lost(), []);
        let end = on_board(&run.browser.tabs[0]);
        prop_assert!(!run.undone.iter().any(|step| end.contains(step)), "{:?} came back", run.undone);
    }

    #[test]
    fn no_entry_vanishes_unless_the_player_took_it_away_or_was_told(
        schedule in prop::collection::vec((0..TABS, any_act()), 1..30),
    ) {
        let run = Run::of(schedule);
        prop_assert!(run.lost().is_empty() || run.was_told_of_a_clash, "{:?} vanished", run.lost());
    }
}
