//! Usage: `split BINDINGS PARTS`, from the project's folder.
//!
//! Shrinks the wasm that wasm-bindgen left in one folder, and cuts it into `game.wasm` and
//! `rest.wasm` in the other. "The build" in `docs/architecture.md` says how the two work together.

mod calls;

use std::process::{Command, Stdio};
use std::{env, fs};

use calls::Calls;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LATER: &str = include_str!("later.txt");
/// Equal functions are merged under the name of any one, so a small function's name proves nothing.
const LEAST_INSTRUCTIONS_TO_MOVE: usize = 40;

const SHRINKING: [&str; 11] = [
    "-Oz",
    "-Oz",
    // Low memory is the far end of the stack.
    "--low-memory-unused",
    // It makes code shorter but less repetitive, which is worse for gzip.
    "--skip-pass=local-cse",
    "--one-caller-inline-max-function-size=20",
    // Functions with like names are alike, and gzip finds that only if they lie close together.
    "--reorder-functions-by-name",
    "--enable-simd",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    // Keeps the names.
    "--debuginfo",
];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [bindings, parts] = &arguments[..] else {
        return Err("Usage: split BINDINGS PARTS".into());
    };
    let [linked, shrunk, list, glue] =
        ["sudoku_wasm_bg.wasm", "shrunk.wasm", "first.txt", "sudoku_wasm.js"]
            .map(|name| format!("{bindings}/{name}"));

    run("wasm-opt", &[&SHRINKING[..], &[&linked, "-o", &shrunk]].concat())?;
    // This is a run of its own, because functions that the first one made lose their names when saved.
    let report = run("wasm-opt", &["--quiet", "--nm", "--print-call-graph", &shrunk])?;
    let first = Calls::read(&report)
        .reachable(|name, size| size >= LEAST_INSTRUCTIONS_TO_MOVE && is_for_later(&path_of(name)));
    fs::write(&list, Vec::from_iter(first).join("\n"))?;

    let (game, rest) = (format!("{parts}/game.wasm"), format!("{parts}/rest.wasm"));
    run("wasm-split", &[&shrunk, &format!("--keep-funcs=@{list}"), "-o1", &game, "-o2", &rest])?;
    Ok(fs::write(&glue, with_placeholders(&fs::read_to_string(&glue)?)?)?)
}

/// Gives what the program printed.
fn run(program: &str, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program).args(arguments).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{program} failed.").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Makes `app::Model::view` of `<sudoku_wasm[0123]::app::Model>::view`, whose square brackets
/// binaryen has escaped.
fn path_of(name: &str) -> String {
    let name = name.trim_start_matches(['<', '&']).replace('>', "");
    let own = name.strip_prefix(r"sudoku_wasm\5b").and_then(|name| name.split_once(r"\5d::"));
    own.map_or(&*name, |(_hash, path)| path).to_owned()
}

fn is_for_later(path: &str) -> bool {
    let lines = || LATER.lines().filter(|line| !line.is_empty());
    let mut exceptions = lines().filter_map(|line| line.strip_prefix('!'));
    lines().any(|start| path.starts_with(start)) && !exceptions.any(|start| path.starts_with(start))
}

/// wasm-bindgen's glue takes no imports but its own. `www/start.js` supplies these.
fn with_placeholders(glue: &str) -> Result<String> {
    const IMPORTS: &str = "= __wbg_get_imports();";
    if !glue.contains(IMPORTS) {
        return Err(format!("The glue has no `{IMPORTS}` to add to.").into());
    }
    Ok(glue.replace(IMPORTS, "= { ...__wbg_get_imports(), placeholder };"))
}
