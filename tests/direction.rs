//! Imports run one way, over all of `src/`.
//!
//! In each folder, the files and folders that lie side by side must form no circle. An import
//! counts wherever it stands within them, and a name that a `mod.rs` only passes on counts for the
//! file that it comes from. Tests are left out.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::Path;

/// Such as `["app", "play", "view"]`.
type Module = Vec<String>;
/// For each file or folder, those beside it that it imports.
type Graph = BTreeMap<Module, BTreeSet<Module>>;

/// Each may import only those after it.
const LAYERS: [&str; 4] = ["web", "app", "core", "words"];
/// Stands for what a folder's `mod.rs` itself defines and imports.
const FRONT: &str = "mod.rs";

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let graph = graph(&sources());
    let circles: Vec<_> = graph.keys().filter_map(|start| circle_through(start, &graph)).collect();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn each_layer_imports_only_those_under_it() {
    let graph = graph(&sources());
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        let imported = graph.get(&module(layer)).cloned().unwrap_or_default();
        let under: BTreeSet<_> = LAYERS[depth + 1..].iter().map(|name| module(name)).collect();
        assert!(imported.is_subset(&under), "{layer} imports {imported:?}");
        assert_eq!(imported.is_empty(), under.is_empty(), "{layer} seems to import nothing");
    }
}

#[test]
fn search_and_logic_never_import_each_other() {
    let graph = graph(&sources());
    let [search, logic] = ["core::search", "core::logic"].map(module);
    assert!(!graph[&search].contains(&logic) && !graph[&logic].contains(&search));
}

#[test]
fn a_circle_is_found_through_a_folder_and_a_name_that_is_passed_on() {
    let sources = [
        ("app", "pub use message::Msg;"),
        ("app::message", "use super::{clock, play::{self, Mode}};"),
        ("app::play", ""),
        ("app::play::view", "// use crate::app::clock;\nfn view() -> crate::app::Msg {}"),
        ("app::clock", "#[cfg(test)]\nmod tests { use crate::app::Msg; }"),
    ];
    let graph = graph(&sources.map(|(name, text)| (module(name), text.to_owned())).into());
    let circles: Vec<_> = graph.keys().filter_map(|start| circle_through(start, &graph)).collect();
    assert_eq!(
        circles,
        ["app::message -> app::play -> app::message", "app::play -> app::message -> app::play"]
    );
}

fn module(name: &str) -> Module {
    name.split("::").map(str::to_owned).collect()
}

fn within(folder: &[String], name: &str) -> Module {
    [folder, &[name.to_owned()]].concat()
}

fn sources() -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    let mut paths = vec![(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Module::new())];
    while let Some((folder, module)) = paths.pop() {
        for entry in fs::read_dir(folder).expect("src can be listed") {
            let path = entry.expect("src can be listed").path();
            let read = || fs::read_to_string(&path).expect("a source is text");
            match path.file_stem().and_then(|name| name.to_str()).expect("a name is text") {
                name if name.ends_with("tests") || name == "testing" => {}
                name if path.is_dir() => paths.push((path.clone(), within(&module, name))),
                _ if path.extension() != Some("rs".as_ref()) => {}
                "mod" | "lib" => drop(sources.insert(module.clone(), read())),
                name => drop(sources.insert(within(&module, name), read())),
            }
        }
    }
    sources
}

fn graph(sources: &BTreeMap<Module, String>) -> Graph {
    let mentions: BTreeMap<_, _> =
        sources.iter().map(|(file, text)| (file, mentions(file, text, sources))).collect();
    // The file or folder that a name in a folder stands for.
    let owner = |folder: &[String], name: &String| {
        if sources.contains_key(&within(folder, name)) {
            return within(folder, name);
        }
        let from_within =
            |path: &&Module| path.len() > folder.len() + 1 && path.starts_with(folder);
        let front = mentions[&folder.to_vec()].iter().map(|it| &it.path).filter(from_within);
        let source = front.clone().find(|path| path.last() == Some(name));
        let source = source.or(front.clone().find(|path| path.ends_with(&["*".to_owned()])));
        source.map_or_else(|| within(folder, FRONT), |path| path[..=folder.len()].to_vec())
    };
    let mut graph = Graph::new();
    for (file, mentions) in &mentions {
        for Mention { path, is_passed_on } in mentions {
            let shared = file.iter().zip(path).take_while(|(a, b)| a == b).count();
            let (folder, Some(name)) = (&path[..shared], path.get(shared)) else { continue };
            let from = within(folder, file.get(shared).map_or(FRONT, String::as_str));
            let to = owner(folder, name);
            if from != to && !(*is_passed_on && folder == *file) {
                graph.entry(from).or_default().insert(to);
            }
        }
    }
    graph
}

/// A path into the crate, from its root.
struct Mention {
    path: Module,
    /// Whether it stands in a `pub use`.
    is_passed_on: bool,
}

fn mentions(file: &Module, text: &str, sources: &BTreeMap<Module, String>) -> Vec<Mention> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let mut mentions = Vec::new();
    let code: Vec<_> = code.lines().filter_map(|line| line.split("//").next()).collect();
    for statement in code.join("\n").split(';') {
        let is_passed_on =
            statement.lines().any(|it| it.starts_with("pub") && it.contains(" use "));
        let mut tokens = tokens(statement).peekable();
        while let Some(first) = tokens.next() {
            let start = match first {
                _ if tokens.peek() != Some(&"::") => continue,
                "crate" => Module::new(),
                "self" => file.clone(),
                "super" => file[..file.len() - 1].to_vec(),
                "app" => module("app"),
                child if sources.contains_key(&within(file, child)) => within(file, child),
                _ => continue,
            };
            let paths = rest_of_path(start, &mut tokens).into_iter();
            mentions.extend(paths.map(|path| Mention { path, is_passed_on }));
        }
    }
    mentions
}

/// Words, `::` and single marks.
fn tokens(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        code = code.trim_start();
        let word = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
        let mark = if code.starts_with("::") { 2 } else { code.chars().next()?.len_utf8() };
        let token;
        (token, code) = code.split_at(word.max(mark));
        Some(token)
    })
}

/// The paths that `start` goes on to, as in `::a::{b, c::d}`.
fn rest_of_path<'a>(
    mut start: Module,
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
) -> Vec<Module> {
    while tokens.next_if_eq(&"::").is_some() {
        match tokens.next().unwrap_or_default() {
            "super" => drop(start.pop()),
            "{" => {
                let mut paths = Vec::new();
                while let Some(name) = tokens.next().filter(|&token| token != "}") {
                    if !matches!(name, "," | "self") {
                        paths.extend(rest_of_path(within(&start, name), tokens));
                    }
                    // Another name for it.
                    tokens.next_if_eq(&"as").and_then(|_| tokens.next());
                }
                return paths;
            }
            name => start.push(name.to_owned()),
        }
    }
    vec![start]
}

/// The shortest way from a file or folder back to itself.
fn circle_through(start: &Module, graph: &Graph) -> Option<String> {
    let (mut ways, mut seen) = (vec![vec![start]], BTreeSet::new());
    while !ways.is_empty() {
        let way = ways.remove(0);
        for next in graph.get(way[way.len() - 1]).into_iter().flatten() {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                let names: Vec<_> = longer.iter().map(|module| module.join("::")).collect();
                return Some(names.join(" -> "));
            }
            ways.extend(seen.insert(next).then_some(longer));
        }
    }
    None
}
