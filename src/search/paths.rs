//! All shortest paths, from one search that runs backwards from the clover.
//!
//! A hop lies on a shortest path exactly when it leaves such a path and lands one hop nearer the
//! clover. The search must follow hops in reverse, because legs make some of them one-way.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::sync::Arc;

use num_bigint::BigUint;

use super::Distances;
use crate::board::{Cell, Direction, Graph};
use crate::{Puzzle, Square};

/// Every shortest way to the clover.
///
/// ```
/// use gregory_grasshopper::{Board, Hop, Puzzle, ShortestPaths, Size, Square};
///
/// let board = Board::new(Size::new(8, 8)?, Hop::KNIGHT);
/// let paths = ShortestPaths::new(Puzzle::new(board, Square::new(1, 1), Square::new(8, 8))?);
/// assert_eq!(paths.count(), 108u32.into());
/// # Ok::<(), gregory_grasshopper::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct ShortestPaths {
    puzzle: Arc<Puzzle>,
    to_goal: Distances,
    used: OnceCell<Used>,
}

/// The squares of all shortest paths.
#[derive(Debug)]
struct Used {
    /// Their cells, wave after wave from Gregory.
    cells: Vec<Cell>,
    /// For each cell of the board, one more than its place in that list, or 0.
    places: Vec<u32>,
}

impl ShortestPaths {
    /// Runs the backward search.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        let puzzle = puzzle.into();
        let to_goal = Distances::along(&puzzle, Direction::Backward);
        Self { puzzle, to_goal, used: OnceCell::new() }
    }

    /// The fewest hops from a square to the clover.
    #[must_use]
    pub fn remaining(&self, square: Square) -> Option<usize> {
        self.to_goal.to(square)
    }

    /// The hops from a square that bring the clover one hop nearer, in hop order.
    #[must_use]
    pub fn best_hops(&self, from: Square) -> Vec<Square> {
        let board = self.puzzle.board();
        let graph = board.graph(Direction::Forward);
        board.find(from).into_iter().flat_map(|cell| self.onward(cell, &graph)).map(|cell| board.square(cell)).collect()
    }

    /// Whether some shortest path from Gregory passes through a square.
    #[must_use]
    pub fn uses(&self, square: Square) -> bool {
        self.puzzle.board().find(square).is_some_and(|cell| self.uses_cell(cell))
    }

    /// The number of the first hop of a path from Gregory that leaves every shortest path.
    #[must_use]
    pub fn first_slip(&self, path: &[Square]) -> Option<usize> {
        let distance = self.remaining(self.puzzle.start())?;
        (0..path.len()).find(|&hop| self.remaining(path[hop]).is_none_or(|left| hop + left != distance))
    }

    /// The shortest path after this one in hop order, or before it. The ends wrap round.
    #[must_use]
    pub fn neighbour(&self, path: &[Square], forwards: bool) -> Vec<Square> {
        let choices = |from: Square| {
            let mut hops = self.best_hops(from);
            if !forwards {
                hops.reverse();
            }
            hops
        };
        // Like an odometer: change the last hop that can be changed, and start afresh after it.
        let turn = (1..path.len()).rev().find_map(|hop| {
            let later = choices(path[hop - 1]).into_iter().skip_while(|&square| square != path[hop]).nth(1)?;
            Some((hop, later))
        });
        let (kept, mut next) = turn.map_or((0, path.first().copied()), |(hop, later)| (hop, Some(later)));
        let mut neighbour = path[..kept].to_vec();
        while let Some(square) = next {
            neighbour.push(square);
            next = choices(square).first().copied();
        }
        neighbour
    }

    /// The exact number of shortest paths: 0 if there is none.
    #[must_use]
    pub fn count(&self) -> BigUint {
        let mut counter = Counter::default();
        loop {
            if let Some(count) = counter.advance(self, usize::MAX) {
                return count;
            }
        }
    }

    pub(crate) fn uses_cell(&self, cell: Cell) -> bool {
        self.used().places[cell as usize] > 0
    }

    fn used(&self) -> &Used {
        self.used.get_or_init(|| {
            let (board, (start, _)) = (self.puzzle.board(), self.puzzle.end_cells());
            let graph = board.graph(Direction::Forward);
            let mut used =
                Used { cells: Vec::with_capacity(self.to_goal.reached()), places: vec![0; board.cells().len()] };
            if self.to_goal.to_cell(start).is_some() {
                used.add(start);
            }
            let mut place = 0;
            while let Some(&cell) = used.cells.get(place) {
                self.onward(cell, &graph).for_each(|next| used.add(next));
                place += 1;
            }
            used
        })
    }

    /// The cells that are one hop away from this one and one hop nearer the clover.
    fn onward(&self, from: Cell, graph: &Graph) -> impl Iterator<Item = Cell> {
        let nearer = self.to_goal.to_cell(from).and_then(|remaining| remaining.checked_sub(1));
        let landings = graph.hops_from(from).filter(|&hop| graph.allows(hop)).map(|hop| hop.landing);
        landings.filter(move |&cell| nearer.is_some() && self.to_goal.to_cell(cell) == nearer)
    }
}

impl Used {
    fn add(&mut self, cell: Cell) {
        if self.places[cell as usize] == 0 {
            self.cells.push(cell);
            self.places[cell as usize] = self.cells.len() as u32;
        }
    }
}

/// A count of shortest paths that can be done a little at a time, since a huge one takes a while.
#[derive(Debug)]
pub struct Counter {
    /// How many of the squares of shortest paths have passed their count on.
    done: usize,
    /// The number of ways from Gregory to each of the next squares.
    ways: VecDeque<BigUint>,
}

impl Default for Counter {
    fn default() -> Self {
        Self { done: 0, ways: VecDeque::from([BigUint::from(1u32)]) }
    }
}

impl Counter {
    /// Works through this many squares, and gives the count once it is complete.
    /// `paths` must be the same at each call.
    pub fn advance(&mut self, paths: &ShortestPaths, squares: usize) -> Option<BigUint> {
        let (used, graph) = (paths.used(), paths.puzzle.board().graph(Direction::Forward));
        // The clover comes last, and passes nothing on.
        let Some((_, before_clover)) = used.cells.split_last() else { return Some(BigUint::ZERO) };
        for &cell in before_clover[self.done..].iter().take(squares) {
            let ways = self.ways.pop_front()?;
            self.done += 1;
            for next in paths.onward(cell, &graph) {
                let place = used.places[next as usize] as usize - 1 - self.done;
                match self.ways.get_mut(place) {
                    Some(sum) => *sum += &ways,
                    None => self.ways.push_back(ways.clone()),
                }
            }
        }
        self.ways.front().filter(|_| self.done == before_clover.len()).cloned()
    }
}
