//! Chains of strong and weak links, from the skyscraper to the alternating inference chain.
//!
//! One breadth-first search finds them all. A chain takes its name from its shape.

use super::links::{Graph, Kind};
use super::{Candidates, Chain, Evidence, Goal, Link, Node, Rating, Step, Technique};
use crate::core::{House, HouseKind, Layout};

/// Skyscrapers, kites, turbot fish and their grouped forms.
pub(super) fn two_strong_links(candidates: &Candidates, goal: Goal) -> Option<Step> {
    shortest(candidates, Kind::Grouped, 2, goal)
}

pub(super) fn three_strong_links(candidates: &Candidates, goal: Goal) -> Option<Step> {
    shortest(candidates, Kind::Grouped, 3, goal)
}

pub(super) fn x_chain(candidates: &Candidates, goal: Goal) -> Option<Step> {
    shortest(candidates, Kind::Places, usize::MAX, goal)
}

pub(super) fn xy_cycle(candidates: &Candidates, goal: Goal) -> Option<Step> {
    shortest(candidates, Kind::Cells, usize::MAX, goal)
}

pub(super) fn alternating_chain(candidates: &Candidates, goal: Goal) -> Option<Step> {
    shortest(candidates, Kind::Mixed, usize::MAX, goal)
}

/// The easiest of the shortest chains that remove something, with up to `longest` strong links.
/// The scale rates an open XY-chain as any mixed chain, so of [`Kind::Cells`] only cycles count,
/// unless a certain instance is wanted.
fn shortest(candidates: &Candidates, kind: Kind, mut longest: usize, goal: Goal) -> Option<Step> {
    let layout = candidates.layout();
    let digits = if kind == Kind::Mixed { layout.digits() } else { goal.digits(layout) };
    let graph = Graph::new(candidates, kind, digits);
    let mut easiest = None;
    search(&graph, longest, &mut |Found { start, last, length, reached }| {
        if (kind != Kind::Cells || !goal.is_any() || graph.rivals(last).contains(&start))
            && let path = path_to(last, start, reached)
            && let step @ Some(_) = goal.accept(conclude(candidates, &graph, kind, path))
        {
            if length < longest {
                (longest, easiest) = (length, None);
            }
            Step::keep_easier(&mut easiest, step);
        }
        longest
    });
    easiest
}

/// Removes at once all that alternating chains of any length rule out, and says whether any did.
pub(super) fn sweep(candidates: &mut Candidates) -> bool {
    let graph = Graph::new(candidates, Kind::Mixed, candidates.layout().digits());
    let mut victims = Vec::new();
    search(&graph, usize::MAX, &mut |Found { start, last, .. }| {
        graph.collect_victims(start, last, &mut victims);
        usize::MAX
    });
    victims.iter().for_each(|&victim| candidates.remove(victim));
    !victims.is_empty()
}

/// A chain that removes something.
struct Found<'a> {
    start: usize,
    last: usize,
    /// How many strong links it has.
    length: usize,
    /// For each end, the start whose search last reached it, and the true end that led there.
    reached: &'a [(usize, usize)],
}

/// Reports chains of up to `longest` strong links. Each report answers with the new limit.
fn search(graph: &Graph, mut longest: usize, report: &mut dyn FnMut(Found) -> usize) {
    let mut reached = vec![(usize::MAX, 0); graph.ends.len()];
    let mut queue = Vec::new();
    for start in 0..graph.ends.len() {
        // Suppose that the start is false. The queue holds ends that are then true.
        let first = Graph::partner(start);
        (reached[start].0, reached[first].0) = (start, start);
        queue.clear();
        queue.push((first, 1));
        let mut next = 0;
        while let Some(&(end, length)) = queue.get(next).filter(|(_, length)| *length < longest) {
            next += 1;
            for &rival in graph.rivals(end) {
                let last = Graph::partner(rival);
                if reached[last].0 == start {
                    continue;
                }
                reached[last] = (start, end);
                queue.push((last, length + 1));
                // Each chain turns up from both its ends, and one look is enough.
                if start < last && graph.has_victims(start, last) {
                    longest = report(Found { start, last, length: length + 1, reached: &reached });
                }
            }
        }
    }
}

