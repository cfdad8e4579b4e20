//! The open game: its cursor, its moves, its clock and its save.

mod check;
mod colours;
mod input;
mod keypad;
mod magnifier;
mod message;
mod moves;
mod saving;
mod skills;
mod view;
mod win;

pub(crate) use message::{Mode, Msg};
pub(super) use win::Ways;

use self::magnifier::Magnifier;
use super::board::Selection;
use super::context::Context;
use super::jobs::{Rate, Ticket};
use super::saves::Settings;
use super::saves::wins::Results;
use super::session::{Details, Session};
use super::{Effect, Millis};
use crate::core::daily::Daily;
use crate::core::game::Move;
use crate::core::logic::Techniques;
use crate::core::{Cell, CellSet, Digit, Grade, Level};
use crate::words::{Phrase, say};

/// The page hears a tick every second, so a silence this long means that the computer slept.
const SLEEP: Millis = 10_000;

pub(super) struct Play {
    session: Session,
    daily: Option<Daily>,
    /// When the player turned to this game, or 0 if they never have.
    opened_at: Millis,
    is_visible: bool,

    selection: Selection,
    mode: Mode,
    /// With Digit first, the digit that a tap applies, and whether as a note.
    latch: Option<(Digit, bool)>,
    /// In the mode Colour, the colour that keys give to their notes. Without one they colour cells.
    brush: Option<Digit>,
    last_tap: Option<(Tap, Millis)>,
    magnifier: Magnifier,

    check: Check,
    /// The mode and the marks of Check, as they were last saved.
    on_desk: (Mode, CellSet),
    /// The houses that the last move finished.
    finished: CellSet,
    grading: Grading,
    solve: Solve,
    /// The player's results, once this game is won.
    results: Vec<Results>,
    /// Whether the result was copied, once the player has asked for that.
    copied: Option<bool>,
}

#[derive(Default)]
struct Check {
    /// The faulty cells that the player has been told the number of, with these very digits.
    counted: Option<CellSet>,
    /// The wrong digits that they have been shown, and have not changed since.
    shown: CellSet,
}

#[derive(Clone, Copy, PartialEq)]
enum Tap {
    Cell(Cell),
    /// A key of the keypad, with what it gave and the cells that it went to.
    Key(Digit, Mode, CellSet),
}

/// What a full board is to the player. Only a first solve counts.
#[derive(Clone, Copy, PartialEq)]
enum Solve {
    First,
    Repeat,
    /// It came full, in a link or an import.
    Borrowed,
}

/// A puzzle is graded if it came without a level, and when it is won.
enum Grading {
    Unneeded,
    Running { _job: Ticket },
    Done(Grade, Techniques),
}

