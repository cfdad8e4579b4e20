//! `www/index.html`, in which each style sheet and script has a line to itself.

use std::fmt::Write;
use std::fs;

use crate::Result;

const GAME: &str = "pkg/page.js";
const INSTALLER: &str = "install.js";

/// The file that a line of the page loads.
pub fn linked_file(line: &str) -> Option<&str> {
    let tags = [r#"<link rel="stylesheet" href=""#, r#"<script src=""#];
    tags.iter().find_map(|tag| line.trim().strip_prefix(tag))?.split('"').next()
}

/// The page with its styles and the whole game inline. By itself it has nothing to install.
pub fn single_file(markup: &str, whole_game: &str) -> Result<String> {
    let mut page = String::new();
    for line in markup.lines() {
        match linked_file(line) {
            None => writeln!(page, "{line}")?,
            Some(GAME) => writeln!(page, "<script>\n{whole_game}</script>")?,
            Some(INSTALLER) => {}
            Some(sheet) if sheet.ends_with(".css") => {
                let source = fs::read_to_string(format!("www/{sheet}"))?;
                writeln!(page, "<style>\n{source}</style>")?;
            }
            Some(other) => return Err(format!("{other} has no place in the single file.").into()),
        }
    }
    Ok(page)
}
