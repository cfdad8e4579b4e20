//! Cells that a machine reads in order, and has to accept.
//!
//! Every run of the machine is unrolled into a graph, with a layer of edges for each cell. A digit
//! can stay if it lies on a path from the start to the end. For "three cells, with one 4":
//!
//! ```text
//! start ─123─ none ─123─ none ──4── end
//!    └────4── one ──123─ one ──123──┘      and none ──4── one, in the middle layer
//! ```

use std::ops::Range;
use std::sync::OnceLock;

use super::{Options, Part, Unmet};
use crate::core::{Cell, CellSet, Digit, DigitSet, Size};

/// What a machine remembers of the digits that it has read. It starts as zeros.
pub(crate) type State = [usize; 3];

pub(crate) trait Machine: Send + Sync {
    /// The state after the digit at this place among the cells, unless the clue is then broken.
    fn read(&self, state: State, place: usize, digit: usize) -> Option<State>;

    fn accepts(&self, last: State) -> bool;

    /// The places whose digits visibly break the clue, if some do. With every place filled, and
    /// no twins in a house, that must be just when the machine does not accept.
    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>>;
}

pub(crate) struct Automaton {
    /// All different.
    pub cells: Vec<Cell>,
    size: Size,
    machine: Box<dyn Machine>,
    /// Only search and logic need it, and a list of saved games has neither.
    graph: OnceLock<Graph>,
}

struct Graph {
    layers: Vec<Layer>,
    nodes: usize,
}

/// The edges of one cell that lie on some path to the end.
struct Layer {
    edges: Vec<Edge>,
    fans: Vec<Fan>,
}

/// The edges that leave one node. Once some cells are filled, most nodes cannot be reached.
struct Fan {
    from: usize,
    edges: Range<usize>,
}

/// The nodes that paths start and end at.
const START: usize = 0;
const END: usize = 1;

struct Edge {
    from: usize,
    to: usize,
    digits: DigitSet,
}

impl Automaton {
    pub fn part(cells: Vec<Cell>, size: Size, machine: impl Machine + 'static) -> Part {
        Part::Automaton(Self { cells, size, machine: Box::new(machine), graph: OnceLock::new() })
    }

    pub(super) fn at_fault(&self, value: &dyn Fn(Cell) -> Option<Digit>) -> Option<CellSet> {
        let values: Vec<_> = self.cells.iter().map(|&cell| value(cell)).collect();
        Some(self.cells[self.machine.at_fault(&values)?].iter().copied().collect())
    }

    /// How many edges [`Self::narrow`] has to look at.
    pub fn cost(&self) -> usize {
        self.graph().layers.iter().map(|it| it.edges.len()).sum()
    }

    /// Keeps the digits that lie on a path.
    pub fn narrow(&self, options: &mut impl Options) -> Result<(), Unmet> {
        let Graph { layers, nodes } = self.graph();
        // Each is all ones or all zeros, to mask digits with: a branch here could not be predicted.
        let mut marks = vec![0u16; 2 * nodes];
        let (is_reached, leads_on) = marks.split_at_mut(*nodes);
        let if_any = |digits: u16| u16::from(digits != 0).wrapping_neg();
        (is_reached[START], leads_on[END]) = (u16::MAX, u16::MAX);
        for (&cell, Layer { fans, edges }) in self.cells.iter().zip(layers) {
            let digits = options.of(cell).bits();
            for fan in fans {
                if is_reached[fan.from] != 0 {
                    for edge in &edges[fan.edges.clone()] {
                        is_reached[edge.to] |= if_any(edge.digits.bits() & digits);
                    }
                }
            }
        }
        for (&cell, Layer { fans, edges }) in self.cells.iter().zip(layers).rev() {
            let (digits, mut kept) = (options.of(cell).bits(), 0);
            for fan in fans {
                if is_reached[fan.from] != 0 {
                    let mut onward = 0;
                    for edge in &edges[fan.edges.clone()] {
                        onward |= edge.digits.bits() & leads_on[edge.to];
                    }
                    leads_on[fan.from] = if_any(onward & digits);
                    kept |= onward & digits;
                }
            }
            options.keep_some(cell, DigitSet::from_bits(kept))?;
        }
        Ok(())
    }

    fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| {
            let mut graph = self.unrolled();
            let mut leads_on = vec![false; graph.nodes];
            leads_on[END] = true;
            for Layer { edges, fans } in graph.layers.iter_mut().rev() {
                edges.retain(|edge| leads_on[edge.to]);
                for fan in edges.chunk_by(|a, b| a.from == b.from) {
                    let (from, start) = (fan[0].from, fans.last().map_or(0, |it| it.edges.end));
                    fans.push(Fan { from, edges: start..start + fan.len() });
                    leads_on[from] = true;
                }
            }
            graph
        })
    }

    /// A node for each state that the machine can be in before each cell.
    fn unrolled(&self) -> Graph {
        let mut graph = Graph { layers: Vec::new(), nodes: END + 1 };
        let mut states = vec![(State::default(), START)];
        for place in 0..self.cells.len() {
            let (mut edges, mut next_states) = (Vec::<Edge>::new(), Vec::new());
            for &(state, from) in &states {
                for digit in DigitSet::first_n(self.size.side()) {
                    let Some(next) = self.machine.read(state, place, digit.amount()) else {
                        continue;
                    };
                    let to = match place + 1 == self.cells.len() {
                        true if self.machine.accepts(next) => END,
                        true => continue,
                        false => graph.node_of(next, &mut next_states),
                    };
                    let mut siblings = edges.iter_mut().rev().take_while(|edge| edge.from == from);
                    match siblings.find(|edge| edge.to == to) {
                        Some(edge) => edge.digits.insert(digit),
                        None => edges.push(Edge { from, to, digits: digit.into() }),
                    }
                }
            }
            graph.layers.push(Layer { edges, fans: Vec::new() });
            states = next_states;
        }
        graph
    }
}

impl Graph {
    /// The node of a state among the sorted states of a layer. A new state is added.
    fn node_of(&mut self, state: State, layer: &mut Vec<(State, usize)>) -> usize {
        let place = layer.partition_point(|(other, _)| *other < state);
        if layer.get(place).is_none_or(|(other, _)| *other != state) {
            layer.insert(place, (state, self.nodes));
            self.nodes += 1;
        }
        layer[place].1
    }
}