/// The ends of a chain's strong links, from `last` back to `start`. It holds in both directions.
fn path_to(mut last: usize, start: usize, reached: &[(usize, usize)]) -> Vec<usize> {
    let mut path = Vec::new();
    loop {
        path.extend([last, Graph::partner(last)]);
        if Graph::partner(last) == start {
            return path;
        }
        last = reached[last].1;
    }
}

fn conclude(candidates: &Candidates, graph: &Graph, kind: Kind, path: Vec<usize>) -> Option<Step> {
    let (first, last) = (*path.first()?, *path.last()?);
    let nodes = path.iter().map(|&end| graph.ends[end].node).collect();
    let mut links: Vec<Link> = path.windows(2).map(|pair| graph.link(pair[0], pair[1])).collect();
    let mut remove = Vec::new();
    graph.collect_victims(first, last, &mut remove);
    let is_cycle = kind != Kind::Grouped && graph.rivals(last).contains(&first);
    if is_cycle {
        links.push(graph.link(last, first));
        for weak in path[1..].chunks_exact(2) {
            graph.collect_victims(weak[0], weak[1], &mut remove);
        }
    }
    let chain = Chain { nodes, links };
    // A chain that is not a cycle counts what it removes as a node at either end.
    let for_length = Rating::for_length(path.len() + if is_cycle { 0 } else { 2 });
    let (technique, tenths) = match (kind, is_cycle) {
        (Kind::Grouped, _) if path.len() == 4 => (two_link_shape(candidates.layout(), &chain), 0),
        (Kind::Grouped, _) => (Technique::ThreeStrongLinks, three_link_shape(&chain)),
        (Kind::Places, true) => (Technique::XCycle, for_length),
        (Kind::Places, false) => (Technique::XChain, for_length),
        (Kind::Cells, true) => (Technique::XyCycle, for_length),
        (Kind::Cells, false) => (Technique::XyChain, for_length),
        (Kind::Mixed, true) => (Technique::AlternatingCycle, for_length),
        (Kind::Mixed, false)
            if chain.links.iter().all(|link| link.strong == link.house.is_none()) =>
        {
            (Technique::XyChain, for_length)
        }
        (Kind::Mixed, false) => (Technique::AlternatingChain, for_length),
    };
    Some(Step::removing(technique, remove, Evidence::Chain(chain))?.harder_by(tenths))
}

fn is_group(node: &Node) -> bool {
    node.cells.len() > 1
}

/// A zone counts as a box.
fn house_kind(link: &Link) -> Option<HouseKind> {
    link.house.map(|house| if house.kind.is_box() { HouseKind::Box } else { house.kind })
}

fn two_link_shape(layout: &Layout, Chain { nodes, links }: &Chain) -> Technique {
    use HouseKind::{Box, Column, Row};
    let kinds = [0, 1, 2].map(|link| house_kind(&links[link]));
    if !nodes.iter().any(is_group) {
        return match kinds {
            [Some(Row), Some(Column), Some(Row)] | [Some(Column), Some(Row), Some(Column)] => {
                Technique::Skyscraper
            }
            [Some(Row), Some(Box), Some(Column)] | [Some(Column), Some(Box), Some(Row)] => {
                Technique::TwoStringKite
            }
            _ => Technique::TurbotFish,
        };
    }
    // A cross of places in a box, and a plain link that leads away from it.
    let is_empty_rectangle = |in_box: usize, away: [usize; 2]| {
        let far_peers = layout.common_peers(nodes[away[1]].cells);
        let is_clear_of_far_end = |house: &House| (house.cells & far_peers).is_empty();
        links[in_box].house.as_ref().is_some_and(|it| it.kind.is_box() && is_clear_of_far_end(it))
            && !away.iter().any(|&node| is_group(&nodes[node]))
    };
    if is_empty_rectangle(0, [2, 3]) || is_empty_rectangle(2, [1, 0]) {
        Technique::EmptyRectangle
    } else {
        Technique::GroupedTurbotFish
    }
}

/// The tenths that three strong links add: none in parallel lines, and most with a group.
fn three_link_shape(Chain { nodes, links }: &Chain) -> u8 {
    let kinds = [0, 2, 4].map(|link| house_kind(&links[link]));
    if nodes.iter().any(is_group) {
        3
    } else if kinds.contains(&Some(HouseKind::Box)) {
        2
    } else {
        u8::from(kinds != [kinds[0]; 3])
    }
}
