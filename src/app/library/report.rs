//! What My games says that it has just done.

use crate::app::saves::backup::{BackupError, Restored};
use crate::app::saves::exchange::Kept;
use crate::app::saves::wins::{Score, Win};
use crate::app::saves::{Desk, Presented, Settings, Store};
use crate::app::upload::UploadError;
use crate::words::{Phrase, say};

pub(super) enum Report {
    Vanished,
    Deleted,
    BroughtBack,
    /// The deleted game's puzzle has been begun again.
    BegunAgain,
    /// So many solved games were cleared, and perhaps the one on the board was left.
    Cleared {
        count: usize,
        has_left_open_game: bool,
    },
    /// A backup of so many games was made.
    BackedUp(usize),
    Restored,
    NotUploaded(UploadError),
    NotRestored(BackupError),
}

impl Report {
    pub fn words(&self, restored: &Restored, store: &Store) -> Phrase {
        match self {
            Self::Vanished => say!(library_vanished),
            Self::Deleted => say!(library_deleted),
            Self::BroughtBack => say!(library_brought_back),
            Self::BegunAgain => say!(library_begun_again),
            &Self::Cleared { count, has_left_open_game } => {
                let cleared =
                    (count > 0 || !has_left_open_game).then(|| say!(library_cleared, count));
                Phrase::sentences(
                    [cleared, has_left_open_game.then(|| say!(library_open_stays))]
                        .into_iter()
                        .flatten(),
                )
            }
            &Self::BackedUp(games) => {
                say!(backup_made, games)
            }
            Self::Restored => tally(restored, store),
            Self::NotUploaded(error) => (*error).into(),
            Self::NotRestored(BackupError::NotABackup) => say!(backup_foreign),
            Self::NotRestored(BackupError::Newer) => say!(backup_newer),
        }
    }
}

/// A record counts as restored only once it will last.
fn tally(restored: &Restored, store: &Store) -> Phrase {
    let stored = restored.games.iter().filter(|key| store.is_kept(key)).count();
    let (unstored, &Restored { kept, begun_again, unreadable, .. }) =
        (restored.games.len() - stored, restored);
    let (others, unstored_others): (Vec<_>, Vec<_>) =
        restored.others.iter().partition(|key| store.is_kept(key));
    let has = |part| others.iter().any(|key| Part::of(key) == part);
    let sentences = [
        Some(say!(backup_restored, games = stored)),
        (unstored > 0).then(|| say!(backup_unstored, games = unstored)),
        (!restored.pending.is_empty()).then(|| say!(library_checking)),
        (kept > 0).then(|| say!(backup_kept, games = kept)),
        (begun_again > 0).then(|| say!(backup_begun_again, games = begun_again)),
        has(Part::Statistics).then(|| say!(backup_statistics)),
        has(Part::Collections).then(|| say!(backup_collections)),
        has(Part::Settings).then(|| say!(backup_settings)),
        restored.has_turned_on_aid.then(|| say!(backup_aid)),
        has(Part::Rest).then(|| say!(backup_rest)),
        (!unstored_others.is_empty()).then(|| say!(backup_partly_unstored)),
        (unreadable > 0).then(|| say!(backup_skipped, lines = unreadable)),
        restored.truncated.then(|| say!(backup_truncated)),
    ];
    Phrase::sentences(sentences.into_iter().flatten())
}

/// What a backup holds besides games, as a player thinks of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Statistics,
    Collections,
    Settings,
    /// The mode of the keypad and the marks of Check, which nobody would miss, and a setter's words,
    /// which are part of a game.
    Unspoken,
    Rest,
}

impl Part {
    fn of(key: &str) -> Self {
        match key {
            Settings::KEY => Self::Settings,
            Desk::KEY => Self::Unspoken,
            _ if key.starts_with(Presented::PREFIX) => Self::Unspoken,
            _ if key.starts_with(Kept::PREFIX) => Self::Collections,
            _ if key.starts_with(Win::PREFIX) || key.starts_with(Score::PREFIX) => Self::Statistics,
            _ => Self::Rest,
        }
    }
}
