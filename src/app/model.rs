//! All that the page knows.

use super::jobs::{Advice, Graded, Job, Lane, Ticket};
use super::notice::{Notice, Tone};
use super::saves::{self, Score, Settings, StorageError, Store};
use super::selection::Selection;
use super::session::{Details, Session};
use super::{Effect, Location, Millis};
use crate::core::format::Collection;
use crate::core::{Candidate, Cell, Grid, Level, Puzzle, Random, Refusal, Size};

/// What the browser tells the page as it opens.
#[derive(Clone, Default)]
pub(crate) struct Startup {
    pub seed: u32,
    pub location: Location,
    /// The page's address without its fragment, if it is hosted and so worth sharing.
    pub site: Option<String>,
    pub stored: Vec<(String, String)>,
    pub visible: bool,
}

pub(crate) struct Model {
    pub(super) now: Millis,
    pub(super) random: Random,
    pub(super) site: Option<String>,
    pub(super) visible: bool,
    pub(super) store: Store,
    pub(super) saving: Result<(), StorageError>,
    pub(super) settings: Settings,

    pub(super) session: Session,
    pub(super) selection: Selection,
    pub(super) notes_mode: bool,
    pub(super) hint: Option<Hint>,
    /// The size and level that New Game deals.
    pub(super) choice: Choice,
    pub(super) next_game: NextGame,
    pub(super) dialog: Option<Dialog>,

    pub(super) notice: Option<Notice>,
    /// The cell that is in the way of a refused digit.
    pub(super) blocker: Option<Cell>,
    /// Read out by screen readers, and not shown.
    pub(super) announcement: String,
    /// Counts what was said, so that the same words twice are read out twice.
    pub(super) utterances: Utterances,

    pub(super) awaited: [Option<Ticket>; Lane::COUNT],
    pub(super) tickets_issued: u32,
    pub(super) effects: Vec<Effect>,
}

#[derive(Default)]
pub(super) struct Utterances {
    pub notices: u32,
    pub announcements: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub size: Size,
    pub level: Level,
}

impl Choice {
    /// The nearest level that the size offers.
    pub fn new(size: Size, wanted: Level) -> Self {
        let offered = size.levels();
        let nearest = offered.iter().rfind(|&&level| level <= wanted).unwrap_or(&offered[0]);
        Self { size, level: *nearest }
    }

    /// The choice after a select changed, given the end of its id.
    pub fn changed(self, control: &str, value: &str) -> Option<Self> {
        match control {
            "size" => Some(Self::new(Size::from_side(value.parse().ok()?)?, self.level)),
            "level" => Some(Self::new(self.size, Level::from_name(value)?)),
            _ => None,
        }
    }
}

/// The puzzle that New Game deals next. It is always of the chosen size and level.
#[expect(clippy::large_enum_variant, reason = "there is only one")]
pub(super) enum NextGame {
    Unmade,
    /// Being made ahead of time.
    Making,
    /// Being made while the player waits.
    Awaited {
        since: Millis,
        seeded: bool,
    },
    Ready(Puzzle),
    /// Cancelled or failed, and not tried again until the player asks.
    Stopped,
}

pub(super) enum Hint {
    Thinking,
    /// An entry is wrong, and this many moves lead to the board before it.
    Mistake {
        cell: Cell,
        sound_until: usize,
    },
    /// Logic has run out, so this cell is offered.
    Reveal(Candidate),
    Nudge(Advice),
    Explain {
        advice: Advice,
        frame: usize,
    },
}

#[expect(clippy::large_enum_variant, reason = "there is only one")]
pub(super) enum Dialog {
    Menu,
    Help,
    Games(Library),
    Statistics(Vec<(Choice, Score)>),
    Import(Importer),
    Share(Sharing),
    Print(Worksheets),
}

#[derive(Default)]
pub(super) struct Library {
    pub games: Vec<Listing>,
    /// The keys of the games after those, which are not loaded until asked for.
    pub unlisted: Vec<String>,
    pub report: String,
}

pub(super) struct Listing {
    pub key: String,
    pub size: Size,
    pub blanks: usize,
    pub details: Details,
    /// The save of a deleted game, kept while the list is open so that it can be brought back.
    pub deleted: Option<String>,
}

pub(super) struct Importer {
    pub text: String,
    pub collection: Option<Collection>,
    /// Which puzzle of the collection, from 1, as the player typed it.
    pub number: String,
    pub draft: Grid,
    pub selection: Selection,
    pub verdict: Verdict,
    /// Why the last digit typed into the draft was refused.
    pub refusal: Option<Refusal>,
}

pub(super) enum Verdict {
    Empty,
    Reading,
    Unreadable(String),
    Checking,
    Unplayable(String),
    Playable(Graded),
}

pub(super) struct Sharing {
    pub text: String,
    pub copied: Option<bool>,
}

pub(super) struct Worksheets {
    pub choice: Choice,
    /// As the player typed it.
    pub count: String,
    pub per_page: usize,
    pub title: String,
    pub name_line: bool,
    pub answers: bool,
    pub puzzles: Vec<Puzzle>,
    pub progress: Progress,
}

pub(super) enum Progress {
    Idle,
    /// `repeats` counts the puzzles in a row that were in the set already.
    Making {
        wanted: usize,
        repeats: usize,
    },
    Failed(String),
    Done,
}

impl Model {
    /// The storage key of the open game.
    pub(crate) fn game_key(&self) -> String {
        saves::game::key(self.session.puzzle().givens())
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub(super) fn is_paused(&self) -> bool {
        let Details { paused, won, .. } = self.session.details;
        !won && (paused || !self.visible)
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.blocker = None;
        self.utterances.notices += 1;
    }

    /// Tells of trouble. Earlier trouble still on show stays, in front.
    pub(super) fn warn(&mut self, mut notice: Notice) {
        if let Some(shown) = self.notice.take().filter(|shown| shown.tone == Tone::Warning) {
            let detail = format!("{} {} {}", shown.detail, notice.headline, notice.detail);
            notice = Notice { detail, ..shown };
        }
        self.tell(notice);
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = None;
        self.blocker = None;
    }

    pub(super) fn announce(&mut self, words: String) {
        self.announcement = words;
        self.utterances.announcements += 1;
    }

    pub(super) fn start_job(&mut self, lane: Lane, job: Job) {
        self.tickets_issued += 1;
        let ticket = Ticket { lane, number: self.tickets_issued };
        self.awaited[lane as usize] = Some(ticket);
        self.effects.push(Effect::Start(ticket, Box::new(job)));
    }

    pub(super) fn cancel_job(&mut self, lane: Lane) {
        if self.awaited[lane as usize].take().is_some() {
            self.effects.push(Effect::Cancel(lane));
        }
    }
}
