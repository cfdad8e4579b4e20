//! The parts: files that the page loads when it needs them.

use std::fs;
use std::path::Path;

use crate::Result;
use crate::file::File;
use crate::source::Source;
use crate::translate::Original;

/// Every file in the folder and every translation, in the order of their names.
pub fn gather(folder: &Path) -> Result<Vec<File>> {
    let mut parts = translations()?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let bytes = if name.ends_with(".js") {
            crate::script::minified(&fs::read_to_string(entry.path())?)?.into_bytes()
        } else {
            fs::read(entry.path())?
        };
        parts.push(File { name, bytes });
    }
    parts.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(parts)
}

/// English is in the wasm, because the script API speaks it.
fn translations() -> Result<Vec<File>> {
    let read = |folder: &Path| Source::read(folder, &["core", "page"]);
    let english = read(Path::new("locales/en"))?;
    let original = Original::of(&english)?;
    let mut catalogues = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        let code = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && code != "en" {
            let compiled = original.translate(&code, &read(&entry.path())?, |letter| letter);
            let bytes = compiled.map_err(|faults| faults.join("\n"))?.into_bytes();
            catalogues.push(File { name: format!("{code}.txt"), bytes });
        }
    }
    Ok(catalogues)
}
