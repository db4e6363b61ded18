//! The distance to every square, from a breadth-first search that has no goal.

use std::sync::Arc;

use super::frontier::Queue;
use super::kinds::begin;
use super::visited::{AddedBefore, Parents};
use super::{Entry, Recorder, search};
use crate::board::{Cell, Direction};
use crate::{Puzzle, Square};

/// How far each square is from Gregory.
#[derive(Debug)]
pub struct Distances {
    puzzle: Arc<Puzzle>,
    direction: Direction,
    parents: Parents,
    tally: Tally,
}

#[derive(Debug)]
struct Tally {
    /// For each cell, its distance if it was reached.
    distances: Vec<u32>,
    reached: usize,
    farthest: u32,
}

impl Recorder for Tally {
    fn added(&mut self, entry: Entry) {
        self.distances[entry.cell as usize] = entry.distance;
        self.reached += 1;
        self.farthest = entry.distance;
    }
}

impl Distances {
    /// Searches every square that Gregory can reach.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        Self::along(puzzle.into(), Direction::Forward)
    }

    /// Backwards, they are the distances to the clover.
    pub(super) fn along(puzzle: Arc<Puzzle>, direction: Direction) -> Self {
        let (board, (start, goal)) = (puzzle.board(), puzzle.end_cells());
        let from = if direction == Direction::Forward { start } else { goal };
        let mut tally = Tally { distances: vec![0; board.cells().len()], reached: 0, farthest: 0 };
        let mut visited = AddedBefore(Parents::new(board, from));
        let mut queue = begin(Queue::with_room(board.size().area()), from, &mut tally);
        search(&board.jumps(direction), &mut queue, &mut visited, &mut tally, |_, _| false);
        Self { puzzle, direction, parents: visited.0, tally }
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
        board.find(square).map_or_else(Vec::new, |cell| self.parents.path_to(cell, &board.jumps(self.direction)))
    }

    /// How many squares can be reached, the first included.
    #[must_use]
    pub const fn reached(&self) -> usize {
        self.tally.reached
    }

    /// The distance of the farthest of them.
    #[must_use]
    pub const fn farthest(&self) -> usize {
        self.tally.farthest as usize
    }

    #[inline]
    pub(crate) fn to_cell(&self, cell: Cell) -> Option<usize> {
        self.parents.has_reached(cell).then(|| self.tally.distances[cell as usize] as usize)
    }
}
