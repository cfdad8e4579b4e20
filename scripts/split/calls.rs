//! A module's functions and who calls whom, as `wasm-opt --nm --print-call-graph` prints them.

use std::collections::{BTreeSet, HashMap};

#[derive(Default)]
pub struct Calls<'a> {
    /// In instructions. Imports have none.
    sizes: HashMap<&'a str, usize>,
    callees: HashMap<&'a str, Vec<&'a str>>,
    /// Exports, and what is called through a pointer.
    entries: Vec<&'a str>,
}

impl<'a> Calls<'a> {
    pub fn read(report: &'a str) -> Self {
        let mut calls = Self::default();
        for line in report.lines().map(str::trim) {
            match line.split('"').collect::<Vec<_>>()[..] {
                ["", caller, " -> ", callee, ..] => {
                    calls.callees.entry(caller).or_default().push(callee);
                }
                ["", name, _, "filled", _, "gray", _] | ["", name, _, "filled, rounded", _] => {
                    calls.entries.push(name);
                }
                _ => {
                    let sized = line.split_once(" : ");
                    calls.sizes.extend(sized.and_then(|(name, n)| Some((name, n.parse().ok()?))));
                }
            }
        }
        calls
    }

    /// What the entries reach without passing a barrier, which is told by its name and size.
    pub fn reachable(&self, is_barrier: impl Fn(&str, usize) -> bool) -> BTreeSet<&'a str> {
        let (mut reached, mut waiting) = (BTreeSet::new(), self.entries.clone());
        while let Some(name) = waiting.pop() {
            let is_open = self.sizes.get(name).is_some_and(|&size| !is_barrier(name, size));
            if is_open && reached.insert(name) {
                waiting.extend(self.callees.get(name).into_iter().flatten());
            }
        }
        reached
    }
}
