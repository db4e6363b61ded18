//! The distance to every square, from a breadth-first search that has no goal.

use std::sync::Arc;

use super::{Watcher, breadth_first};
use crate::board::{Cell, Direction};
use crate::{Puzzle, Square};

/// No search finds this cell, and no square has this distance.
const NOWHERE: u32 = u32::MAX;

/// How far each square is from Gregory.
#[derive(Debug)]
pub struct Distances {
    puzzle: Arc<Puzzle>,
    /// For each cell, its distance and its parent if it was reached.
    cells: Vec<(u32, Cell)>,
    in_hand: Cell,
    reached: usize,
    farthest: u32,
}

impl Watcher for Distances {
    fn added(&mut self, cell: Cell, distance: u32) {
        self.cells[cell as usize] = (distance, self.in_hand);
        (self.reached, self.farthest) = (self.reached + 1, distance);
    }

    fn took(&mut self, cell: Cell) {
        self.in_hand = cell;
    }
}

impl Distances {
    /// Searches every square that Gregory can reach.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        Self::along(&puzzle.into(), Direction::Forward)
    }

    /// Backwards, they are the distances to the clover.
    pub(super) fn along(puzzle: &Arc<Puzzle>, direction: Direction) -> Self {
        let (board, (start, goal)) = (puzzle.board(), puzzle.end_cells());
        let cells = vec![(NOWHERE, NOWHERE); board.cells().len()];
        let mut distances = Self { puzzle: Arc::clone(puzzle), cells, in_hand: NOWHERE, reached: 0, farthest: 0 };
        let from = if direction == Direction::Forward { start } else { goal };
        breadth_first(&board.graph(direction), from, NOWHERE, &mut distances);
        distances
    }

    /// The fewest hops to a square, if it can be reached.
    #[must_use]
    pub fn to(&self, square: Square) -> Option<usize> {
        self.to_cell(self.puzzle.board().find(square)?)
    }

    /// The path to a square, or nothing if it cannot be reached.
    #[must_use]
    pub fn path_to(&self, square: Square) -> Vec<Square> {
        let board = self.puzzle.board();
        let parent_of = |cell| Some(self.cells[cell as usize].1).filter(|&parent| parent != NOWHERE);
        self.to(square).map_or_else(Vec::new, |_| board.walk_back(board.cell(square), parent_of))
    }

    /// How many squares can be reached, the first included.
    #[must_use]
    pub const fn reached(&self) -> usize {
        self.reached
    }

    /// The distance of the farthest of them.
    #[must_use]
    pub const fn farthest(&self) -> usize {
        self.farthest as usize
    }

    #[inline]
    pub(crate) fn to_cell(&self, cell: Cell) -> Option<usize> {
        let (distance, _) = self.cells[cell as usize];
        (distance != NOWHERE).then_some(distance as usize)
    }
}
