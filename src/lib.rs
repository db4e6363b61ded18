//! Breadth-first search for Gregory, a grasshopper who hops like a chess knight to a clover leaf.
//!
//! ```
//! use gregory_grasshopper::{Board, Hop, Puzzle, Size, Square};
//!
//! let mut board = Board::new(Size::new(8, 8)?, Hop::KNIGHT);
//! board.add_rocks([Square::new(2, 3)])?;
//! let puzzle = Puzzle::new(board, Square::new(1, 1), Square::new(1, 2))?;
//!
//! let solution = puzzle.solve();
//! assert_eq!(solution.distance(), Some(3));
//! assert_eq!(solution.path, [(1, 1), (3, 2), (2, 4), (1, 2)].map(Square::from));
//! # Ok::<(), gregory_grasshopper::PuzzleError>(())
//! ```
//!
//! - [`Puzzle`] is a checked [`Board`] with both ends on it.
//! - [`Record`] gives any step of a [`Search`].
//! - [`Distances`] has the distance to every square.
//! - [`ShortestPaths`] counts and lists all shortest paths, and coaches someone who is hopping.
//! - [`similar_boards`] makes a different board for each student.
//! - [`judge`] reads the contest's input, answers it and checks other programs' answers.

mod board;
#[cfg(feature = "judge")]
pub mod judge;
mod record;
mod search;
mod similar;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Board, Hop, Impasse, Obstacle, Puzzle, PuzzleError, Size, Solution, Square};
pub use num_bigint::BigUint;
pub use record::{Attempt, Ending, Grain, Known, Mark, Phase, Record, Step, Verdict, Waiting};
pub use search::{Counter, Distances, Search, ShortestPaths};
pub use similar::{SimilarError, similar_boards};
