//! A checked board with both ends, and its answer.

use crate::board::Direction;
use crate::search::{find_from_back, search};
use crate::{Board, PuzzleError, Square};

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
pub enum Impasse {
    /// Gregory cannot leave his square.
    NoHop,
    /// This leaper keeps to one chessboard colour, and the clover is on the other.
    Colour,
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
        let board = &self.board;
        let mut wanted = board.cell(self.goal);
        let queue = search(board, Direction::Forward, board.cell(self.start), Some(wanted), &mut |_| {});
        let jumps = board.jumps(Direction::Forward);
        let mut path = Vec::with_capacity(8);
        // A parent stands before its child, so one pass from the back of the queue meets them all.
        let mut rest = &queue[..];
        while let Some(at) = find_from_back(rest, wanted) {
            path.push(board.square(wanted));
            wanted = rest[at].parent(&jumps);
            rest = &rest[..at];
        }
        path.reverse();
        Solution { path }
    }

    /// The plainest reason for an unreachable clover. It means nothing if there is a path.
    #[must_use]
    pub fn impasse(&self) -> Impasse {
        let colour = |square: Square| (square.row + square.col) % 2;
        if self.board.hops_from(self.start).all(|(_, obstacle)| obstacle.is_some()) {
            Impasse::NoHop
        } else if self.board.hop().keeps_colour() && colour(self.start) != colour(self.goal) {
            Impasse::Colour
        } else {
            Impasse::Region
        }
    }
}
