//! A file of the site, and the forms in which it is named and carried.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac_sha256::Hash;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};

use crate::Result;

const BYTES_IN_A_VERSION: usize = 6;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn in_site(name: &str) -> Result<Self> {
        let bytes = fs::read(format!("www/{name}")).map_err(|fault| format!("{name}: {fault}"))?;
        Ok(Self { name: name.to_owned(), bytes })
    }

    /// The start of its hash.
    pub fn version(&self) -> String {
        let hash = Hash::hash(&self.bytes);
        hash[..BYTES_IN_A_VERSION].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// As in `game.0123456789ab.wasm`.
    pub fn versioned_name(&self) -> String {
        self.name.replacen('.', &format!(".{}.", self.version()), 1)
    }

    /// What `fetch` checks it against.
    pub fn integrity(&self) -> String {
        format!("sha256-{}", BASE64_STANDARD.encode(Hash::hash(&self.bytes)))
    }

    /// As a script can hold it: deflated, and then in base64.
    pub fn packed(&self) -> String {
        let level = CompressionLevel::DefaultLevel as u8;
        BASE64_STANDARD.encode(compress_to_vec_zlib(&self.bytes, level))
    }
}
