use crate::app::Upload;

/// A game is known by its storage key.
#[derive(Clone)]
pub(crate) enum Msg {
    Resume(String),
    Delete(String),
    BringBack(String),
    /// Lists more of the solved games, or more of the others.
    ShowMore {
        solved: bool,
    },
    ClearSolved,
    BringBackCleared,
    BackUp,
    Restore(Upload),
}
