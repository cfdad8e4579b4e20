//! The scripts in `www/pkg`. All are classic, because a page opened by `file://` cannot import.

use std::fs;

use jzon::JsonValue;

use crate::Result;

/// Defines `Sudoku`. The table says where each part is, as `www/parts.js` describes.
pub fn starting(glue: &str, table: &JsonValue) -> Result<String> {
    let source = |path| minified(&fs::read_to_string(path)?);
    let (parts, start, glue) = (source("www/parts.js")?, source("www/start.js")?, minified(glue)?);
    let picture = source("www/picture.js")?;
    Ok(format!(
        r#"globalThis.Sudoku = (() => {{
"use strict";
{parts}
{picture}
{start}
const table = {table};
const glue = (placeholder) => {{ {glue}; return wasm_bindgen; }};
return start(glue, partOpener(table), blockingReader(table["rest.wasm"]));
}})();
"#
    ))
}

/// Hands a packed part to the page that adds this script.
pub fn carrying(packed: &str) -> String {
    format!("document.currentScript.dataset.packed = \"{packed}\";\n")
}

pub fn minified(script: &str) -> Result<String> {
    Ok(minifier::js::minify(script)?.to_string())
}
