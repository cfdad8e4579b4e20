//! A presentation as one word, for a save and for our own links.

use std::cell::Cell;

use super::packing;
use crate::core::Size;
use crate::core::presentation::Presentation;

impl Presentation {
    /// The field of a link that holds it.
    pub const FIELD: &str = "about";

    /// Its Borsh form, packed by lz-string into letters, digits, `-` and `_`.
    #[cfg(any(test, feature = "page"))]
    pub fn packed(&self) -> String {
        let bytes = borsh::to_vec(self).unwrap_or_default();
        let units: Vec<u16> = bytes.into_iter().map(u16::from).collect();
        lz_str::compress_to_encoded_uri_component(units).replace('+', "_")
    }

    /// Reads it from the start of some text, for a board of this size.
    #[cfg(any(test, feature = "page"))]
    pub fn unpacked(packed: &str, size: Size) -> Option<Self> {
        Self::unpacked_within(packed, size, &Cell::new(crate::core::format::MAX_INPUT_BYTES))
    }

    pub(in crate::core::format) fn unpacked_within(
        packed: &str,
        size: Size,
        allowance: &Cell<usize>,
    ) -> Option<Self> {
        let units = packing::unpack(packed, allowance).ok()??;
        let bytes: Vec<u8> = units.into_iter().map(|unit| unit as u8).collect();
        borsh::from_slice::<Self>(&bytes).ok()?.bounded(size)
    }
}
