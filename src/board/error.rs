//! Why a puzzle cannot be built.

use crate::{Size, Square};

/// A refused part of a puzzle. Each message names the field and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(tag = "kind", content = "values"))]
pub enum PuzzleError {
    /// A side is below 1 or above [`Size::MAX_SIDE`].
    #[error("{field} must be from 1 to the limit of {limit}, not {value}", limit = Size::MAX_SIDE)]
    Side {
        /// `rows` or `cols`.
        field: &'static str,
        /// The refused length.
        value: i64,
    },
    /// A square is not on the board.
    #[error("{field} {square} is off the {size} board (rows and columns count from 1)")]
    OffBoard {
        /// `start`, `goal` or `rocks`.
        field: &'static str,
        /// The refused square.
        square: Square,
        /// The board that it misses.
        size: Size,
    },
    /// Gregory or the clover is on a rock.
    #[error("{field} {square} is on one of the rocks")]
    OnRock {
        /// `start` or `goal`.
        field: &'static str,
        /// The square with the rock.
        square: Square,
    },
    /// The hop is negative, goes nowhere or is past the limit.
    #[error("hop needs two numbers from 0 to {limit}, not both 0, and {0},{1} is not that", limit = Size::MAX_SIDE)]
    Hop(i64, i64),
    /// The legs rule was asked of a hop that is not the knight's.
    #[error("legs needs the knight's hop 1,2, not hop {0},{1}")]
    Legs(i64, i64),
}
