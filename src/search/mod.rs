//! Each search is a short loop in a file of its name. Start reading at `breadth_first.rs`, and set the others beside it.

pub(crate) mod a_star;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod distances;
pub(crate) mod greedy;
mod late_marking;
mod marks;
mod paths;
mod ranked;

pub(crate) use breadth_first::breadth_first;
pub use distances::Distances;
use marks::Marks;
pub use paths::{Counter, ShortestPaths};
pub(crate) use ranked::{Rank, Ranked};

use crate::board::{Cell, Graph, Jump, Path};

/// Breadth-first search, and the searches that are there to explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Search {
    /// Takes the oldest entry, and refuses a square that has been added before.
    BreadthFirst,
    /// Takes the newest entry, and refuses a square that has been taken. Its path may be long.
    DepthFirst,
    /// Takes the entry nearest to the clover in a straight line. Its path may be long.
    Greedy,
    /// Takes the entry with the least distance plus an estimate of the rest.
    AStar,
    /// Searches breadth-first from both ends, a wave each in turn, until one side takes a square
    /// that the other has added.
    Bidirectional,
    /// The common mistake: a queue, but a square is refused only once it has been taken.
    LateMarking,
}

impl Search {
    /// Whether entries leave in the order that they joined, and so in waves.
    #[must_use]
    pub const fn has_waves(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::Bidirectional | Self::LateMarking)
    }

    pub(crate) fn run(self, graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
        let search = match self {
            Self::BreadthFirst => breadth_first,
            Self::DepthFirst => depth_first::depth_first,
            Self::Greedy => greedy::greedy,
            Self::AStar => a_star::a_star,
            Self::Bidirectional => bidirectional::bidirectional,
            Self::LateMarking => late_marking::late_marking,
        };
        search(graph, start, clover, watcher)
    }
}

/// Watches a search. It has no say in the order of the squares.
pub(crate) trait Watcher {
    /// An entry joined the frontier. Some searches add one square more than once.
    fn added(&mut self, _cell: Cell, _distance: u32) {}

    fn took(&mut self, _cell: Cell) {}

    /// An entry left the frontier, but its square had been taken before.
    fn dropped(&mut self, _cell: Cell) {}

    /// A two-way search says whose entries come next.
    fn changed_side(&mut self, _is_from_clover: bool) {}

    /// Whether the search has grown too large to follow, and should give up.
    fn is_full(&self) -> bool {
        false
    }
}

/// Nobody watches a search that is run only for its answer.
impl Watcher for () {}
