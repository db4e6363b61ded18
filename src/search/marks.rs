//! What a search remembers of the squares that it has met: which are marked, and the parent of each.

use super::{Cell, Graph, Jump, Path};
use crate::board::{CLOSED, FREE};

/// A byte a cell: [`FREE`], [`CLOSED`], or this much more than the number of the hop that reached it.
/// One look then tells a search both whether the board allows a square and whether it is new.
const MARKED: u8 = CLOSED + 1;

pub struct Marks<'a> {
    graph: &'a Graph<'a>,
    cells: Vec<u8>,
}

impl<'a> Marks<'a> {
    /// No square is marked yet.
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, cells: graph.board().cells().to_vec() }
    }

    pub fn mark_start(&mut self, start: Cell) {
        self.mark_landing_of(Jump::onto_start(start));
    }

    pub fn mark_landing_of(&mut self, hop: Jump) {
        self.cells[hop.landing as usize] = MARKED + hop.number;
    }

    pub fn is_marked(&self, cell: Cell) -> bool {
        self.cells[cell as usize] >= MARKED
    }

    /// A hop is blocked by a rock, or by the margin round the board.
    pub fn is_blocked_or_marked(&self, hop: Jump) -> bool {
        self.cells[hop.landing as usize] != FREE || self.cells[hop.leg as usize] == CLOSED
    }

    /// Walks back from parent to parent, and gives the squares from the start to this one, which must be marked.
    pub fn path_from_start_to(&self, cell: Cell) -> Path {
        self.graph.board().walk_back(cell, |cell| self.graph.origin_of(cell, self.cells[cell as usize] - MARKED))
    }
}