impl Play {
    pub fn new(session: Session, opened_at: Millis, is_visible: bool, cx: &mut Context) -> Self {
        let mut play = Self {
            selection: Selection::at_first_blank(session.game.grid()),
            daily: Daily::with_givens(session.puzzle().givens()),
            session,
            opened_at,
            is_visible,
            mode: Mode::Digit,
            latch: None,
            brush: None,
            last_tap: None,
            magnifier: Magnifier::default(),
            check: Check::default(),
            on_desk: Default::default(),
            finished: CellSet::EMPTY,
            grading: Grading::Unneeded,
            solve: Solve::First,
            results: Vec::new(),
            copied: None,
        };
        play.load_desk(cx);
        play.review(cx);
        play
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn daily(&self) -> Option<Daily> {
        self.daily
    }

    /// Starter is for a child, who is neither timed nor graded.
    pub fn is_starter(&self) -> bool {
        self.session.details.level == Some(Level::Starter)
    }

    pub fn cursor(&self) -> Cell {
        self.selection.cursor()
    }

    pub fn selected(&self) -> CellSet {
        self.selection.cells()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_paused(&self) -> bool {
        (self.session.details.paused || !self.is_visible) && !self.session.is_solved()
    }

    pub fn is_magnified(&self) -> bool {
        self.magnifier.is_on()
    }

    pub fn follow_spotlight(&mut self, spotlight: Vec<Cell>, cx: &mut Context) {
        self.magnifier.follow(spotlight, self.session.puzzle().layout(), self.cursor(), cx);
    }

    /// Puts a game on the board.
    pub fn open(&mut self, session: Session, is_addressed: bool, cx: &mut Context) {
        if session.puzzle() != self.session.puzzle() {
            self.leave(cx);
        }
        *self = Self { mode: self.mode, ..Self::new(session, cx.now, self.is_visible, cx) };
        // Whoever chooses a game means to play it, but a reload keeps its pause.
        let is_resumed = !is_addressed && std::mem::take(&mut self.session.details.paused);
        // Progress from a link or an import has yet to be stamped and saved.
        if is_resumed || self.session.lineage.stamps.len() != self.session.game.played() {
            self.save(cx);
        }
        self.remember(is_addressed, cx);
    }

    pub fn update(&mut self, msg: Msg, settings: Settings, cx: &mut Context) {
        match msg {
            Msg::TogglePause => self.toggle_pause(settings, cx),
            Msg::Mode(mode) => {
                self.set_mode(mode, settings, cx);
                self.mention_the_brush(settings, cx);
            }
            Msg::NextMode => {
                self.set_mode(Mode::ALL[(self.mode as usize + 1) % Mode::ALL.len()], settings, cx)
            }
            Msg::ToggleNotes => {
                self.set_mode(
                    if self.mode == Mode::Notes { Mode::Digit } else { Mode::Notes },
                    settings,
                    cx,
                );
            }
            Msg::ToggleMagnified => self.magnifier.toggle(cx),
            Msg::Graded((grade, needs)) => {
                self.grading = Grading::Done(grade, needs);
                if self.session.details.level.is_none() {
                    self.session.details.level = Some(grade.level());
                    self.save_clock(cx);
                    self.remember(true, cx);
                }
                self.review(cx);
            }
            Msg::Visibility(is_visible) => {
                self.save_clock(cx);
                self.is_visible = is_visible;
            }
            Msg::ShareResult(line) => cx.ask(Effect::CopyWords(line, |it| Msg::Copied(it).into())),
            Msg::Copied(copied) => self.copied = Some(copied),
            Msg::Tick => self.save_clock(cx),
            Msg::CountHint(shown) => self.count_hint(shown, cx),

            // The rest are play, which a pause stops.
            _ if self.is_paused() => {}
            Msg::Board(command) => self.obey(command, settings, cx),
            Msg::Keypad { digit, as_note } => self.press_key(digit, as_note, settings, cx),
            Msg::SelectAll => self.selection.select(self.session.puzzle().layout().cells()),
            Msg::Undo => self.undo(cx),
            Msg::Redo => self.redo(cx),
            Msg::Restart => self.restart(cx),
            Msg::FillNotes => {
                self.play(self.session.game.board().fill(), say!(candidates_noted), cx)
            }
            Msg::Finish => self.finish(cx),
            Msg::Check => self.check(settings, cx),
            Msg::ToggleSet(head, set) => {
                self.play(Move::ToggleSet(head, set), Phrase::default(), cx)
            }
            Msg::SetBookmark => self.set_bookmark(cx),
            Msg::ReturnToBookmark => self.return_to_bookmark(cx),
            Msg::Place(placed) => {
                self.selection = Selection::at(placed.cell);
                self.place(placed.digit, settings, cx);
            }
            Msg::RuleOut(candidates) => self.rule_out(candidates, cx),
            Msg::GoBack(played) => self.go_back(played, cx),
            Msg::Withdraw(cells) => self.withdraw(cells, cx),
            Msg::Note(noted) => {
                self.selection = Selection::at(noted.cell);
                self.toggle_note(noted.digit, settings, cx);
            }
        }
    }

    /// Keeps the game to the settings, which may have changed.
    pub fn follow(&mut self, settings: Settings, cx: &mut Context) {
        if !settings.expert && self.mode != Mode::Notes {
            (self.mode, self.brush) = (Mode::Digit, None);
        }
        self.latch.take_if(|_| !settings.digit_first);
        if settings.mistakes && self.session.details.checks == 0 && self.has_entries() {
            self.count_aid(|details| &mut details.checks, cx);
        }
        self.save_desk(cx);
    }

    /// Lets go of a latched digit, of the brush, and of all but the cursor's cell.
    pub fn dismiss(&mut self) {
        self.selection = Selection::at(self.selection.cursor());
        (self.latch, self.brush) = (None, None);
    }

    pub fn run_clock(&mut self, passed: Millis) {
        if self.is_clock_running() && passed < SLEEP {
            let elapsed = &mut self.session.details.elapsed;
            *elapsed = elapsed.saturating_add(passed);
        }
    }

    /// A win stops it for good, through Undo too.
    fn is_clock_running(&self) -> bool {
        !self.is_paused() && !self.session.details.won
    }

    fn toggle_pause(&mut self, settings: Settings, cx: &mut Context) {
        let has_timer = settings.timer && !self.is_starter();
        let (is_solved, details) = (self.session.is_solved(), &mut self.session.details);
        if is_solved || !(has_timer || details.paused) {
            return;
        }
        details.paused = !details.paused;
        cx.status.announce(say!(pause_switched, on = details.paused));
        cx.ask(if details.paused { Effect::Focus("#resume") } else { Effect::FocusBoard });
        self.save(cx);
    }

    fn count_aid(&mut self, count: fn(&mut Details) -> &mut usize, cx: &mut Context) {
        if !self.session.details.won {
            let count = count(&mut self.session.details);
            *count = count.saturating_add(1);
            self.save(cx);
        }
    }

    /// Has the puzzle graded, if that is now needed.
    fn grade_if_needed(&mut self, cx: &mut Context) {
        let Details { level, won, .. } = self.session.details;
        let is_needed = (won || level.is_none()) && !self.session.puzzle().layout().is_as_drawn();
        if matches!(self.grading, Grading::Unneeded) && is_needed {
            let job = cx.jobs.start(Rate(self.session.puzzle().clone()), Msg::Graded);
            self.grading = Grading::Running { _job: job };
        }
    }
}
