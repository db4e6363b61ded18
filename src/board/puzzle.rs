//! A checked board with both ends, and its answer.

use super::{Cell, Direction};
use crate::search::breadth_first;
use crate::{Board, Obstacle, PuzzleError, Square};

/// A board with Gregory and the clover on it, each on a square with no rock.
#[derive(Clone, Debug)]
pub struct Puzzle {
    board: Board,
    start: Square,
    goal: Square,
}

/// The answer to a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A shortest path with both its ends, or nothing if the clover is out of reach.
    pub path: Vec<Square>,
}

impl Solution {
    /// The fewest hops, or `None` if it is impossible.
    #[must_use]
    pub fn distance(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }
}

/// Why the clover is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub enum Impasse {
    /// Gregory cannot leave his square.
    NoHop,
    /// This leaper keeps to one chessboard colour, and the clover is on the other.
    Colour,
    /// No free square is one hop from the clover.
    NoWayIn,
    /// Rocks block the leg of every hop onto the clover.
    LegsBlocked,
    /// The clover lies outside the region that he can reach.
    Region,
}

impl Puzzle {
    /// Places Gregory and the clover on a board.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::OffBoard`] or [`PuzzleError::OnRock`] if either cannot stand where it is put.
    pub fn new(board: Board, start: Square, goal: Square) -> Result<Self, PuzzleError> {
        let mut puzzle = Self { board, start, goal };
        puzzle.set_ends(start, goal)?;
        Ok(puzzle)
    }

    /// Moves both ends, to ask another question of the same board.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`]. The puzzle is then left as it was.
    pub fn set_ends(&mut self, start: Square, goal: Square) -> Result<(), PuzzleError> {
        for (field, square) in [("start", start), ("goal", goal)] {
            self.board.size().check(field, square)?;
            if self.board.is_rock(square) {
                return Err(PuzzleError::OnRock { field, square });
            }
        }
        (self.start, self.goal) = (start, goal);
        Ok(())
    }

    /// The board.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Gregory's square.
    #[must_use]
    pub const fn start(&self) -> Square {
        self.start
    }

    /// The clover's square.
    #[must_use]
    pub const fn goal(&self) -> Square {
        self.goal
    }

    /// The path that a first-in-first-out search finds when it tries hops clockwise from straight
    /// up and each square keeps its first parent.
    #[must_use]
    pub fn solve(&self) -> Solution {
        let (graph, (start, goal)) = (self.board.graph(Direction::Forward), self.end_cells());
        Solution { path: breadth_first(&graph, start, goal, &mut ()).unwrap_or_default() }
    }

    /// The plainest reason for an unreachable clover. It means nothing if there is a path.
    #[must_use]
    pub fn impasse(&self) -> Impasse {
        let colour = |square: Square| (square.row + square.col) % 2;
        let ways_in = || self.board.hops(self.goal, Direction::Backward).map(|(_, obstacle)| obstacle);
        if self.board.hops_from(self.start).all(|(_, obstacle)| obstacle.is_some()) {
            Impasse::NoHop
        } else if self.board.hop().keeps_colour() && colour(self.start) != colour(self.goal) {
            Impasse::Colour
        } else if ways_in().any(|obstacle| obstacle.is_none()) {
            Impasse::Region
        } else if ways_in().any(|obstacle| obstacle == Some(Obstacle::Leg)) {
            Impasse::LegsBlocked
        } else {
            Impasse::NoWayIn
        }
    }

    pub(crate) const fn end_cells(&self) -> (Cell, Cell) {
        (self.board.cell(self.start), self.board.cell(self.goal))
    }
}
