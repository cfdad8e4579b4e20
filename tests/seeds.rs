//! One seed gives one puzzle on every platform. This file runs natively and in the browser.
//!
//! The fixture changes whenever the generator does. The failure prints the new one.
#![cfg(test)]

use sudoku_wasm::core::{Level, Size, Variant, generate, generate_variant};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_seed_gives_the_same_puzzle_natively_and_in_wasm() {
    let mut made = String::new();
    for size in [4, 6, 9, 12, 16].into_iter().filter_map(Size::from_side) {
        for &level in size.levels() {
            made += &format!("{level} {}\n", generate(size, level, 7).unwrap().givens());
        }
    }
    for name in ["diagonal", "jigsaw", "antiknight", "killer", "thermo", "sandwich", "mix"] {
        let puzzle =
            generate_variant(Variant::from_name(name).unwrap(), Size::Nine, Level::Hard, 7);
        made += &format!("Hard {}\n", puzzle.unwrap().givens());
    }
    assert!(made == include_str!("fixtures/seed-7.txt"), "this platform makes:\n{made}");
}
