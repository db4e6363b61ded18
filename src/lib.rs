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
//! - [`Trace`] gives any step of the search, and the distance to every square.
//! - [`ShortestPaths`] counts and lists all shortest paths, and coaches someone who is hopping.
//! - [`judge`] reads the contest's input, answers it and checks other programs' answers.

mod board;
mod error;
mod hop;
#[cfg(feature = "judge")]
pub mod judge;
mod paths;
mod puzzle;
mod search;
mod shade;
mod square;
mod survey;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Board, Obstacle};
pub use error::PuzzleError;
pub use hop::Hop;
pub use num_bigint::BigUint;
pub use paths::{Counter, ShortestPaths};
pub use puzzle::{Impasse, Puzzle, Solution};
pub use shade::{Shade, Shading, Window};
pub use square::{Size, Square};
pub use trace::{Attempt, Grain, Mark, Phase, Step, Trace, Verdict};
