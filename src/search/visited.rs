//! Rules for refusing a square, and the parents that each leaves behind.

use super::Entry;
use crate::Square;
use crate::board::{Board, CLOSED, Cell, FREE, Jumps};

/// What a search remembers of the squares that it has met.
pub(super) trait Visited {
    /// Whether a square must not join the frontier. Rocks and the margin are always refused.
    fn refuses(&self, entry: Entry) -> bool;

    /// Notes that a square joins the frontier, and by which hop.
    fn mark(&mut self, entry: Entry, hop: usize);

    /// Notes that an entry leaves the frontier, and tells whether it is still worth taking.
    fn admit(&mut self, _entry: Entry) -> bool {
        true
    }
}

/// A byte a cell: [`FREE`], [`CLOSED`], the start, or the hop that reached it. One look then tells a
/// search both whether the board allows a square and whether it is new.
#[derive(Debug)]
pub(super) struct Parents(Vec<u8>);

const START: u8 = 2;
const FIRST_HOP: u8 = 3;

impl Parents {
    pub fn new(board: &Board, start: Cell) -> Self {
        let mut cells = board.cells().to_vec();
        cells[start as usize] = START;
        Self(cells)
    }

    fn get(&self, cell: Cell) -> u8 {
        self.0[cell as usize]
    }

    fn set(&mut self, cell: Cell, hop: usize) {
        self.0[cell as usize] = FIRST_HOP + hop as u8;
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.get(cell) >= START
    }

    /// Walks back from parent to parent, and gives the squares from the start to this one, if it was reached.
    pub fn path_to(&self, cell: Cell, jumps: &Jumps) -> Vec<Square> {
        let parent = |&cell: &Cell| self.get(cell).checked_sub(FIRST_HOP).map(|hop| jumps.origin(cell, hop.into()));
        let mut path = Vec::with_capacity(8);
        for cell in std::iter::successors(self.has_reached(cell).then_some(cell), parent) {
            path.push(jumps.board().square(cell));
        }
        path.reverse();
        path
    }
}

/// Refuses a square that has been added before: the rule of breadth-first search.
#[derive(Debug)]
pub(super) struct AddedBefore(pub Parents);

impl Visited for AddedBefore {
    fn refuses(&self, entry: Entry) -> bool {
        self.0.get(entry.cell) != FREE
    }

    fn mark(&mut self, entry: Entry, hop: usize) {
        self.0.set(entry.cell, hop);
    }
}

/// Refuses only a square that has been taken, so a waiting square can be added again.
pub(super) struct TakenBefore {
    pub parents: Parents,
    is_taken: Vec<bool>,
    copies: Copies,
}

/// What becomes of the copies of a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Copies {
    /// The newest is taken, and the rest are dropped.
    NewestCounts,
    /// All are taken, and the oldest gives the parent.
    AllTaken,
}

impl TakenBefore {
    pub fn new(parents: Parents, copies: Copies) -> Self {
        Self { is_taken: vec![false; parents.0.len()], parents, copies }
    }
}

impl Visited for TakenBefore {
    fn refuses(&self, entry: Entry) -> bool {
        self.is_taken[entry.cell as usize] || self.parents.get(entry.cell) == CLOSED
    }

    fn mark(&mut self, entry: Entry, hop: usize) {
        if self.copies == Copies::NewestCounts || !self.parents.has_reached(entry.cell) {
            self.parents.set(entry.cell, hop);
        }
    }

    fn admit(&mut self, entry: Entry) -> bool {
        let was_taken = std::mem::replace(&mut self.is_taken[entry.cell as usize], true);
        !was_taken || self.copies == Copies::AllTaken
    }
}

/// Refuses a square that was added at no greater distance, so a shorter way can replace a longer.
pub(super) struct NoShorter {
    pub parents: Parents,
    /// The least distance of each square that has been reached.
    distances: Vec<u32>,
}

impl NoShorter {
    pub fn new(parents: Parents) -> Self {
        Self { distances: vec![0; parents.0.len()], parents }
    }
}

impl Visited for NoShorter {
    fn refuses(&self, entry: Entry) -> bool {
        self.parents.get(entry.cell) != FREE && self.distances[entry.cell as usize] <= entry.distance
    }

    fn mark(&mut self, entry: Entry, hop: usize) {
        self.parents.set(entry.cell, hop);
        self.distances[entry.cell as usize] = entry.distance;
    }

    /// The copy with the shorter way has the lower rank, so it has been taken by now.
    fn admit(&mut self, entry: Entry) -> bool {
        entry.distance == self.distances[entry.cell as usize]
    }
}
