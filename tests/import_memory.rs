//! Reading holds a few copies of its text and no more. This is a program of its own, so that no
//! other test's memory is counted.
#![cfg(not(target_arch = "wasm32"))]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use sudoku_wasm::core::parse;

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "each call is handed on to the system's allocator unchanged")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn nested_brackets_and_tiny_lines_take_a_few_times_their_own_memory() {
    const LENGTH: usize = 1 << 19;
    const MOST_COPIES: usize = 12;
    for (start, unit, end) in [
        ("", "[", ""),
        ("", "[\n", ""),
        ("", "1\n", ""),
        ("[", "[[1]],", "1]"),
        ("{\"a\":[", "[[[[[]]]]],", "1]}"),
        ("{\"a\":[", "0,", "1]}"),
        ("[", "{\"a\":{\"a\":{}}},", "1]"),
    ] {
        let text = [start, &unit.repeat(LENGTH / unit.len()), end].concat();
        let before = HELD.load(Relaxed);
        PEAK.store(before, Relaxed);
        assert!(parse(&text).is_err());
        let copies = (PEAK.load(Relaxed) - before) / LENGTH;
        assert!(copies <= MOST_COPIES, "{unit:?} took {copies} times its length");
    }
}
