//! Sudoku for the browser, and the library behind it.
//!
//! [`core`] needs no browser, so any Rust program can make and solve puzzles:
//!
//! ```
//! use sudoku_wasm::core::{Level, Size, generate, solve};
//!
//! let puzzle = generate(Size::Nine, Level::Easy, 7)?;
//! let solution = solve(puzzle.givens())?.expect("a puzzle has a solution");
//!
//! assert!(solution.is_solved());
//! assert_eq!(&solution, puzzle.solution());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The page runs only as wasm32, but it compiles anywhere, so every build can tell what is unused.
#[cfg(feature = "page")]
mod app;
pub mod core;
#[cfg(feature = "page")]
mod web;
mod words;

// For the browser tests only, and no part of the library's interface.
#[cfg(feature = "page")]
#[doc(hidden)]
pub use web::start_page as __start_page;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
