//! What a player pastes, drops or chooses.

use std::any::Any;
use std::rc::Rc;

use crate::core::ParseError;
use crate::core::format::MAX_INPUT_BYTES;
use crate::words::{Phrase, say};

/// A picture that the browser keeps for as long as this lives.
pub(crate) trait Picture: Any {
    /// Where an `img` finds it.
    fn address(&self) -> &str;
}

#[derive(Clone)]
pub(crate) enum Upload {
    /// Text, in UTF-8.
    Bytes(Vec<u8>),
    /// The name of a file, and its text.
    File(String, Vec<u8>),
    Picture(Rc<dyn Picture>),
    TooLarge,
    Unreadable,
}

#[derive(Clone, Copy)]
pub(super) enum UploadError {
    TooLarge,
    Unreadable,
}

impl Upload {
    /// Longer text would make a text box sluggish, so it is read without being shown.
    pub const MAX_SHOWN: usize = 20_000;

    pub(super) fn name(&self) -> &str {
        if let Self::File(name, _) = self { name } else { "" }
    }

    pub(super) fn into_bytes(self) -> Result<Vec<u8>, UploadError> {
        match self {
            Self::Bytes(bytes) | Self::File(_, bytes) if bytes.len() <= MAX_INPUT_BYTES => {
                Ok(bytes)
            }
            Self::Bytes(_) | Self::File(..) | Self::TooLarge => Err(UploadError::TooLarge),
            // It has no text.
            Self::Picture(_) => Ok(Vec::new()),
            Self::Unreadable => Err(UploadError::Unreadable),
        }
    }
}

impl From<UploadError> for Phrase {
    fn from(error: UploadError) -> Self {
        match error {
            UploadError::TooLarge => (&ParseError::too_large()).into(),
            UploadError::Unreadable => say!(file_unreadable),
        }
    }
}
