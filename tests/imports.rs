//! The sample files, each read as `expected.json` says.
#![cfg(not(target_arch = "wasm32"))]

use std::path::Path;

use serde_json::{Map, Value};
use sudoku_wasm::core::parse;

fn assert_as_expected(folder: &Path) {
    let sample = |name: &str| std::fs::read(folder.join(name)).expect("the sample exists");
    let expected: Value = serde_json::from_slice(&sample("expected.json")).expect("it is JSON");
    let section = |name: &str| expected[name].as_object().cloned().unwrap_or_else(Map::new);
    assert!(!section("reads").is_empty());
    for (name, lines) in section("reads") {
        let grids = parse(sample(&name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(grids.map(|grid| grid.to_string()).collect::<Value>(), lines, "{name}");
    }
    for (name, words) in section("refuses") {
        let Err(error) = parse(sample(&name)) else { panic!("{name} was read") };
        let message = error.to_string().to_lowercase();
        for word in words.as_array().expect("it lists words") {
            assert!(word.as_str().is_some_and(|word| message.contains(word)), "{name}: {error}");
        }
    }
}

#[test]
fn each_sample_gives_exactly_its_puzzles_or_is_refused_in_the_right_words() {
    assert_as_expected(Path::new("tests/fixtures/imports"));
}

#[test]
#[ignore = "needs the folder SUDOKU_SHARED"]
fn the_shared_samples_do_so_too() {
    let shared = std::env::var_os("SUDOKU_SHARED").expect("SUDOKU_SHARED is set");
    for folder in ["imports", "imports-wanted"] {
        assert_as_expected(&Path::new(&shared).join(folder));
    }
}
