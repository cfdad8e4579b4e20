//! Usage: `pack GLUE PARTS`, from the project's folder.
//!
//! Lays out the built game, from wasm-bindgen's glue, a folder of parts, `locales/` and `www/`.
//! "The build" in `docs/architecture.md` says what each file is for.

mod file;
mod page;
mod parts;
mod script;
mod styles;

// The catalogue compiler, which the game's build script uses for English.
#[path = "../../build/compile.rs"]
mod compile;
#[path = "../../src/words/marks.rs"]
mod marks;
#[path = "../../build/signature.rs"]
mod signature;
#[path = "../../build/source.rs"]
mod source;
#[path = "../../build/translate.rs"]
mod translate;

use std::path::Path;
use std::{env, fs};

use jzon::{JsonValue, object};

use file::File;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What an installed game needs, though no tag of the page names it.
const UNLINKED: [&str; 3] = ["manifest.webmanifest", "icons/192.png", "icons/512.png"];
/// The service worker keeps these parts on first use, on installing, or on the next visit.
const NOT_ON_THE_FIRST_VISIT: &str = "picture.";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [glue, folder] = &arguments[..] else { return Err("Usage: pack GLUE PARTS".into()) };
    let glue = fs::read_to_string(glue)?;
    let parts = parts::gather(Path::new(folder))?;

    if Path::new("www/pkg").exists() {
        fs::remove_dir_all("www/pkg")?;
    }
    fs::create_dir_all("www/pkg/parts")?;
    let (mut beside, mut within, mut kept) = (object! {}, object! {}, Vec::new());
    for part in &parts {
        let (file, packed) = (format!("parts/{}", part.versioned_name()), part.packed());
        fs::write(format!("www/pkg/{file}"), &part.bytes)?;
        fs::write(format!("www/pkg/{file}.js"), script::carrying(&packed))?;
        let later = part.name.starts_with(NOT_ON_THE_FIRST_VISIT);
        kept.push(
            object! { url: format!("pkg/{file}"), integrity: part.integrity(), later: later },
        );
        beside[&part.name] = object! { file: file, integrity: part.integrity() };
        within[&part.name] = object! { packed: packed };
    }

    let whole_game = script::starting(&glue, &within)?;
    fs::write("www/pkg/sudoku.js", &whole_game)?;
    fs::write("www/pkg/page.js", script::starting(&glue, &beside)?)?;
    fs::write("www/pkg/page.css", styles::joined()?)?;

    let markup = fs::read_to_string("www/index.html")?;
    fs::write("www/pkg/release.json", release(&markup, kept)?.dump())?;
    fs::create_dir_all("dist")?;
    Ok(fs::write("dist/sudoku.html", page::single_file(&markup, &whole_game)?)?)
}

/// What the service worker keeps: the page, which names each file with its version, and the files.
fn release(markup: &str, mut files: Vec<JsonValue>) -> Result<JsonValue> {
    let mut page = markup.to_owned();
    for name in markup.lines().filter_map(page::linked_file).chain(UNLINKED) {
        let file = File::in_site(name)?;
        let url = format!("{name}?{}", file.version());
        page = page.replace(&format!("\"{name}\""), &format!("\"{url}\""));
        files.push(object! { url: url, integrity: file.integrity() });
    }
    Ok(object! { page: page, files: files })
}
